"""What an expert thinks of a choice, in a form that a coach can put into words."""

from fractions import Fraction
from typing import Any, NamedTuple


class Advice(NamedTuple):
    """One choice, with an expert bot's value for it and its reason.

    ``value`` is the expert's own guess at the chance to win after ``action``. It ranks choices,
    and a coach corrects it against results before quoting it.

    ``reason`` is one of that game's short codes, and ``chance`` the exact chance that goes with
    it, if dice decide. If the choice takes several actions, ``plan`` has them all.
    ``place`` is the cell or the tank that the reason is about.
    """

    action: Any
    value: float
    reason: str
    chance: Fraction | None = None
    plan: tuple[Any, ...] = ()
    place: str | None = None
