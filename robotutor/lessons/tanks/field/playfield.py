"""The playfield itself: it remembers the target and the half step, and reads the inputs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import isfinite

from robotutor import tanks
from robotutor.errors import InputError, Refusal
from robotutor.game import Action
from robotutor.i18n import Message, Words, _, joined
from robotutor.lessons.frame import Block
from robotutor.lessons.inputs import Drag, Input, Press, Tap
from robotutor.lessons.playfield import Move, Playfield
from robotutor.lessons.tanks.field import aids, animation, controls, narration, pointing, words
from robotutor.lessons.tanks.field.dashboard import thrown_dice, with_dashboard
from robotutor.lessons.tanks.field.position import (
    Flag,
    Past,
    Position,
    battle_of,
    can_drive,
    with_battle,
)
from robotutor.lessons.tanks.field.steering import (
    HALF,
    NEAR_ENOUGH,
    WAYS,
    end_of,
    straight_to,
    tapped_step,
)
from robotutor.lessons.tanks.field.table import table_scene
from robotutor.picture import tanks as art
from robotutor.picture.marks import marked, with_pieces
from robotutor.picture.scene import Beat, Mark, MarkStyle, Scene
from robotutor.tanks import Battle, Drive, EndTurn, Fire, Mount, Phase, Pick, Reroll, Roll, Sight
from robotutor.tanks.driving import step_towards
from robotutor.tanks.geometry import RADIUS, Point, distance

TAP_SLOP = 0.08  # a tap this far outside a hull is still a tap on that tank


@dataclass
class TankField(Playfield[Position]):
    """A tap on the table is one step that way; a drag is as many steps as it takes.

    A tap on an enemy aims at it, and buttons fire. For a picture that only asks a question,
    turn ``steering`` off: no arrows, and no line of sight to give the answer away.
    """

    flags: Sequence[Flag] = ()
    helps: Sequence[aids.Aid] = ()
    steering: bool = True
    foretold: Sequence[int] = ()  # faces to show on the dice that wait to be rolled
    aimed: str | None = None
    half: bool = False

    def forget(self) -> None:
        self.aimed, self.half = None, False

    def target(self, battle: Battle) -> str | None:
        """The enemy that was tapped; until one is, the nearest that is not hidden."""
        if battle.phase is not Phase.ACT:
            return None
        own = battle.active
        enemies = sorted(battle.enemies_of(own.side), key=lambda enemy: distance(own.at, enemy.at))
        names = [enemy.name for enemy in enemies]
        if self.aimed in names:
            return self.aimed
        seen = (name for name in names if battle.aim(own.name, name).sight is not Sight.HIDDEN)
        return next(seen, names[0] if names else None)

    def _plain(self, state: Position, past: Past, target: str | None = None) -> Scene:
        battle = battle_of(state)
        scene = aids.with_flags(table_scene(battle, past), self.flags)
        scene = with_pieces(
            scene, *(piece for aid in self.helps for piece in aid(battle)), beneath=True
        )
        return with_dashboard(scene, state, past, target, thrown_dice(battle, past, self.foretold))

    def draw(self, state: Position, past: Past = ()) -> Scene:
        battle = battle_of(state)
        if not self.steering:
            return self._plain(state, past)
        target = self.target(battle)
        scene = self._plain(state, past, target)
        if can_drive(battle):
            scene = aids.with_arrows(scene, battle, self.half)
        if target and (battle.ready_weapons() or not self.flags):
            own = battle.active.name
            beam = aids.view(own, target)(battle) if battle.ready_weapons() else ()
            scene = with_pieces(scene, *beam, *aids.ruler(own, target)(battle), beneath=True)
        choices = (action for action in state.actions() if isinstance(action, Pick | Mount))
        return marked(scene, [Mark(choice.tank, MarkStyle.OPTION) for choice in choices])

    def name_of(self, scene: Scene, place: str) -> Words:
        flags = (words.flag_name(flag) for flag in self.flags if flag.key == place)
        return next(flags, None) or art.tank_name(place)

    def animate(self, move: Move[Position], past: Past) -> tuple[Beat, ...]:
        return tuple(animation.animate(self._plain, move, past))

    def narrate(self, moves: Past) -> Message | None:
        return narration.narrate(moves)

    def prompt(self, state: Position) -> Message:
        battle = battle_of(state)
        if self.aimed and self.aimed == self.target(battle) and battle.ready_weapons():
            aim = battle.aim(battle.active.name, self.aimed)
            return joined([words.aim_told(self.aimed, aim), words.prompt(state)])
        return words.prompt(state)

    def controls(self, state: Position) -> tuple[Block, ...]:
        return controls.controls(state, self.target(battle_of(state)), self.half)

    def describe(self, state: Position, action: Action) -> Message:
        return words.describe(state, action, self.flags)

    def parse_action(self, text: str) -> Action:
        return tanks.parse_action(text)

    def point_out(self, scene: Scene, state: Position, action: Action, style: MarkStyle) -> Scene:
        return pointing.point_out(scene, battle_of(state), action, style)

    def show_refusal(self, scene: Scene, state: Position, refusal: Refusal) -> Scene:
        return pointing.show_refusal(scene, battle_of(state), refusal)

    def pretend(self, state: Position, action: Action) -> Position:
        battle = battle_of(state)
        if isinstance(action, Pick) and any(tank.name == action.tank for tank in battle.tanks):
            battle = battle._replace(picked=action.tank)
        elif isinstance(action, Drive) and battle.picked:
            moved = battle.active._replace(at=end_of(battle.active.at, action))
            placed = tuple(moved if tank.name == moved.name else tank for tank in battle.tanks)
            battle = battle._replace(tanks=placed, steps=max(battle.steps - 1, 0))
        return with_battle(state, battle)

    def read(self, state: Position, given: Input) -> tuple[Action, ...]:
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
            raise InputError(_("That is your tank. Tap the place where it should go."))
        if tank.side == battle.side:
            return (Pick(tank.name),)
        self.aimed = tank.name
        # With nothing to aim, a tap on an enemy can only mean "drive at it".
        return () if battle.active.weapons else (self._step_to(battle, tank.at),)

    def _tapped_table(self, battle: Battle, spot: str, point: Point) -> Drive:
        for way in WAYS:
            if way.key == spot:
                return way.step(HALF if self.half else 1)
        for flag in self.flags:
            if flag.key == spot:
                return self._step_to(battle, flag.at)
        if point[1] > battle.table.height:
            raise InputError(_("That is off the table. Tap the table to drive."))
        return tapped_step(battle.active.at, _within(battle, point), HALF if self.half else 1)

    def _dropped(self, state: Position, spot: str, point: Point) -> tuple[Action, ...]:
        battle = battle_of(state)
        if state.phase is not Phase.ACT or spot != battle.picked:
            return self._tapped(state, spot, point)
        if distance(point, battle.active.at) < NEAR_ENOUGH:
            return self._tapped_tank(battle, battle.active)
        return tuple(straight_to(battle, _within(battle, point)))

    def _offered_steps(self, battle: Battle) -> Iterator[tuple[Drive, tuple[Input, ...]]]:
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

    def candidates(self, state: Position) -> Sequence[Action]:
        """Only what a keyboard can ask for too, so that whatever the solver can do, anyone can."""
        battle = battle_of(state)
        if not can_drive(battle):
            return state.actions()
        steps = dict.fromkeys(step for step, _inputs in self._offered_steps(battle))
        shots = (action for action in battle.actions() if isinstance(action, Fire))
        return [*shots, *steps, EndTurn()]

    def counts(self, action: Action) -> bool:
        return isinstance(action, Drive | Fire)

    def inputs_for(self, state: Position, action: Action) -> tuple[Input, ...]:
        battle = battle_of(state)
        places = {tank.name: art.at(tank.at) for tank in battle.tanks}
        match action:
            case Roll():
                return ()
            case Pick(tank) if tank in places:
                return (Tap(tank, *places[tank]),)
            case Reroll(die) if spot := self.draw(state).spot(f"die{die}"):
                return (Tap(spot.key, *spot.centre),)
            case Fire(target=tank) if (
                tank in places and tank != self.target(battle) and tank[:-1] != battle.side
            ):
                return Tap(tank, *places[tank]), Press(controls.key_of(action))
            case Drive():
                whole = (Press(controls.HALF_STEP),) if self.half else ()
                dragged = Drag(battle.active.name, *art.at(end_of(battle.active.at, action)))
                offered = (inputs for step, inputs in self._offered_steps(battle) if step == action)
                return *whole, *next(offered, (dragged,))
        return (Press(controls.key_of(action)),)


_WHOLE_STEPS = [(way, way.step()) for way in WAYS]


def _within(battle: Battle, point: Point) -> Point:
    """A finger may stray far off the table; a step's reach beyond its edge is enough."""
    table = battle.table
    return min(max(point[0], -1), table.width + 1), min(max(point[1], -1), table.height + 1)
