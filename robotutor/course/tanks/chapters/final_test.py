"""The last test of Tank Battle: every rule, mixed."""

from __future__ import annotations

from robotutor.course.tanks.arena import match_point, who_starts
from robotutor.course.tanks.authoring import by_fire, damage_to, table
from robotutor.course.tanks.goals import (
    WON,
    fires_at,
    hidden_from,
)
from robotutor.course.tanks.playfield import TankField
from robotutor.course.tanks.playfield.aids import ruler, view
from robotutor.course.tanks.toys.sandbox import sandbox
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import tank
from robotutor.tutor.challenges import BetterChance, Challenge, Do, FindMistake, Referee
from robotutor.tutor.lesson import Chapter

TOY = sandbox(
    _("Warm up! Drive, hide, fire and ram. The blue tanks will not fight back."),
    table(
        red=[tank(0.9, 1, "heavy cannon", "locator"), tank(0.9, 3, "cannon")],
        blue=[tank(4.6, 1.2, "cannon", armour=4), tank(6, 3.1, "cannon", armour=6)],
        walls=[(3.1, 0.6, 3.5, 2.1)],
    ),
    TankField,
)

BUSY_TURN = Challenge(
    "busy-turn",
    _("Be the referee. Red rolls 2, and fires both before and after a step."),
    table(
        red=tank(1.3, 2.6, "light gun", "light gun"),
        blue=[tank(5.6, 3.2, "cannon"), tank(5.2, 0.8, "cannon")],
        roll=2,
    ),
    Referee("fire 1 blue1; roll 4; drive 0 -1; fire 2 blue2", [Rule.LOCATOR, Rule.RAM]),
    teaches=[Rule.WHEN_TO_FIRE],
    look=_("Red has two light guns. Does either of them fire twice?"),
    because=_("Each weapon fired once, and a step between shots is fine."),
    look_at="red1",
)

ONE_TOO_MANY = Challenge(
    "one-too-many",
    _("Be the referee. Red rolls 2, and creeps along in little steps."),
    table(red=tank(1.8, 2.4, "cannon"), blue=tank(6, 1.2, "cannon"), roll=2),
    Referee("drive 0.65 0; drive 0 -0.6; drive 0.65 0", [Rule.RAM, Rule.CLOSE]),
    teaches=[Rule.TURN, Rule.STEPS],
    look=_("Count the arrows, and never mind how short they are."),
)

TOUCHING_A_FRIEND = Challenge(
    "touching-a-friend",
    _("Be the referee. Red tank 1 fires at a tank that is far away."),
    table(
        red=[tank(1.6, 1.6, "cannon"), tank(1.6, 2.6, "cannon", armour=8)],
        blue=tank(5.8, 1.2, "cannon"),
        roll=3,
    ),
    Referee("fire 1 blue1", [Rule.COVER, Rule.LOCATOR, Rule.CLOSE]),
    teaches=[Rule.IN_CONTACT],
    look=_("Do not look only at the target. Who stands next to the shooter?"),
    look_at="red2",
)

A_SLIVER = Challenge(
    "a-sliver",
    _("Be the referee. Most of the blue tank is behind the wall, but Red fires."),
    table(
        red=tank(1.2, 1.6, "cannon"),
        blue=tank(5.4, 1.6, "cannon"),
        walls=[(4.2, 1.4, 4.6, 3.4)],
        roll=1,
    ),
    Referee("fire 1 blue1", [Rule.CLOSE, Rule.STEPS]),
    because=_("Even a sliver is enough. The dice just get −1."),
    aids=[view("red1", "blue1")],
    teaches=[Rule.COVER],
    look=_("Does any of the bright beam reach the blue tank?"),
    look_at="blue1",
)

LUCKY_TWICE = Challenge(
    "lucky-twice",
    _("Red has a locator and bad luck. Find the mistake."),
    table(red=tank(1.4, 2, "cannon", "locator"), blue=tank(5.4, 2, "cannon"), roll=2),
    FindMistake("fire 1 blue1; roll 1; roll 2; reroll 1; roll 3; reroll 2"),
    teaches=[Rule.LOCATOR],
    look=_("How many dice of this one shot are rolled again?"),
)

MIND_THE_COVER = Challenge(
    "mind-the-cover",
    _("Red tank 1 fires at Blue and rolls 4, 5 and 6. How much damage?"),
    table(
        red=[tank(1, 2, "heavy cannon"), tank(3.6, 2.55, "light gun")],
        blue=tank(5.9, 2, "cannon"),
        roll=1,
    ),
    damage_to("blue1", "fire 1 blue1; roll 4; roll 5; roll 6", most=3),
    teaches=[Rule.COVER, Rule.SHOT],
    look=_("Does anything stand between the shooter and part of the target?"),
    look_at="red2",
)

NEAR_OR_BIG = Challenge(
    "near-or-big",
    _("Blue has one box left. Which red tank has the better chance to finish it?"),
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
    look=_("Work out the chance that every die misses. One tank has −1, and the other +1."),
    because=_("Two dice up close beat four dice against cover."),
)

AFTER_A_DRAW = Challenge(
    "after-a-draw",
    _("The last two tanks fell in one ram. Who starts the next battle?"),
    match_point(tank(3, 2, "cannon", armour=2), tank(4.6, 2, "cannon", armour=2), score=(1, 0)),
    who_starts("next"),
    opening="drive 1 0; roll 4; roll 5",
    teaches=[Rule.BATTLE_START, Rule.WINNER],
    look=_("Did anybody win this battle?"),
)

CLEAR_THE_WAY = Challenge(
    "clear-the-way",
    _("No steps are left, and one blue tank is hidden. Win anyway!"),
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
    look=_("A wreck leaves the table at once. Save the right weapon for the tank behind it."),
    look_at="blue2",
)

SHIELD = Challenge(
    "shield",
    _("There are no walls. Fire at blue tank 1, then end your turn hidden from it."),
    table(red=tank(1.1, 0.586, "cannon"), blue=[tank(6.2, 2, "rocket rack"), tank(3.9, 2)], roll=2),
    Do(
        hidden_from("blue1"),
        via=[fires_at("blue1")],
        dice=[5, 2],
        wrong=["fire 1 blue1; end"],
    ),
    teaches=[Rule.COVER, Rule.WHEN_TO_FIRE],
    look=_("An enemy tank blocks the view too. But fire while you can still see your target."),
    look_at="blue2",
)

THREES = Challenge(
    "threes",
    _("Every die will show 3. Destroy both blue tanks in this turn."),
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
    look=_("A 3 hits only up close. Two dice can cross out two boxes, and a ram three."),
    look_at="blue1",
)

CHAPTER = Chapter(
    _("Tank Battle test"),
    (
        TOY,
        BUSY_TURN,
        ONE_TOO_MANY,
        TOUCHING_A_FRIEND,
        A_SLIVER,
        LUCKY_TWICE,
        MIND_THE_COVER,
        AFTER_A_DRAW,
        NEAR_OR_BIG,
        CLEAR_THE_WAY,
        SHIELD,
        THREES,
    ),
)
