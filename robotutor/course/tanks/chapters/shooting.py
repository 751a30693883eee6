"""Shooting: T5 to T9."""

from __future__ import annotations

from typing import Any

from robotutor.course.tanks.authoring import TARGETS, by_fire, damage_to, table
from robotutor.course.tanks.goals import (
    CLOSE_SHOT,
    SHOT_OVER,
    fires_at,
    hidden_from,
    shot_with,
)
from robotutor.course.tanks.playfield import TankField
from robotutor.course.tanks.playfield.aids import close_ring, ruler, view
from robotutor.course.tanks.reasons.table import Closeness
from robotutor.course.tanks.toys.sandbox import sandbox
from robotutor.course.tanks.toys.sight import SightToy
from robotutor.game import Move
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import ARMOUR, events, hits, tank
from robotutor.tutor.challenges import BetterChance, Challenge, Do, MarkAll, Referee, happened
from robotutor.tutor.challenges.goals import needed
from robotutor.tutor.lesson import Chapter

TOY = sandbox(
    _("Tap a weapon button to fire. Which dice cross out a box?"),
    table(
        red=tank(1.4, 2, "rocket rack", "cannon", "light gun"), blue=tank(5.6, 2, "cannon"), roll=1
    ),
    TankField,
)


FIRST_SHOT = Challenge(
    "first-shot",
    _("Fire at the blue tank: tap the “Cannon” button."),
    table(red=tank(1, 2, "cannon"), blue=tank(6, 2, "cannon"), roll=1),
    Do(SHOT_OVER, dice=[5, 2], guided=True, wrong=["end"]),
    teaches=[Rule.SHOT, Rule.WHEN_TO_FIRE],
    look=_("The weapon buttons are outside the table, under the words “Fire at”."),
    because=_("No target is too far away."),
)

COUNT_HITS = Challenge(
    "count-hits",
    _("The rocket rack rolls 6, 3, 4 and 1. How much damage is that?"),
    table(red=tank(1.4, 2, "rocket rack"), blue=tank(5.4, 2, "cannon"), roll=2),
    damage_to("blue1", "roll 6; roll 3; roll 4; roll 1", most=ARMOUR),
    opening="fire 1 blue1",
    teaches=[Rule.SHOT, Rule.ARMOUR],
    look=_("Look at the dice one by one. Is this one 4 or more?"),
)

TWO_TARGETS = Challenge(
    "two-targets",
    _("Fire at both blue tanks in one turn. Tap a tank to aim at it."),
    table(
        red=tank(1.3, 2, "cannon", "light gun"),
        blue=[tank(5, 0.9, "cannon"), tank(5.7, 3.1, "cannon")],
        roll=1,
    ),
    Do(
        SHOT_OVER,
        via=[fires_at(name) for name in ("blue1", "blue2")],
        dice=[4, 1, 6],
        wrong=["fire 1 blue1; fire 2 blue1; end"],
    ),
    teaches=[Rule.WHEN_TO_FIRE],
    look=_("You have two weapons. Fire one, then aim at the other tank."),
    look_at="blue2",
)

BOTH_GUNS = Challenge(
    "both-guns",
    _("The cannon rolls 5 and 2. Then the light gun rolls 6. How much damage in all?"),
    table(red=tank(1.4, 2, "cannon", "light gun"), blue=tank(5.4, 2, "cannon"), roll=1),
    damage_to("blue1", "fire 1 blue1; roll 5; roll 2; fire 2 blue1; roll 6", most=3),
    teaches=[Rule.WHEN_TO_FIRE],
    look=_("Count the hits of each weapon, and add them up."),
)

FIRE_AGAIN = Challenge(
    "fire-again",
    _("Be the referee. Red fires its cannon, takes a step, and fires it again."),
    table(red=tank(1.4, 3, "cannon"), blue=tank(5.6, 1.6, "cannon"), roll=3),
    Referee("fire 1 blue1; roll 5; roll 1; drive 0 -1; fire 1 blue1", [Rule.STEPS, Rule.ARMOUR]),
    teaches=[Rule.WHEN_TO_FIRE],
    look=_("How many weapons has Red got, and how many shots?"),
    look_at="red1",
)


def _rerolls_a_miss(move: Move[Any]) -> bool:
    rerolls = (event for event in move.events if isinstance(event, events.Rerolled))
    return any(not hits(event.was, event.modifier) for event in rerolls)


SECOND_CHANCE = Challenge(
    "second-chance",
    _("Your locator may roll one die again. Tap the die that is worth it."),
    table(red=tank(1.4, 2, "heavy cannon", "locator"), blue=tank(5.4, 2, "cannon"), roll=2),
    Do(
        needed(_rerolls_a_miss, _("You did not roll the miss again."), Rule.LOCATOR),
        spoiled=happened(events.ShotLanded, damage=2),
        dice=[5],
        wrong=["reroll 1", "keep"],
    ),
    opening="fire 1 blue1; roll 4; roll 2; roll 6",
    teaches=[Rule.LOCATOR],
    look=_("The dice are at the bottom of the picture. Two have hit already."),
    look_at="die1",
)

GREEDY = Challenge(
    "greedy",
    _("Red has 4 and 6, but rolls the 4 again and gets 2. How much damage?"),
    table(red=tank(1.4, 2, "cannon", "locator"), blue=tank(5.4, 2, "cannon"), roll=2),
    damage_to("blue1", "reroll 1; roll 2", most=3),
    opening="fire 1 blue1; roll 4; roll 6",
    teaches=[Rule.LOCATOR],
    look=_("Once a die is rolled again, what does it show?"),
    look_at="die0",
    because=_("A 4 is as good as a 6, so never roll a hit again."),
)

