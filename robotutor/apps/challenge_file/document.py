"""A whole challenge file: reading it, and writing it out tidily."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from textwrap import indent
from zlib import crc32

from robotutor.apps.challenge_file import common, layout, roboquest, tanks
from robotutor.apps.challenge_file.fields import Field, Fields, known_word, vocabulary
from robotutor.errors import InputError
from robotutor.files import Source, on_line
from robotutor.files.text import read_bytes
from robotutor.i18n import _
from robotutor.roboquest import Board
from robotutor.tutor.challenges import Challenge

MOST_CHALLENGES = 40

_GAMES = vocabulary(
    {
        "roboquest": ("робоквестик", "робоквест"),
        "tanks": ("tank battle", "танки", "танковый бой"),
    }
)


@dataclass(frozen=True)
class Entry:
    """One challenge of a file.

    ``text`` is its tidy lines, and ``line`` is where it began in the file.
    """

    title: str
    text: str
    challenge: Challenge = field(compare=False)
    line: int = field(compare=False)


@dataclass(frozen=True)
class ChallengeFile:
    """A parsed challenge file: its title, its introduction and its challenges.

    ``str()`` gives tidy text that needs no other file. Reading does not check that a challenge can
    be done: see ``proof``.
    """

    title: str
    about: str
    entries: tuple[Entry, ...]

    @classmethod
    def load(cls, source: Source, own_board: Board | None = None) -> ChallengeFile:
        """Read a text, CSV or xlsx file, given as a path or as its bytes."""
        return cls.parse(read_bytes(source), own_board)

    @classmethod
    def parse(cls, content: str | bytes, own_board: Board | None = None) -> ChallengeFile:
        """Read a file's content.

        ``own_board`` is used where the file says ``board: own``, or names no board at all.
        """
        return cls._of(layout.fields_in(layout.rows_in(content)), own_board)

    @classmethod
    def parse_snippet(cls, text: str, own_board: Board | None = None) -> ChallengeFile:
        """Read a text that may leave out the heading and, for one challenge, “challenge:”."""
        fields = list(layout.fields_in(layout.with_heading(layout.rows_in(text))))
        if fields and all(each.key != "challenge" for each in fields):
            fields.insert(0, Field("challenge", "", fields[0].line))
        return cls._of(fields, own_board)

    @classmethod
    def _of(cls, found: Iterable[Field], own_board: Board | None) -> ChallengeFile:
        top, *challenges = _sections(found)
        if not challenges:
            raise InputError(_("There is no challenge here. Begin one with “challenge: its name”."))
        top.check_keys(("title", "about", "board"), _("Put a “challenge:” line above “{key}”."))
        shared = top.get("board")
        usual = roboquest.board_in(shared, own_board) if shared else own_board
        entries, seen = [], Counter[str]()
        for fields in challenges:
            for late in (*fields.every("title"), *fields.every("about")):
                said = _("“{key}” belongs at the top of the file, above the first challenge.")
                late.refuse(said.with_values(key=late.spelt))
            entries.append(_entry(fields, _build_challenge(fields, usual, own_board), seen))
        return cls(top.text("title"), top.text("about"), tuple(entries))

    def __str__(self) -> str:
        top = f"{layout.HEADING}\n" + _written([("title", self.title), ("about", self.about)])
        return "\n".join([top, *(entry.text for entry in self.entries)])


def _sections(fields: Iterable[Field]) -> list[Fields]:
    sections: list[list[Field]] = [[]]
    for each in fields:
        if each.key == "challenge":
            if len(sections) > MOST_CHALLENGES:
                with on_line(each.line):
                    most = MOST_CHALLENGES
                    raise InputError(_("A file holds {most} challenges at most.", most=most))
            sections.append([])
        sections[-1].append(each)
    return [Fields(section[0].line if section else 1, section) for section in sections]


def _build_challenge(
    fields: Fields, usual: Board | None, own: Board | None
) -> common.BuiltChallenge:
    with (fields.get("game") or Field("game", "roboquest", fields.line)).locating_errors() as name:
        game = known_word(name, _GAMES)
    return (
        tanks.build_challenge(fields)
        if game == "tanks"
        else roboquest.build_challenge(fields, usual, own)
    )


def _entry(fields: Fields, built: common.BuiltChallenge, seen: Counter[str]) -> Entry:
    # Stars are kept by this name, so they outlast new wording and a new order, but not a new task.
    name = f"{crc32(_written(built.lines).encode()):08x}"
    seen[name] += 1
    challenge = replace(built.challenge, name=name if seen[name] == 1 else f"{name}-{seen[name]}")
    lines = [
        ("goal", fields.text("goal")),
        *built.lines,
        ("teaches", ", ".join(challenge.teaches)),
        ("hint", fields.text("hint")),
        ("because", fields.text("because")),
    ]
    title = fields.text("challenge")
    return Entry(
        title, f"challenge: {title}".strip() + f"\n{_written(lines)}", challenge, fields.line
    )


def _written(lines: Iterable[common.Line]) -> str:
    return "".join(
        f"{key}:{indent(value, '  ')}\n" if "\n" in value else f"{key}: {value}\n"
        for key, value in lines
        if value
    )
