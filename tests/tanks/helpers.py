"""Short ways to play a few actions and to expect a refusal."""

import pytest

from robotutor import InputError, Refusal, tanks


def played(state, script):
    """The state after actions such as "drive 1 0, end", and the events of the last of them."""
    events = ()
    for line in script.split(","):
        state, events = state.apply(tanks.parse_action(line))
    return state, events


def after(state, script):
    return played(state, script)[0]


def refusal(state, action):
    """The rule, the places and the sentence with which an action is refused."""
    action = tanks.parse_action(action) if isinstance(action, str) else action
    return refused(state.apply, action)


def refused(call, *args, **named):
    with pytest.raises(Refusal) as caught:
        call(*args, **named)
    return caught.value.rule, " ".join(caught.value.places), str(caught.value.message)


def complaint(call, *args, **named):
    with pytest.raises(InputError) as caught:
        call(*args, **named)
    return str(caught.value)


def armours(battle):
    return {tank.name: tank.armour for tank in battle.tanks}


def listed(state):
    return [str(action) for action in state.actions()]
