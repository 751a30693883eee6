"""Guards, damage and repair. R20-R23."""

from robotutor.course.roboquest.authoring import (
    arm_options,
    arms_of,
    chance_of,
    foresee,
    icon_of,
    in_one_turn,
    is_allowed,
    lowest_die,
    with_dice,
)
from robotutor.course.roboquest.goals import (
    FIRES,
    PICKS_UP,
    event,
)
from robotutor.course.roboquest.reasons.questions import PartsToBuild
from robotutor.course.roboquest.rival_games import contest, first_with_both_arms, for_arms
from robotutor.course.roboquest.rivals import SPARKY
from robotutor.course.roboquest.rulebook import RoboQuestRulebook
from robotutor.course.roboquest.toys.damage import DamageToy
from robotutor.course.roboquest.toys.sandbox import Sandbox
from robotutor.i18n import _
from robotutor.roboquest import Happening, Part, Phase, State, setup
from robotutor.rule import Rule
from robotutor.tutor.challenges import BetterChance, Challenge, Predict, numbers
from robotutor.tutor.challenges.goals import first_needs, needed
from robotutor.tutor.lesson import Chapter

OUTPOST = """base-red  .          .        factory4
             .         turret3x2  .        .
             .         .          tank4x3  ."""


AT_THE_TANK = setup(". tank4x3 .", red="a1", roll=1).after("step b1")


def _turns_to_be_whole(book: RoboQuestRulebook, state: State) -> int | None:
    """None if the rulebook never mends the robot this way, as a misreading may not."""
    state, turns = book.after(state, "rebuild"), 1
    while missing := state.robot.missing_arms:
        state, turns = book.after(state, f"roll 1; stop; repair {missing[0]}"), turns + 1
        if state.robot.missing_arms == missing:
            return None
    return turns


CONTEST = contest(
    _("Get both your arms back before Sparky does!"),
    setup(
        """base-blue  .          .  factory4  .  .          base-red
           .          turret3x1  .  .         .  turret3x1  .
           .          .          .  tank4x2   .  .          .
           .          .          .  factory5  .  .          .""",
        red="a4, no arms",
        blue="g4, no arms",
    ),
    SPARKY,
    for_arms,
    first_with_both_arms,
    teaches=[Rule.REPAIR, Rule.FACTORY, Rule.GUARDS],
)

CORE = (
    DamageToy(
        _("Don't worry, it doesn't hurt! Which part comes off first, and which comes next?"),
        setup("base-red . .", red="c1, ore"),
    ).named("toy"),
    Challenge(
        "the-last-hit",
        _("Blue has no arms left. Tap Blue, and see what one more hit does."),
        setup(". . base-blue", red="a1", blue="b1, no arms", stopped=True),
        in_one_turn(
            first_needs(FIRES, event(Happening.DAMAGED, part=Part.BODY)),
            4,
            guided=True,
            wrong=["end turn"],
        ),
        teaches=[Rule.DAMAGE],
        look=_("Blue is close enough for your weapon arm."),
        look_at="b1",
        because=_("Nobody can shoot Blue now. But Blue will be back!"),
    ),
    Sandbox(
        _("You've stopped on a turret! Choose each roll, and see how the fight goes."),
        setup(OUTPOST, red="b1", roll=1).after("step b2"),
    ).named("fight"),
    Challenge(
        "run-the-gauntlet",
        _("You roll 3 and walk past both guards to the flag. Which arms do you have left?"),
        setup(". turret3x2 tank4x3 .", red="a1", roll=3),
        foresee("step b1; step c1; step d1", arms_of("red"), arm_options("red")),
        flags=["d1"],
        teaches=[Rule.GUARDS],
        look=_("Guards are slow. Do you stop on either of them?"),
        because=_("Guards never fire if you just walk through."),
        look_at="b1 c1",
    ),
    Challenge(
        "through-the-armour",
        _("You stop on a tank with armour 4. What's the smallest roll that switches it off?"),
        AT_THE_TANK,
        lowest_die(lambda state: state.phase is Phase.ACT),
        teaches=[Rule.GUARDS],
        because=_("You have to roll higher than the armour."),
        look=_("The blue shield shows its armour. You have to beat that number."),
        look_at="b1",
    ),
    Challenge(
        "three-shells",
        _("The tank is still on! Its shells roll 6, 2 and 5. Which arms do you have left?"),
        AT_THE_TANK,
        foresee("roll 6; roll 2; roll 5", arms_of("red"), arm_options("red")),
        opening="roll 2",
        teaches=[Rule.GUARDS, Rule.DAMAGE],
        look=_("Two shells hit. But how many parts can one guard knock off?"),
        because=_("A guard never knocks off more than one part at a time."),
        look_at="b1",
    ),
    Challenge(
        "pit-stop",
        _("You rolled 2. Go home and get back the arm that carries ore."),
        setup(
            """base-red  .  base-blue
               .         .  .""",
            red="b2, no arms",
            roll=2,
        ),
        in_one_turn(
            needed(
                event(Happening.REPAIRED, part=Part.FREE_ARM),
                _("You still don't have your free arm."),
                Rule.REPAIR,
            ),
            wrong=["step b1; step c1", "step b1; step a1; repair weapon arm"],
        ),
        teaches=[Rule.REPAIR],
        look=_("Only your own base has your spare parts."),
        look_at="a1",
    ),
    Challenge(
        "factory-luck",
        _("This factory has a 4 on it. What's the smallest roll that gets you an arm?"),
        setup(". factory4 .", red="b1, no free arm", stopped=True),
        lowest_die(lambda state: state.robot.free_arm, "use factory"),
        teaches=[Rule.FACTORY],
        because=_("Rolling the number on the factory is enough."),
        look=_("A factory isn't a guard, so you don't have to beat its number."),
        look_at="b1",
    ),
    CONTEST,
)

