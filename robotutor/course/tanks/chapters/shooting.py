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
from robotutor.course.tanks.rival_games import shoot_out
from robotutor.course.tanks.rivals import CLANK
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
    _("Tap a weapon to fire it. Which numbers count as a hit?"),
    table(
        red=tank(1.4, 2, "rocket rack", "cannon", "light gun"), blue=tank(5.6, 2, "cannon"), roll=1
    ),
    TankField,
)


FIRST_SHOT = Challenge(
    "first-shot",
    _("Tap “Cannon” to fire at the blue tank."),
    table(red=tank(1, 2, "cannon"), blue=tank(6, 2, "cannon"), roll=1),
    Do(SHOT_OVER, dice=[5, 2], guided=True, wrong=["end"]),
    teaches=[Rule.SHOT, Rule.WHEN_TO_FIRE],
    look=_("Look for the button by the words “Fire at”."),
    because=_("You can fire from any distance."),
)

COUNT_HITS = Challenge(
    "count-hits",
    _("The rocket rack rolls 6, 3, 4 and 1. How many boxes does Blue lose?"),
    table(red=tank(1.4, 2, "rocket rack"), blue=tank(5.4, 2, "cannon"), roll=2),
    damage_to("blue1", "roll 6; roll 3; roll 4; roll 1", most=ARMOUR),
    opening="fire 1 blue1",
    teaches=[Rule.SHOT, Rule.ARMOUR],
    look=_("Look at the dice one by one. How many show 4 or more?"),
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
    _("The cannon rolls 5 and 2, then the light gun rolls 6. How many boxes does Blue lose?"),
    table(red=tank(1.4, 2, "cannon", "light gun"), blue=tank(5.4, 2, "cannon"), roll=1),
    damage_to("blue1", "fire 1 blue1; roll 5; roll 2; fire 2 blue1; roll 6", most=3),
    teaches=[Rule.WHEN_TO_FIRE],
    look=_("Count each weapon's hits, then add them up."),
)

FIRE_AGAIN = Challenge(
    "fire-again",
    _(
        "You're the referee! Red fires the cannon, takes a step and fires it again. Is that "
        "allowed?"
    ),
    table(red=tank(1.4, 3, "cannon"), blue=tank(5.6, 1.6, "cannon"), roll=3),
    Referee("fire 1 blue1; roll 5; roll 1; drive 0 -1; fire 1 blue1", [Rule.STEPS, Rule.ARMOUR]),
    teaches=[Rule.WHEN_TO_FIRE],
    look=_("How many weapons does Red have? And how many times does Red fire?"),
    look_at="red1",
)


def _rerolls_a_miss(move: Move[Any]) -> bool:
    rerolls = (event for event in move.events if isinstance(event, events.Rerolled))
    return any(not hits(event.was, event.modifier) for event in rerolls)


SECOND_CHANCE = Challenge(
    "second-chance",
    _("Your locator lets you roll one die again. Which one is worth another try? Tap it."),
    table(red=tank(1.4, 2, "heavy cannon", "locator"), blue=tank(5.4, 2, "cannon"), roll=2),
    Do(
        needed(
            _rerolls_a_miss, _("The die that missed didn't get its second chance."), Rule.LOCATOR
        ),
        spoiled=happened(events.ShotLanded, damage=2),
        dice=[5],
        wrong=["reroll 1", "keep"],
    ),
    opening="fire 1 blue1; roll 4; roll 2; roll 6",
    teaches=[Rule.LOCATOR],
    look=_("Look at your dice. Two of them have hit already. Which one missed?"),
    look_at="die1",
)

GREEDY = Challenge(
    "greedy",
    _("Red rolls 4 and 6, then rolls the 4 again and gets 2. How many boxes does Blue lose?"),
    table(red=tank(1.4, 2, "cannon", "locator"), blue=tank(5.4, 2, "cannon"), roll=2),
    damage_to("blue1", "reroll 1; roll 2", most=3),
    opening="fire 1 blue1; roll 4; roll 6",
    teaches=[Rule.LOCATOR],
    look=_("Which number counts: the old one or the new one?"),
    look_at="die0",
    because=_("A 4 is as good as a 6, so never roll a hit again."),
)

