"""The heist: the Tesla, the console and stealing. R12, R13 and R24."""

from robotutor.course.roboquest.authoring import (
    EVERY_STOP,
    foresee,
    has_ore,
    in_one_turn,
    lowest_die,
    where_ore_lies,
    with_dice,
)
from robotutor.course.roboquest.goals import (
    STEALS,
    WINS,
    event,
)
from robotutor.course.roboquest.rival_games import contest, first_ore_home, for_ore
from robotutor.course.roboquest.rivals import MAGNA
from robotutor.course.roboquest.toys.stops import StopsToy, Walk
from robotutor.i18n import _
from robotutor.roboquest import Board, Happening, Side, setup
from robotutor.rule import Rule
from robotutor.tutor.challenges import YES_NO, Challenge, all_of
from robotutor.tutor.challenges.goals import at_the_end
from robotutor.tutor.lesson import Chapter

STREET = Board.parse("""base-red  tesla-red  .           .
                        reactor   .          .           reactor
                        .         .          tesla-blue  base-blue""")
KEEPS_ORE = all_of(
    event(Happening.STOPPED), at_the_end(has_ore, _("You've lost the ore."), Rule.DROPPING)
)
GETS_AWAY = at_the_end(
    lambda state: state.robot_of("red").cell != STREET.base(Side.BLUE),
    _("You're still on Blue's base."),
    Rule.CONSOLE,
)
GETS_HOME = at_the_end(lambda state: state.on_own_base, _("You didn't get home."), Rule.TESLA)

CONTEST = contest(
    _("Steal Magna's ore! The first robot to bring an ore home wins."),
    setup(STREET, ore="a1 d3"),
    MAGNA,
    for_ore,
    first_ore_home,
    teaches=[Rule.LOOSE_ORE, Rule.TESLA, Rule.CONSOLE],
)

CORE = (
    StopsToy(
        _("You've got Blue's ore! Choose a roll. Can you get out? What if the Tesla is off?"),
        STREET,
        Walk("d3", 2, ore=True),
        "tesla_off",
    ).named("toy"),
    Challenge(
        "help-yourself",
        _("You're on Blue's base, and nobody's home. Grab the ore!"),
        setup(STREET, red="d3", ore="d3", stopped=True),
        in_one_turn(STEALS, guided=True, wrong=["end turn"]),
        teaches=[Rule.LOOSE_ORE],
        look=_("The ore is right under your wheel."),
        look_at="d3",
        because=_("Now Blue has to find another one."),
    ),
    Challenge(
        "the-back-door",
        _("You rolled 4. Get into Blue's base and steal the ore."),
        setup(STREET, red="b2", ore="d3", roll=4),
        in_one_turn(STEALS, wrong=["step b3; step c3"]),
        teaches=[Rule.TESLA, Rule.LOOSE_ORE, Rule.REACTOR],
        look=_("There are two ways in. One is safe as long as you aren't carrying ore."),
        look_at="c3 d2",
    ),
    Challenge(
        "zapped",
        _("You step on Blue's Tesla while carrying ore. Tap where the ore ends up."),
        setup(STREET, red="d3, ore", roll=3),
        foresee("step c3", where_ore_lies),
        teaches=[Rule.DROPPING, Rule.TESLA],
        look=_("The Tesla sends you home, but it doesn't send anything with you."),
        because=_("You had already stepped onto the Tesla, so that's where the ore stays."),
        look_at="c3",
    ),
    Challenge(
        "crack-the-console",
        _("You try the console. What's the smallest roll that switches the Tesla off?"),
        setup(STREET, red="d3, ore"),
        lowest_die(lambda state: state.tesla_off, "use console"),
        teaches=[Rule.CONSOLE],
        because=_("You need a 5 or a 6, so it works about one time in three."),
        look=_("It's just as hard as hitting with a rocket."),
        look_at="c3",
    ),
    Challenge(
        "the-getaway",
        _("Your turn begins on Blue's base. Get out with the ore!"),
        setup(STREET, red="d3, ore"),
        in_one_turn(
            all_of(KEEPS_ORE, GETS_AWAY),
            6,
            3,
            wrong=["use console; step d2", "skip console; step c3"],
        ),
        teaches=[Rule.CONSOLE, Rule.REACTOR],
        look=_(
            "It never hurts to try the console. But it only switches off the Tesla, not the "
            "reactor."
        ),
        look_at="c3",
    ),
    Challenge(
        "sit-tight",
        _("The console didn't work, and then you rolled 4. Don't lose the ore!"),
        setup(STREET, red="d3, ore"),
        in_one_turn(KEEPS_ORE, wrong=["step c3", "step d2"]),
        opening="use console; roll 2; roll 4",
        teaches=[Rule.BASES, Rule.CONSOLE],
        look=_("Both ways out are dangerous. Do you have to leave the base at all?"),
        look_at="d3",
        because=_("Next turn you can try the console again."),
    ),
    CONTEST,
)

BONUS = (
    Challenge(
        "two-towers",
        _("You rolled 2. Mark every cell where you can stop without being zapped."),
        setup(
            """.  tesla-red  .  tesla-blue  .
               .  .          .  .           .""",
            red="c1",
            roll=2,
        ),
        EVERY_STOP,
        teaches=[Rule.TESLA],
        look=_("One tower is your friend. The other won't let you through."),
        look_at="b1 d1",
    ),
    Challenge(
        "free-ride",
        _("You need repairs, but you only rolled 1. Can you get home this turn?"),
        setup(STREET, red="c2, no arms", roll=1),
        in_one_turn(GETS_HOME, wrong=["step b2"]),
        teaches=[Rule.TESLA],
        look=_("Which cell sends you home without hurting you?"),
        look_at="c3",
        because=_("With no ore to lose, a zap is a free ride."),
    ),
    Challenge(
        "back-on",
        _("The Tesla is off, but you stay on the base. Is it still off next turn?"),
        setup(STREET, red="d3, ore"),
        foresee("stop; end turn", lambda state: state.tesla_off, YES_NO),
        opening="use console; roll 5; roll 1",
        teaches=[Rule.CONSOLE],
        look=_("How long does the Tesla stay off?"),
        look_at="c3",
        because=_("The Tesla comes back on when your turn ends."),
    ),
    Challenge(
        "stop-thief",
        _("Blue is on your base, holding ore! You rolled 2. Can you win this turn?"),
        setup(STREET, red="c2", blue="a1, ore", ore="a1", roll=2),
        in_one_turn(
            WINS,
            5,
            wrong=["step b2; step b3"],
        ),
        teaches=[Rule.VICTORY, Rule.DROPPING, Rule.OWN_WEAPON],
        look=_("If Blue dropped that ore, where would it fall?"),
        look_at="a1",
        because=_("Any ore on your base counts, however it got there."),
    ),
    Challenge(
        "the-perfect-crime",
        _(
            "Steal the ore and win. You can see your rolls, and each try at the console uses one "
            "up."
        ),
        setup(STREET, red="a1", ore="a1 d3"),
        with_dice(
            WINS,
            6,
            2,
            4,
            5,
            6,
            wrong=[
                "step b1; step c1; step c2; step d2; step d3; stop; pick up; skip console; stop; "
                "end turn; use console; stop; end turn; use console"
            ],
        ),
        teaches=[Rule.CONSOLE, Rule.LOOSE_ORE, Rule.BASES],
        look=_("Which roll is high enough for the console? Wait on Blue's base until it comes up."),
        look_at="d3",
    ),
)

CHAPTER = Chapter.with_bonus(_("The heist"), CORE, BONUS)
