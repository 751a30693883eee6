"""A game as readable text: where it started, and every action and die since."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from robotutor import registry
from robotutor.arguments import (
    check_source,
    check_text,
    counted,
    is_left_out,
    listed,
    within,
    wrong,
)
from robotutor.errors import InputError
from robotutor.files import (
    Source,
    folded,
    lines_of,
    on_line,
    printable,
    read_text,
    remark,
    remark_left_out,
    shown,
)
from robotutor.game import Event, Move, check_state
from robotutor.i18n import Message, _, joined

GameT = TypeVar("GameT", bound=registry.KnownGame)

VERSION = 1

_HEADING, _MOVES, _END = "robotutor record", "moves", "end of record"
_NOTE = re.compile(r"note\s+([^:]+):(.*)", re.IGNORECASE)
_OUR_NOTE = re.compile(r"person|random|rookie|expert|real|seed -?[0-9]+")


@dataclass(frozen=True, repr=False)
class Record:
    """An immutable record of one game: its first position and every action since.

    Begin one with ``Record.of(state)``. ``str()`` gives the text, and ``parse`` reads it. ``state``
    is where the game stands now. ``notes`` are free text, such as who is playing.
    """

    start: Any
    actions: tuple[Any, ...]
    state: Any
    notes: Mapping[str, str] = field(hash=False)
    moves: tuple[Move[Any], ...] = field(compare=False)  # each action with all that came of it
    _text: str = field(compare=False)  # from the start to the last action, so saving is cheap

    @classmethod
    def of(
        cls, start: Any, actions: Iterable[Any] = (), notes: Mapping[str, str] | None = None
    ) -> Record:
        """The record of a game from this position, with any actions that are already known."""
        check_state("start", start)
        wanted = _("a list of actions, such as [Roll(4)]")
        with within("actions", actions, wanted):
            moves = Move.each_made(start, listed("actions", actions, wanted))
        return cls._played(start, moves).noted(_checked_notes(notes))

    @classmethod
    def _played(cls, start: Any, moves: Sequence[Move[Any]]) -> Record:
        actions = tuple(move.action for move in moves)
        text = f"{start}\n\n{_MOVES}\n" + "".join(f"{action}\n" for action in actions)
        return cls(start, actions, moves[-1].after if moves else start, {}, tuple(moves), text)

    @property
    def game(self) -> str:
        """The game's name, such as ``"roboquest"`` or ``"tanks"``."""
        return registry.game_of(self.start).name

    def noted(self, notes: Mapping[str, str]) -> Record:
        """The record with these notes added. Each becomes one line, and its name lower case."""
        tidy = {folded(name.replace(":", " ")) or "-": _one_line(notes[name]) for name in notes}
        return replace(self, notes={**self.notes, **tidy})

    def apply(self, action: Any) -> tuple[Record, tuple[Event, ...]]:
        """The record one action longer, and what happened. Raises Refusal if it is illegal."""
        move = Move.made(self.state, action)
        actions, moves = (*self.actions, action), (*self.moves, move)
        text = f"{self._text}{action}\n"
        return Record(self.start, actions, move.after, self.notes, moves, text), move.events

    def rewound(self, count: int) -> Record:
        """The record of just the first ``count`` actions. -1 takes back the last."""
        end = None if count is None else counted("count", count)
        return Record._played(self.start, self.moves[:end]).noted(self.notes)

    def replay(self) -> Iterator[tuple[Any, Any, tuple[Event, ...]]]:
        """For each action: the state before it, the action, and what happened."""
        return ((move.before, move.action, move.events) for move in self.moves)

    def __repr__(self) -> str:
        notes = "".join(f"note {name}: {text}\n" for name, text in self.notes.items())
        return f"{_HEADING} {VERSION}\ngame: {self.game}\n{notes}\n{self._text}{_END}\n"

    @classmethod
    def load(cls, source: Source) -> Record:
        """The record in a file, given as a path or as its bytes."""
        check_source(source)
        return cls.parse(read_text(source))

    @classmethod
    def parse(cls, text: str) -> Record:
        """Read a record and play it through. Raises InputError with the line and the reason."""
        check_text("text", text)
        lines = ["" if _is_blank(line) else line for line in lines_of(text)]
        heading, moves, end = _section_lines(lines)
        for index in (*range(heading), *range(end + 1, len(lines))):
            remark_left_out(index + 1, lines[index])
        game, notes, position = _read_head(lines[:moves], heading)
        start = state = game.parse_state(position)
        played, known = [], {}
        for number, line in enumerate(lines[moves + 1 : end], moves + 2):
            if line:
                with on_line(number):
                    if line not in known:
                        known[line] = game.parse_action(folded(line))
                        _remark_look_alikes(number, line, known[line])
                    played.append(Move.made(state, known[line]))
                state = played[-1].after
        return cls._played(start, played).noted(notes)


