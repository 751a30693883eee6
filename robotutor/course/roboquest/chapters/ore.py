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
from robotutor.course.roboquest.rival_games import contest, first_ore_home, for_ore
from robotutor.course.roboquest.rivals import RUSTY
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

CONTEST = contest(
    _("Get one ore home before Rusty does. Keep it away from the reactors!"),
    setup(
        """base-red  .        .     rock  .     .        base-blue
           .         .        .     rock  .     .        .
           .         reactor  .     rock  .     reactor  .
           .         .        .     rock  .     .        .
           mine      .        mine  rock  mine  .        mine""",
        ore="b5 f5",
    ),
    RUSTY,
    for_ore,
    first_ore_home,
    teaches=[Rule.MINE, Rule.LOOSE_ORE, Rule.REACTOR],
)

CORE = (
    StopsToy(
        _("Take the ore away, then give it back. What changes near the reactors?"),
        POWER_PLANT,
        Walk("c3", 2, ore=True),
        "ore",
    ).named("toy"),
    Challenge(
        "first-dig",
        _("You've stopped on a mine. Tap “Dig”!"),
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
        _("Red is digging. Try every number on the die. Which ones find ore?"),
        setup(". mine .", red="b1", stopped=True).after("mine"),
        _("Ore"),
    ).named("dice"),
    Challenge(
        "unlucky-dig",
        _("You dig and roll 3. Do you find any ore?"),
        setup("mine . .", red="a1", stopped=True),
        foresee("mine; roll 3", has_ore, YES_NO),
        teaches=[Rule.MINE],
        look=_("Only the three biggest numbers find ore. Is 3 one of them?"),
        look_at="a1",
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
        look=_("For one of these you need a lucky roll. For the other, you don't roll at all."),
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
        look=_("Ore has no legs! What happens when nobody is holding it?"),
        look_at="c1",
    ),
    Challenge(
        "boom",
        _("Oops! You step on the reactor while carrying ore. Tap where your robot ends up."),
        setup(
            """.         .  .  reactor  .
               base-red  .  .  .        .""",
            red="e1, ore",
            roll=3,
        ),
        foresee("step d1", where_red_is),
        teaches=[Rule.REACTOR],
        look=_("There's a big bang right here. Where does it throw you?"),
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
        look=_("Look for the gap between the reactors."),
        look_at="b2",
    ),
    CONTEST,
)

BONUS = (
    Challenge(
        "the-right-mine",
        _("You rolled 4. You can only stop on one of these mines. Go and dig there!"),
        setup(
            """.  mine  .     .
               .  .     mine  .
               .  .     mine  .""",
            red="a1",
            roll=4,
        ),
        in_one_turn(DIGS, 4, wrong=["step b1; mine"]),
        teaches=[Rule.MINE, Rule.EXACT_MOVE],
        look=_("You have to stop on a mine to dig. Count the steps to each one."),
        look_at="b1 c2 c3",
    ),
    Challenge(
        "straight-through",
        _("You roll 2 and walk through your base to c1. How much ore is on your base then?"),
        setup(". base-red .", red="a1, ore", ore="b1", roll=2),
        foresee("step b1; step c1", lambda state: state.score(Side.RED), numbers(0, 2)),
        teaches=[Rule.VICTORY],
        look=_("Does your robot stop on the base?"),
        look_at="b1",
        because=_("Stopping on the base would have won the game!"),
    ),
    Challenge(
        "empty-handed",
        _("You aren't carrying ore, and you rolled 3. Mark every cell where you can stop safely."),
        setup(GATE, red="a1", roll=3),
        EVERY_STOP,
        teaches=[Rule.REACTOR],
        look=_("Are you carrying anything that could explode here?"),
        look_at="c1",
    ),
    Challenge(
        "hot-cargo",
        _("You're carrying ore, and you rolled 2. Mark every cell where you can stop safely."),
        setup(
            """.  .  reactor  .
               .  .  .        .
               .  .  .        .""",
            red="b1, ore",
            roll=2,
        ),
        EVERY_STOP,
        teaches=[Rule.REACTOR],
        look=_("Keep off this cell! You can't even run across it safely."),
        look_at="c1",
    ),
    Challenge(
        "there-and-back",
        _(
            "You can see all your rolls, even the one for digging. Dig up some ore and bring it "
            "home."
        ),
        setup(
            """base-red  reactor  .        mine
               .         rock     reactor  .
               .         .        reactor  jetpack5
               .         mine     reactor  .""",
            red="a1",
        ),
        with_dice(DELIVERS, 3, 5, 2, wrong=["step b1; step c1; step d1; mine; step c1; step b1"]),
        teaches=[Rule.REACTOR, Rule.JETPACK, Rule.MINE],
        look=_("You don't have to come back the same way. Reactors can't hurt you in the air!"),
        look_at="d3",
    ),
)

CHAPTER = Chapter.with_bonus(_("Ore and reactors"), CORE, BONUS)
