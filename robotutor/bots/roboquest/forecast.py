"""How many turns each errand takes from each cell, on average, if nobody interferes.

The tables come from value iteration over every roll, and are made once for a board.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import fsum
from operator import itemgetter

from robotutor import odds
from robotutor.bots.roboquest.routes import steps_for
from robotutor.dice import FACES
from robotutor.roboquest import Board, Ending, HouseRules, Kind, Side, Weapon
from robotutor.roboquest.ranges import can_hit
from robotutor.roboquest.tiles import GUARDS, GUNS
from robotutor.roboquest.turn import CONSOLE_NEEDS, MINE_NEEDS
from robotutor.roboquest.walking import Walker

SWEEPS = 12
MOST_WAYS = 8  # out of one cell: keeps the work small on a board that is all teleports
DAMAGE_TURNS = 6  # roughly what a lost arm costs
LOST_ORE_TURNS = 12
FAR_TURNS = 40  # for an errand that no safe walk can do

Turns = dict[str, float]
Ends = dict[str, list[frozenset[str]]]  # for each cell and each roll: where the walk can end
Lookup = Callable[[Turns], tuple[float, ...]]  # the turns from each end of one such walk
Goals = Mapping[str, tuple[float, float]]  # for each cell: the chance it works, and the turns after


def chance_of(needed: int) -> float:
    """The chance that one die shows ``needed`` or more."""
    return faces_from(needed) / len(FACES)


def faces_from(needed: int) -> int:
    """How many faces of a die show ``needed`` or more."""
    return sum(face >= needed for face in FACES)


def all_ends(walker: Walker) -> Ends:
    """Where a walk can end, for every cell and every roll.

    It is ``Board.moves`` for all of them at once, with each roll built on the one before.
    """
    board = walker.board
    cells = [cell for cell in board.cells if board.tiles[cell].kind is not Kind.ROCK]
    entered = {
        (cell, there): frozenset([there])
        for cell in cells
        for there in board.neighbours[cell][:MOST_WAYS]
    }
    onward = {
        (cell, there): [
            (there, way) for way in walker.ways_on(there, cell) if (there, way) in entered
        ]
        for cell, there in entered
        if not walker.mishap(there)
    }
    early = {cell: frozenset([cell] if walker.may_stop_early(cell) else []) for cell in cells}
    ends: Ends = {cell: [] for cell in cells}
    for _roll in FACES:
        for cell in cells:
            firsts = (entered[cell, there] for there in board.neighbours[cell][:MOST_WAYS])
            ends[cell].append(early[cell].union(*firsts) or frozenset([cell]))
        entered |= {
            step: early[step[1]].union(*map(entered.__getitem__, ways))
            for step, ways in onward.items()
        }
    return ends


def _lookups(ends: Ends) -> dict[str, list[Lookup]]:
    """For each cell and roll, a function that picks the walk's ends out of a table of turns.

    An itemgetter is the quickest way to many values. With one key it gives no tuple, so each has
    one key twice.
    """
    return {cell: [itemgetter(min(end), *end) for end in rolls] for cell, rolls in ends.items()}


class Forecast:
    """Tables of the average turns, from each cell, until one robot's next ore is home.

    ``carry`` is for a robot that has ore, ``fetch`` for one that must dig it first, and ``mend``
    for one that must regain its free arm before that.
    """

    def __init__(self, board: Board, rules: HouseRules, side: Side, home: str) -> None:
        self.board, self.rules, self.side, self.home = board, rules, side, home
        self._learn_moves()
        self._collect: dict[str, Turns] = {}
        self._firing_points: dict[tuple[str, bool], dict[str, float]] = {}

        self.carry = self._solve({home: (1, 0)}, ore=True)
        mines = board.find(Kind.MINE)
        self.fetch = self._solve({at: (chance_of(MINE_NEEDS), self.carry[at]) for at in mines})
        factories = {
            at: (chance_of(board.tiles[at].number), self.fetch[at])
            for at in board.find(Kind.FACTORY)
        }
        self.mend = self._solve({**factories, home: (1, self.fetch[home])})

    def _learn_moves(self) -> None:
        board, rules, side = self.board, self.rules, self.side
        self._ends = {ore: all_ends(Walker(board, side, ore)) for ore in (False, True)}
        self._lookups = {ore: _lookups(ends) for ore, ends in self._ends.items()}
        self._flights = {
            jetpack: [
                cell
                for cell in board.flights(jetpack, rules)
                if board.tiles[cell].kind is not Kind.JETPACK
            ]
            for jetpack in board.find(Kind.JETPACK)
        }

    def collect(self, ore_cell: str) -> Turns:
        """The average turns, from each cell, to bring home the ore that lies on ``ore_cell``."""
        if ore_cell not in self._collect:
            self._collect[ore_cell] = self._solve({ore_cell: (1, self.carry[ore_cell])})
        return self._collect[ore_cell]

    def hit_chance(self, cell: str, ore: bool, armed: bool, target: str) -> float:
        """The chance to hit a robot on ``target`` in one turn from ``cell``, if that is the aim."""
        if (target, armed) not in self._firing_points:
            self._firing_points[target, armed] = self._points_that_hit(target, armed)
        return self._best_shots(cell, ore, self._firing_points[target, armed]) / len(FACES)

    def _best_shots(self, cell: str, ore: bool, points: dict[str, float]) -> float:
        """The chance at the best of these points that a roll can reach, added up over the rolls."""
        return fsum(
            max((points[end] for end in points if end in ends), default=0)
            for ends in self._ends[ore][cell]
        )

    def _points_that_hit(self, target: str, armed: bool) -> dict[str, float]:
        board = self.board
        posts = [(Weapon(kind), cell) for kind in GUNS for cell in board.find(kind)]
        if armed:
            posts += [(Weapon.ARM, cell) for cell in (target, *board.neighbours[target])]
        return {
            cell: chance_of(weapon.needs)
            for weapon, cell in posts
            if can_hit(board, weapon, cell, target, self.rules)
        }

    def _solve(self, goals: Goals, ore: bool = False) -> Turns:
        """``turns`` counts from a turn's start. ``stopped`` counts the turns after a stop."""
        walker, ends = Walker(self.board, self.side, ore), self._lookups[ore]
        steps = steps_for(walker, tuple(goals))
        cells = sorted(ends, key=steps.__getitem__)
        after_goal = min((after for _chance, after in goals.values()), default=0)
        turns = {cell: min(after_goal + 2 + steps[cell] / 3, FAR_TURNS) for cell in cells}
        stopped = dict(turns)
        mishaps = {cell: walker.mishap(cell) for cell in cells}
        risks = {cell: self._guard_risk(cell) for cell in cells}
        escapes = _lookups(self._escapes(walker))

        def after_roll(rolls: list[Lookup]) -> float:
            return 1 + fsum([min(at_ends(stopped)) for at_ends in rolls]) / len(FACES)

        for _sweep in range(SWEEPS):
            for cell in cells:
                turns[cell] = after_roll(ends[cell])
                if cell in escapes:
                    gain = turns[cell] - after_roll(escapes[cell])
                    turns[cell] -= chance_of(CONSOLE_NEEDS) * max(gain, 0)
                best = turns[cell]
                if cell in goals:
                    chance, after = goals[cell]
                    best = min(best, chance * after + (1 - chance) * best)
                if cell in self._flights:
                    best = min([best, *map(stopped.__getitem__, self._flights[cell])])
                if mishaps[cell]:
                    best = turns[self.home] + ore * LOST_ORE_TURNS
                    best += DAMAGE_TURNS * (mishaps[cell] is Ending.BOOM)
                stopped[cell] = best + risks[cell]
        return turns

    def _guard_risk(self, cell: str) -> float:
        tile = self.board.tiles[cell]
        if tile.kind not in GUARDS:
            return 0
        return DAMAGE_TURNS * _guard_chance(tile.number, tile.shells)

    def _escapes(self, walker: Walker) -> Ends:
        """R24: the walks from the enemy's base when its Tesla is off."""
        safe = walker._replace(tesla_off=True)
        return {
            base: [frozenset(safe.walks(base, None, roll)) for roll in FACES]
            for base in self.board.find(Kind.BASE, self.side.enemy)
        }


@lru_cache(maxsize=64)
def _guard_chance(armour: int, shells: int) -> float:
    return float(odds.guard(armour, shells, armed=True))


forecast = lru_cache(maxsize=8)(Forecast)
