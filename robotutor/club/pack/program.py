"""The Python that a pack carries: the part of robotutor that the room imports, and its libraries.

Only source files are taken, so nothing is compiled for one system, and nothing names the builder.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path

from robotutor.club.pack import start
from robotutor.club.sources import PACKAGE
from robotutor.errors import InputError
from robotutor.i18n import _

LIBRARIES = ("ifaddr", "platformdirs", "segno", "tornado")


def files() -> dict[str, Path]:
    """The files to carry, by their paths under the folder that Python imports from."""
    own = [*filter(None, map(_source_of, imported())), *PACKAGE.glob("locale/??.mo")]
    found = {path.relative_to(PACKAGE.parent).as_posix(): path for path in own}
    for library in LIBRARIES:
        folder = Path(import_module(library).__path__[0])
        for path in folder.rglob("*.py"):
            name = path.relative_to(folder.parent)
            if not any(part.startswith(("test", "pytest")) for part in name.parts):
                found[name.as_posix()] = path
    return found


def licence(library: str) -> bytes:
    """The text of an installed library's licence."""
    listed = distribution(library).files or ()
    texts = [path.read_binary() for path in listed if path.name.startswith(("LICENSE", "NOTICE"))]
    if not texts:
        said = _(
            "{name} is installed without its licence, which a pack needs. Install it with pip."
        )
        raise InputError(said.with_values(name=library))
    return b"\n".join(texts)


def imported() -> set[str]:
    """Every name that the starter's modules may import, even if only inside a function."""
    found, waiting = set(), [start.__name__]
    while waiting:
        if (name := waiting.pop()) in found:
            continue
        found.add(name)
        waiting += filter(None, [name.rpartition(".")[0]])
        if source := _source_of(name):
            # The package's own functions are for notebooks, and import the whole course.
            waiting += _imports(ast.parse(source.read_bytes()), in_functions=name != "robotutor")
    return found


def _imports(node: ast.AST, *, in_functions: bool) -> Iterator[str]:
    match node:
        case ast.Import(names=names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module=module, names=names):
            yield from (f"{module}.{alias.name}" for alias in names)
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            pass
        case ast.FunctionDef() if not in_functions:
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _imports(child, in_functions=in_functions)


def _source_of(name: str) -> Path | None:
    """The file of one of our modules, or None for any other name."""
    package, *inside = name.split(".")
    # Our modules are named in lower case, and some disks would take Room for room.py.
    if package != "robotutor" or not name.islower():
        return None
    place = PACKAGE.joinpath(*inside)
    return next(filter(Path.is_file, [place / "__init__.py", place.with_suffix(".py")]), None)
