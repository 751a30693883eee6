"""Puzzles about shots."""

from __future__ import annotations

from random import Random

from robotutor.course.tanks.authoring import TARGETS, damage_to, table
from robotutor.course.tanks.playfield.aids import ruler, view
from robotutor.course.tanks.puzzles.chance import (
    GUNS,
    anywhere,
    faces,
    listed,
    plain_to_see,
    rolls,
    table_with_room,
)
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import Sight, tank
from robotutor.tanks.weapons import LOCATOR
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.challenges.puzzles import one_of


def damage(chance: Random) -> Challenge | None:
    """A puzzle: how much damage do these dice do, up close, in cover or in the open?"""
    gun, gap = one_of(chance, GUNS[1:]), one_of(chance, (0.7, 1.5, 2.6))
    middle = 2.4 + gap / 2
    top = one_of(chance, (0, 0.6, 2))
    walls = [(middle - 0.15, top, middle + 0.15, top + 1.4)] if top else []
    thrown = faces(chance, gun.dice)
    if not {3, 4} & set(thrown):  # only these faces tell one modifier from another
        return None
    return Challenge(
        "damage",
        _("Red fires and rolls {faces}. How much damage is that?", faces=listed(thrown)),
        table(red=tank(1.9, 2, gun), blue=tank(2.9 + gap, 2, "cannon"), walls=walls, roll=1),
        damage_to("blue1", f"fire 1 blue1; {rolls(thrown)}", most=len(GUNS)),
        aids=[view("red1", "blue1"), ruler("red1", "blue1")],
        teaches=[Rule.COVER, Rule.SHOT]
        if walls
        else [Rule.CLOSE, Rule.SHOT]
        if gap < 1
        else [Rule.SHOT, Rule.CLOSE],
        look=_("First ask: is it close? Is it in cover? Then look at each die."),
    )


def targets(chance: Random) -> Challenge | None:
    """A puzzle: mark every tank that Red may fire at."""
    x, y = anywhere(chance, 2.4, 3.2)
    battle = table_with_room(
        red=tank(*anywhere(chance, 0.6, 1.2), "cannon"),
        blue=[tank(*anywhere(chance, left, left + 0.6)) for left in (3.6, 4.7, 5.8)],
        walls=[(x, y - 0.5, x + 0.3, y + 0.5)],
        roll=1,
    )
    if not battle:
        return None
    names = [blue.name for blue in battle.tanks_of("blue")]
    hidden = any(battle.aim("red1", name).sight is Sight.HIDDEN for name in names)
    if not hidden or not all(plain_to_see(battle, name) for name in names):
        return None
    return Challenge(
        "targets",
        _("Which tanks can Red fire at? Mark them all."),
        battle,
        TARGETS,
        teaches=[Rule.COVER, Rule.WHEN_TO_FIRE],
        look=_(
            "Follow straight lines from the middle of the red tank to both edges of each target."
        ),
    )


def locator(chance: Random) -> Challenge | None:
    """A puzzle: how much damage does a shot do after the locator's re-roll?"""
    gun = one_of(chance, GUNS[1:])
    *thrown, new = faces(chance, gun.dice + 1)
    die = one_of(chance, range(gun.dice))
    if new == thrown[die]:
        return None
    return Challenge(
        "locator",
        _(
            "Red rolls {faces}. The locator turns a {old} into a {new}. How much damage?",
            faces=listed(thrown),
            old=thrown[die],
            new=new,
        ),
        table(red=tank(1.4, 2, gun, LOCATOR), blue=tank(5.4, 2, "cannon"), roll=1),
        damage_to("blue1", f"reroll {die + 1}; roll {new}", most=len(GUNS)),
        opening=f"fire 1 blue1; {rolls(thrown)}",
        teaches=[Rule.LOCATOR, Rule.SHOT],
        look=_("Which number counts: the old one or the new one?"),
    )
