"""Driving and ramming: T4, T11 and T12."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from typing import TYPE_CHECKING, Final

from robotutor.dice import Roll
from robotutor.errors import Refusal
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import events, turns
from robotutor.tanks.actions import Drive
from robotutor.tanks.geometry import SLACK, WIDTH, Point, distance, ray_to_disc
from robotutor.tanks.pieces import Phase, Tank
from robotutor.tanks.table import Obstacle

if TYPE_CHECKING:
    from robotutor.tanks.battle import Battle, Outcome

_SLANT: Final = sqrt(0.5)
COMPASS: Final = (
    *(Drive(across, down) for across, down in [(1, 0), (0, 1), (-1, 0), (0, -1)]),
    *(Drive(across, down) for across in (_SLANT, -_SLANT) for down in (_SLANT, -_SLANT)),
)
_COMPASS: Final = {(step.across, step.down): step for step in COMPASS}
CREEP_TO: Final = 0.5  # the gap at which a suggested step stops: close, and no ram
_SHORTEST_CREEP, _LONGEST_CREEP = 1 - CREEP_TO - SLACK, 1 - SLACK


def drive(battle: Battle, step: Drive) -> Outcome:
    """T4: one straight drive of up to a length. However short, it uses up a step."""
    tank = battle.active
    if not battle.steps:
        raise Refusal(Rule.TURN, _("You've used up all your steps."), [tank.name])
    length = distance((0, 0), (step.across, step.down))
    if length > 1 + SLACK:
        raise Refusal(
            Rule.STEPS, _("That's too far! A step can't be longer than your tank."), [tank.name]
        )
    if not length:
        raise Refusal(Rule.STEPS, _("Your tank is already there."), [tank.name])
    others = [other.at for other in battle.tanks if other is not tank]
    end, stopper = battle.table.step(tank.at, step.across, step.down, others)
    moved = Tank(tank.name, tank.side, end, tank.weapons, tank.armour)
    tanks = tuple([moved if other is tank else other for other in battle.tanks])
    drove = events.Drove(tank.name, tank.at, end, stopper)
    if stopper is not Obstacle.TANK:
        return battle.driven(tanks), (drove,)
    rammed = _run_into(battle, (step.across / length, step.down / length), end)
    after = battle._replace(tanks=tanks, steps=0, phase=Phase.RAM, rolling=(tank.name, *rammed))
    return after, (drove, events.Rammed(tank.name, rammed))


def _run_into(battle: Battle, heading: Point, end: Point) -> tuple[str, ...]:
    """T11, T12: the tanks that a step touched, friends too. Driving away from one is no ram."""
    tank = battle.active
    reach = distance(tank.at, end) + SLACK
    return tuple(
        other.name
        for other in battle.tanks
        if ray_to_disc(tank.at, heading, other.at, WIDTH + SLACK) <= reach
    )


def roll_ram(battle: Battle, roll: Roll) -> Outcome:
    """T11: each owner rolls the damage to their own tank. Then the rammer's turn is over."""
    faces = (*battle.faces, roll.face)
    rolled = events.RamRolled(battle.rolling[len(battle.faces)], roll.face)
    if len(faces) < len(battle.rolling):
        return battle._replace(faces=faces), (rolled,)
    battle, damage = turns.deal(battle, dict(zip(battle.rolling, faces, strict=True)))
    if battle.phase is Phase.OVER:
        return battle, (rolled, *damage)
    battle, ending = turns.end_turn(battle)
    return battle, (rolled, *damage, *ending)


def step_towards(start: Point, goal: Point, longest: float = 1) -> Drive:
    """The step that goes straight for a point: all the way, if it is near enough."""
    share = longest / max(distance(start, goal), longest)
    return Drive((goal[0] - start[0]) * share, (goal[1] - start[1]) * share)


def sensible_steps(tank: Tank, tanks: Sequence[Tank]) -> list[Drive]:
    """The few steps that ``Battle.actions`` lists, out of all the legal headings.

    They are: straight at each enemy, a short step that ends close to it, and the eight compass
    ways.
    """
    x, y = tank.at
    steps = {}
    for other in tanks:
        if other.side != tank.side:
            across, down = other.at[0] - x, other.at[1] - y
            far = sqrt(across * across + down * down)
            step = Drive(across / far, down / far)
            steps[step.across, step.down] = step
            spare = far - WIDTH - CREEP_TO
            if _SHORTEST_CREEP <= spare < _LONGEST_CREEP:
                step = step_towards(tank.at, other.at, spare)
                steps[step.across, step.down] = step
    return [*(steps | _COMPASS).values()]
