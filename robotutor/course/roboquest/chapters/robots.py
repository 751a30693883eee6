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


CORE = (
    Explorer(
        _("Welcome to the junk planet! Tap anything to find out what it is."),
        setup(PLANET, red="b2", blue="e3", ore="d2"),
    ).named("toy"),
    Challenge(
        "bring-it-home",
        _("You're carrying ore, and you rolled 1. Tap your base to bring it home."),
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
        _("You have one ore on your base and another in your claw. Have you won yet?"),
        setup(ARENA, red="c2, ore", blue="d3", ore="a1"),
        Predict(
            lambda _book, state: state.winner is Side.RED,
            YES_NO,
            reason=lambda state, _key: OreAtHome(state),
        ),
        teaches=[Rule.VICTORY],
        look=_("Only count the ore that's already on your base."),
        look_at="a1",
        because=_("Ore doesn't count until it's on your base."),
    ),
    Challenge(
        "who-starts",
        _("It's your first game. Red rolled 2, and Blue rolled 5. Who goes first?"),
        start(ARENA),
        who_starts(2, 5),
        opening="roll 2; roll 5",
        teaches=[Rule.START],
        look=_("Look at the two dice under the board. Which one has more dots?"),
    ),
    Challenge(
        "hands-full",
        _("You're carrying one ore, and you've found another. Can you pick it up too?"),
        setup(
            """.  .  .
               .  .  .""",
            red="b1, ore",
            ore="b1",
            stopped=True,
        ),
        is_allowed("pick up"),
        teaches=[Rule.ROBOT],
        look=_("Look at your claw. Is there room for more?"),
        look_at="b1",
        because=_("That's why it takes two trips to win."),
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
        look=_("One robot still has its claw, and the other still has its gun."),
    ),
    Challenge(
        "one-thing-only",
        _("Blue is about to win, and you only get one action. Make Blue drop that ore!"),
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
        look=_("You could dig, but would that stop Blue?"),
        look_at="b1",
    ),
)

BONUS = (
    Challenge(
        "the-winning-walk",
        _("You rolled 2. Can you win the game? Tap one step at a time."),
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
        look=_("You already have one ore here. Bring the other one!"),
        look_at="a2",
    ),
    Challenge(
        "a-tie",
        _("You both rolled 4. Who goes first?"),
        start(ARENA),
        who_starts(4, 4),
        opening="roll 4; roll 4",
        teaches=[Rule.START],
        look=_("Did one of you roll higher than the other?"),
        because=_("When it's a tie, you both roll again."),
    ),
    Challenge(
        "the-rematch",
        _("This game is over. Who goes first in the next one?"),
        setup(ARENA, red="b2", blue="d3", ore="a1 d3 d3"),
        Predict(
            lambda _book, state: next_game(state).side,
            STARTERS,
            reason=lambda state, _key: LoserStarts(state),
        ),
        teaches=[Rule.START, Rule.VICTORY],
        look=_("Count the ore on each base. Who lost?"),
        look_at="a1 d3",
        because=_("Whoever lost gets to go first next time."),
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
        look=_("How many times does Red dig in this one turn?"),
        look_at="b1",
    ),
    Challenge(
        "two-trips",
        _("You're going to roll 3, 3, 1 and 1. Bring both pieces of ore home to win."),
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
        look=_("Which ore is close enough to reach with a 1? Save that one for later."),
        look_at="b1 c2",
    ),
)

CHAPTER = Chapter.with_bonus(_("Meet the robots"), CORE, BONUS)
