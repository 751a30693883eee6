"""Drawing the turn so far on a RoboQuest position: the trail, the dice and the steps to go."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from robotutor import roboquest as rq
from robotutor.course.roboquest import art
from robotutor.game import Move
from robotutor.picture import dice
from robotutor.picture.marks import marked, with_pieces
from robotutor.picture.palette import CLOUD, LIME
from robotutor.picture.scene import Group, Label, Mark, MarkStyle, Scene
from robotutor.picture.shapes import circle, inked
from robotutor.tutor.inputs import Tap

Past = Sequence[Move[rq.State]]

DICE_STRIP = 68  # the height of the strip under the board, where the dice lie
_DIE_ROOM = 64
_STEP_ROOM = 38
_WALKED = (rq.Happening.STEPPED, rq.Happening.TELEPORTED)


def events_of(moves: Past) -> list[rq.Event]:
    return [event for move in moves for event in move.events if isinstance(event, rq.Event)]


def marks(cells: Iterable[str], style: MarkStyle) -> list[Mark]:
    return [Mark(cell, style) for cell in cells]


def ending_marks(endings: Mapping[str, rq.Ending]) -> list[Mark]:
    """A mark for each cell where a walk can end: an option if it is safe, or else a danger."""
    return [
        Mark(cell, MarkStyle.OPTION if ending is rq.Ending.STOP else MarkStyle.DANGER)
        for cell, ending in endings.items()
    ]


def choice_marks(state: rq.State) -> list[Mark]:
    """Marks for the cells that the robot may step or fly to next."""
    moves = (action for action in state.actions() if isinstance(action, rq.Step | rq.Fly))
    mishap = state.walker.mishap
    return ending_marks({move.cell: mishap(move.cell) or rq.Ending.STOP for move in moves})


def with_turn(scene: Scene, state: rq.State, past: Past, tumbling: bool = False) -> Scene:
    """The scene with the latest turn's trail on it, and its dice and steps in a strip below.

    A finished turn stays in view until the next one's first move. With ``tumbling``, the last die
    is still rolling.
    """
    turn = _latest_turn(past)
    events = events_of(turn)
    began = turn[0].before if turn else state
    thrown = [dice.Die(began.roll)] if began.phase is rq.Phase.WALK else []
    thrown += [_die(event) for event in events if event.die]
    if tumbling and thrown:
        thrown[-1] = thrown[-1]._replace(tumbles=True)
    strip = _dice_strip(state, thrown, scene.width, scene.height + DICE_STRIP / 2)
    # A step's number would cover the robot's face.
    trail = (mark for mark in _trail(events) if mark.place not in (state.cell, state.enemy_cell))
    scene = with_pieces(marked(scene, trail), *strip)
    return replace(scene, height=scene.height + DICE_STRIP)


def _latest_turn(past: Past) -> Past:
    closing = (rq.Happening.TURN_ENDED, rq.Happening.GOES_FIRST, rq.Happening.TIE)
    for index in reversed(range(len(past) - 1)):
        if any(event.kind in closing for event in events_of([past[index]])):
            return past[index + 1 :]
    return past


def _die(event: rq.Event) -> dice.Die:
    return dice.Die(event.die, None if event.needed is None else event.success)


def _trail(events: Sequence[rq.Event]) -> Iterator[Mark]:
    steps = [event for event in events if event.kind in _WALKED]
    for number, step in enumerate(steps, 1):
        yield Mark(step.cell or "", MarkStyle.TRAIL)
        yield Mark(step.target or "", MarkStyle.TRAIL, str(number))


def _dice_strip(state: rq.State, thrown: Sequence[dice.Die], width: float, y: float) -> list[Group]:
    steps = state.roll if state.phase is rq.Phase.WALK else 0
    wanted = len(thrown) * _DIE_ROOM + steps * _STEP_ROOM
    squeeze = min(1, (width - 8) / max(wanted, 1))
    left = (width - wanted * squeeze) / 2
    pieces = [
        dice.placed(
            die, left + (index + 0.5) * _DIE_ROOM * squeeze, y, f"die:{index}", 0.62 * squeeze
        )
        for index, die in enumerate(thrown)
    ]
    left += len(thrown) * _DIE_ROOM * squeeze
    for index in range(steps):
        taken = index < steps - state.steps_left
        bead = (
            inked(circle(0, 0, 15), CLOUD if taken else LIME, 3),
            Label(str(index + 1), size=20),
        )
        x = left + (index + 0.5) * _STEP_ROOM * squeeze
        pieces.append(Group(bead, x, y, 0, squeeze, 0.4 if taken else 1, f"step:{index}"))
    return pieces


def cell_under(scene: Scene, x: float, y: float) -> str:
    """The cell at a point of the scene, or "" if there is none."""
    spot = scene.spot_at(x, y)
    return spot.key if spot else ""


def tap_on(cell: str) -> Tap:
    """A tap on the middle of this cell."""
    return Tap(cell, *art.centre(cell))
