"""Each parser that we wrote, with inputs to start from, for the fuzzer and for its quick test."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from robotutor import roboquest, tanks
from robotutor.apps import catalogue
from robotutor.apps.challenge_file import ChallengeFile
from robotutor.errors import InputError
from robotutor.files import gathered_remarks
from robotutor.hosts.html.addresses import address, read_link
from robotutor.i18n import LANGUAGES, speaking
from robotutor.records import Record
from robotutor.tournament.entrants import Entrant, look_named_in, read_entrant
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import read_progress, written

SAMPLES = Path(__file__).resolve().parent.parent / "tests" / "samples"
LONGEST_ERROR = 1000  # letters; more is not a clear error


class Parser(NamedTuple):
    """``write`` is the reverse of ``read``: what is accepted must come back the same."""

    read: Callable[[bytes], object]
    write: Callable[..., str] | None
    examples: list[bytes]

    def check(self, content: bytes) -> None:
        """The content gives a value or our own error, which can be said in every language."""
        try:
            with gathered_remarks() as remarks:
                value = self.read(content)
        except InputError as error:
            for code in LANGUAGES:
                with speaking(code):
                    if not 0 < len(str(error)) < LONGEST_ERROR:
                        raise
            return
        assert all(0 < len(str(said)) < LONGEST_ERROR for said in remarks)
        if self.write:
            assert self.read(self.write(value).encode()) == value


def _samples(*patterns: str) -> list[bytes]:
    return [path.read_bytes() for pattern in patterns for path in sorted(SAMPLES.glob(pattern))]


def _cases(*patterns: str) -> list[bytes]:
    return _samples(*(f"../cases/files/{pattern}" for pattern in patterns))


def _board(content: bytes) -> roboquest.Board:
    board = roboquest.Board.load(content)
    with suppress(InputError):
        roboquest.check_playable(board)
    return board


def _link(content: bytes) -> None:
    link = content.decode("utf-8", "replace")
    for lesson_id in _LINKED:
        carried = read_link(link, lesson_id)
        if carried.shared:
            context = Context(lesson_id, seed=carried.seed or 0, shared=carried.shared)
            str(catalogue.find(lesson_id).open(context).frame().message)


def _challenges(content: bytes) -> str:
    return str(ChallengeFile.parse(content))


def _bot(content: bytes) -> Entrant:
    """A bot's file is only read and compiled. None of it is run."""
    look_named_in(content.decode(errors="replace"))
    return read_entrant("fox.py", content)


def _short(record: bytes) -> bytes:
    head, moves = record.split(b"\nmoves\n")
    return b"\n".join([head, b"moves", *moves.split(b"\n")[:12], b"end of record"])


_BOARD = str(roboquest.Board.house("short"))
_RUSSIAN_BOARD = "Моё поле\n;A;B\n1;база-красная;шахта\n2;;турель3х2\n"
_PUZZLE = (
    "robotutor challenges 1\nchallenge: A\nboard:\n  . mine\nred: a1\ndice: 1\ndone: stop on b1"
)
_RUSSIAN_BOT = (
    "# robotutor bot 1, game: tanks\r\ndef bot(game):\r\n\tprint(«ход»)\r\n"
    "\treturn 'end'\r\n# look: frog\r\n"
)
_LINKED = {
    "roboquest-play/game": _BOARD,
    "tanks-play/game": "pea,1,2",
    "practice/puzzles": "movement",
    "make-your-own/shared": _PUZZLE,
}

PARSERS = {
    "boards": Parser(
        _board,
        str,
        [_BOARD.encode(), _RUSSIAN_BOARD.encode("cp1251"), *_samples("*.xlsx"), *_cases("stray-*")],
    ),
    "weapons": Parser(
        tanks.load_weapons,
        tanks.written_weapons,
        [*_samples("weapons*", "*.xlsx"), *_cases("*.csv", "aligned-*")],
    ),
    "records": Parser(Record.load, str, list(map(_short, _samples("record-*")))),
    "challenges": Parser(
        _challenges,
        str,
        [
            _PUZZLE.encode(),
            *_samples("challenges-*"),
            *_cases("date-*", "note-*", "r*.txt", "wrapped-*"),
        ],
    ),
    "progress": Parser(read_progress, written, _samples("progress-*")),
    "bots": Parser(
        _bot, None, [*_samples("bot-*.txt"), _RUSSIAN_BOT.encode(), _RUSSIAN_BOT.encode("cp1251")]
    ),
    "links": Parser(
        _link,
        None,
        [address(lesson_id, 7, shared).encode() for lesson_id, shared in _LINKED.items()],
    ),
}
