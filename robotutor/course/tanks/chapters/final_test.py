"""The last test of Tank Battle: every rule, mixed."""

from __future__ import annotations

from robotutor.bots.tanks.rookie import rookie
from robotutor.course.tanks import GAME
from robotutor.course.tanks.arena import match_point, who_starts
from robotutor.course.tanks.authoring import by_fire, damage_to, table
from robotutor.course.tanks.goals import (
    WON,
    fires_at,
    hidden_from,
)
from robotutor.course.tanks.playfield import TankField
from robotutor.course.tanks.playfield.aids import ruler, view
from robotutor.course.tanks.rivals import BOLT
from robotutor.course.tanks.toys.sandbox import sandbox
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import position, tank
from robotutor.tutor.certificate import certificate_lesson
from robotutor.tutor.challenges import BetterChance, Challenge, Do, FindMistake, Referee
from robotutor.tutor.lesson import Chapter
from robotutor.tutor.play.rival_game import RivalGame

TOY = sandbox(
    _("Warm up! Drive, hide, fire and ram. These blue tanks won't fight back."),
    table(
        red=[tank(0.9, 1, "heavy cannon", "locator"), tank(0.9, 3, "cannon")],
        blue=[tank(4.6, 1.2, "cannon", armour=4), tank(6, 3.1, "cannon", armour=6)],
        walls=[(3.1, 0.6, 3.5, 2.1)],
    ),
    TankField,
)

BUSY_TURN = Challenge(
    "busy-turn",
    _("You're the referee! Red rolls 2, fires, takes a step and fires again. Is that allowed?"),
    table(
        red=tank(1.3, 2.6, "light gun", "light gun"),
        blue=[tank(5.6, 3.2, "cannon"), tank(5.2, 0.8, "cannon")],
        roll=2,
    ),
    Referee("fire 1 blue1; roll 4; drive 0 -1; fire 2 blue2", [Rule.LOCATOR, Rule.RAM]),
    teaches=[Rule.WHEN_TO_FIRE],
    look=_("Red has two light guns. Does either of them fire twice?"),
    because=_("Each weapon fired once, and it's fine to drive between shots."),
    look_at="red1",
)

ONE_TOO_MANY = Challenge(
    "one-too-many",
    _("You're the referee! Red rolls 2 and creeps along in little steps. Is that allowed?"),
    table(red=tank(1.8, 2.4, "cannon"), blue=tank(6, 1.2, "cannon"), roll=2),
    Referee("drive 0.65 0; drive 0 -0.6; drive 0.65 0", [Rule.RAM, Rule.CLOSE]),
    teaches=[Rule.TURN, Rule.STEPS],
    look=_("Count the arrows. Even the short ones count!"),
)

TOUCHING_A_FRIEND = Challenge(
    "touching-a-friend",
    _("You're the referee! Red tank 1 fires right across the table. Is that allowed?"),
    table(
        red=[tank(1.6, 1.6, "cannon"), tank(1.6, 2.6, "cannon", armour=8)],
        blue=tank(5.8, 1.2, "cannon"),
        roll=3,
    ),
    Referee("fire 1 blue1", [Rule.COVER, Rule.LOCATOR, Rule.CLOSE]),
    teaches=[Rule.IN_CONTACT],
    look=_("Don't just look at the target. Who is right next to red tank 1?"),
    look_at="red2",
)

A_SLIVER = Challenge(
    "a-sliver",
    _("You're the referee! Blue is mostly behind the wall, but Red fires anyway. Is that allowed?"),
    table(
        red=tank(1.2, 1.6, "cannon"),
        blue=tank(5.4, 1.6, "cannon"),
        walls=[(4.2, 1.4, 4.6, 3.4)],
        roll=1,
    ),
    Referee("fire 1 blue1", [Rule.CLOSE, Rule.STEPS]),
    because=_("Seeing a tiny bit is enough. The dice just get −1."),
    aids=[view("red1", "blue1")],
    teaches=[Rule.COVER],
    look=_("Does any of the bright beam reach the blue tank?"),
    look_at="blue1",
)

LUCKY_TWICE = Challenge(
    "lucky-twice",
    _("Red has a locator, but no luck at all. Can you spot the mistake?"),
    table(red=tank(1.4, 2, "cannon", "locator"), blue=tank(5.4, 2, "cannon"), roll=2),
    FindMistake("fire 1 blue1; roll 1; roll 2; reroll 1; roll 3; reroll 2"),
    teaches=[Rule.LOCATOR],
    look=_("It's all one shot. How many dice does Red roll again?"),
)

MIND_THE_COVER = Challenge(
    "mind-the-cover",
    _("Red tank 1 fires and rolls 4, 5 and 6. How many boxes does Blue lose?"),
    table(
        red=[tank(1, 2, "heavy cannon"), tank(3.6, 2.55, "light gun")],
        blue=tank(5.9, 2, "cannon"),
        roll=1,
    ),
    damage_to("blue1", "fire 1 blue1; roll 4; roll 5; roll 6", most=3),
    teaches=[Rule.COVER, Rule.SHOT],
    look=_("Can red tank 1 see all of Blue, or is something in the way?"),
    look_at="red2",
)

