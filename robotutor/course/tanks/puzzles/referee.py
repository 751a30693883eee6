"""The puzzle of refereeing a generated turn."""

from __future__ import annotations

from random import Random

from robotutor.course.tanks.authoring import table
from robotutor.course.tanks.puzzles.chance import between, faces, rolls
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import tank
from robotutor.tutor.challenges import Challenge, Referee
from robotutor.tutor.challenges.puzzles import one_of

RULES = (Rule.TURN, Rule.STEPS, Rule.WHEN_TO_FIRE, Rule.COVER, Rule.IN_CONTACT)
RIGHT = "drive 1 0"
FIRE = "fire 1 blue1"

# Rules that say nothing about such a turn, to be offered beside the one that decides.
_BESIDE_THE_POINT = (Rule.LOCATOR, Rule.ARMY, Rule.TROPHY, Rule.ARMOUR)

_WHY_ALLOWED = {
    Rule.TURN: _("A tank may take fewer steps than it rolled."),
    Rule.STEPS: _("Each step is straight, and none is longer than a tank."),
    Rule.WHEN_TO_FIRE: _("Each weapon fires once, and you may fire between steps."),
    Rule.COVER: _("Red sees a part of Blue, and that is enough to fire."),
    Rule.IN_CONTACT: _("Red drives clear of the other tank first, and only then fires."),
}


def turn(chance: Random) -> Challenge:
    """A puzzle: is this turn allowed? Each illegal turn has a legal twin that looks alike."""
    rule, slips = one_of(chance, RULES), chance.random() < 0.5
    roll, y = one_of(chance, (2, 3)), between(chance, 1.5, 2.5)
    red, walls = [tank(0.8, y, "light gun", "light gun")], []
    if rule is Rule.TURN:
        script = [RIGHT] * (roll + 1 if slips else roll - 1) + ["end"]
    elif rule is Rule.STEPS:
        script = [f"drive {one_of(chance, (1.6, 1.9)) if slips else 0.7} 0", "drive 0.6 0.6"]
    elif rule is Rule.WHEN_TO_FIRE:
        script = [FIRE, rolls(faces(chance, 1)), RIGHT, "fire 2 blue1"]
        script[-1] = FIRE if slips else script[-1]
        red = [tank(0.8, y, "light gun", "cannon")]
    elif rule is Rule.COVER:
        script, walls = [FIRE], [(4.2, y - 0.9 if slips else y, 4.5, y + 1.2)]
    else:
        red.append(tank(0.8, y + 1, "light gun"))
        script = [FIRE] if slips else ["drive 0 -1", FIRE]
    first = one_of(chance, range(len(_BESIDE_THE_POINT) - 1))
    return Challenge(
        "referee",
        _("You're the referee! Red rolled {roll}. Is this turn allowed?", roll=roll),
        table(red=red, blue=tank(6.3, y, "cannon"), walls=walls, roll=roll),
        Referee("; ".join(script), _BESIDE_THE_POINT[first : first + 2]),
        teaches=[rule],
        look=_("Check the steps one by one, and then each shot."),
        because="" if slips else _WHY_ALLOWED[rule],
    )
