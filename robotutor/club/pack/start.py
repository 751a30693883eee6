"""What a pack's starter runs, once it has found a Python: ``robotutor book --classroom``.

It has no Typer and no Rich, since a pack does not carry them.
"""

from __future__ import annotations

import io
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from robotutor.club.serve.launch import launch
from robotutor.errors import InputError
from robotutor.i18n import LANGUAGES, Words, _, joined, use_language

BOOK_FOLDER = "book"
UNPACK_FIRST = _(
    "Unpack the whole zip first, and then start from the unpacked folder. "
    "On Windows, right-click the zip and choose “Extract All”."
)
_OPTIONS = f"--port N, --no-browser, --room FILE, --lang {'|'.join(LANGUAGES)}"
_USAGE = _("The starter needs no options, but takes these: {options}", options=_OPTIONS)
_PORTS = range(1, 65536)


class _Parser(ArgumentParser):
    def error(self, _english: str) -> NoReturn:
        raise InputError(_USAGE)


def main(pack: Path, arguments: Sequence[str]) -> int:
    """Open the room for the unpacked folder ``pack``, and give the status to exit with."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old code page must not stop the room
    try:
        options = _read_options(arguments)
        if options.help:
            _say(_USAGE)
        else:
            _open(pack, options)
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass  # the teacher meant it, so the window need not stay
    return 0


def _read_options(arguments: Sequence[str]) -> Namespace:
    parser = _Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES)
    if code := parser.parse_known_args(arguments)[0].lang:  # before any other mistake is worded
        use_language(code)
    parser.add_argument("--help", "-h", action="store_true")
    parser.add_argument("--no-browser", action="store_true")
    parser.add_argument("--port", type=int)
    parser.add_argument("--room", type=Path)
    options = parser.parse_args(arguments)
    if options.port is not None and options.port not in _PORTS:
        problem = _("That value will not do for {name}.", name="--port")
        about = _("The port, from 1 to 65535. Without it, a free one is found.")
        raise InputError(joined([problem, about]))
    return options


def _open(pack: Path, options: Namespace) -> None:
    if not (pack / BOOK_FOLDER / "service-worker.js").is_file():
        raise InputError(UNPACK_FIRST)
    if options.room and options.room.resolve().is_relative_to(pack.resolve()):
        said = _("{path} is inside the pack, which may be passed on. Keep the class elsewhere.")
        raise InputError(said.with_values(path=options.room))
    launch(
        pack / BOOK_FOLDER,
        _say,
        classroom=True,
        room_file=options.room,
        port=options.port,
        opens_browser=not options.no_browser,
        draws_code=False,  # on a window of unknown colours it may not scan
        leads_to_open_room=True,
    )


def _say(words: Words, _style: str | None = None) -> None:
    print(words, flush=True)