NEAR_OR_BIG = Challenge(
    "near-or-big",
    _("Blue has one box left. Which red tank is more likely to knock it out?"),
    table(
        red=[tank(0.9, 1.4, "rocket rack"), tank(5.9, 3.1, "cannon")],
        blue=tank(5.4, 1.4, "cannon", armour=1),
        walls=[(3.8, 0, 4.2, 1.4)],
    ),
    BetterChance(
        [
            by_fire("red1", label=_("Tank 1: four dice")),
            by_fire("red2", label=_("Tank 2: two dice")),
        ]
    ),
    aids=[view("red1", "blue1"), ruler("red2", "blue1")],
    teaches=[Rule.CLOSE, Rule.COVER],
    look=_("One tank gets −1 and the other gets +1. How likely is each to miss with all its dice?"),
    because=_("Two dice up close are a safer bet than four at a tank in cover."),
)

AFTER_A_DRAW = Challenge(
    "after-a-draw",
    _("One ram knocked out the last two tanks. Who starts the next battle?"),
    match_point(tank(3, 2, "cannon", armour=2), tank(4.6, 2, "cannon", armour=2), score=(1, 0)),
    who_starts("next"),
    opening="drive 1 0; roll 4; roll 5",
    teaches=[Rule.BATTLE_START, Rule.WINNER],
    look=_("Did anybody win this battle?"),
)

CLEAR_THE_WAY = Challenge(
    "clear-the-way",
    _("You're out of steps, and one blue tank is hidden. Can you still win?"),
    table(
        red=tank(0.6, 2, "cannon", "light gun"),
        blue=[tank(6, 2, "cannon", armour=2), tank(3.9, 2, "cannon", armour=1)],
        roll=1,
    ),
    Do(
        WON,
        dice=[5, 4, 6],
        dice_shown=True,
        wrong=["fire 1 blue1", "fire 1 blue2; fire 2 blue1; end"],
    ),
    opening="drive 1 0",
    teaches=[Rule.ARMOUR, Rule.COVER, Rule.WHEN_TO_FIRE],
    look=_(
        "Once a tank is knocked out, it doesn't block your view. Which weapon should you save for "
        "the one behind?"
    ),
    look_at="blue2",
)

SHIELD = Challenge(
    "shield",
    _("No walls this time! Fire at blue tank 1, then end your turn where it can't see you."),
    table(red=tank(1.1, 0.586, "cannon"), blue=[tank(6.2, 2, "rocket rack"), tank(3.9, 2)], roll=2),
    Do(
        hidden_from("blue1"),
        via=[fires_at("blue1")],
        dice=[5, 2],
        wrong=["fire 1 blue1; end"],
    ),
    teaches=[Rule.COVER, Rule.WHEN_TO_FIRE],
    look=_(
        "You can hide behind a rival's tank, too. But fire first, while you can still see your "
        "target."
    ),
    look_at="blue2",
)

THREES = Challenge(
    "threes",
    _("Every die is going to be a 3. Can you knock out both blue tanks this turn?"),
    table(
        red=tank(2.9, 2, "cannon", armour=4),
        blue=[tank(5.1, 2, "cannon", armour=2), tank(2.9, 3.4, "cannon", armour=3)],
        roll=3,
    ),
    Do(
        WON,
        dice=[3] * 4,
        wrong=["drive 0 1", "fire 1 blue2; end"],
    ),
    teaches=[Rule.CLOSE, Rule.RAM, Rule.WINNER],
    look=_(
        "A 3 only hits up close. Your cannon can cross out two boxes, and a ram will cross out "
        "three."
    ),
    look_at="blue1",
)

CONTEST = RivalGame(
    "contest",
    _("This is the final! Knock out both of Bolt's tanks."),
    position(
        size=(8, 4),
        red=[tank(0.75, 1, "heavy cannon", "locator", armour=4), tank(0.75, 3, "cannon", armour=4)],
        blue=[tank(7.25, 3, "heavy cannon", armour=4), tank(7.25, 1, "cannon", armour=4)],
        walls=[(3.8, 1.4, 4.2, 2.6)],
    ),
    BOLT,
    rookie,
    teaches=[Rule.TURN, Rule.WHEN_TO_FIRE, Rule.CLOSE, Rule.COVER, Rule.WINNER],
    playfield=TankField,
)

CORE = (
    TOY,
    BUSY_TURN,
    ONE_TOO_MANY,
    TOUCHING_A_FRIEND,
    LUCKY_TWICE,
    MIND_THE_COVER,
    AFTER_A_DRAW,
    CONTEST,
)
BONUS = (
    A_SLIVER,
    NEAR_OR_BIG,
    CLEAR_THE_WAY,
    SHIELD,
    THREES,
)
CHAPTER = Chapter.with_bonus(_("Tank Battle test"), (*CORE, certificate_lesson(GAME)), BONUS)
