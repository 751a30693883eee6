"""Turning taps, drags and presses into Tank Battle actions, and back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import isfinite

from robotutor import tanks
from robotutor.course.tanks import art
from robotutor.course.tanks.playfield import controls, words
from robotutor.course.tanks.playfield.position import Flag, Position
from robotutor.course.tanks.playfield.steering import (
    HALF,
    NEAR_ENOUGH,
    SHORT_TAP,
    WAYS,
    end_of,
    straight_to,
    tapped_step,
)
from robotutor.errors import InputError
from robotutor.game import Action
from robotutor.i18n import _, joined
from robotutor.tanks import Battle, Drive, EndTurn, Fire, Mount, Phase, Pick, Reroll, Roll, Sight
from robotutor.tanks.driving import step_towards
from robotutor.tanks.geometry import RADIUS, Point, distance
from robotutor.tanks.match import battle_of
from robotutor.tutor.inputs import Drag, Input, Press, Tap

TAP_SLOP = 0.08  # a tap this far outside a hull is still a tap on that tank
_WHOLE_STEPS = [(way, way.step()) for way in WAYS]


@dataclass
class InputReader:
    """Reads a player's inputs as actions.

    It remembers the half-made choices: the target, and whether the next step is a half one.
    """

    flags: Sequence[Flag] = ()
    aimed: str | None = None
    half: bool = False

    def forget(self) -> None:
        """Drop the half-made choices."""
        self.aimed, self.half = None, False

    def target(self, battle: Battle) -> str | None:
        """The enemy aimed at: the one that was tapped, or else the nearest that is not hidden."""
        if battle.phase is not Phase.ACT:
            return None
        own = battle.active
        enemies = sorted(battle.enemies_of(own.side), key=lambda enemy: distance(own.at, enemy.at))
        names = [enemy.name for enemy in enemies]
        if self.aimed in names:
            return self.aimed
        seen = (name for name in names if battle.aim(own.name, name).sight is not Sight.HIDDEN)
        return next(seen, names[0] if names else None)

    def read(self, state: Position, given: Input) -> tuple[Action, ...]:
        """The actions that an input stands for. There are none if it only changes a choice."""
        actions = self._read(state, given)
        if actions:
            self.half = False
        if EndTurn() in actions:
            self.forget()
        return actions

    def _read(self, state: Position, given: Input) -> tuple[Action, ...]:
        battle = battle_of(state)
        match given:
            case Press(controls.HALF_STEP):
                self.half = not self.half
            case Press(controls.CHARGE) if target := self.target(battle):
                return (self._step_to(battle, battle.tank(target).at),)
            case Press(key) if key.startswith(controls.ACTION):
                action = tanks.parse_action(key.removeprefix(controls.ACTION).replace("-", " "))
                return () if isinstance(action, Roll) else (action,)
            case Tap(spot, x, y) if isfinite(x + y):
                return self._tapped(state, spot, art.on_table(x, y))
            case Drag(spot, x, y, dropped=True) if isfinite(x + y):
                return self._dropped(state, spot, art.on_table(x, y))
        return ()

    def _step_to(self, battle: Battle, point: Point) -> Drive:
        return step_towards(battle.active.at, point, HALF if self.half else 1)

    def _tapped(self, state: Position, spot: str, point: Point) -> tuple[Action, ...]:
        battle = battle_of(state)
        tank = next((tank for tank in battle.tanks if tank.name == spot), None)
        match state.phase:
            case Phase.PICK if tank:
                return (Pick(tank.name),)
            case Phase.MOUNT if tank:
                return (Mount(tank.name),)
            case Phase.LOCATOR if spot in (
                dice := [f"die{index}" for index in range(len(battle.faces))]
            ):
                return (Reroll(dice.index(spot)),)
            case Phase.ACT if (
                tank and not RADIUS + TAP_SLOP < distance(point, tank.at) < 2 * RADIUS
            ):
                return self._tapped_tank(battle, tank)
            case Phase.ACT:
                return (self._tapped_table(battle, spot, point),)
        raise InputError(joined([_("Not just now."), words.prompt(state)]))

    def _tapped_tank(self, battle: Battle, tank: tanks.Tank) -> tuple[Action, ...]:
        if tank.name == battle.picked:
            raise InputError(_("That's your tank. Tap where you want it to go."))
        if tank.side == battle.side:
            return (Pick(tank.name),)
        self.aimed = tank.name
        # With nothing to aim, a tap on an enemy can only mean "drive at it".
        return () if battle.active.weapons else (self._step_to(battle, tank.at),)

    def _tapped_table(self, battle: Battle, spot: str, point: Point) -> Drive:
        for way in WAYS:
            if way.key == spot and distance(point, battle.active.at) >= SHORT_TAP:
                return way.step(HALF if self.half else 1)
        for flag in self.flags:
            if flag.key == spot:
                return self._step_to(battle, flag.at)
        if point[1] > battle.table.height:
            raise InputError(_("That's off the table. Tap the table to drive."))
        return tapped_step(battle.active.at, _within(battle, point), HALF if self.half else 1)

    def _dropped(self, state: Position, spot: str, point: Point) -> tuple[Action, ...]:
        battle = battle_of(state)
        if state.phase is not Phase.ACT or spot != battle.picked:
            return self._tapped(state, spot, point)
        if distance(point, battle.active.at) < NEAR_ENOUGH:
            return self._tapped_tank(battle, battle.active)
        return tuple(straight_to(battle, _within(battle, point), self.flags))

    def offered_steps(self, battle: Battle) -> Iterator[tuple[Drive, tuple[Input, ...]]]:
        """The steps that a keyboard can ask for, each with the inputs that do."""
        at = battle.active.at
        for flag in self.flags:
            if distance(at, flag.at) >= NEAR_ENOUGH:
                yield step_towards(at, flag.at), (Tap(flag.key, *art.at(flag.at)),)
        for enemy in battle.enemies_of(battle.side):
            aim = Tap(enemy.name, *art.at(enemy.at))
            charge = (aim, Press(controls.CHARGE)) if battle.active.weapons else (aim,)
            yield step_towards(at, enemy.at), charge
            if battle.active.weapons:
                yield step_towards(at, enemy.at, HALF), (Press(controls.HALF_STEP), *charge)
        for way, step in _WHOLE_STEPS:
            x, y = end_of(at, step)
            if 0 < x < battle.table.width and 0 < y < battle.table.height:
                yield step, (Tap(way.key, *art.at((x, y))),)

    def inputs_for(self, state: Position, action: Action) -> tuple[Input, ...]:
        """The inputs with which a player would make this action."""
        battle = battle_of(state)
        places = {tank.name: art.at(tank.at) for tank in battle.tanks}
        match action:
            case Roll():
                return ()
            case Pick(tank) if tank in places:
                return (Tap(tank, *places[tank]),)
            case Fire(target=tank) if (
                tank in places and tank != self.target(battle) and tank[:-1] != battle.side
            ):
                return Tap(tank, *places[tank]), Press(controls.key_of(action))
            case Drive():
                whole = (Press(controls.HALF_STEP),) if self.half else ()
                dragged = Drag(battle.active.name, *art.at(end_of(battle.active.at, action)))
                offered = (inputs for step, inputs in self.offered_steps(battle) if step == action)
                return *whole, *next(offered, (dragged,))
        return (Press(controls.key_of(action)),)


def _within(battle: Battle, point: Point) -> Point:
    """The point, moved to within one step of the table: a finger may stray far off it."""
    table = battle.table
    return min(max(point[0], -1), table.width + 1), min(max(point[1], -1), table.height + 1)
