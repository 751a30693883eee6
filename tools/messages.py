"""Keep the translations in step with the source, with Babel, and compile them for gettext.

    python -m tools.messages            list what is missing or wrong
    python -m tools.messages --update   first extract robotutor.pot, and update each .po from it

The files are in robotutor/locale. A language that has no .po file yet gets an empty one.
"""

from __future__ import annotations

import argparse
import ast
import csv
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from robotutor.i18n import LANGUAGES

PACKAGE = Path(__file__).resolve().parent.parent / "robotutor"
LOCALE = PACKAGE / "locale"
TEMPLATE = LOCALE / "robotutor.pot"
GLOSSARY = LOCALE / "glossary.csv"
TRANSLATED = [code for code in LANGUAGES if code != "en"]
_HEADER = "# The words of robotutor, under its MIT licence. The games' terms are in glossary.csv."
_NOT_SOURCE = ("__pycache__", "assets", "web")


def catalog_path(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / "robotutor.po"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def _text_of(catalog: Catalog) -> bytes:
    for message in catalog:
        message.flags.discard("python-format")  # Babel's guess at a "%", which we never use so
    written = io.BytesIO()
    write_po(written, catalog, width=0, include_lineno=False, ignore_obsolete=True)
    return written.getvalue().rstrip() + b"\n"


def _new_catalog(language: str | None = None) -> Catalog:
    catalog = Catalog(language, header_comment=_HEADER, project="robotutor", fuzzy=False)
    catalog.version = "1"
    catalog.msgid_bugs_address = catalog.last_translator = catalog.language_team = "none"
    catalog.revision_date = catalog.creation_date
    return catalog


def extracted() -> Catalog:
    """The template as it should be. Each message names the files that use it."""
    template = _new_catalog()
    found = extract_from_dir(
        PACKAGE, directory_filter=lambda folder: Path(folder).name not in _NOT_SOURCE
    )
    for file, _line, key, _comments, context in found:
        template.add(key, locations=[(f"robotutor/{file}", 0)], context=context)
    return template


def _is_stored(template: Catalog) -> bool:
    """Whether robotutor.pot is this template, whenever it was made."""
    stored = TEMPLATE.read_bytes() if TEMPLATE.exists() else b""
    return stored.partition(b"\n\n")[2] == _text_of(template).partition(b"\n\n")[2]


def update() -> None:
    """Write the template if it has changed, and bring each language in line with it."""
    if not _is_stored(template := extracted()):
        TEMPLATE.write_bytes(_text_of(template))
    for language in TRANSLATED:
        path = catalog_path(language)
        catalog = read(path) if path.exists() else _new_catalog(language)
        catalog.update(read(TEMPLATE))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_text_of(catalog))


def compiled(language: str, messages: Iterable[Message]) -> bytes:
    """A .mo file with those of these messages whose translations are finished."""
    # With a fixed date, the same words always give the same bytes.
    chosen = Catalog(language, creation_date=datetime(2000, 1, 1, tzinfo=UTC), fuzzy=False)
    for message in messages:
        if message.id and all(_forms(message.string)) and not message.fuzzy:
            chosen.add(message.id, message.string, context=message.context)
    written = io.BytesIO()
    write_mo(written, chosen)
    return written.getvalue()


def compile_language(language: str) -> None:
    """Bring ``<language>.mo`` up to date. It is replaced whole, as others may be reading it."""
    source, result = catalog_path(language), LOCALE / f"{language}.mo"
    if not result.exists() or result.stat().st_mtime_ns != source.stat().st_mtime_ns:
        draft, stamp = LOCALE / f".{language}.{os.getpid()}.mo", source.stat().st_mtime_ns
        draft.write_bytes(compiled(language, read(source)))
        os.utime(draft, ns=(stamp, stamp))
        draft.replace(result)


def _entries(catalog: Catalog) -> Iterator[Message]:
    return (message for message in catalog if message.id)


def _forms(text: object) -> list[str]:
    return [str(form or "") for form in (text if isinstance(text, tuple | list) else [text])]


def _blanks(template: str) -> set[str]:
    return {name for _text, name, _spec, _form in Formatter().parse(template) if name}


def faults(template: Catalog, catalog: Catalog) -> Iterator[str]:
    """What is missing, unfinished or stale in one language."""
    for message in _entries(template):
        known = catalog.get(message.id, message.context)
        translations = _forms(known.string) if known else [""]
        optional = {"count"} if message.pluralizable else set()
        needed = _blanks(_forms(message.id)[-1]) | optional
        if not known or not all(translations):
            yield f"no translation of {message.id!r}"
        elif known.fuzzy:
            yield f"the translation of {message.id!r} is a guess: check it, and remove “fuzzy”"
        elif message.pluralizable and len(translations) != catalog.num_plurals:
            yield f"{message.id!r} needs {catalog.num_plurals} plural forms"
        elif any(_blanks(form) | optional != needed for form in translations):
            yield f"the translation of {message.id!r} has other blanks"
    for message in _entries(catalog):
        if template.get(message.id, message.context) is None:
            yield f"{message.id!r} is no longer used"


def glossary_faults(catalog: Catalog) -> Iterator[str]:
    """Terms with no translation, and messages that use another word for a term that has a stem.

    A message may also keep the English term, as it does where that is a word of code.
    """
    language = str(catalog.locale)
    with GLOSSARY.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        if not row.get(language):
            yield f"{GLOSSARY.name} has no “{language}” word for “{row['en']}”"
    stems = {row["en"]: (row.get(f"{language} stem") or "").split() for row in rows}
    terms = re.compile(rf"(?<!{{)\b({'|'.join(term for term in stems if stems[term])})s?\b")
    for message in _entries(catalog) if any(stems.values()) else ():
        said = " ".join(_forms(message.string)).lower()
        for term in sorted(set(terms.findall(_forms(message.id)[0].lower()))):
            if said.strip() and not any(stem in said for stem in (term, *stems[term])):
                yield f"the translation of {message.id!r} lacks the glossary's word for “{term}”"


def unseen(module: Path) -> Iterator[str]:
    """Messages that Babel cannot extract: inside an f-string, or not written out in the call."""
    inside: set[ast.AST] = set()
    for node in ast.walk(ast.parse(module.read_bytes())):
        match node:
            case ast.JoinedStr():
                inside.update(ast.walk(node))
            case ast.Call(ast.Name("_" | "ngettext" | "pgettext"), [key, *_rest]) if (
                node in inside or not isinstance(key, ast.Constant)
            ):
                yield f"{module}:{node.lineno}: write the message out, and outside any f-string"


def problems() -> Iterator[str]:
    """All that is wrong with the messages in the source, the template and each language."""
    for module in sorted(PACKAGE.rglob("*.py")):
        if "node_modules" not in module.parts:
            yield from unseen(module)
    if not _is_stored(template := extracted()):
        yield f"{TEMPLATE} is out of date: run `python -m tools.messages --update`"
    for language in TRANSLATED:
        if not (path := catalog_path(language)).exists():
            yield f"{path} is missing: run `python -m tools.messages --update`"
            continue
        catalog = read(path)
        for fault in (*faults(template, catalog), *glossary_faults(catalog)):
            yield f"{language}: {fault}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--update", action="store_true")
    if parser.parse_args().update:
        update()
    for language in TRANSLATED:
        if catalog_path(language).exists():
            compile_language(language)
    sys.exit("\n".join(problems()) or 0)


if __name__ == "__main__":
    main()
