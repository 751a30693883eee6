"""The experiments of the dice lab: the rule for one try, and how to tell a child about it."""

from __future__ import annotations

from robotutor.course.code.tasks.experiment import Experiment
from robotutor.i18n import Words, _, joined
from robotutor.tanks.pieces import is_hit

MY_ARMOUR, THEIR_ARMOUR = 4, 2
_HITS = _("A die hits on a 4, 5 or 6.")


def hits(*dice: int) -> int:
    """T6: how many of these dice hit."""
    return sum(is_hit(die, 0) for die in dice)


def _tell_roll(roll: int) -> Words:
    return _("The die showed {roll}.", roll=roll)


def _tell_shot(first: int, second: int) -> Words:
    return joined([_("The dice were {first} and {second}.", first=first, second=second), _HITS])


def _tell_locator(first: int, second: int, spare: int) -> Words:
    said = _("The dice were {first} and {second}, and the spare die was {spare}.")
    told = said.with_values(first=first, second=second, spare=spare)
    if hits(first, second) == 2:
        return joined([told, _("Both dice hit, so the spare die isn't needed.")])
    return joined([told, _HITS])


def _tell_ram(mine: int, theirs: int) -> Words:
    rolled = _("Their die was {theirs} and yours was {mine}.", theirs=theirs, mine=mine)
    if theirs < THEIR_ARMOUR:
        said = _("With {armour} armour, their tank survives.", armour=THEIR_ARMOUR)
    elif mine >= MY_ARMOUR:
        said = _("With {armour} armour, your tank is knocked out too.", armour=MY_ARMOUR)
    else:
        said = _("Their tank is knocked out, and yours isn't.")
    return joined([rolled, said])


def _tell_safe_ram(mine: int, theirs: int) -> Words:
    # Any other try depends on the child's armour, which is the question.
    return _tell_ram(mine, theirs) if theirs < THEIR_ARMOUR else ""


ONE = Experiment(("rolls",), lambda roll: roll == 1, _tell_roll)
SIX = Experiment(("rolls",), lambda roll: roll == 6, _tell_roll)
DIG = Experiment(("rolls",), lambda roll: roll >= 4, _tell_roll)
ANY_HIT = Experiment(("first", "second"), lambda *dice: hits(*dice) > 0, _tell_shot)
DAMAGE = Experiment(("first", "second"), hits, _tell_shot)
LOCATOR_DAMAGE = Experiment(
    ("first", "second", "spare"), lambda *dice: min(hits(*dice), 2), _tell_locator, is_ordered=True
)
RAM_WON = Experiment(
    ("my_die", "their_die"),
    lambda mine, theirs: theirs >= THEIR_ARMOUR and mine < MY_ARMOUR,
    _tell_ram,
    is_ordered=True,
)
SAFE_RAM_WON = Experiment(
    ("my_die", "their_die"),
    lambda _mine, theirs: theirs >= THEIR_ARMOUR,
    _tell_safe_ram,
    is_ordered=True,
)
