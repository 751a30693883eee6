"""Ramming: T10 to T12."""

from __future__ import annotations

from robotutor.course.tanks.authoring import by_fire, by_ram, damage_to, table
from robotutor.course.tanks.goals import (
    FIRES,
    RAMS,
    SHOT_OVER,
    covers,
    rams,
)
from robotutor.course.tanks.playfield import Flag, TankField
from robotutor.course.tanks.playfield.aids import ruler
from robotutor.course.tanks.playfield.position import with_armour
from robotutor.course.tanks.reasons.endings import WorstRam
from robotutor.course.tanks.reasons.table import why_ram
from robotutor.course.tanks.rival_games import derby
from robotutor.course.tanks.rivals import BOLT
from robotutor.course.tanks.rulebook import TankRulebook
from robotutor.course.tanks.toys.ram_odds import RamOdds
from robotutor.course.tanks.toys.sandbox import sandbox
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import ARMOUR, Battle, position, tank
from robotutor.tutor.challenges import (
    YES_NO,
    BetterChance,
    Challenge,
    Do,
    FindMistake,
    MarkAll,
    Predict,
    Referee,
    all_of,
    numbers,
)
from robotutor.tutor.challenges.goals import Avoid, first_needs
from robotutor.tutor.lesson import Chapter

TOY = sandbox(
    _("Tap the blue tank to drive at it. What happens when the tanks touch?"),
    table(red=tank(1.6, 2), blue=tank(5.2, 2), roll=4),
    TankField,
)

FIRST_RAM = Challenge(
    "first-ram",
    _("Tap the blue tank to ram it!"),
    table(red=tank(2.5, 2), blue=tank(4.3, 2), roll=1),
    Do(
        rams("blue1"),
        dice=[2, 5],
        guided=True,
        wrong=["drive -1 0; end"],
    ),
    teaches=[Rule.RAM, Rule.ARMOUR],
    look=_("It's less than a step away. Just tap the blue tank."),
    look_at="blue1",
)

WHOSE_DIE = Challenge(
    "whose-die",
    _("A ram! Red rolls 5 and Blue rolls 2. How many boxes does Red lose?"),
    table(red=tank(2.2, 2, "cannon"), blue=tank(4, 2, "cannon"), roll=1),
    damage_to("red1", "roll 5; roll 2"),
    opening="drive 1 0",
    teaches=[Rule.RAM],
    look=_("Each tank has its own die. Which one is Red's?"),
    look_at="red1",
)

IN_REACH = Challenge(
    "in-reach",
    _("Red tank 1 has 2 steps. Which tanks could it ram? Mark them all."),
    table(
        red=[tank(2.7, 2), tank(0.7, 3.1)],
        blue=[tank(5.4, 3.2), tank(6.1, 1.3), tank(0.8, 0.7)],
        roll=2,
    ),
    MarkAll(
        lambda book, battle: [
            other.name for other in battle.tanks if book.rams(battle, other.name)
        ],
        why_ram,
    ),
    aids=[ruler("red1", other) for other in ("red2", "blue1", "blue2", "blue3")],
    teaches=[Rule.RAM, Rule.STEPS],
    look=_("Look at the rulers. Just touching is a ram, and any tank counts."),
    because=_("You can even ram your own tank, so steer carefully!"),
)

_BEYOND = Flag(5, 2)
NO_BUMPS = Challenge(
    "no-bumps",
    _("Reach the flag without touching your other tank."),
    table(red=[tank(2, 2), tank(3.5, 2.5)], roll=4),
    Do(
        covers(_BEYOND),
        avoid=[Avoid(RAMS, _("You touched your other tank, and that's a ram too."), Rule.RAM)],
        dice=[3, 4],
        wrong=["drive 1 0"],
    ),
    flags=[_BEYOND],
    teaches=[Rule.RAM, Rule.STEPS],
    look=_("Don't let the circles touch. There's more room above your other tank."),
    look_at="red2",
)

FIRE_FIRST = Challenge(
    "fire-first",
    _("Can you shoot the blue tank and ram it, all in one turn?"),
    table(red=tank(2.4, 2, "cannon"), blue=tank(4.2, 2, "cannon"), roll=2),
    Do(
        first_needs(FIRES, all_of(rams("blue1"), lambda move: bool(move.before.fired))),
        dice=[4, 3, 2, 4],
        wrong=["drive 1 0"],
    ),
    teaches=[Rule.RAM, Rule.IN_CONTACT],
    look=_("A ram ends your turn. So what should you do first?"),
    because=_("Shots before a ram still count."),
)

POINT_BLANK = Challenge(
    "point-blank",
    _("You're the referee! The tanks are touching, and Red fires. Is that allowed?"),
    table(red=tank(3, 2, "cannon", armour=7), blue=tank(4, 2, "cannon", armour=6), roll=3),
    Referee("fire 1 blue1", [Rule.CLOSE, Rule.TURN]),
    teaches=[Rule.IN_CONTACT],
    look=_("Is there any gap between the two circles?"),
    look_at="red1 blue1",
)