_NEIGHBOURS = ("blue1", "blue2", "blue3")
WHO_IS_CLOSE = Challenge(
    "who-is-close",
    _("Mark every blue tank that is close to Red. Read the rulers with care!"),
    table(
        red=tank(3.4, 1.6, "cannon"), blue=[tank(5.4, 1.6), tank(2.4, 2.9), tank(1, 0.9)], roll=1
    ),
    MarkAll(
        lambda book, battle: [name for name in _NEIGHBOURS if book.aim(battle, "red1", name).close],
        lambda battle, name: Closeness(battle, "red1", name) if name in _NEIGHBOURS else None,
    ),
    aids=[ruler("red1", name) for name in _NEIGHBOURS],
    teaches=[Rule.CLOSE],
    look=_("Blue tank 1 is exactly one step away. Is that less than one?"),
    look_at="blue1",
)

CREEP_UP = Challenge(
    "creep-up",
    _("Get close enough for +1, then fire. Do not touch the blue tank!"),
    table(red=tank(2, 2, "cannon"), blue=tank(5, 2, "cannon"), roll=2),
    Do(
        CLOSE_SHOT,
        spoiled=shot_with(0),
        dice=[3, 5],
        wrong=["drive 1 0; fire 1 blue1", "drive 1 0; drive 1 0"],
    ),
    aids=[close_ring("blue1")],
    teaches=[Rule.CLOSE, Rule.STEPS],
    look=_("One step is too little. With two you bump into Blue. Try “Half step”."),
    because=_("Up close, a 3 hits too."),
)

WHO_CAN_BE_SHOT = Challenge(
    "who-can-be-shot",
    _("Mark every tank that red tank 1 may fire at."),
    table(
        red=[tank(0.8, 2, "cannon"), tank(3.2, 2, "light gun")],
        blue=[tank(5.9, 2), tank(4.7, 0.6), tank(4.4, 3.4)],
        walls=[(3.3, 0, 3.6, 1)],
        roll=1,
    ),
    TARGETS,
    teaches=[Rule.COVER, Rule.WHEN_TO_FIRE],
    look=_("Imagine a torch in the middle of red tank 1. Which blue tanks would get any light?"),
    look_at="red2",
)

THROUGH_THE_WALL = Challenge(
    "through-the-wall",
    _("Be the referee. Red fires at the tank behind the wall."),
    table(
        red=tank(1.4, 2, "rocket rack"),
        blue=tank(5.4, 2, "cannon"),
        walls=[(3.6, 0.9, 4, 3.1)],
        roll=1,
    ),
    Referee("fire 1 blue1", [Rule.ARMOUR, Rule.CLOSE]),
    teaches=[Rule.COVER],
    look=_("Can Red see even a corner of the blue tank?"),
    look_at="blue1",
)

BOTH_AT_ONCE = Challenge(
    "both-at-once",
    _("Blue is close, but in cover. The dice show 3, 4 and 5. How much damage?"),
    table(
        red=tank(2.6, 2, "heavy cannon"),
        blue=tank(4.4, 2, "cannon"),
        walls=[(3.35, 0.6, 3.65, 2)],
        roll=1,
    ),
    damage_to("blue1", "fire 1 blue1; roll 3; roll 4; roll 5", most=3),
    aids=[view("red1", "blue1")],
    teaches=[Rule.CLOSE, Rule.COVER],
    look=_("Each die gets +1 and also −1. What is left of that?"),
    because=_("The +1 and the −1 cancel out."),
)

LOCATOR_OR_DIE = Challenge(
    "locator-or-die",
    _("Blue has one box left. Which red tank is more likely to hit it?"),
    table(
        red=[tank(1.3, 1, "cannon"), tank(1.3, 3, "light gun", "locator")],
        blue=tank(5.6, 2, armour=1),
    ),
    BetterChance(
        [
            by_fire("red1", label=_("Tank 1: two dice")),
            by_fire("red2", label=_("Tank 2: one die and a locator")),
        ]
    ),
    teaches=[Rule.LOCATOR, Rule.SHOT],
    look=_("To fail, how many misses in a row must each tank roll?"),
    look_at="red1 red2",
    because=_("Both fail only by missing twice. But only two dice can do 2 damage."),
)

PEEK = Challenge(
    "peek",
    _("Pop out, fire at Blue, and end your turn hidden from it again."),
    table(
        red=tank(2, 2, "cannon"),
        blue=tank(5.8, 1.6, "rocket rack"),
        walls=[(2.8, 1.3, 3.2, 4)],
        roll=2,
    ),
    Do(
        hidden_from("blue1"),
        via=[SHOT_OVER],
        dice=[5, 6],
        wrong=["fire 1 blue1", "drive 0 -1; fire 1 blue1; end"],
    ),
    teaches=[Rule.WHEN_TO_FIRE, Rule.COVER],
    look=_("You may fire between two steps. Keep one step for the way back."),
    look_at="way270",
)

CHAPTER = Chapter(
    _("Tank shooting"),
    (
        TOY,
        FIRST_SHOT,
        COUNT_HITS,
        BOTH_GUNS,
        TWO_TARGETS,
        FIRE_AGAIN,
        SECOND_CHANCE,
        GREEDY,
        SightToy().named("sight"),
        WHO_IS_CLOSE,
        CREEP_UP,
        THROUGH_THE_WALL,
        WHO_CAN_BE_SHOT,
        BOTH_AT_ONCE,
        LOCATOR_OR_DIE,
        PEEK,
    ),
)
