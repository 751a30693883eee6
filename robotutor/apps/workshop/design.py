"""What a child makes in the studio, and how it is saved."""

from __future__ import annotations

import json
import re
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, replace

from robotutor.apps.challenge_file import HEADING
from robotutor.apps.challenge_file.fields import one_line
from robotutor.apps.challenge_file.roboquest import within_limits
from robotutor.dice import FACES
from robotutor.errors import InputError
from robotutor.files import json_or_none, lines_of, read_text
from robotutor.i18n import Words, _, joined
from robotutor.roboquest import Board, Kind
from robotutor.tutor.progress import DraftKeeper, Tracker
from robotutor.tutor.store import Store

VERSION = 1
STUDIO = "make-your-own/studio"
SHARED = "make-your-own/shared"
LONGEST_NAME = 60
MOST_DICE = 6
MOST_UNDOS = 100
PIECES = ("red", "blue", "ore", "flag")
AIMS = {
    "stop on": _("stop on the flag"),
    "get ore": _("get ore"),
    "deliver ore": _("bring ore home"),
    "hit": _("hit Blue"),
    "win": _("win the game"),
}

FIRST_BOARD = """
base-red  tesla-red  .  .  .           .
reactor   .          .  .  .           .
.         .          .  .  .           .
.         .          .  .  .           reactor
.         .          .  .  tesla-blue  base-blue
"""


@dataclass(frozen=True)
class Design:
    """A child's board with its name, and a puzzle on it.

    Each field named in PIECES is a cell, or "" while that piece is not placed.
    """

    board: Board
    name: str = ""
    red: str = ""
    blue: str = ""
    ore: str = ""
    flag: str = ""
    dice: tuple[int, ...] = (3,)
    aim: str = "stop on"

    @classmethod
    def fresh(cls) -> Design:
        """The design that a child begins with."""
        return cls(Board.parse(FIRST_BOARD))

    @classmethod
    def of_file(cls, content: bytes) -> Design:
        """The design for a board file. Its name is the comment in the first line, if any."""
        board = within_limits(Board.load(content))
        first = lines_of(read_text(content))[0]
        return cls(board).named(first[2:].rstrip(",;") if first.startswith("# ") else "")

    def named(self, typed: str) -> Design:
        """This design with another name, tidied and cut to length."""
        return replace(self, name=one_line(typed[:LONGEST_NAME]))

    def on(self, board: Board) -> Design:
        """This design on another board. A piece left on a rock or off the board is taken off."""
        cells = {
            cell for cell, tile in within_limits(board).tiles.items() if tile.kind != Kind.ROCK
        }
        red, blue, ore, flag = (cell if cell in cells else "" for cell in self.pieces.values())
        return replace(self, board=board, red=red, blue=blue, ore=ore, flag=flag)

    @property
    def pieces(self) -> dict[str, str]:
        return dict(zip(PIECES, (self.red, self.blue, self.ore, self.flag), strict=True))

    @property
    def start(self) -> str:
        """Where the red robot begins the puzzle."""
        return self.red or self.board.base("red") or ""

    def board_file(self) -> str:
        """The text of a board file, with the name as a comment on top."""
        return f"# {self.name}\n" * bool(self.name) + f"{self.board}\n"

    def puzzle_file(self) -> str:
        """The puzzle as a challenge file. Raises InputError while a piece is missing."""
        if not self.start:
            raise InputError(_("Choose the red robot, and tap a cell for it."))
        if self.aim == "stop on" and not self.flag:
            raise InputError(_("Choose the flag, and tap a cell for it."))
        if self.aim == "hit" and not self.blue:
            raise InputError(_("Choose the blue robot, and tap a cell for it."))
        lines = {
            "board": f"\n{self.board}",
            "red": self.start,
            "blue": self.blue,
            "ore": self.ore,
            "dice": " ".join(map(str, self.dice)),
            "done": f"stop on {self.flag}" if self.aim == "stop on" else self.aim,
        }
        body = "".join(f"{key}: {value}\n" for key, value in lines.items() if value)
        return f"{HEADING}\nchallenge: {self.name}\n{body}"

    def draft(self) -> str:
        """The design as JSON text, to keep in the child's progress."""
        kept = vars(self) | {"board": compact(str(self.board))}
        return json.dumps({"version": VERSION, **kept}, ensure_ascii=False)

    @classmethod
    def from_draft(cls, draft: str) -> Design:
        """Read what ``draft`` wrote. Raises InputError if it is damaged or from a newer book."""
        match json_or_none(draft):
            case {"version": int(version)} if version > VERSION:
                raise InputError(_("Your saved board was made in a newer version of this book."))
            case {
                "board": str(text),
                "name": str(name),
                "dice": list(dice),
                "aim": str(aim),
                **kept,
            } if aim in AIMS and all(type(face) is int and face in FACES for face in dice):
                with suppress(InputError):
                    board = Board.parse(text)
                    red, blue, ore, flag = (str(kept.get(piece)) for piece in PIECES)
                    design = cls(board, "", red, blue, ore, flag, tuple(dice[:MOST_DICE]), aim)
                    return design.named(name).on(board)
        raise InputError(_("Something has gone wrong with your saved board."))


def compact(text: str) -> str:
    """The text with each run of spaces cut to one.

    It is for a link or a draft, where nobody needs the columns lined up.
    """
    return re.sub(" +", " ", text)


class DesignStore:
    """Keeps the child's one design in their progress, and its earlier versions for undo."""

    def __init__(self, store: Store) -> None:
        self._tracker = Tracker(store)
        self._keeper = DraftKeeper(self._tracker, STUDIO, Design.from_draft)
        self._fresh = Design.fresh()
        self.earlier: deque[Design] = deque(maxlen=MOST_UNDOS)

    @property
    def design(self) -> Design:
        """The present design, read afresh: another lesson or tab may have changed it."""
        return self._keeper.work or self._fresh

    @property
    def warning(self) -> Words:
        """What went wrong in saving or reading the design, or ""."""
        problem = self._keeper.problem
        return self._tracker.warning or (problem and joined([problem, _("Here's a new board.")]))

    @property
    def has_other(self) -> bool:
        """Whether a design that was once put aside can be opened."""
        return self._keeper.other() is not None

    def open_other(self) -> None:
        """Swap the present design for one that was put aside."""
        if other := self._keeper.other():
            self._keeper.bring_back(other)
            self.earlier.clear()

    def change(self, design: Design) -> None:
        """Save a new version of the design, which ``undo`` can take back."""
        if design != self.design:
            self.earlier.append(self.design)
            self._keep(design)

    def undo(self) -> None:
        if self.earlier:
            self._keep(self.earlier.pop())

    def _keep(self, design: Design) -> None:
        self._keeper.keep(design.draft(), design)
