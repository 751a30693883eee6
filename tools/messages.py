"""Keep the translations in step with the source, and compile them for gettext.

Each module's messages live in ``robotutor/locale/<language>/<the module's path>.po``.

    python -m tools.messages [PATH ...]            compile, and list what is missing or wrong
    python -m tools.messages --update [PATH ...]   first add new messages and drop unused ones
"""

from __future__ import annotations

import argparse
import ast
import io
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "robotutor"
LOCALE = PACKAGE / "locale"


def languages() -> list[str]:
    return sorted(folder.name for folder in LOCALE.iterdir() if folder.is_dir())


def catalog_path(module: Path, language: str) -> Path:
    return LOCALE / language / module.relative_to(PACKAGE).with_suffix(".po")


def read_catalog(path: Path, language: str) -> Catalog:
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return read_po(io.StringIO(text), locale=language, abort_invalid=True)


def messages_in(module: Path) -> Catalog:
    found = Catalog()
    for _line, key, _comments, context in extract_from_file("python", module):
        found.add(key[:2] if isinstance(key, tuple) else key, context=context)
    return found


def forms(text: object) -> list[str]:
    return [str(form or "") for form in (text if isinstance(text, tuple | list) else [text])]


def entries(catalog: Catalog) -> Iterator[Message]:
    return (message for message in catalog if message.id)


def update(module: Path, language: str) -> None:
    path = catalog_path(module, language)
    old, new = read_catalog(path, language), Catalog(locale=language)
    for message in entries(messages_in(module)):
        known = old.get(message.id, message.context)
        new.add(message.id, known.string if known else None, context=message.context)
    for message in new:
        message.flags.clear()
    if not len(new):
        path.unlink(missing_ok=True)
        return
    written = io.BytesIO()
    write_po(written, new, width=0, omit_header=True, no_location=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(written.getvalue().rstrip() + b"\n")


def compile_language(language: str) -> list[str]:
    """Write ``<language>.mo``, and name the messages that two files translate differently."""
    whole, clashes = Catalog(locale=language, fuzzy=False), []
    for path in sorted((LOCALE / language).rglob("*.po")):
        for message in entries(read_catalog(path, language)):
            known = whole.get(message.id, message.context)
            if known is None and all(forms(message.string)):
                whole.add(message.id, message.string, context=message.context)
            elif known is not None and forms(known.string) != forms(message.string):
                clashes.append(f"{path}: {message.id!r} is {known.string!r} elsewhere")
    draft = LOCALE / f"{language}.{os.getpid()}.mo"
    with draft.open("wb") as compiled:
        write_mo(compiled, whole)
    draft.replace(LOCALE / f"{language}.mo")
    return clashes


def blanks(template: str) -> set[str]:
    return {name for _text, name, _spec, _form in Formatter().parse(template) if name}


def faults(module: Path, language: str) -> Iterator[str]:
    path = catalog_path(module, language)
    wanted, catalog = messages_in(module), read_catalog(path, language)
    for message in entries(wanted):
        known = catalog.get(message.id, message.context)
        translations = forms(known.string) if known else [""]
        optional = {"count"} if message.pluralizable else set()
        needed = blanks(forms(message.id)[-1]) | optional
        if not all(translations):
            yield f"{path}: no translation of {message.id!r}"
        elif message.pluralizable and len(translations) != catalog.num_plurals:
            yield f"{path}: {message.id!r} needs {catalog.num_plurals} plural forms"
        elif any(blanks(form) | optional != needed for form in translations):
            yield f"{path}: the translation of {message.id!r} has other blanks"
    for message in entries(catalog):
        if wanted.get(message.id, message.context) is None:
            yield f"{path}: {message.id!r} is no longer used"


def unseen(module: Path) -> Iterator[str]:
    """Messages that Babel cannot extract: inside an f-string, or not written out in the call."""
    tree = ast.parse(module.read_bytes())
    f_strings = (node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr))
    inside = {inner for f_string in f_strings for inner in ast.walk(f_string)}
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("_" | "ngettext" | "pgettext"), [key, *_rest]) if (
                node in inside or not isinstance(key, ast.Constant)
            ):
                yield f"{module}:{node.lineno}: write the message out, and outside any f-string"


def modules_under(paths: list[Path]) -> list[Path]:
    found = (path.rglob("*.py") if path.is_dir() else [path] for path in paths)
    return sorted(
        module.resolve()
        for modules in found
        for module in modules
        if "node_modules" not in module.parts
    )


def problems(paths: list[Path]) -> list[str]:
    """Compile every language, and list all that is wrong with the messages under these paths."""
    found = [fault for module in modules_under(paths) for fault in unseen(module)]
    for language in languages():
        found += compile_language(language)
        found += [fault for module in modules_under(paths) for fault in faults(module, language)]
        for path in sorted((LOCALE / language).rglob("*.po")):
            if not (PACKAGE / path.relative_to(LOCALE / language)).with_suffix(".py").exists():
                found.append(f"{path}: there is no such module")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--update", action="store_true")
    parser.add_argument("paths", nargs="*", type=Path, default=[PACKAGE])
    arguments = parser.parse_args()
    if arguments.update:
        for language in languages():
            for module in modules_under(arguments.paths):
                update(module, language)
    sys.exit("\n".join(problems(arguments.paths)) or 0)


if __name__ == "__main__":
    main()
