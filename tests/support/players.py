"""A stand-in for a child at the play lesson: it plays as a bot would, but by taps."""

from math import hypot

from robotutor import roboquest as rq
from robotutor.apps import catalogue
from robotutor.tanks import Drive
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.lesson import Context
from tests.support.driving import play, rolling_by_itself, settled

START = Press("start")


def opened(game, store=None, **link):
    lesson_id = f"{game}-play/game"
    lesson = catalogue.find(lesson_id).open(Context(lesson_id, rolling_by_itself(store), **link))
    settled(lesson, lesson.frame())
    return lesson


def state_of(lesson):
    return lesson.playing.session.state


def nearest_by_key(candidates, wanted):
    """A step that needs no drag, so that any hand can make it, and makes exactly the same one."""
    steps = (action for action in candidates if isinstance(action, Drive))
    return min(steps, key=lambda step: hypot(step.across - wanted.across, step.down - wanted.down))


def next_inputs(lesson, bot="expert"):
    game, state = lesson.game, state_of(lesson)
    action = game.bots()[bot](state)
    if isinstance(action, Drive):
        action = nearest_by_key(lesson.playing.field.candidates(state), action)
    if not isinstance(action, rq.Step):
        return lesson.playing.field.inputs_for(state, action)
    while isinstance(action, rq.Step):
        state, cell = state.apply(action)[0], action.cell
        action = game.bots()[bot](state) if game.is_midway(state) else None
    return (Tap(cell),)


def play_out(lesson, bot="expert", decisions=2000):
    """Every input that it took, until the game ended or so many decisions were made."""
    given = []
    for _decision in range(decisions):
        if state_of(lesson).decider is None:
            break
        inputs = next_inputs(lesson, bot)
        play(lesson, *inputs)
        given += inputs
    return given
