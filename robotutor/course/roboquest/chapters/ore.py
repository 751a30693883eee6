"""Ore and reactors: digging, picking up, dropping and blowing up. R11, R12, R14 and R15."""

from robotutor.course.roboquest.art import ORE_ICON
from robotutor.course.roboquest.authoring import (
    EVERY_STOP,
    chance_of,
    foresee,
    has_ore,
    icon_of,
    in_one_turn,
    where_ore_lies,
    where_red_is,
    with_dice,
)
from robotutor.course.roboquest.goals import DELIVERS, DIGS
from robotutor.course.roboquest.toys.one_die import DieToy
from robotutor.course.roboquest.toys.stops import StopsToy, Walk
from robotutor.i18n import _
from robotutor.roboquest import Board, Side, setup
from robotutor.rule import Rule
from robotutor.tutor.challenges import YES_NO, BetterChance, Challenge, numbers
from robotutor.tutor.lesson import Chapter

POWER_PLANT = Board.parse("""base-red  .        .  .        .
                             .         reactor  .  rock     .
                             .         .        .  reactor  mine
                             .         .        .  .        .""")
GATE = """.  .     reactor  .  .
          .  rock  .        .  ."""

LESSONS = (
    StopsToy(
        _("Take the ore away, then give it back. What changes near the reactors?"),
        POWER_PLANT,
        Walk("c3", 2, ore=True),
        "ore",
    ).named("toy"),
    Challenge(
        "first-dig",
        _("You have stopped on a mine. Tap “Dig”!"),
        setup(
            """.  mine  .
               .  .     .""",
            red="b1",
            stopped=True,
        ),
        in_one_turn(DIGS, 5, guided=True, wrong=["end turn"]),
        teaches=[Rule.MINE],
        look=_("The button has a picture of this cell on it."),
        look_at="b1",
    ),
    DieToy(
        _("Red digs. Try every die. Which ones find ore?"),
        setup(". mine .", red="b1", stopped=True).after("mine"),
        _("Ore"),
    ).named("dice"),
    Challenge(
        "unlucky-dig",
        _("You dig, and you roll 3. Do you get any ore?"),
        setup("mine . .", red="a1", stopped=True),
        foresee("mine; roll 3", has_ore, YES_NO),
        teaches=[Rule.MINE],
        look=_("Only the three biggest numbers find ore. Is 3 one of them?"),
        look_at="a1",
    ),
    Challenge(
        "the-right-mine",
        _("You rolled 4. Only one mine is right for that roll. Dig there."),
        setup(
            """.  mine  .     .
               .  .     mine  .
               .  .     mine  .""",
            red="a1",
            roll=4,
        ),
        in_one_turn(DIGS, 4, wrong=["step b1; mine"]),
        teaches=[Rule.MINE, Rule.EXACT_MOVE],
        look=_("Walking through a mine is no use. Count the steps to each one."),
        look_at="b1 c2 c3",
    ),
    Challenge(
        "a-sure-thing",
        _("You rolled 1. Which is more likely to get you ore this turn?"),
        setup(
            """mine  .  .
               .     .  .""",
            red="b1",
            ore="c1",
            roll=1,
        ),
        BetterChance(
            [
                chance_of("step a1; mine", has_ore, _("Dig in the mine"), icon_of("mine")),
                chance_of("step c1; pick up", has_ore, _("Pick up the loose ore"), ORE_ICON),
            ]
        ),
        teaches=[Rule.LOOSE_ORE, Rule.MINE],
        look=_("One of these needs a lucky die. The other needs no die at all."),
        look_at="a1 c1",
    ),
    Challenge(
        "butterfingers",
        _("You shoot, roll 6 and knock off Blue's free arm. Tap where the ore ends up."),
        setup(
            """base-red  .  .  .
               mine      .  .  base-blue""",
            red="b1",
            blue="c1, ore",
            stopped=True,
        ),
        foresee("shoot; roll 6", where_ore_lies),
        teaches=[Rule.DROPPING],
        look=_("Ore has no legs. What does it do when nothing holds it?"),
        look_at="c1",
    ),
    Challenge(
        "straight-through",
        _("You rolled 2, and walk through your base to c1. How much ore is on the base now?"),
        setup(". base-red .", red="a1, ore", ore="b1", roll=2),
        foresee("step b1; step c1", lambda state: state.score(Side.RED), numbers(0, 2)),
        teaches=[Rule.VICTORY],
        look=_("Does your robot stop on the base?"),
        look_at="b1",
        because=_("Stopping on the base would have won the game!"),
    ),
    Challenge(
        "empty-handed",
        _("You have no ore, and you rolled 3. Mark every cell where you can stop safely."),
        setup(GATE, red="a1", roll=3),
        EVERY_STOP,
        teaches=[Rule.REACTOR],
        look=_("Do you have anything that could explode here?"),
        look_at="c1",
    ),
    Challenge(
        "hot-cargo",
        _("Now you carry ore, and you rolled 2. Mark every cell where you can stop safely."),
        setup(
            """.  .  reactor  .
               .  .  .        .
               .  .  .        .""",
            red="b1, ore",
            roll=2,
        ),
        EVERY_STOP,
        teaches=[Rule.REACTOR],
        look=_("No safe walk can touch this cell, even for a moment."),
        look_at="c1",
    ),
    Challenge(
        "boom",
        _("You rolled 3, and step on the reactor with ore. Tap where your robot ends up."),
        setup(
            """.         .  .  reactor  .
               base-red  .  .  .        .""",
            red="e1, ore",
            roll=3,
        ),
        foresee("step d1", where_red_is),
        teaches=[Rule.REACTOR],
        look=_("The walk ends on the reactor, with a very big bang."),
        look_at="d1",
        because=_("That ore is gone for good."),
    ),
    Challenge(
        "the-safe-road",
        _("You rolled 5. Get your ore home in one piece."),
        setup(
            """base-red  reactor  .  .
               .         .        .  reactor
               .         reactor  .  .""",
            red="d1, ore",
            roll=5,
        ),
        in_one_turn(DELIVERS, wrong=["step c1; step b1"]),
        teaches=[Rule.REACTOR, Rule.VICTORY],
        look=_("There is one gap between the reactors."),
        look_at="b2",
    ),
    Challenge(
        "there-and-back",
        _("You know all the dice, even the mine's. Dig one ore and bring it home."),
        setup(
            """base-red  reactor  .        mine
               .         rock     reactor  .
               .         .        reactor  jetpack5
               .         mine     reactor  .""",
            red="a1",
        ),
        with_dice(DELIVERS, 3, 5, 2, wrong=["step b1; step c1; step d1; mine; step c1; step b1"]),
        teaches=[Rule.REACTOR, Rule.JETPACK, Rule.MINE],
        look=_("The way out need not be the way back. Reactors cannot reach you in the air."),
        look_at="d3",
    ),
)

CHAPTER = Chapter(_("Ore and reactors"), LESSONS)
