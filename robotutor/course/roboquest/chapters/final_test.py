"""The RoboQuest test: every rule, mixed, with turns to referee."""

from robotutor.course.roboquest import GAME
from robotutor.course.roboquest.art import arm_icon
from robotutor.course.roboquest.authoring import (
    EVERY_STOP,
    chance_of,
    foresee,
    icon_of,
    is_damaged,
    where_red_is,
)
from robotutor.course.roboquest.goals import WINS
from robotutor.course.roboquest.rival_games import contest, for_ore
from robotutor.course.roboquest.rivals import MAGNA
from robotutor.course.roboquest.toys.sandbox import Sandbox
from robotutor.i18n import _
from robotutor.roboquest import (
    Action,
    Part,
    Phase,
    State,
    setup,
)
from robotutor.roboquest.cells import offset
from robotutor.rule import Rule
from robotutor.tutor.certificate import certificate_lesson
from robotutor.tutor.challenges import BetterChance, Challenge, Do, FindMistake, Referee
from robotutor.tutor.lesson import Chapter

PRACTICE_GROUND = """base-red  tesla-red  .        teleport    mine
                     reactor   .          cannon2  .           bunker
                     jetpack3  .          rock     .           reactor
                     mine      teleport   .        tesla-blue  base-blue"""


def _head_home(state: State) -> Action:
    """Blue's next action: it walks towards its base by the safest way, and does nothing else."""
    if state.phase is not Phase.WALK:
        return state.actions()[-1]
    stops = state.stops()
    best = min(stops, key=lambda cell: (stops[cell] != "stop", sum(offset(cell, state.robot.home))))
    return state.walk_to(best)[0]


CONTEST = contest(
    _("Get two ore onto your base before Magna does!"),
    setup(PRACTICE_GROUND, ore="a1 e4"),
    MAGNA,
    for_ore,
    None,
    teaches=[Rule.VICTORY],
    shoots=True,
)

CORE = (
    Sandbox(
        _("Time to warm up! Move both robots, and choose every roll yourself."),
        setup(PRACTICE_GROUND, roll=3),
    ).named("toy"),
    Challenge(
        "a-short-cut",
        _("You're the referee. Red rolled 2 and walked like this. Is that allowed?"),
        setup(
            """.  .     .
               .  rock  mine""",
            red="a1",
            roll=2,
        ),
        Referee("step b1; step c2", [Rule.NO_STEPPING_BACK, Rule.MINE]),
        teaches=[Rule.EXACT_MOVE],
        look=_("Look at the second arrow. Which way does it point?"),
        look_at="b1 c2",
    ),
    Challenge(
        "dig-again",
        _("Red rolled 4, walked round to the same mine, and dug. Is that allowed?"),
        setup(
            """mine  .  .
               .     .  .""",
            red="a1",
            roll=4,
        ),
        Referee("step b1; step b2; step a2; step a1; mine", [Rule.BASES, Rule.LOOSE_ORE]),
        teaches=[Rule.NO_STEPPING_BACK],
        look=_("Does any arrow go straight back along the one before?"),
        look_at="a1",
        because=_("Going round a loop isn't stepping back."),
    ),
    Challenge(
        "an-early-visit",
        _("Red rolled 6, but stopped after two steps to steal some ore. Is that allowed?"),
        setup(
            """.  reactor  base-blue
               .  .        .""",
            red="a1",
            ore="c1",
            roll=6,
        ),
        Referee("step b1; step c1; stop; pick up", [Rule.CONSOLE, Rule.TELEPORTS]),
        teaches=[Rule.BASES],
        look=_("What sort of cell does Red stop on?"),
        look_at="c1",
        because=_("You can stop early on either base."),
    ),
    Challenge(
        "point-blank",
        _("Red rolled 1, stopped on the rocket and fired. Is that allowed?"),
        setup(
            """.  rocket5  .
               .  .        .""",
            red="a1",
            blue="b2",
            roll=1,
        ),
        Referee("step b1; fire", [Rule.BUNKER, Rule.ONE_ACTION]),
        teaches=[Rule.ROCKETS],
        look=_("How many steps is it from the rocket to Blue?"),
        look_at="b1 b2",
    ),
    Challenge(
        "a-bumpy-flight",
        _("Red flew right over two reactors while carrying ore. Is that allowed?"),
        setup(
            """.         .        .        .
               jetpack3  reactor  reactor  base-red""",
            red="a1, ore",
            roll=1,
        ),
        Referee("step a2; fly d2", [Rule.TESLA, Rule.GUARDS]),
        teaches=[Rule.JETPACK],
        look=_("Count how far Red flies. Does Red ever touch a reactor?"),
        look_at="b2 c2",
        because=_("Nothing you fly over can hurt you."),
    ),
    Challenge(
        "a-busy-turn",
        _("Red rolled 3 and had a busy turn. Can you spot the mistake?"),
        setup(
            """.  turret3x2  rock  .  bunker
               .  teleport   rock  .  teleport""",
            red="a1",
            blue="e1",
            roll=3,
        ),
        FindMistake("step b1; step b2; step e2; shoot"),
        teaches=[Rule.BUNKER],
        look=_("The steps come first, and then the action. Look at what each robot stands on."),
        look_at="e1",
    ),
    CONTEST,
)

