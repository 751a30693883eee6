"""The ``robot`` object of the code club's exercises."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import cycle
from numbers import Integral
from typing import ClassVar

from robotutor import roboquest as rq
from robotutor.arguments import check_kind
from robotutor.bots.looks import LOOKS, PRINTED
from robotutor.course.code.tasks.paint import COLOURS
from robotutor.errors import InputError, Refusal, WrongKind
from robotutor.files import shown
from robotutor.game import Move
from robotutor.i18n import _
from robotutor.roboquest.cells import cell_at, position

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
LOOK, PAINT, REFUSED = "look", "paint", "refused"
_EDGE = "edge"

# Called with all that the robot does: an action as text, LOOK or REFUSED with a cell, or PAINT
# with a colour.
ActionLogger = Callable[[str], None]


def free_move(state: rq.State, action: rq.Action) -> Move[rq.State]:
    """Make a move whatever the phase, as if the robot had just rolled 1 or just stopped."""
    if isinstance(action, rq.Step):
        state = state.afresh(state.side, rq.Phase.WALK)._replace(roll=1, steps_left=1)
    elif not isinstance(action, rq.Roll):
        state = state.afresh(state.side, rq.Phase.ACT)
    return Move.made(state, action)


class Robot:
    """The robot that a child commands.

    It obeys the game's rules, but walks with no dice or turns.
    """

    __slots__ = ("_dice", "_log", "_painted", "_state")
    _ANSWERS: ClassVar[Mapping[str, tuple[str, ...]]] = {"look": (*PRINTED, _EDGE)}

    def __init__(self, state: rq.State, dice: Iterable[int], log: ActionLogger) -> None:
        self._state, self._dice, self._log = state, cycle(dice), log
        self._painted: dict[str, str] = {}

    def up(self, steps: int = 1) -> None:
        self._walk("up", steps)

    def down(self, steps: int = 1) -> None:
        self._walk("down", steps)

    def left(self, steps: int = 1) -> None:
        self._walk("left", steps)

    def right(self, steps: int = 1) -> None:
        self._walk("right", steps)

    def pick_up(self) -> None:
        """Pick up the ore that lies on this cell."""
        self._do(rq.PickUp())

    def mine(self) -> None:
        """Dig on this cell's mine. The next die decides whether there is ore."""
        self._do(rq.Mine())
        self._do(rq.Roll(next(self._dice)))

    def paint(self, colour: str) -> None:
        """Paint the cell that the robot stands on."""
        check_kind("colour", colour, str, _('the name of a paint in quotes, such as "red"'))
        if colour not in COLOURS:
            said = _(
                "The robot has no paint called {value}. It has {colours}.",
                value=shown(repr(colour)),
                colours=", ".join(f'"{name}"' for name in COLOURS),
            )
            raise InputError(said)
        self._log(f"{PAINT} {colour}")
        self._painted[self.cell] = colour

    def look(self, way: str) -> str:
        """What is on the next cell that way: "ground", "rock", "mine" and so on, or "edge"."""
        check_kind("way", way, str, _('one of "up", "down", "left" and "right"'))
        if way not in WAYS:
            raise InputError(_('The robot can look "up", "down", "left" or "right".'))
        cell = self._next_cell(way)
        self._log(f"{LOOK} {cell or self.cell}")
        return _EDGE if cell is None else LOOKS[self._state.board[cell].kind]

    @property
    def has_ore(self) -> bool:
        return self._state.robot.ore

    @property
    def cell(self) -> str:
        return self._state.cell

    def __repr__(self) -> str:
        return str(_("a robot on {cell}", cell=self.cell))

    def _walk(self, way: str, steps: object) -> None:
        if not isinstance(steps, Integral) or int(steps) < 0:
            said = _(
                "The robot can't take {value} steps. Use a whole number, like 2.",
                value=shown(repr(steps)),
            )
            raise (InputError if isinstance(steps, Integral) else WrongKind)(said)
        for _step in range(int(steps)):
            cell = self._next_cell(way)
            if cell is None:
                self._log(f"{REFUSED} {self.cell}")
                raise InputError(_("That's the edge of the board. The robot can't go any further!"))
            self._do(rq.Step(cell))

    def _next_cell(self, way: str) -> str | None:
        (column, row), (across, down) = position(self.cell), WAYS[way]
        column, row, board = column + across, row + down, self._state.board
        return (
            cell_at(column, row) if 0 <= column < board.width and 0 <= row < board.height else None
        )

    def _do(self, action: rq.Action) -> None:
        try:
            move = free_move(self._state, action)
        except Refusal as refusal:
            self._log(f"{REFUSED} {next(iter(refusal.places), self.cell)}")
            raise
        self._log(str(action))
        self._state = move.after