BONUS = (
    Challenge(
        "which-arm-goes",
        _("Blue is as good as new. You shoot and roll 5. What does Blue have left?"),
        setup(". . .", red="a1", blue="b1", stopped=True),
        foresee("shoot; roll 5", arms_of("blue"), arm_options("blue")),
        teaches=[Rule.DAMAGE],
        look=_("A robot hangs on to its gun for as long as it can."),
        look_at="b1",
    ),
    Challenge(
        "one-armed-gunner",
        _("You only have your free arm left. Can you fire the cannon at Blue?"),
        setup("cannon2 . .", red="a1, no weapon arm", blue="c1", stopped=True),
        is_allowed("fire"),
        teaches=[Rule.ROBOT, Rule.CANNONS],
        because=_("Either arm can work a cannon or a rocket."),
        look=_("The cannon has its own barrel. You only have to press the button."),
        look_at="a1",
    ),
    Challenge(
        "back-from-scrap",
        _(
            "Your robot has been knocked off the board. How many turns will it take to get every "
            "part back?"
        ),
        setup("base-red . .", red="off the board"),
        Predict(
            _turns_to_be_whole,
            numbers(1, 4),
            reason=lambda state, _key: PartsToBuild(state),
        ),
        teaches=[Rule.REPAIR, Rule.DAMAGE],
        because=_("The body takes one turn, and each arm takes another."),
        look=_("Count the parts: a body and the arms. How many come back in one turn?"),
        look_at="a1",
    ),
    Challenge(
        "the-lesser-evil",
        _("You rolled 1, and you have no weapon arm. Where are you less likely to get hit?"),
        setup("turret5x1 . tank1x2", red="b1, no weapon arm", roll=1),
        BetterChance(
            [
                chance_of(
                    "step a1",
                    lambda state: not state.robot.free_arm,
                    _("On the turret"),
                    icon_of("turret5x1"),
                ),
                chance_of(
                    "step c1",
                    lambda state: not state.robot.free_arm,
                    _("On the tank"),
                    icon_of("tank1x2"),
                ),
            ],
            lowest=True,
        ),
        teaches=[Rule.GUARDS],
        look=_("Without a weapon arm you can't switch a guard off, so just count the shells."),
        look_at="a1 c1",
        because=_("With a weapon arm it would be the other way round!"),
    ),
    Challenge(
        "limping-home",
        _("You have no arms, but you can see your next rolls. Find a way to pick up the ore."),
        setup(
            """factory5  .  .     turret3x1
               .         .  rock  .
               factory3  .  .     factory4""",
            red="b2, no arms",
            ore="d2",
        ),
        with_dice(
            PICKS_UP,
            2,
            4,
            4,
            wrong=["step b1; step a1; use factory; step b1; step c1; step d1; step d2; pick up"],
        ),
        teaches=[Rule.FACTORY, Rule.ROBOT],
        look=_(
            "Your second roll is for the factory. Where is it high enough? And which arm do you "
            "need?"
        ),
        look_at="a1 a3 d3",
    ),
)

CHAPTER = Chapter.with_bonus(_("Guards, damage and repair"), CORE, BONUS)