DRIVE_CLEAR = Challenge(
    "drive-clear",
    _("You're still touching Blue after a ram. Can you find a way to fire?"),
    table(red=tank(3.2, 2, "cannon", armour=8), blue=tank(4.2, 2, "cannon", armour=7), roll=2),
    Do(
        SHOT_OVER,
        dice=[5, 4],
        wrong=["fire 1 blue1", "drive 1 0"],
    ),
    teaches=[Rule.IN_CONTACT],
    look=_("Try backing away first. That doesn't count as a ram."),
    look_at="way180",
)

PUSH_AGAIN = Challenge(
    "push-again",
    _("The tanks are already touching, and Red pushes forward. Is that another ram?"),
    table(red=tank(3, 2, "cannon", armour=9), blue=tank(4, 2, "cannon", armour=5), roll=1),
    Predict(lambda book, battle: book.rams(battle, "blue1"), YES_NO, "drive 1 0; roll 2; roll 3"),
    teaches=[Rule.IN_CONTACT, Rule.RAM],
    look=_("Is Red driving away from Blue, or into it?"),
    look_at="blue1",
)

HIT_AND_RUN = Challenge(
    "hit-and-run",
    _("Red rolled 4 and tried to ram and run. Can you spot the mistake?"),
    table(red=tank(1.5, 2.6, "cannon"), blue=tank(4.4, 2.6, "cannon"), roll=4),
    FindMistake("drive 1 0; drive 1 0; drive 0 -1"),
    teaches=[Rule.RAM],
    look=_("Find the step where the tanks touch. Can Red do anything after that?"),
    look_at="blue1",
)


def _least_safe_armour(book: TankRulebook, battle: Battle) -> int:
    chances = {
        boxes: book.ram(with_armour(battle, "red1", boxes), "red1", "blue1")
        for boxes in range(1, ARMOUR + 1)
    }
    return min(boxes for boxes, ram in chances.items() if not ram["lose"] + ram["both"])


SAFE_ARMOUR = Challenge(
    "safe-armour",
    _("What's the fewest boxes a tank needs to be sure of surviving a ram?"),
    table(red=tank(2.4, 2), blue=tank(4.4, 2), roll=1),
    Predict(_least_safe_armour, numbers(1, ARMOUR), reason=lambda _battle, boxes: WorstRam(boxes)),
    teaches=[Rule.ARMOUR, Rule.RAM],
    look=_("What's the worst you could roll? You need one box left after that."),
    because=_("The worst roll is a 6, and you need one box more than that."),
)

RAM_OR_SHOOT = Challenge(
    "ram-or-shoot",
    _("Blue has 2 boxes left. Which is more likely to knock it out: a shot or a ram?"),
    table(red=tank(2.5, 2, "cannon"), blue=tank(4.3, 2, "cannon", armour=2), roll=1),
    BetterChance([by_fire(), by_ram()]),
    teaches=[Rule.RAM, Rule.SHOT],
    look=_("With the cannon, both dice have to hit. With a ram, Blue just has to roll 2 or more."),
    look_at="blue1",
)

THIN_ARMOUR = Challenge(
    "thin-armour",
    _("You have only 3 boxes. What's your best chance to knock out Blue and survive?"),
    table(red=tank(2.5, 2, "cannon", armour=3), blue=tank(4.3, 2, "cannon", armour=2), roll=1),
    BetterChance([by_fire(), by_ram()]),
    teaches=[Rule.RAM, Rule.ARMOUR],
    look=_("Which rolls would your own tank survive?"),
    look_at="red1",
    because=_("You'd only survive a ram if you rolled a 1 or a 2."),
)

TWO_AT_ONCE = Challenge(
    "two-at-once",
    _("Can you ram both blue tanks at once?"),
    table(red=tank(1.6, 2.707), blue=[tank(4.6, 1.3, armour=2), tank(4.6, 2.7, armour=2)], roll=3),
    Do(
        rams("blue1", "blue2"),
        dice=[3, 4, 2],
        wrong=["drive 1 0; drive 1 0"],
    ),
    teaches=[Rule.RAM, Rule.STEPS],
    look=_("Take one slanting step to line up with the gap between them. Then drive straight on."),
    look_at="blue1 blue2",
    because=_("Every tank in a ram rolls just one die."),
)

# Each lane has one tank of each side, so no ram can leave a side with none, and end the battle.
CONTEST = derby(
    _("Knock out one of Bolt's tanks before Bolt knocks out one of yours!"),
    position(
        size=(9, 4),
        red=[tank(0.7, 0.9, "light gun"), tank(0.7, 3.1, armour=7)],
        blue=[tank(8.3, 3.1), tank(8.3, 0.9, armour=7)],
        walls=[(0, 1.85, 9, 2.15)],
    ),
    BOLT,
)

CORE = (
    TOY,
    FIRST_RAM,
    WHOSE_DIE,
    NO_BUMPS,
    FIRE_FIRST,
    DRIVE_CLEAR,
    PUSH_AGAIN,
    CONTEST,
)
BONUS = (
    IN_REACH,
    HIT_AND_RUN,
    POINT_BLANK,
    RamOdds().named("odds"),
    SAFE_ARMOUR,
    RAM_OR_SHOOT,
    THIN_ARMOUR,
    TWO_AT_ONCE,
)
CHAPTER = Chapter.with_bonus(_("Tank ramming"), CORE, BONUS)
