"""The bot that chooses at random. It plays either game."""

import random
from typing import Any

from robotutor.errors import InputError
from robotutor.game import State, check_state
from robotutor.i18n import _


def random_bot(state: State) -> Any:
    """Choose any legal action, each as likely as the next."""
    check_state("state", state)
    check_not_over(state)
    actions = state.actions()
    # Of the generator's methods, only random() is promised to stay the same between Pythons.
    return actions[int(random.random() * len(actions))]


def check_not_over(state: State) -> None:
    """Raise InputError if a bot is asked to move in a game that is over."""
    if state.decider is None:
        raise InputError(_("This game is over, so there is no move to choose."))
