"""RoboQuest as a bot sees it. It is asked where to stop, and then what to do there."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import MappingProxyType

from robotutor import roboquest as rq
from robotutor.arguments import check_text, listed
from robotutor.bots.looks import LOOKS, PRINTED
from robotutor.bots.roboquest.routes import NO_WAY, steps_for
from robotutor.bots.roboquest.search import played
from robotutor.bots.views import robot_odds
from robotutor.bots.views.view import END, GLANCE, SEARCH, SUM, Facts, Plan, View
from robotutor.dice import FACES, Roll
from robotutor.errors import InputError
from robotutor.files import folded, shown
from robotutor.i18n import Message, _
from robotutor.roboquest.turn import begin
from robotutor.roboquest.walking import Walker

ORE = "ore"
_THINGS = (*PRINTED, ORE)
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
    _ANSWERS = MappingProxyType({"look": PRINTED})

    @property
    def me(self) -> RobotFacts:
        """The facts about the bot's own robot."""
        return self._facts(self._state.side)

    @property
    def enemy(self) -> RobotFacts:
        """The facts about the other robot."""
        return self._facts(self._state.side.enemy)

    @property
    def roll(self) -> int:
        """The number that the robot has rolled for this walk; 0 once it has stopped."""
        return self._state.roll

    @property
    def moves(self) -> list[str]:
        """Everything that the bot may return now, even a cell where it would come to harm."""
        self._charge(GLANCE)
        return list(_plans(self._state))

    @property
    def stops(self) -> list[str]:
        """The cells that the robot can walk or fly to now, and not be sent home from."""
        self._charge(SUM)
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
        self._charge(GLANCE)
        return LOOKS[self._state.board[cell].kind]

    def find(self, thing: str) -> list[str]:
        """The cells with such a thing. "ore" is any that lies about, but not on the own base."""
        check_text("thing", thing)
        self._charge(GLANCE)
        state, word = self._state, folded(thing[:100])
        if word == ORE:
            return sorted(set(state.ore) - {state.robot.home})
        if word not in _THINGS:
            said = _("There's no “{thing}” in this game. Try one of these: {known}.")
            raise InputError(said.with_values(thing=shown(thing), known=", ".join(_THINGS)))
        return list(_cells_with(state.board, word))

    def can_shoot_from(self, cell: str) -> bool:
        """Whether the robot could shoot the enemy, with its arm or a gun, if it stopped there."""
        self._charge(SUM)
        state = self._state
        there = state.afresh(state.side, rq.Phase.ACT).moved_to(state.board.cell(cell))
        return any(isinstance(action, rq.Shoot | rq.Fire) for action in there.actions())

    def danger(self, cell: str) -> float:
        """The chance that a guard would damage the robot if it stopped there."""
        self._charge(SUM)
        return robot_odds.guard_danger(self._state.board[cell], self._state.robot.can_shoot)

    def chance_to_reach(self, cell: str, place: Place) -> float:
        """The chance that one roll would let the robot walk from a cell and stop on a place."""
        self._charge(SEARCH)
        state, goals = self._state, self._cells_of(place)
        walker = state.walker._replace(tesla_off=False)
        by_roll = robot_odds.stops_by_roll(walker, state.board.cell(cell))
        return sum(not stops.isdisjoint(goals) for stops in by_roll) / len(FACES)

    def chance_to_hit(self, cell: str) -> float:
        """The chance that the robot's best shot from there would hit the enemy."""
        self._charge(SEARCH)
        state, at = self._state, self._state.board.cell(cell)
        if not (target := state.enemy_cell):
            return 0.0
        faces = robot_odds.hitting_faces(state.board, state.rules, state.robot, at, target)
        return faces / len(FACES)

    def chance_to_be_shot(self, cell: str) -> float:
        """The chance of being hit there in the enemy's next turn, if it walks to its best shot."""
        self._charge(SEARCH)
        state, at = self._state, self._state.board.cell(cell)
        if not (enemy := state.enemy):
            return 0.0
        walker = Walker(state.board, state.side.enemy, enemy.ore)
        return robot_odds.chance_of_attack(walker, state.rules, enemy, at)

    def _outcomes(self, plan: Plan) -> Iterator[tuple[float, rq.State]]:
        for chance, state in robot_odds.settled(played(self._state, plan)[0]):
            yield chance, _seen_by(self._state.side, state)

    def _rolled(self, face: int) -> rq.State:
        state = self._state
        if state.winner or not state.robot.on_board:
            return state
        state = state.afresh(state.side, rq.Phase.MOVE_ROLL)
        return _seen_by(state.side, state.apply(Roll(face))[0])

    def _turned_round(self) -> rq.State:
        return _seen_by(self._state.side.enemy, self._state)

    def _facts(self, side: rq.Side) -> RobotFacts:
        self._charge(SUM)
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
        self._charge(SUM)
        return MappingProxyType(steps_for(self._state.walker, self._cells_of(place)))

    def _cells_of(self, place: Place | None) -> tuple[str, ...]:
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
        return tuple(cells)

    def _plan(self, move: str) -> Plan:
        return _plans(self._state).get(move, ())

    def _refusal(self, move: str) -> Message:
        if move in self._WORDS:
            return super()._refusal(move)
        return _(
            "The robot can't stop on {move} right now. To head for a cell, return "
            "game.towards(cell). Your bot could choose: {moves}."
        )

    def _forced(self) -> Plan:
        state = self._state
        if state.phase not in (rq.Phase.WALK, rq.Phase.ACT):
            return state.actions()[:1]  # rebuild, try the console, take the free arm first
        plans = _plans(state)
        return next(iter(plans.values())) if len(plans) == 1 else ()

    def _place_move(self, text: str) -> str | None:
        return self._state.board.cell(text) if text[-1:].isdigit() else None


def _seen_by(side: rq.Side, state: rq.State) -> rq.State:
    """The position from one side. If its turn is over, that side is about to begin the next."""
    if state.side is side:
        return state
    return state._replace(side=side) if state.winner else begin(state, side)


@lru_cache(maxsize=16)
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
    return tuple(cell for cell, tile in board.tiles.items() if LOOKS[tile.kind] == thing)
