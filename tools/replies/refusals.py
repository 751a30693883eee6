"""Asking the rules whether they allow some actions."""

from __future__ import annotations

from typing import Any

from robotutor.errors import Refusal
from robotutor.game import Action


def refusal_of(state: Any, *actions: Action) -> Refusal | None:
    """The refusal of the first of these actions that is illegal, if any is."""
    try:
        for action in actions:
            state = state.apply(action)[0]
    except Refusal as refusal:
        return refusal
    return None
