"""What the chapters' contests with a rival are made of: who wins one, and how it is played.

The engine plays them by all its rules. It is each contest's table, tanks and goal that keep the
rules of later chapters from coming up.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from robotutor.bots.tanks.rookie import rookie
from robotutor.bots.tanks.routes import routes_for
from robotutor.course.tanks.playfield import Flag, Position, TankField, controls
from robotutor.course.tanks.playfield.position import Past
from robotutor.game import Move
from robotutor.i18n import Message, Words, _, joined
from robotutor.rule import Rule
from robotutor.tanks import (
    ARMOUR,
    Action,
    Battle,
    Drive,
    EndTurn,
    Fire,
    Phase,
    Pick,
    Sight,
    Tank,
    events,
)
from robotutor.tanks.geometry import RADIUS, SLACK, Point, distance, is_close
from robotutor.tanks.pieces import Aim
from robotutor.tanks.table import Obstacle
from robotutor.tanks.view import line_of_sight
from robotutor.tutor.cast import Rival
from robotutor.tutor.frame import Block
from robotutor.tutor.play.rival_game import RivalGame

Flags = Mapping[str, Flag]  # by side


class RaceField(TankField):
    """A table on which nobody is a target, so it has no button that drives at one."""

    def narrate(self, moves: Past) -> Message | None:
        """What happened, with advice if the child's tank has run into a wall."""
        steps = (each for move in moves for each in move.events if isinstance(each, events.Drove))
        told = super().narrate(moves)
        if told and any(step.tank == "red1" and step.stopped_by is Obstacle.WALL for step in steps):
            return joined([told, _("Drive round the wall: tap an arrow that points past it.")])
        return told

    def controls(self, state: Position) -> tuple[Block, ...]:
        return controls.controls(state, None, self.driver.half)


def race(goal: Words, start: Battle, rival: Rival, flags: Flags) -> RivalGame:
    """The contest that is won by driving onto your own side's flag."""
    return RivalGame(
        "contest",
        goal,
        start,
        rival,
        partial(_racer, flags),
        teaches=[Rule.TURN, Rule.STEPS],
        playfield=partial(RaceField, tuple(flags.values())),
        winner_after=partial(_on_its_flag, flags),
        flags=[flags["red"].key],
    )


def _on_its_flag(flags: Flags, move: Move[Battle]) -> str | None:
    return next(
        (tank.side for tank in move.after.tanks if flags[tank.side].is_under(tank.at)), None
    )


def _racer(flags: Flags, battle: Battle) -> Action:
    return _step_within(RADIUS, flags[battle.side].at, battle) or EndTurn()


def _step_within(radius: float, goal: Point, battle: Battle) -> Drive | None:
    """The picked tank's next step round the walls, to get so near to a point."""
    if not battle.steps:
        return None
    routes = routes_for(battle, battle.active.name)
    return routes.step(battle.active.at, routes.grid.disc(goal, radius) & routes.free, goal)


def shoot_out(
    goal: Words, start: Battle, rival: Rival, boxes: int, posts: Mapping[str, Sequence[Point]]
) -> RivalGame:
    """The contest of one tank each that is won by crossing out so many of the other's boxes.

    ``posts`` are each side's good places to fire from.
    """
    return RivalGame(
        "contest",
        goal,
        start,
        rival,
        partial(_gunner, posts),
        teaches=[Rule.WHEN_TO_FIRE, Rule.SHOT, Rule.LOCATOR, Rule.CLOSE, Rule.COVER],
        playfield=TankField,
        winner_after=partial(_crossed_out, boxes),
    )


def _crossed_out(boxes: int, move: Move[Battle]) -> str | None:
    return (
        move.before.side
        if any(ARMOUR - tank.armour >= boxes for tank in move.after.tanks)
        else None
    )


def _gunner(posts: Mapping[str, Sequence[Point]], battle: Battle) -> Action:
    """Drive to the nearest of the posts with the best shot, unless this place is as good. Fire."""
    if battle.phase is not Phase.ACT:
        return rookie(battle)
    if not battle.ready_weapons():
        return EndTurn()
    here, [enemy] = battle.active.at, battle.enemies_of(battle.side)

    def merit(place: Point) -> tuple[bool, int, float]:
        sight = line_of_sight(place, enemy.at, battle.table.walls, ())
        modifier = Aim(is_close(place, enemy.at), sight).modifier
        return sight is not Sight.HIDDEN, modifier, -distance(here, place)

    best = max([here, *posts[battle.side]], key=merit)
    step = None if best == here else _step_within(SLACK, best, battle)
    return step or next(iter(_shots(battle)), EndTurn())


def _shots(battle: Battle) -> list[Fire]:
    return [action for action in battle.actions() if isinstance(action, Fire)]


def derby(goal: Words, start: Battle, rival: Rival) -> RivalGame:
    """The contest that is won by knocking out any tank. If both sides lose one, the child wins."""
    return RivalGame(
        "contest",
        goal,
        start,
        rival,
        _rammer,
        teaches=[Rule.RAM, Rule.IN_CONTACT, Rule.ARMOUR],
        playfield=TankField,
        winner_after=_first_knockout,
        small_print=_("If you both lose a tank at once, Red wins."),
    )


def _first_knockout(move: Move[Battle]) -> str | None:
    for side, winner in ("blue", "red"), ("red", "blue"):
        if len(move.after.tanks_of(side)) < len(move.before.tanks_of(side)):
            return winner
    return None


def _rammer(battle: Battle) -> Action:
    """Pick the tank with most armour to spare, drive at the enemy in its view, fire, and ram."""

    def prey_of(tank: Tank) -> Tank:
        enemies = battle.enemies_of(tank.side)
        return min(
            enemies, key=lambda enemy: battle.aim(tank.name, enemy.name).sight is Sight.HIDDEN
        )

    if battle.phase is Phase.PICK:
        own = battle.tanks_of(battle.side)
        return Pick(max(own, key=lambda tank: tank.armour - prey_of(tank).armour).name)
    prey = prey_of(battle.active).name
    charges = battle.steps and battle.gap(battle.active.name, prey) > 1
    if (shots := _shots(battle)) and not charges:
        return shots[0]
    return battle.towards(prey) if battle.steps else EndTurn()
