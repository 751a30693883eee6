"""Puzzles about driving."""

from __future__ import annotations

from random import Random

from robotutor.course.tanks.authoring import drive_to, flags_in_reach, table
from robotutor.course.tanks.playfield import Flag
from robotutor.course.tanks.playfield.aids import ruler_to
from robotutor.course.tanks.puzzles.chance import MARGIN, anywhere, between
from robotutor.course.tanks.rulebook import TankRulebook
from robotutor.i18n import _
from robotutor.picture.shapes import bearing
from robotutor.rule import Rule
from robotutor.tanks import tank
from robotutor.tanks.geometry import RADIUS, distance
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.challenges.puzzles import one_of

FLAGS = 4
APART = 42  # degrees between two rulers
STEPS = 3


def reach(chance: Random) -> Challenge | None:
    """A puzzle: mark every flag that the roll can reach."""
    roll, start = one_of(chance, (1, 2, 3)), anywhere(chance, 2, 5)
    flags: list[Flag] = []
    for _try in range(40):
        flag = Flag(*anywhere(chance), str(len(flags) + 1))
        steps = distance(start, flag.at) - RADIUS
        turns = (abs(bearing(start, flag.at) - bearing(start, other.at)) for other in flags)
        if (
            len(flags) < FLAGS
            and steps > 0.6
            and abs(steps - roll) > MARGIN
            and all(APART < turn < 360 - APART for turn in turns)
        ):
            flags.append(flag)
    if len(flags) < FLAGS or all(distance(start, flag.at) - RADIUS < roll for flag in flags):
        return None
    return Challenge(
        "reach",
        _("You rolled {roll}. Which flags can you reach? Mark them all.", roll=roll),
        table(red=tank(*start, "cannon"), roll=roll),
        flags_in_reach(flags),
        flags=flags,
        aids=[ruler_to("red1", flag) for flag in flags],
        teaches=[Rule.TURN, Rule.STEPS],
        look=_("Read the last number on each ruler."),
    )


def detour(chance: Random) -> Challenge | None:
    """A puzzle: drive round a wall to the flag."""
    x, top = between(chance, 3, 3.8), between(chance, 1.4, 2.4)
    wall = one_of(chance, ((x, top, x + 0.3, 4), (x, 0, x + 0.3, 4 - top)))
    flag = Flag(*anywhere(chance, x + 1, x + 1.6))
    battle = table(
        red=tank(*anywhere(chance, x - 1.6, x - 0.9), "cannon"), walls=[wall], roll=STEPS
    )
    if TankRulebook().reaches(battle, flag) or distance(battle.active.at, flag.at) > STEPS:
        return None
    return Challenge(
        "detour",
        _("You rolled {roll}. Find a way round the wall to the flag.", roll=STEPS),
        battle,
        drive_to(flag),
        flags=[flag],
        teaches=[Rule.STEPS],
        look=_("Head for the end of the wall first. Leave room for your whole circle."),
    )
