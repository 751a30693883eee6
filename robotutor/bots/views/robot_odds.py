"""The chances that a RoboQuest player can work out at the table, for the robot's view."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache

from robotutor import odds
from robotutor import roboquest as rq
from robotutor.dice import FACES, ROLLS
from robotutor.roboquest import legal, ranges
from robotutor.roboquest.tiles import GUARDS, GUNS, Tile
from robotutor.roboquest.walking import Walker
from robotutor.rule import HouseRules


@lru_cache(maxsize=512)
def stops_by_roll(walker: Walker, cell: str) -> tuple[frozenset[str], ...]:
    """For each face of the die, the cells where a walk from this one can safely end."""
    ends = (legal.walks(walker, cell, None, face) for face in FACES)
    return tuple(frozenset(end for end in each if not walker.mishap(end)) for each in ends)


@cache
def guard_danger(tile: Tile, armed: bool) -> float:
    """R20: the chance of damage to a robot that stops on this tile."""
    return float(odds.guard(tile.number, tile.shells, armed)) if tile.kind in GUARDS else 0.0


def hitting_faces(board: rq.Board, rules: HouseRules, robot: rq.Robot, at: str, target: str) -> int:
    """R16-R19: how many faces of the die hit, in a robot's best shot from a cell."""
    weapons = [ranges.Weapon.ARM] if robot.can_shoot else []
    if robot.can_work_guns and (kind := board.tiles[at].kind) in GUNS:
        weapons.append(ranges.Weapon(kind))
    for weapon in weapons:  # the arm hits as often as any gun
        if ranges.can_hit(board, weapon, at, target, rules):
            return len(FACES) + 1 - weapon.needs
    return 0


@lru_cache(maxsize=4096)
def chance_of_attack(walker: Walker, rules: HouseRules, robot: rq.Robot, target: str) -> float:
    """The chance that a robot rolls, walks to its best shot and hits. It uses no jetpack."""
    by_roll = stops_by_roll(walker, robot.cell) if robot.cell else ()
    faces = {
        stop: hitting_faces(walker.board, rules, robot, stop, target)
        for stop in frozenset[str]().union(*by_roll)
    }
    return sum(max(map(faces.__getitem__, stops), default=0) for stops in by_roll) / len(FACES) ** 2


def settled(state: rq.State, chance: float = 1.0) -> Iterator[tuple[float, rq.State]]:
    """Each way in which the dice of a guard or an action can fall, with the lucky way first."""
    if state.phase is rq.Phase.CHOOSE_ARM:
        yield chance, state.apply(state.actions()[0])[0]
    elif (needed := state.needed) is None:
        yield chance, state
    else:
        good = (len(FACES) + 1 - needed) / len(FACES)
        ways = [(good, ROLLS[-1]), (1 - good, ROLLS[0])]
        for share, roll in reversed(ways) if state.phase is rq.Phase.SHELL_ROLL else ways:
            if share:
                yield from settled(state.apply(roll)[0], chance * share)