BONUS = (
    Challenge(
        "through-the-wormhole",
        _("Red stopped on one teleport and shot at Blue on the other. Is that allowed?"),
        setup(
            """teleport  .  .  teleport
               .         .  .  .""",
            red="a2",
            blue="d1",
            roll=1,
        ),
        Referee("step a1; shoot", [Rule.BUNKER, Rule.DAMAGE]),
        teaches=[Rule.TELEPORTS],
        look=_("Robots can hop between teleports. But can shots?"),
        look_at="a1 d1",
    ),
    Challenge(
        "a-head-butt",
        _("This battered robot rolled 1 and fired the cannon. Is that allowed?"),
        setup(
            """.  cannon2  .
               .  .        .""",
            red="a1, no arms",
            blue="c2",
            roll=1,
        ),
        Referee("step b1; fire", [Rule.ROCKETS, Rule.REPAIR]),
        teaches=[Rule.ROBOT],
        look=_("Blue is in range. Now look closely at Red."),
        look_at="a1",
    ),
    Challenge(
        "second-thoughts",
        _("Red rolled 3 to walk, and then tried the console. Is that allowed?"),
        setup(
            """.  .           reactor
               .  tesla-blue  base-blue""",
            red="c2, ore",
        ),
        Referee("skip console; roll 3; use console", [Rule.REACTOR, Rule.LOOSE_ORE]),
        teaches=[Rule.CONSOLE],
        look=_("Which comes first in a turn: the console, or the roll to walk?"),
        look_at="c2",
    ),
    Challenge(
        "boxed-in",
        _("You roll 5 in this little cave. Tap where your robot ends its turn."),
        setup(
            """.     .     .  rock
               rock  rock  .  rock""",
            red="a1",
        ),
        foresee("roll 5", where_red_is),
        teaches=[Rule.EXACT_MOVE, Rule.NO_STEPPING_BACK],
        look=_("Is there room to take all 5 steps?"),
        look_at="c2",
        because=_("If there's no room for the whole walk, you don't move at all."),
    ),
    Challenge(
        "big-gun-small-gun",
        _("You're on a cannon, and Blue is next to you. Which weapon is more likely to hit?"),
        setup("cannon5 . .", red="a1", blue="b1", stopped=True),
        BetterChance(
            [
                chance_of("fire", is_damaged("blue"), _("The cannon"), icon_of("cannon5")),
                chance_of(
                    "shoot", is_damaged("blue"), _("The weapon arm"), arm_icon(Part.WEAPON_ARM)
                ),
            ]
        ),
        teaches=[Rule.CANNONS, Rule.OWN_WEAPON],
        look=_("What do you need to roll with each one?"),
        look_at="a1",
        because=_("A cannon shoots further, but it doesn't aim any better."),
    ),
    Challenge(
        "everything-at-once",
        _("You're carrying ore, and you rolled 3. Mark every cell where you can stop safely."),
        setup(
            """base-red  tesla-red  rock      .           .
               reactor   .          teleport  tesla-blue  teleport
               .         rock       .         .           base-blue""",
            red="b2, ore",
            roll=3,
        ),
        EVERY_STOP,
        teaches=[Rule.EXACT_MOVE, Rule.BASES, Rule.TELEPORTS, Rule.TESLA, Rule.REACTOR],
        look=_(
            "Try each first step, one at a time. Don't forget the teleport, or the base nearby."
        ),
        look_at="b1 c2 a2",
    ),
    Challenge(
        "armour-or-shells",
        _("You rolled 1, and you have both arms. Where are you less likely to get hit?"),
        setup("turret4x1 . tank2x3", red="b1", roll=1),
        BetterChance(
            [
                chance_of("step a1", is_damaged("red"), _("On the turret"), icon_of("turret4x1")),
                chance_of("step c1", is_damaged("red"), _("On the tank"), icon_of("tank2x3")),
            ],
            lowest=True,
        ),
        teaches=[Rule.GUARDS],
        look=_(
            "You only get hurt if your roll fails and then a shell hits. Multiply those two "
            "chances."
        ),
        look_at="a1 c1",
        because=_("The tank has more shells, but its thin armour makes it easy to switch off."),
    ),
    Challenge(
        "the-champion",
        _("Blue is about to win! Grab that ore and win with it yourself. You can see the rolls."),
        setup(
            """base-red  reactor  .  rocket5   .
               teleport  rock     .  .         .
               rock      cannon2  .  teleport  tesla-blue
               .         .        .  reactor   base-blue""",
            red="c1",
            blue="c4, ore",
            ore="a1 e4",
        ),
        Do(
            WINS,
            (3, 4, 1, 2, 1, 4),
            opponent=_head_home,
            dice_shown=True,
            wrong=[
                "step c2; step d2; step d1; fire; step c1; step c2; end turn; step d2; step e2; "
                "step e1; step d1; end turn"
            ],
        ),
        teaches=[Rule.DROPPING, Rule.CANNONS, Rule.TELEPORTS, Rule.VICTORY],
        look=_(
            "You need three turns: shoot, grab the ore, run home. Blue uses up one roll after each."
        ),
        look_at="b3 c4 d3",
    ),
)

CHAPTER = Chapter.with_bonus(_("The RoboQuest test"), (*CORE, certificate_lesson(GAME)), BONUS)
