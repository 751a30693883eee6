"""Winning a battle and a match: T2 and T13 to T15."""

from __future__ import annotations

from robotutor.bots.tanks.rookie import rookie
from robotutor.course.tanks.arena import ARENA, match_point, who_starts
from robotutor.course.tanks.authoring import outcome_of, table
from robotutor.course.tanks.goals import (
    WON,
    mounts_trophy,
)
from robotutor.course.tanks.playfield import TankField
from robotutor.course.tanks.playfield.aids import ruler
from robotutor.course.tanks.reasons.table import StartGap
from robotutor.course.tanks.rivals import CLANK
from robotutor.course.tanks.toys.sandbox import sandbox
from robotutor.errors import Refusal
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import (
    ARMOUR,
    Battle,
    Match,
    Phase,
    Table,
    army,
    events,
    new_battle,
    new_match,
    position,
    tank,
)
from robotutor.tutor.challenges import (
    YES_NO,
    Challenge,
    Do,
    MarkAll,
    Predict,
    Referee,
    happened,
    numbers,
    when,
)
from robotutor.tutor.challenges.goals import at_the_end
from robotutor.tutor.lesson import Chapter
from robotutor.tutor.play.rival_game import RivalGame

TOY = sandbox(
    _("Blue is down to its last box. Win the battle and pick your prize!"),
    match_point(
        tank(3, 2, "rocket rack", "heavy cannon"),
        tank(4.8, 2, "rocket rack", "light gun", armour=1),
        wins=2,
    ),
    TankField,
)

WINNING_SHOT = "fire 1 blue1; roll 5"

LAST_BOX = Challenge(
    "last-box",
    _("Blue has one box left. Fire, and win the battle!"),
    table(red=tank(1.5, 2, "cannon", armour=6), blue=tank(5.4, 2, "cannon", armour=1), roll=1),
    Do(WON, dice=[2, 6], guided=True, wrong=["end"]),
    teaches=[Rule.WINNER, Rule.ARMOUR],
    look=_("Find the button with your cannon on it."),
    look_at="blue1",
)

NOT_YET = Challenge(
    "not-yet",
    _("Red fires at blue tank 1 and rolls a 5. What happens next?"),
    table(
        red=tank(1.3, 2, "light gun"),
        blue=[tank(4.6, 1, "cannon", armour=1), tank(5.8, 3, "cannon", armour=1)],
        roll=1,
    ),
    outcome_of("roll 5"),
    opening="fire 1 blue1",
    teaches=[Rule.WINNER],
    look=_("How many blue tanks will be left?"),
    look_at="blue2",
)

TOGETHER = Challenge(
    "together",
    _("Red rams and rolls 3. Blue rolls 6. How does the battle end?"),
    table(red=tank(2.3, 2, "cannon", armour=3), blue=tank(4, 2, "cannon", armour=4), roll=1),
    outcome_of("roll 3; roll 6"),
    opening="drive 1 0",
    teaches=[Rule.WINNER],
    look=_("Work out both tanks' damage before you decide."),
    look_at="red1 blue1",
    because=_("After a draw, nobody gets a trophy."),
)

_LOOT = match_point(
    tank(2, 2, "light gun", armour=4),
    tank(5.6, 2, "light gun", "heavy cannon", "locator", armour=1),
)
_BEST_LOOT = max(_LOOT.loadouts["blue1"], key=lambda weapon: weapon.dice)
TROPHY = Challenge(
    "trophy",
    _("You won! Take Blue's strongest weapon and put it on your tank."),
    _LOOT,
    Do(
        mounts_trophy(_BEST_LOOT),
        spoiled=when(lambda match: match.trophy not in (None, _BEST_LOOT)),
        wrong=["take 1 blue1", "take 2 blue1; aside"],
    ),
    opening=WINNING_SHOT,
    teaches=[Rule.TROPHY],
    look=_("The bigger the gun on a button, the more dice it rolls."),
)

FIFTH_WEAPON = Challenge(
    "fifth-weapon",
    _(
        "You're the referee! Red's tank already has four weapons, and Red adds the trophy. Is that"
        " allowed?"
    ),
    match_point(tank(2, 2, *["light gun"] * 4), tank(5.6, 2, "cannon", "light gun", armour=1)),
    Referee("take 1 blue1; mount red1", [Rule.MATCH, Rule.WHEN_TO_FIRE]),
    opening=WINNING_SHOT,
    teaches=[Rule.TROPHY],
    look=_("You can only buy four weapons for a tank. But did Red buy this one?"),
    because=_("A trophy can be a fifth weapon."),
    look_at="red1",
)

_NEXT_BATTLE = "take 1 blue1; mount red1"
MENDED = Challenge(
    "mended",
    _("Red won with just 3 boxes left. How many will it have when the next battle starts?"),
    match_point(tank(2, 2, "light gun", armour=3), tank(5.6, 2, "cannon", "cannon", armour=1)),
    Predict(
        lambda book, match: book.after(match, _NEXT_BATTLE).battle.tank("red1").armour,
        numbers(1, ARMOUR),
        _NEXT_BATTLE,
    ),
    opening=WINNING_SHOT,
    teaches=[Rule.TROPHY, Rule.ARMOUR],
    look=_("Even Blue's wrecked tank comes back. What happens to tanks between battles?"),
)

