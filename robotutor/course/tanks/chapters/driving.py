"""Driving: T3 and T4."""

from __future__ import annotations

from robotutor.course.tanks.authoring import damage_to, drive_to, flags_in_reach, table
from robotutor.course.tanks.goals import (
    covers,
    parks_on,
    visits,
)
from robotutor.course.tanks.playfield import Flag, TankField
from robotutor.course.tanks.playfield.aids import ruler_to
from robotutor.course.tanks.rival_games import race
from robotutor.course.tanks.rivals import BOLT
from robotutor.course.tanks.toys.sandbox import sandbox
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import position, tank
from robotutor.tutor.challenges import Challenge, Do, FindMistake, Predict, Referee, any_of, numbers
from robotutor.tutor.lesson import Chapter

TOY = sandbox(
    _("Tap the table, or drag your tank. Drive wherever you like!"),
    table(red=tank(1.4, 2, "cannon"), walls=[(3.4, 1.2, 3.8, 2.8)], roll=6),
    TankField,
)

_NEXT_DOOR = Flag(3.9, 2)
FIRST_STEP = Challenge(
    "first-step",
    _("Tap the flag to drive onto it."),
    table(red=tank(2.6, 2, "cannon"), roll=1),
    drive_to(_NEXT_DOOR, "drive -1 0; end", guided=True),
    flags=[_NEXT_DOOR],
    teaches=[Rule.STEPS],
    look=_("Follow the yellow arrow."),
    look_at="flag",
    because=_("One step is as long as your tank."),
)

_RING = [
    Flag(4.75, 0.95, "1"),
    Flag(5.9, 2.8, "2"),
    Flag(1.5, 3.4, "3"),
    Flag(0.45, 0.8, "4"),
    Flag(3.7, 3.2, "5"),
]
IN_RANGE = Challenge(
    "in-range",
    _("You rolled 2. Which flags can you reach? Mark them all."),
    table(red=tank(3.1, 2, "cannon"), roll=2),
    flags_in_reach(_RING),
    flags=_RING,
    aids=[ruler_to("red1", flag) for flag in _RING],
    teaches=[Rule.STEPS, Rule.TURN],
    look=_("Look at the rulers. Which flags are more than 2 steps away?"),
)

_PARKING = Flag(3.6, 2)
STOP_EARLY = Challenge(
    "stop-early",
    _("You rolled 6, but the flag is really close. Park on it and end your turn."),
    table(red=tank(1.5, 2, "cannon"), roll=6),
    Do(
        parks_on(_PARKING),
        wrong=["drive 1 0; end"],
    ),
    flags=[_PARKING],
    aids=[ruler_to("red1", _PARKING)],
    teaches=[Rule.TURN],
    look=_("Drive onto the flag, then tap “End the turn”."),
    look_at="flag",
    because=_("You can't save the spare steps for later."),
)

SIT_STILL = Challenge(
    "sit-still",
    _("You're the referee! Red rolls 4 and doesn't move at all. Is that allowed?"),
    table(red=tank(1.6, 2, "cannon"), blue=tank(5.6, 2, "cannon"), walls=[(2.6, 1, 3, 3)]),
    Referee("end", [Rule.ARMY, Rule.SHOT]),
    because=_("A tank doesn't have to move. Sometimes it's best to stay behind a wall."),
    opening="roll 4",
    teaches=[Rule.TURN],
    look=_("Does a 4 mean “exactly 4 steps” or “up to 4 steps”?"),
)

_HALVES = "drive 0.5 0; drive 0.5 0"
SHORT_STEPS = Challenge(
    "short-steps",
    _("Red rolls 4, then takes two half steps. How many steps are left?"),
    table(red=tank(2.5, 2, "cannon"), roll=4),
    Predict(lambda book, battle: book.after(battle, _HALVES).steps, numbers(0, 4), _HALVES),
    teaches=[Rule.STEPS],
    look=_("Count how many times the tank moves. Never mind how far it goes."),
    because=_("A half step uses up a whole one. That leaves 2 of the 4 steps."),
)

GIANT_STEP = Challenge(
    "giant-step",
    _("Red rolled 3 and drove like this. Can you spot the mistake?"),
    table(red=tank(1.4, 1.1, "cannon"), roll=3),
    FindMistake("drive 0.707 0.707; drive 1.8 0; drive 0 0.6"),
    teaches=[Rule.STEPS],
    look=_("Is any arrow longer than the tank?"),
    look_at="red1",
)

INTO_THE_WALL = Challenge(
    "into-the-wall",
    _("Red drives straight into the wall. How many armour boxes does it lose?"),
    table(red=tank(2.7, 2, "cannon"), walls=[(3.8, 0.9, 4.3, 3.1)], roll=2),
    damage_to("red1", "drive 1 0", most=3),
    teaches=[Rule.STEPS],
    look=_("Only tanks can damage a tank. Is there another tank here?"),
)

