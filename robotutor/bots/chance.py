"""The bot that chooses at random. It plays either game."""

import random
from typing import Any

from robotutor.game import State


def random_bot(state: State) -> Any:
    """Choose any legal action, each as likely as the next."""
    actions = state.actions()
    # Of the generator's methods, only random() is promised to stay the same between Pythons.
    return actions[int(random.random() * len(actions))]
