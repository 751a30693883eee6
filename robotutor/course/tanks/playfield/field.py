"""The Tank Battle playfield, which puts the parts of this package together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from robotutor import tanks
from robotutor.course.tanks import art
from robotutor.course.tanks.playfield import aids, animation, controls, narration, pointing, words
from robotutor.course.tanks.playfield.dashboard import thrown_dice, with_dashboard
from robotutor.course.tanks.playfield.input_reader import InputReader
from robotutor.course.tanks.playfield.position import Flag, Past, Position, can_drive, with_battle
from robotutor.course.tanks.playfield.steering import end_of
from robotutor.course.tanks.playfield.table import table_scene
from robotutor.errors import Refusal
from robotutor.game import Action, Move
from robotutor.i18n import Message, Words, _, joined
from robotutor.picture.marks import with_pieces
from robotutor.picture.scene import Beat, MarkStyle, Scene, ShowAhead
from robotutor.tanks import Drive, EndTurn, Fire, Mount, Pick, Reroll, Sight, events
from robotutor.tanks.match import battle_of
from robotutor.tutor.frame import Block
from robotutor.tutor.inputs import Input, Tap
from robotutor.tutor.playfield import Playfield


@dataclass
class TankField(Playfield[Position]):
    """Draws a battle or a match, and turns taps, drags and buttons into actions and back.

    A tap on the table is one step that way; a drag is as many steps as it takes. A tap on an enemy
    aims at it, and buttons fire. For a picture that only asks a question, turn ``steering`` off: no
    arrows, and no line of sight to give the answer away.
    """

    flags: Sequence[Flag] = ()
    drawn_aids: Sequence[aids.Aid] = ()
    steering: bool = True
    foretold: Sequence[int] = ()  # faces to show on the dice that wait to be rolled
    circles: bool = False  # draw every tank's circle, in a lesson that turns on it

    def __post_init__(self) -> None:
        self.driver = InputReader(self.flags)

    def _plain(self, state: Position, past: Past, target: str | None = None) -> Scene:
        battle = battle_of(state)
        if self.driver.aimed and self.driver.aimed == self.driver.target(battle):
            target = self.driver.aimed
        scene = aids.with_flags(table_scene(battle, past, target, self.outfits), self.flags, past)
        if self.circles or self.drawn_aids:
            scene = art.with_circles(scene)
        elif self.flags and battle.picked:  # a flag is taken when the circle covers it
            scene = art.with_circles(scene, [battle.picked])
        scene = with_pieces(
            scene, *(piece for aid in self.drawn_aids for piece in aid(battle)), beneath=True
        )
        return with_dashboard(scene, state, past, thrown_dice(battle, past, self.foretold))

    def draw(self, state: Position, past: Past = ()) -> Scene:
        battle = battle_of(state)
        if not self.steering:
            return self._plain(state, past)
        target = self.driver.target(battle)
        scene = self._plain(state, past, target)
        if can_drive(battle):
            scene = aids.with_arrows(scene, battle, self.driver.half)
        if target and (battle.ready_weapons() or not self.flags):
            own = battle.active.name
            beam = [*aids.view(own, target)(battle)] if battle.ready_weapons() else []
            hidden = battle.aim(own, target).sight is Sight.HIDDEN
            ruler = [] if hidden else [*aids.ruler(own, target)(battle)]
            scene = with_pieces(scene, *beam, *ruler, beneath=True)
            if beam or ruler:
                scene = art.with_circles(scene, aids.along_the_shot(battle, own, target))
        choices = [action.tank for action in state.actions() if isinstance(action, Pick | Mount)]
        return aids.with_choices(scene, choices)

    def name_of(self, scene: Scene, place: str) -> Words:
        flags = (words.flag_name(flag) for flag in self.flags if flag.key == place)
        return next(flags, None) or art.tank_name(place)

    def animate(self, move: Move[Position], past: Past) -> tuple[Beat, ...]:
        return tuple(animation.animate(self._plain, move, past))

    def acted_out(
        self, moves: Past, past: Past, show_ahead: ShowAhead | None = None
    ) -> tuple[Beat, ...]:
        """The beats of these moves. If a new turn began in them, the old turn's aim is dropped.

        This is the one place that sees every move, and a turn may end with no tap.
        """
        if any(isinstance(event, events.StepsRolled) for move in moves for event in move.events):
            self.forget()
        return super().acted_out(moves, past, show_ahead)

    def narrate(self, moves: Past) -> Message | None:
        return narration.narrate(moves)

    def prompt(self, state: Position) -> Message:
        battle, aimed = battle_of(state), self.driver.aimed
        if self.driver.half and can_drive(battle):
            return _("Your next step will be a half step. Which way?")
        if aimed and aimed == self.driver.target(battle) and battle.active.weapons:
            aim = battle.aim(battle.active.name, aimed)
            return joined([words.aim_told(aimed, aim), words.prompt(state)])
        return words.prompt(state)

    def controls(self, state: Position) -> tuple[Block, ...]:
        return controls.controls(state, self.driver.target(battle_of(state)), self.driver.half)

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

    def candidates(self, state: Position) -> Sequence[Action]:
        """The actions for the solver to try.

        They are only those that a keyboard can ask for too, so that whatever the solver can do,
        anyone can.
        """
        battle = battle_of(state)
        if not can_drive(battle):
            return state.actions()
        steps = dict.fromkeys(step for step, _inputs in self.driver.offered_steps(battle))
        shots = (action for action in battle.actions() if isinstance(action, Fire))
        return [*shots, *steps, EndTurn()]

    def counts(self, action: Action) -> bool:
        return isinstance(action, Drive | Fire)

    def read(self, state: Position, given: Input) -> tuple[Action, ...]:
        return self.driver.read(state, given)

    def inputs_for(self, state: Position, action: Action) -> tuple[Input, ...]:
        if isinstance(action, Reroll) and (spot := self.draw(state).spot(f"die{action.die}")):
            return (Tap(spot.key, *spot.centre),)
        return self.driver.inputs_for(state, action)

    def forget(self) -> None:
        self.driver.forget()