_BEHIND = Flag(4.9, 2.7)
DETOUR = Challenge(
    "detour",
    _("A wall is in the way. Drive round it to the flag."),
    table(red=tank(2, 2, "cannon"), walls=[(3.2, 1.95, 3.5, 4)], roll=5),
    drive_to(_BEHIND, "drive 1 0; drive 1 0; end"),
    flags=[_BEHIND],
    teaches=[Rule.STEPS],
    look=_(
        "Go round the top of the wall, and leave room for your whole circle. You can turn after "
        "every step."
    ),
    look_at="way315",
)

_PRIZE = Flag(3.6, 2.2)
WHICH_TANK = Challenge(
    "which-tank",
    _("You're going to roll 2. Which tank can reach the flag? Pick it and drive there."),
    table(
        red=[tank(2.1, 2.2, "cannon"), tank(5.7, 1.3, "light gun"), tank(6.4, 3.4, "light gun")],
        walls=[(2.8, 0.9, 3.1, 3.5)],
    ),
    Do(
        covers(_PRIZE),
        dice=[2],
        wrong=["pick red1; drive 1 0; drive 1 0; end"],
    ),
    flags=[_PRIZE],
    teaches=[Rule.TURN, Rule.STEPS],
    look=_("The nearest tank has a wall in its way. What about the others?"),
    look_at="flag",
)

SHARING = Challenge(
    "sharing",
    _("You're the referee! Red rolls 4 and shares the steps between two tanks. Is that allowed?"),
    table(red=[tank(1.6, 1, "cannon"), tank(1.6, 3, "cannon")], roll=4),
    Referee("drive 1 0; pick red2; drive 1 0", [Rule.ARMY, Rule.SHOT]),
    teaches=[Rule.TURN],
    look=_("Red picked tank 1 before rolling. Does any other tank move?"),
    look_at="red1",
)

_ERRANDS = [Flag(2.6, 2, "1"), Flag(5.2, 2, "2"), Flag(1.5, 2, "3")]
ERRANDS = Challenge(
    "errands",
    _("Can you collect all three flags in just 4 steps? Any order will do."),
    table(red=tank(3.8, 2, "cannon"), roll=4),
    Do(
        any_of(*map(covers, _ERRANDS)),
        via=[visits(flag) for flag in _ERRANDS],
        wrong=["drive -1 0; drive -1 0; end"],
    ),
    flags=_ERRANDS,
    teaches=[Rule.STEPS, Rule.TURN],
    look=_("You'll have to drive one way and then turn back. Do the short side first."),
    look_at="flag2",
)

_FAR_SIDE = Flag(4.6, 1.3)
GATES = Challenge(
    "gates",
    _("You have 5 steps to reach the flag. Which gap will you fit through?"),
    table(
        red=tank(1.7, 1.25, "cannon"),
        walls=[(3.4, 0, 3.7, 0.8), (3.4, 1.6, 3.7, 2), (3.4, 3.4, 3.7, 4)],
        roll=5,
    ),
    drive_to(_FAR_SIDE, "drive 1 0; drive 1 0; drive 1 0; end"),
    flags=[_FAR_SIDE],
    teaches=[Rule.STEPS],
    look=_("Your tank's circle is one step wide. Which gap is wider than that?"),
    look_at="red1",
)

# No tank has a weapon, and a wall parts the lanes, so there can be no shot and no ram.
CONTEST = race(
    _("Race Bolt! Reach flag 1 before Bolt reaches flag 2."),
    position(
        size=(10, 5),
        red=tank(1, 1),
        blue=tank(1, 4),
        walls=[
            (0, 2.35, 10, 2.65),
            *[(2.3, 0, 2.6, 0.8), (4.9, 1.55, 5.2, 2.35), (7.5, 0, 7.8, 0.8)],
            *[(1.8, 4.05, 2.1, 5), (3.7, 2.65, 4, 3.6), (5.6, 4.05, 5.9, 5), (7.5, 2.65, 7.8, 3.6)],
        ],
    ),
    BOLT,
    {"red": Flag(9.4, 1, "1"), "blue": Flag(9.4, 3.4, "2")},
)

CORE = (
    TOY,
    FIRST_STEP,
    STOP_EARLY,
    SHORT_STEPS,
    INTO_THE_WALL,
    DETOUR,
    WHICH_TANK,
    CONTEST,
)
BONUS = (
    IN_RANGE,
    SIT_STILL,
    GIANT_STEP,
    SHARING,
    ERRANDS,
    GATES,
)
CHAPTER = Chapter.with_bonus(_("Driving"), CORE, BONUS)
