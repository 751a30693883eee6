"""RoboQuest as a bot sees it. It is asked where to stop, and then what to do there."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

from robotutor import roboquest as rq
from robotutor.arguments import check_text, listed
from robotutor.bots.roboquest.routes import NO_WAY, steps_for
from robotutor.bots.views.view import END, Facts, Plan, View
from robotutor.errors import InputError
from robotutor.files import folded, shown
from robotutor.i18n import _
from robotutor.roboquest.tiles import GUARDS

ORE, GUARD = "ore", "guard"
_LOOKS = {kind: kind.value for kind in rq.Kind} | dict.fromkeys(GUARDS, GUARD)
_LOOKS[rq.Kind.GROUND] = "ground"
_THINGS = (*dict.fromkeys(_LOOKS.values()), ORE)
_WORD_FOR: dict[type, str] = {
    rq.Mine: "dig",
    rq.PickUp: "pick up",
    rq.Shoot: "shoot",
    rq.Fire: "shoot",
    rq.Repair: "repair",
    rq.UseFactory: "repair",
    rq.EndTurn: END,
}

Place = str | list[str]


class RobotFacts(Facts):
    """What a bot can read about one robot, as ``game.me`` or ``game.enemy``."""

    cell: str | None  # None while it is off the board
    base: str
    has_ore: bool
    has_free_arm: bool
    has_weapon_arm: bool
    score: int


class RobotView(View[rq.State]):
    """The ``game`` that a child's RoboQuest bot is handed.

    A place is a cell ("c3"), a thing ("mine", "ore") or a list of cells.
    """

    __slots__ = ()
    _WORDS = tuple(dict.fromkeys(_WORD_FOR.values()))

    @property
    def me(self) -> RobotFacts:
        """The facts about the bot's own robot."""
        return self._facts(self._state.side)

    @property
    def enemy(self) -> RobotFacts:
        """The facts about the other robot."""
        return self._facts(self._state.side.enemy)

    @property
    def moves(self) -> list[str]:
        """Everything that the bot may return now, even a cell where it would come to harm."""
        return list(_plans(self._state))

    @property
    def stops(self) -> list[str]:
        """The cells that the robot can walk or fly to now, and not be sent home from."""
        cells, mishap = self._state.board.tiles, self._state.walker.mishap
        return [move for move in _plans(self._state) if move in cells and not mishap(move)]

    def towards(self, place: Place) -> str:
        """The move that leaves the robot nearest to a place. It is always allowed."""
        steps, state = self._steps_to(place), self._state
        if state.phase is rq.Phase.WALK:
            return min(self.stops or self.moves, key=steps.__getitem__)
        nearer = [cell for cell in self.stops if steps[cell] < steps[state.cell]]
        return min(nearer, key=steps.__getitem__, default=END)

    def steps(self, cell: str, place: Place) -> int:
        """How far the robot would have to walk from a cell to a place; 999 if there is no way."""
        return self._steps_to(place).get(self._state.board.cell(cell), NO_WAY)

    def look(self, cell: str) -> str:
        """What is printed on a cell: "ground", "mine", "guard" and so on."""
        return _LOOKS[self._state.board[cell].kind]

    def find(self, thing: str) -> list[str]:
        """The cells with such a thing. "ore" is any that lies about, but not on the own base."""
        check_text("thing", thing)
        state, word = self._state, folded(thing[:100])
        if word == ORE:
            return sorted(set(state.ore) - {state.robot.home})
        if word not in _THINGS:
            said = _("There's no “{thing}” in this game. Try one of these: {known}.")
            raise InputError(said.with_values(thing=shown(thing), known=", ".join(_THINGS)))
        return list(_cells_with(state.board, word))

    def can_shoot_from(self, cell: str) -> bool:
        """Whether the robot could shoot the enemy, with its arm or a gun, if it stopped there."""
        state = self._state
        there = state.afresh(state.side, rq.Phase.ACT).moved_to(state.board.cell(cell))
        return any(isinstance(action, rq.Shoot | rq.Fire) for action in there.actions())

    def _facts(self, side: rq.Side) -> RobotFacts:
        robot = self._state.robot_of(side)
        return RobotFacts(
            cell=robot.cell,
            base=robot.home,
            has_ore=robot.ore,
            has_free_arm=robot.free_arm,
            has_weapon_arm=robot.weapon_arm,
            score=self._state.score(side),
        )

    def _steps_to(self, place: Place | None) -> Mapping[str, int]:
        board = self._state.board
        if place is None:  # the cell of a robot that is off the board
            cells = []
        elif not isinstance(place, str):
            wanted = _('a place, such as "c3", "mine" or ["a1", "b2"]')
            cells = [board.cell(cell) for cell in listed("place", place, wanted, str)]
        elif not place.strip()[-1:].isdigit():
            cells = self.find(place)
        else:
            cells = [board.cell(place)]
        return MappingProxyType(steps_for(self._state.walker, tuple(cells)))

    def _plan(self, move: str) -> Plan:
        return _plans(self._state).get(move, ())

    def _forced(self) -> Plan:
        state = self._state
        if state.phase not in (rq.Phase.WALK, rq.Phase.ACT):
            return state.actions()[:1]  # rebuild, try the console, take the free arm first
        plans = _plans(state)
        return next(iter(plans.values())) if len(plans) == 1 else ()

    def _place_move(self, text: str) -> str | None:
        return self._state.board.cell(text) if text[-1:].isdigit() else None


@lru_cache(maxsize=4)
def _plans(state: rq.State) -> Mapping[str, Plan]:
    cells: dict[str, Plan] = dict(state.walks())
    words: dict[str, Plan] = {}
    for action in state.actions() if state.phase is rq.Phase.ACT else ():
        if isinstance(action, rq.Fly):
            cells[action.cell] = (action,)
        elif isinstance(action, rq.Shoot) or _WORD_FOR[type(action)] not in words:
            words[_WORD_FOR[type(action)]] = (action,)  # the arm hits as often as any gun
    # Blue sits across the table and lists from the other end, so a bot plays both colours alike.
    return MappingProxyType(dict(sorted(cells.items(), reverse=state.side == "blue")) | words)


@lru_cache(maxsize=64)
def _cells_with(board: rq.Board, thing: str) -> tuple[str, ...]:
    return tuple(cell for cell, tile in board.tiles.items() if _LOOKS[tile.kind] == thing)
