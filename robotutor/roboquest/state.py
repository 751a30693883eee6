"""A position in a game of RoboQuest."""

from __future__ import annotations

from numbers import Number
from typing import NamedTuple, cast

from robotutor.arguments import plain, wrong, wrong_action
from robotutor.dice import Roll, checked_face
from robotutor.errors import InputError
from robotutor.game import DICE, ROLLS_AND_ACTIONS, svg_of
from robotutor.i18n import _
from robotutor.roboquest import legal, refusals, turn, walk_refusals
from robotutor.roboquest.actions import KINDS_OF_ACTION, Action, Step, Walk, parse_action
from robotutor.roboquest.board import Board
from robotutor.roboquest.cells import Side, checked_side
from robotutor.roboquest.events import Event
from robotutor.roboquest.phase import ROLLING, Phase
from robotutor.roboquest.robot import Robot
from robotutor.roboquest.text import notation
from robotutor.roboquest.tiles import Kind, Tile
from robotutor.roboquest.walking import Ending, Walker
from robotutor.rule import HouseRules

_AN_ACTION = _('a RoboQuest action, such as Step("c3") or Roll(4)')


class State(NamedTuple):
    """An immutable RoboQuest position. Make one with ``start``, ``setup`` or ``parse_state``.

    ``red`` or ``blue`` is None if that robot takes no part. ``ore`` has a cell for each ore that
    lies on the board. ``side`` is whose turn it is, and ``phase`` what the game is waiting for.
    """

    board: Board
    rules: HouseRules
    red: Robot | None
    blue: Robot | None
    ore: tuple[str, ...]
    side: Side
    phase: Phase
    # The rest lasts no longer than a turn.
    roll: int = 0
    steps_left: int = 0
    came_from: str | None = None
    tesla_off: bool = False
    used_jetpacks: tuple[str, ...] = ()
    shells_left: int = 0
    shell_hit: bool = False
    winner: Side | None = None

    @property
    def decider(self) -> str | None:
        """The side that decides next, or "dice", or None when the game is over."""
        if self.phase in ROLLING:
            return DICE
        return None if self.winner else self.side

    def actions(self) -> tuple[Action, ...]:
        """The legal actions, in a fixed order."""
        return legal.actions(self)

    def apply(self, action: Action) -> tuple[State, tuple[Event, ...]]:
        """The next state and the events on the way. Raises Refusal for an illegal action."""
        if type(action) not in KINDS_OF_ACTION:
            raise wrong_action("action", action, _AN_ACTION)
        if action not in legal.actions(self):
            raise refusals.why_not(self, action)
        log: list[Event] = []
        return turn.play(self, action, log), tuple(log)

    def after(self, *actions: Action | str | int) -> State:
        """The state after several actions, as in ``state.after(2, "step b1", "step b2")``."""
        state = self
        for action in actions:
            if isinstance(action, str):
                action = parse_action(f"roll {action}" if action.strip().isdecimal() else action)
            elif type(action) not in KINDS_OF_ACTION:
                if not isinstance(plain(action), Number):
                    raise wrong_action("actions", action, ROLLS_AND_ACTIONS)
                action = Roll(checked_face(action, "actions"))
            state = state.apply(cast(Action, action))[0]
        return state

    @property
    def needed(self) -> int | None:
        """The lowest face with which the next die succeeds, if it is a die that can fail."""
        return turn.needed(self)

    def stops(self) -> dict[str, Ending]:
        """Every cell where the walk now under way can end, and how."""
        mishap = self.walker.mishap
        return {cell: mishap(cell) or Ending.STOP for cell in self.walks()}

    def walks(self) -> dict[str, Walk]:
        """For every cell in ``stops()``, the actions that end the walk there."""
        if self.phase is not Phase.WALK:
            return {}
        return legal.walks(self.walker, self.cell, self.came_from, self.steps_left).copy()

    def walk_to(self, cell: str) -> Walk:
        """The actions that end this walk on ``cell``, with no mishap on the way there."""
        cell = self.board.cell(cell)
        if self.phase is not Phase.WALK:
            raise refusals.why_not(self, Step(cell))
        walk = self.walks().get(cell)
        if walk is None:
            raise walk_refusals.why_not_end(self, cell)
        return walk

    def score(self, side: str) -> int:
        """How much ore lies on a side's base."""
        return sum(map(self.ore.count, self.board.find(Kind.BASE, checked_side(side))))

    def robot_of(self, side: str) -> Robot:
        """A side's robot. Raises InputError if that side takes no part."""
        side = side if isinstance(side, Side) else checked_side(side)
        robot = self.red if side is Side.RED else self.blue
        if robot is None:
            raise InputError(_("There is no “{side}” robot in this position.", side=side))
        return robot

    @property
    def robot(self) -> Robot:
        """The robot whose turn it is."""
        return (self.red if self.side == "red" else self.blue) or self.robot_of(self.side)

    @property
    def enemy(self) -> Robot | None:
        """The robot whose turn it is not, or None if it takes no part."""
        return self.blue if self.side == "red" else self.red

    @property
    def cell(self) -> str:
        """Where the robot whose turn it is stands, or where it is about to be rebuilt."""
        robot = self.robot
        return robot.cell or robot.home

    @property
    def enemy_cell(self) -> str | None:
        enemy = self.enemy
        return enemy.cell if enemy else None

    @property
    def tile(self) -> Tile:
        """The tile under the robot whose turn it is."""
        return self.board.tiles[self.cell]

    @property
    def on_own_base(self) -> bool:
        tile = self.tile
        return tile.side is self.side and tile.kind is Kind.BASE

    @property
    def on_enemy_base(self) -> bool:
        tile = self.tile
        return tile.kind is Kind.BASE and tile.side is not self.side

    @property
    def walker(self) -> Walker:
        """This turn's robot as a Walker, which works out its walks."""
        return Walker(self.board, self.side, self.robot.ore, self.tesla_off)

    def with_robot(self, side: Side, robot: Robot) -> State:
        return self._replace(red=robot) if side == "red" else self._replace(blue=robot)

    def moved_to(self, cell: str) -> State:
        """The same position with this turn's robot on another cell. No rule is applied."""
        return self.with_robot(self.side, self.robot._replace(cell=cell))

    def afresh(self, side: Side, phase: Phase) -> State:
        """The same pieces at this side's turn and phase, with the last turn's facts cleared."""
        return State(self.board, self.rules, self.red, self.blue, self.ore, side, phase)

    def __repr__(self) -> str:
        return notation.written(self)

    def _repr_svg_(self) -> str:
        return svg_of(self)


def check_position(name: str, value: object) -> None:
    """Raise WrongKind unless the argument ``name`` is a RoboQuest position."""
    if not isinstance(value, State):
        raise wrong(name, value, _("a RoboQuest position, such as roboquest.start()"))