_NEIGHBOURS = ("blue1", "blue2", "blue3")
WHO_IS_CLOSE = Challenge(
    "who-is-close",
    _("Which blue tanks count as close to Red? Check the rulers, and mark them all."),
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
    _("Sneak close enough to get +1, then fire. Don't bump the blue tank!"),
    table(red=tank(2, 2, "cannon"), blue=tank(5, 2, "cannon"), roll=2),
    Do(
        CLOSE_SHOT,
        spoiled=shot_with(0),
        dice=[3, 5],
        wrong=["drive 1 0; fire 1 blue1", "drive 1 0; drive 1 0"],
    ),
    aids=[close_ring("blue1")],
    teaches=[Rule.CLOSE, Rule.STEPS],
    look=_("One step isn't enough, and two will bump into Blue. Try “Half step”."),
    because=_("Up close, even a 3 is a hit."),
)

WHO_CAN_BE_SHOT = Challenge(
    "who-can-be-shot",
    _("Which tanks can red tank 1 fire at? Mark them all."),
    table(
        red=[tank(0.8, 2, "cannon"), tank(3.2, 2, "light gun")],
        blue=[tank(5.9, 2), tank(4.7, 0.6), tank(4.4, 3.4)],
        walls=[(3.3, 0, 3.6, 1)],
        roll=1,
    ),
    TARGETS,
    teaches=[Rule.COVER, Rule.WHEN_TO_FIRE],
    look=_("Imagine a lamp in the middle of red tank 1. Which blue tanks would it shine on?"),
    look_at="red2",
)

THROUGH_THE_WALL = Challenge(
    "through-the-wall",
    _("You're the referee! Red fires at the tank behind the wall. Is that allowed?"),
    table(
        red=tank(1.4, 2, "rocket rack"),
        blue=tank(5.4, 2, "cannon"),
        walls=[(3.6, 0.9, 4, 3.1)],
        roll=1,
    ),
    Referee("fire 1 blue1", [Rule.ARMOUR, Rule.CLOSE]),
    teaches=[Rule.COVER],
    look=_("Can Red see even a tiny bit of the blue tank?"),
    look_at="blue1",
)

BOTH_AT_ONCE = Challenge(
    "both-at-once",
    _("Blue is close, but in cover. Red rolls 3, 4 and 5. How many boxes does Blue lose?"),
    table(
        red=tank(2.6, 2, "heavy cannon"),
        blue=tank(4.4, 2, "cannon"),
        walls=[(3.35, 0.6, 3.65, 2)],
        roll=1,
    ),
    damage_to("blue1", "fire 1 blue1; roll 3; roll 4; roll 5", most=3),
    aids=[view("red1", "blue1")],
    teaches=[Rule.CLOSE, Rule.COVER],
    look=_("Add 1 to each die, then take 1 away. What do you get?"),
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
    look=_("How many tries does each tank get?"),
    look_at="red1 red2",
    because=_("Both tanks get two tries. But only the one with two dice could hit twice."),
)

PEEK = Challenge(
    "peek",
    _("Pop out, fire at Blue, then hide again and end your turn."),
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
    look=_("You can fire between steps. Save one step to get back."),
    look_at="way270",
)

# The gaps are too narrow, and the wall too thick, for the tanks to touch. No shot has dice enough
# to take a tank from 5 boxes to none.
_GAPS = (0.5, 2, 3.5)
CONTEST = shoot_out(
    _("Cross out 6 of Clank's boxes before Clank crosses out 6 of yours!"),
    table(
        red=tank(0.75, 1.25, "cannon", "light gun", "locator"),
        blue=tank(6.25, 2.75, "heavy cannon"),
        walls=[(3.15, 0.9, 3.85, 1.55), (3.15, 2.45, 3.85, 3.1)],
    ),
    CLANK,
    boxes=6,
    posts={"red": [(2.5, y) for y in _GAPS], "blue": [(4.5, y) for y in _GAPS]},
)

CORE = (
    TOY,
    FIRST_SHOT,
    COUNT_HITS,
    TWO_TARGETS,
    SECOND_CHANCE,
    CREEP_UP,
    SightToy().named("sight"),
    THROUGH_THE_WALL,
    CONTEST,
)
BONUS = (
    BOTH_GUNS,
    FIRE_AGAIN,
    GREEDY,
    WHO_IS_CLOSE,
    WHO_CAN_BE_SHOT,
    BOTH_AT_ONCE,
    LOCATOR_OR_DIE,
    PEEK,
)
CHAPTER = Chapter.with_bonus(_("Tank shooting"), CORE, BONUS)