def is_record(text: str) -> bool:
    """Whether this text says that it is a record, of whatever version."""
    return any(folded(line).startswith(_HEADING) for line in lines_of(text)[:20])


def _checked_notes(notes: object) -> Mapping[str, str]:
    if is_left_out(notes):
        return {}
    if isinstance(notes, Mapping) and all(
        isinstance(each, str) for each in (*notes, *notes.values())
    ):
        return notes
    raise wrong(
        "notes", notes, _("a dictionary of texts, such as {example}", example='{"red": "Ann"}')
    )


def _remark_look_alikes(number: int, line: str, action: object) -> None:
    if not folded(line).isascii():
        said = _("Line {line}: “{words}” is read as “{meaning}”.")
        remark(said.with_values(line=number, words=shown(line.strip()), meaning=str(action)))


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _is_blank(line: str) -> bool:
    return folded(line)[:1] in ("", "#")


def _section_lines(lines: list[str]) -> tuple[int, int, int]:
    """The indexes, from 0, of the heading, the “moves” line and the last line."""
    filled = {index: folded(line) for index, line in enumerate(lines) if line}
    heading = next((index for index in filled if filled[index].startswith(_HEADING)), None)
    with on_line((heading or 0) + 1):
        _check_version("" if heading is None else filled[heading])
    end = next((index for index in filled if filled[index] == _END), None)
    with on_line(max(filled) + 1):
        if end is None:
            raise InputError(_("The record is cut short. Its last line should be “end of record”."))
    with on_line(next((index for index in filled if index > end), end) + 1):
        if any(_is_of_a_record(filled[index]) for index in filled if index > end):
            raise InputError(_("The record has ended, but more follows. Keep one game in a file."))
        moves = next((index for index in filled if filled[index] == _MOVES), end)
        if moves >= end:
            raise InputError(_("The line “moves” is missing from this record."))
    return heading or 0, moves, end


def _is_of_a_record(line: str) -> bool:
    """Whether a folded line is of another record or a further move, and no mere signature."""
    for game in registry.games():
        with suppress(InputError):
            game.parse_action(line)
            return True
    return line.startswith((_HEADING, _END))


def _check_version(heading: str) -> None:
    version = re.fullmatch(rf"{_HEADING} ([1-9][0-9]{{0,8}})", heading)
    if version is None:
        raise InputError(_("This is not a game record. One begins “robotutor record 1”."))
    if int(version[1]) > VERSION:
        raise InputError(
            _(
                "This record is from a newer robotutor (format {version}). Update to open it.",
                version=version[1],
            )
        )


def _read_head(lines: list[str], heading: int) -> tuple[registry.KnownGame, dict[str, str], str]:
    """The game, the notes, and the starting position with its lines left in place."""
    game = None
    notes: dict[str, str] = {}
    note_lines: dict[str, int] = {}
    position = [""] * len(lines)
    for index in range(heading + 1, len(lines)):
        name, _colon, value = (part.strip() for part in folded(lines[index]).partition(":"))
        if note := _NOTE.fullmatch(_one_line(lines[index])):
            name = folded(note[1])
            if name in notes:
                remark_left_out(note_lines[name] + 1, lines[note_lines[name]])
            # Capitals on the word “note” show that the whole line was given them.
            is_ours = not note[0].startswith("note") and _OUR_NOTE.fullmatch(folded(note[2]))
            notes[name], note_lines[name] = folded(note[2]) if is_ours else note[2], index
        elif name == "game" and game is None:
            with on_line(index + 1):
                game = game_called(value, registry.games())
        else:
            position[index] = lines[index]
    if game is None:
        with on_line(heading + 2):
            *others, last = (_quoted(f"game: {known.name}") for known in registry.games())
            said = _("Name the game: {others} or {last}.", others=joined(others, ", "), last=last)
            raise InputError(said)
    return game, notes, "\n".join(position)


def game_called(name: str, games: Sequence[GameT]) -> GameT:
    """The one of these games that a file names. Raises InputError, which lists them."""
    for game in games:
        if game.name == name:
            return game
    *others, last = (_quoted(game.name) for game in games)
    said = _("The games are {others} and {last}, not “{name}”.")
    raise InputError(said.with_values(others=joined(others, ", "), last=last, name=shown(name)))


def _quoted(text: str) -> Message:
    return _("“{text}”", text=text)