NEXT_START = Challenge(
    "next-start",
    _("Red has won this battle. Who goes first in the next one?"),
    match_point(
        tank(2.6, 2, "light gun", armour=7), tank(5, 2, "cannon", "cannon", armour=1), score=(0, 1)
    ),
    who_starts(_NEXT_BATTLE),
    opening=WINNING_SHOT,
    teaches=[Rule.BATTLE_START],
    look=_("You only roll to see who starts if nobody won the last battle."),
)

_LINE_UP = position(
    size=(9, 5),
    red=tank(0.7, 2.5, "cannon"),
    blue=[tank(5.2, 0.7, "cannon"), tank(7.2, 2.2, "cannon"), tank(8.3, 4.3, "cannon")],
)


def _may_start(battle: Battle, name: str) -> bool:
    """Whether a battle may start with Red's first tank and this one where they stand."""
    starts = [[battle.tank("red1").at], [battle.tank(name).at]]
    try:
        new_battle(
            [army(["light gun"])] * 2,
            Table.of((battle.table.width, battle.table.height), starts=starts),
        )
    except Refusal:
        return False
    return True


LINE_UP = Challenge(
    "line-up",
    _("The battle is about to begin. Which blue tanks are in the wrong place? Mark them all."),
    _LINE_UP._replace(picked=None, phase=Phase.PICK),
    MarkAll(
        lambda _book, battle: [
            blue.name for blue in battle.tanks_of("blue") if not _may_start(battle, blue.name)
        ],
        lambda battle, name: None if name == "red1" else StartGap(battle, "red1", name),
    ),
    aids=[ruler("red1", blue.name) for blue in _LINE_UP.tanks_of("blue")],
    teaches=[Rule.BATTLE_START],
    look=_("Look at the rulers. Too far is just as wrong as too near."),
)

MATCH_OVER = Challenge(
    "match-over",
    _("It takes 3 wins to win this match. Red rolls 5 and wins the battle. Is the match over?"),
    match_point(tank(2, 2, "light gun", armour=5), tank(5.6, 2, "cannon", armour=1), score=(1, 1)),
    Predict(lambda book, match: book.after(match, "roll 5").winner is not None, YES_NO, "roll 5"),
    opening="fire 1 blue1",
    teaches=[Rule.MATCH],
    look=_("Count Red's cups and add one for this win. Blue's cups don't count."),
    because=_("That's three battles, but only two wins for Red."),
)


def _has_unarmed_tank(match: Match) -> bool:
    return not all(any(weapon.dice for weapon in carried) for carried in match.loadouts.values())


DISARM = Challenge(
    "disarm",
    _("Choose your trophy so that one blue tank has nothing left to fire."),
    match_point(
        tank(1.5, 2, "light gun", "light gun"),
        [
            tank(5, 1, "cannon", "light gun", armour=1),
            tank(5.6, 3, "light gun", "locator", armour=1),
        ],
    ),
    Do(
        at_the_end(_has_unarmed_tank, _("Both blue tanks can still fire."), Rule.TROPHY),
        spoiled=happened(events.TrophyTaken, from_tank="blue1"),
        wrong=["take 1 blue1", "take 2 blue2; aside"],
    ),
    opening=f"{WINNING_SHOT}; fire 2 blue2; roll 4",
    teaches=[Rule.TROPHY, Rule.LOCATOR],
    look=_("Which tank has only one gun? Remember, a locator can't fire."),
    because=_("That tank stays in the game, but now it can only ram."),
)

CLEAN_SWEEP = Challenge(
    "clean-sweep",
    _("You can see what you're going to roll. Knock out all three blue tanks in one turn!"),
    table(
        red=tank(2.6, 2, "cannon", "light gun", armour=7),
        blue=[tank(4.4, 2, armour=4), tank(0.7, 0.7, armour=2), tank(0.7, 3.3, armour=1)],
        roll=1,
    ),
    Do(
        WON,
        dice=[4, 6, 5, 6, 4],
        dice_shown=True,
        wrong=["drive 1 0", "fire 1 blue3; fire 2 blue2; drive 1 0"],
    ),
    teaches=[Rule.WINNER, Rule.WHEN_TO_FIRE, Rule.RAM],
    look=_(
        "That's three tanks and only two weapons. How else can you do damage? Should that come "
        "first or last?"
    ),
    look_at="blue1",
)

# The guns are big, so that a battle takes only two or three turns.
CONTEST = RivalGame(
    "contest",
    _("Win two battles against Clank, and the match is yours!"),
    new_match(
        [army(["rocket rack", "rocket rack"]), army(["rocket rack", "heavy cannon"])],
        ARENA,
        wins=2,
        budget=16,
        first="red",
    ),
    CLANK,
    rookie,
    teaches=[Rule.WINNER, Rule.TROPHY, Rule.BATTLE_START, Rule.MATCH],
    playfield=TankField,
)

CORE = (
    TOY,
    LAST_BOX,
    TOGETHER,
    TROPHY,
    NEXT_START,
    LINE_UP,
    MATCH_OVER,
    CONTEST,
)
BONUS = (
    NOT_YET,
    FIFTH_WEAPON,
    MENDED,
    DISARM,
    CLEAN_SWEEP,
)
CHAPTER = Chapter.with_bonus(_("Win the match"), CORE, BONUS)
