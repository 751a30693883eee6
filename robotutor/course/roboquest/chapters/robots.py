"""Meet the robots: who starts, who wins, two arms and one action. R1-R3 and R9."""

from robotutor.course.roboquest.authoring import (
    STARTERS,
    in_one_turn,
    is_allowed,
    who_starts,
    with_dice,
)
from robotutor.course.roboquest.goals import (
    DELIVERS,
    FIRES,
    WINS,
    event,
)
from robotutor.course.roboquest.reasons.questions import LoserStarts, NoWeaponArm, OreAtHome
from robotutor.course.roboquest.toys.explorer import Explorer
from robotutor.i18n import _
from robotutor.roboquest import Board, Happening, Side, next_game, setup, start
from robotutor.rule import Rule
from robotutor.tutor.challenges import YES_NO, Challenge, FindMistake, Predict
from robotutor.tutor.challenges.goals import first_needs
from robotutor.tutor.lesson import Chapter

PLANET = """base-red  tesla-red  .        rock    teleport    mine
            reactor   .          cannon2  .       turret3x2   .
            jetpack3  tank4x3    .        bunker  .           reactor
            teleport  factory4   rocket5  .       tesla-blue  base-blue"""
ARENA = Board.parse("""base-red  tesla-red  .           mine
                       reactor   .          .           reactor
                       mine      .          tesla-blue  base-blue""")


LESSONS = (
    Explorer(
        _("Welcome to the junk planet! Tap anything to find out what it is."),
        setup(PLANET, red="b2", blue="e3", ore="d2"),
    ).named("toy"),
    Challenge(
        "bring-it-home",
        _("You have ore, and you rolled 1. Tap your base to take it home."),
        setup(
            """base-red  .  base-blue
               .         .  .""",
            red="b1, ore",
            roll=1,
        ),
        in_one_turn(DELIVERS, guided=True, wrong=["step c1"]),
        teaches=[Rule.VICTORY],
        look=_("Your base is red, like your robot."),
        look_at="a1",
    ),
    Challenge(
        "won-yet",
        _("One ore is on your base, and one is in your arm. Have you won?"),
        setup(ARENA, red="c2, ore", blue="d3", ore="a1"),
        Predict(
            lambda _book, state: state.winner is Side.RED,
            YES_NO,
            reason=lambda state, _key: OreAtHome(state),
        ),
        teaches=[Rule.VICTORY],
        look=_("Count only the ore that lies on your base."),
        look_at="a1",
        because=_("Ore counts only when it lies on your base."),
    ),
    Challenge(
        "the-winning-walk",
        _("You rolled 2. Take two steps, one tap each, and win the game!"),
        setup(
            """.         .  base-blue
               base-red  .  .""",
            red="c2, ore",
            blue="c1",
            ore="a2 c1",
            roll=2,
        ),
        in_one_turn(WINS, wrong=["step b2; step b1; end turn"]),
        teaches=[Rule.VICTORY],
        look=_("One ore is waiting here for its friend."),
        look_at="a2",
    ),
    Challenge(
        "who-starts",
        _("A first game! Red rolled 2, and Blue rolled 5. Who starts?"),
        start(ARENA),
        who_starts(2, 5),
        opening="roll 2; roll 5",
        teaches=[Rule.START],
        look=_("Look at the two dice under the board. Which has more dots?"),
    ),
    Challenge(
        "a-tie",
        _("This time Red rolled 4, and Blue rolled 4 too. What now?"),
        start(ARENA),
        who_starts(4, 4),
        opening="roll 4; roll 4",
        teaches=[Rule.START],
        look=_("Is either die higher than the other?"),
        because=_("After a tie, both roll again."),
    ),
    Challenge(
        "the-rematch",
        _("This game is over. Who starts the next one?"),
        setup(ARENA, red="b2", blue="d3", ore="a1 d3 d3"),
        Predict(
            lambda _book, state: next_game(state).side,
            STARTERS,
            reason=lambda state, _key: LoserStarts(state),
        ),
        teaches=[Rule.START, Rule.VICTORY],
        look=_("Count the ore on each base. Who has lost?"),
        look_at="a1 d3",
        because=_("The loser starts the next game."),
    ),
    Challenge(
        "hands-full",
        _("You carry one ore, and you stand on another. May you pick it up?"),
        setup(
            """.  .  .
               .  .  .""",
            red="b1, ore",
            ore="b1",
            stopped=True,
        ),
        is_allowed("pick up"),
        teaches=[Rule.ROBOT],
        look=_("Look at your arms. Is either of them empty?"),
        look_at="b1",
        because=_("So it takes two trips to win."),
    ),
    Challenge(
        "who-can-shoot",
        _("Each robot has lost an arm. Tap the one that can still shoot."),
        setup(". .", red="a1, no weapon arm", blue="b1, no free arm"),
        Predict(
            lambda _book, state: state.cell if state.robot.can_shoot else state.enemy_cell,
            reason=lambda _state, cell: NoWeaponArm(cell),
        ),
        teaches=[Rule.ROBOT],
        look=_("One arm ends in a claw. The other ends in a gun."),
    ),
    Challenge(
        "one-thing-only",
        _("Blue is about to win! You get just one action. Make Blue drop the ore."),
        setup(
            """mine  .  base-blue
               .     .  .""",
            red="a1",
            blue="b1, ore",
            ore="c1",
            stopped=True,
        ),
        in_one_turn(
            first_needs(FIRES, event(Happening.DROPPED)),
            6,
            wrong=["mine", "end turn"],
        ),
        teaches=[Rule.ONE_ACTION],
        look=_("Digging is tempting. But which action does something to Blue?"),
        look_at="b1",
    ),
    Challenge(
        "greedy-digger",
        _("Red is in a hurry to find ore. Which move breaks a rule?"),
        setup(
            """.  mine  .
               .  .     .""",
            red="a1",
            roll=1,
        ),
        FindMistake("step b1; mine; roll 2; mine"),
        teaches=[Rule.ONE_ACTION],
        look=_("Count what Red does after stopping on the mine."),
        look_at="b1",
    ),
    Challenge(
        "two-trips",
        _("You will roll 3, 3, 1 and 1. Fetch both pieces of ore, and win."),
        setup(
            """base-red  .  .
               .         .  .""",
            red="a1",
            ore="b1 c2",
        ),
        with_dice(
            WINS,
            3,
            3,
            1,
            1,
            wrong=[
                "step a2; step b2; step b1; pick up; step a1; stop; end turn; step b1; end turn; "
                "step a1; end turn"
            ],
        ),
        teaches=[Rule.VICTORY, Rule.ROBOT],
        look=_("Which ore could you still fetch with a 1? Leave it for later."),
        look_at="b1 c2",
    ),
)

CHAPTER = Chapter(_("Meet the robots"), LESSONS)
