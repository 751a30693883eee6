"""A game as readable text: where it started, and every action and die since."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from types import ModuleType
from typing import Any

from robotutor.errors import InputError
from robotutor.files import Source, folded, lines_of, on_line, printable, read_text, shown
from robotutor.game import Event
from robotutor.i18n import _

__all__ = ["Record", "is_record"]

VERSION = 1
GAMES = ("roboquest", "tanks")  # each is a package with parse_state and parse_action

_HEADING, _MOVES, _END = "robotutor record", "moves", "end of record"
_NOTE = re.compile(r"note\s+([^:]+):(.*)", re.IGNORECASE)


@dataclass(frozen=True, repr=False)
class Record:
    """Begin one with ``Record.of(state)``. ``str()`` gives the text, and ``parse`` reads it.

    ``state`` is where the game stands now. ``notes`` are free text, such as who is playing.
    """

    start: Any
    actions: tuple[Any, ...]
    state: Any
    notes: Mapping[str, str] = field(hash=False)
    _text: str = field(compare=False)  # from the start to the last action, so saving is cheap

    @classmethod
    def of(
        cls, start: Any, actions: Iterable[Any] = (), notes: Mapping[str, str] | None = None
    ) -> Record:
        """The record of a game from this position, with any actions that are already known."""
        state, played = start, tuple(actions)
        for action in played:
            state = state.apply(action)[0]
        return cls._played(start, played, state).noted(notes or {})

    @classmethod
    def _played(cls, start: Any, actions: tuple[Any, ...], state: Any) -> Record:
        text = f"{start}\n\n{_MOVES}\n" + "".join(f"{action}\n" for action in actions)
        return cls(start, actions, state, {}, text)

    @property
    def game(self) -> str:
        """``"roboquest"`` or ``"tanks"``."""
        return type(self.start).__module__.split(".")[1]

    def noted(self, notes: Mapping[str, str]) -> Record:
        """The record with these notes added. Each is made one line, and its name small letters."""
        tidy = {folded(name.replace(":", " ")) or "-": _one_line(notes[name]) for name in notes}
        return replace(self, notes={**self.notes, **tidy})

    def apply(self, action: Any) -> tuple[Record, tuple[Event, ...]]:
        """The record one action longer, and what happened. Raises Refusal if it is illegal."""
        state, events = self.state.apply(action)
        actions, text = (*self.actions, action), f"{self._text}{action}\n"
        return Record(self.start, actions, state, self.notes, text), events

    def rewound(self, count: int) -> Record:
        """The record of just the first ``count`` actions. -1 takes back the last."""
        return Record.of(self.start, self.actions[:count], self.notes)

    def replay(self) -> Iterator[tuple[Any, Any, tuple[Event, ...]]]:
        """For each action: the state before it, the action, and what happened."""
        state = self.start
        for action in self.actions:
            after, events = state.apply(action)
            yield state, action, events
            state = after

    def __repr__(self) -> str:
        notes = "".join(f"note {name}: {text}\n" for name, text in self.notes.items())
        return f"{_HEADING} {VERSION}\ngame: {self.game}\n{notes}\n{self._text}{_END}\n"

    @classmethod
    def load(cls, source: Source) -> Record:
        """The record in a file, given as a path or as its bytes."""
        return cls.parse(read_text(source))

    @classmethod
    def parse(cls, text: str) -> Record:
        """Read a record and play it through. Raises InputError with the line and the reason."""
        lines = ["" if _is_blank(line) else line for line in lines_of(text)]
        heading, moves, end = _landmarks(lines)
        game, notes, position = _read_head(lines[:moves], heading)
        start = state = game.parse_state(position)
        actions, known = [], {}
        for number, line in enumerate(lines[moves + 1 : end], moves + 2):
            if line:
                with on_line(number):
                    if line not in known:
                        known[line] = game.parse_action(folded(line))
                    state = state.apply(known[line])[0]
                actions.append(known[line])
        return cls._played(start, tuple(actions), state).noted(notes)


def is_record(text: str) -> bool:
    """Whether this text says that it is a record, of whatever version."""
    return any(folded(line).startswith(_HEADING) for line in lines_of(text)[:20])


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _is_blank(line: str) -> bool:
    return folded(line)[:1] in ("", "#")


def _landmarks(lines: list[str]) -> tuple[int, int, int]:
    """Where the heading, the moves and the end are, counted from 0."""
    filled = {index: folded(line) for index, line in enumerate(lines) if line}
    heading = next((index for index in filled if filled[index].startswith(_HEADING)), None)
    with on_line((heading or 0) + 1):
        _check_version("" if heading is None else filled[heading])
    end = next((index for index in filled if filled[index] == _END), None)
    with on_line(max(filled) + 1):
        if end is None:
            raise InputError(_("The record is cut short. Its last line should be “end of record”."))
    with on_line(next((index for index in filled if index > end), end) + 1):
        if end != max(filled):
            raise InputError(_("The record has ended, but more follows. Keep one game in a file."))
        moves = next((index for index in filled if filled[index] == _MOVES), None)
        if moves is None:
            raise InputError(_("The line “moves” is missing from this record."))
    return heading or 0, moves, end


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


def _read_head(lines: list[str], heading: int) -> tuple[ModuleType, dict[str, str], str]:
    """The game's rules, the notes, and the starting position with its lines left in place."""
    game, notes = None, {}
    position = [""] * len(lines)
    for index in range(heading + 1, len(lines)):
        name, _colon, value = (part.strip() for part in folded(lines[index]).partition(":"))
        if note := _NOTE.fullmatch(_one_line(lines[index])):
            notes[note[1]] = note[2]
        elif name == "game" and game is None:
            with on_line(index + 1):
                game = _game_called(value)
        else:
            position[index] = lines[index]
    if game is None:
        with on_line(heading + 2):
            raise InputError(_("Name the game: “game: roboquest” or “game: tanks”."))
    return game, notes, "\n".join(position)


def _game_called(name: str) -> ModuleType:
    if name not in GAMES:
        raise InputError(
            _("The games are “roboquest” and “tanks”, not “{name}”.", name=shown(name))
        )
    return import_module(f"robotutor.{name}")
