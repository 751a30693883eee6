"""The RoboQuest playfield, which puts the parts of this package together."""

from __future__ import annotations

from robotutor import roboquest as rq
from robotutor.course.roboquest import art
from robotutor.course.roboquest.playfield import (
    animation,
    buttons,
    commands,
    narration,
    pointing,
    view,
)
from robotutor.course.roboquest.playfield.buttons import PREFIX
from robotutor.course.roboquest.playfield.view import Past
from robotutor.errors import InputError, Refusal
from robotutor.game import Action, Move
from robotutor.i18n import Message, _, joined
from robotutor.picture.marks import marked
from robotutor.picture.scene import Beat, MarkStyle, Scene
from robotutor.roboquest import turn
from robotutor.roboquest.tiles import GUNS
from robotutor.tutor.frame import Block, Button, Buttons
from robotutor.tutor.inputs import Drag, Input, Press, Tap
from robotutor.tutor.playfield import Playfield

STEP_BY_STEP = f"{PREFIX}step by step"


def _own(action: Action) -> rq.Action:
    if not isinstance(action, rq.Action):
        raise TypeError(f"{action!r} is not a RoboQuest action")
    return action


class RoboQuestField(Playfield[rq.State]):
    """Draws a RoboQuest position, and turns taps and buttons into actions and back.

    By default it suits a challenge: a tap is one step, and nothing gives the answer away. With
    ``find_walk``, a tap on a destination makes the robot find a safe walk there. With
    ``far_taps`` it does so only for a cell that is more than a step away. With ``show_choices``,
    the cells that can be tapped are marked and only legal buttons shown.
    """

    def __init__(
        self, *, find_walk: bool = False, far_taps: bool = False, show_choices: bool = False
    ) -> None:
        self.find_walk = find_walk
        self.far_taps = far_taps
        self.show_choices = show_choices
        self.stepping = False

    @property
    def whole_walk(self) -> bool:
        """Whether a tap now chooses the end of a walk, and not one step."""
        return self.find_walk and not self.stepping

    @property
    def tries_every_action(self) -> bool:
        return True

    def counts(self, action: Action) -> bool:
        return not isinstance(action, rq.EndTurn | rq.Stop | rq.UseConsole | rq.SkipConsole)

    def forget(self) -> None:
        self.stepping = False

    def draw(self, state: rq.State, past: Past = ()) -> Scene:
        scene = self._moment(state, past)
        if not self.show_choices:
            return scene
        if self.whole_walk and state.phase is rq.Phase.WALK:
            return marked(scene, view.ending_marks(state.stops()))
        return marked(scene, view.choice_marks(state))

    def _moment(self, state: rq.State, past: Past, tumbling: bool = False) -> Scene:
        scene = art.draw(
            state, outfits=self.outfits, show_turn=self.show_choices and state.enemy is not None
        )
        return view.with_turn(scene, state, past, tumbling)

    def animate(self, move: Move[rq.State], past: Past) -> tuple[Beat, ...]:
        moves = [*past, move]
        return tuple(animation.beats(move, lambda now, rolls: self._moment(now, moves, rolls)))

    def narrate(self, moves: Past) -> Message | None:
        return narration.story(view.events_of(moves))

    def prompt(self, state: rq.State) -> Message:
        return commands.prompt(state, self.whole_walk)

    def describe(self, state: rq.State, action: Action) -> Message:
        return commands.command(state, _own(action))

    def controls(self, state: rq.State) -> tuple[Block, ...]:
        offered = buttons.legal(state) if self.show_choices else buttons.plausible(state)
        row = [buttons.button(state, action) for action in offered]
        if self.find_walk and state.phase is rq.Phase.WALK:
            row.append(Button(STEP_BY_STEP, _("Step by step"), pressed=self.stepping))
        return (Buttons(tuple(row)),) if row else ()

    def read(self, state: rq.State, given: Input) -> tuple[Action, ...]:
        match given:
            case Press(key) if key == STEP_BY_STEP:
                self.stepping = not self.stepping
            case Press(key) if key.startswith(PREFIX):
                return (rq.parse_action(key.removeprefix(PREFIX)),)
            case Tap(cell):
                return self._tapped(state, cell)
            case Drag(x=x, y=y, dropped=True):
                return self._tapped(state, view.cell_under(art.draw(state.board), x, y))
        return ()

    def _tapped(self, state: rq.State, cell: str) -> tuple[Action, ...]:
        if cell not in state.board.tiles or state.phase is rq.Phase.OVER:
            raise InputError(self.prompt(state))
        if state.phase is rq.Phase.WALK and self.whole_walk:
            return state.walk_to(cell)
        is_far = cell not in (state.cell, *state.board.neighbours[state.cell])
        if self.far_taps and is_far and cell in state.stops():
            return state.walk_to(cell)
        if cell == state.cell and not (cell == state.enemy_cell and state.phase is rq.Phase.ACT):
            return (self._on_the_spot(state),)
        if state.phase is not rq.Phase.ACT:
            return (rq.Step(cell),)
        if state.tile.kind is rq.Kind.JETPACK and cell != state.cell:
            return (rq.Fly(cell),)
        if cell == state.enemy_cell:
            guns: list[rq.Action] = [rq.Fire()] if state.tile.kind in GUNS else []
            shots = [*guns, rq.Shoot()]
            return (next((shot for shot in shots if shot in state.actions()), shots[0]),)
        return (rq.Step(cell),)

    def _on_the_spot(self, state: rq.State) -> rq.Action:
        """The action for a tap on your own robot: the only thing there is to do.

        It never picks for you. With a choice, it raises InputError.
        """
        here = [action for action in buttons.legal(state) if action != rq.EndTurn()]
        not_set_off = state.phase is rq.Phase.WALK and state.came_from is None
        if len(here) != 1 or not_set_off or isinstance(here[0], rq.Shoot):
            raise InputError(joined([_("That is your robot."), self.prompt(state)]))
        return here[0]

    def inputs_for(self, state: rq.State, action: Action) -> tuple[Input, ...]:
        if isinstance(action, rq.Step) and self.whole_walk:
            return (Press(STEP_BY_STEP), view.tap_on(action.cell))
        if isinstance(action, rq.Step | rq.Fly):
            return (view.tap_on(action.cell),)
        return (Press(f"{PREFIX}{action}"),)

    def parse_action(self, text: str) -> Action:
        return rq.parse_action(text)

    def point_out(self, scene: Scene, state: rq.State, action: Action, style: MarkStyle) -> Scene:
        return pointing.point_out(scene, state, _own(action), style)

    def show_refusal(self, scene: Scene, state: rq.State, refusal: Refusal) -> Scene:
        return pointing.show_refusal(scene, state, refusal, self.whole_walk)

    def pretend(self, state: rq.State, action: Action) -> rq.State:
        moving = isinstance(action, rq.Step | rq.Fly | rq.Stop) and state.robot.on_board
        return turn.play(state, _own(action), []) if moving else state
