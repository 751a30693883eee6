"""Movement: exact rolls, rocks, no stepping back, loops and bases. R4-R7."""

from robotutor.course.roboquest.authoring import (
    EVERY_STOP,
    die_options,
    reach,
    with_dice,
)
from robotutor.course.roboquest.goals import stops_on
from robotutor.course.roboquest.reasons import why_stop
from robotutor.course.roboquest.reasons.questions import NotTheSmallest
from robotutor.course.roboquest.reasons.walks import NoWalk
from robotutor.course.roboquest.rival_games import race
from robotutor.course.roboquest.rivals import RUSTY
from robotutor.course.roboquest.rulebook import RoboQuestRulebook
from robotutor.course.roboquest.toys.sandbox import Sandbox
from robotutor.course.roboquest.toys.stops import StopsToy, Walk
from robotutor.dice import FACES
from robotutor.i18n import _
from robotutor.roboquest import Board, State, setup
from robotutor.rule import Rule
from robotutor.tutor.challenges import Challenge, FindMistake, Predict
from robotutor.tutor.challenges.reason import Reason
from robotutor.tutor.lesson import Chapter

YARD = Board.parse(""".  .     .  .     .  .
                      .  .     .  rock  .  .
                      .  .     .  .     .  .
                      .  rock  .  .     .  .
                      .  .     .  .     .  .""")


def _smallest_roll_to_flag(book: RoboQuestRulebook, state: State) -> int | None:
    return next((face for face in FACES if "c2" in book.stops(state.after(face))), None)


def _why_not_that_roll(state: State, face: int) -> Reason:
    walking = state.after(face)
    if not walking.stops():
        return NoWalk(state.cell, face)
    reason = why_stop(walking, "c2")
    return NotTheSmallest(reason) if "c2" in walking.stops() else reason


CONTEST = race(
    _("Be the first to stop on the flag. You have to land on it exactly!"),
    setup(
        """.     .     .     .     .     .     .
           .     .     .     .     .     .     .
           .     rock  rock  rock  rock  rock  .
           .     .     .     .     .     .     .
           rock  rock  .     .     .     rock  rock
           .     .     .     .     .     .     .""",
        red="a6, no weapon arm",
        blue="g6, no weapon arm",
    ),
    RUSTY,
    "d1",
    Rule.EXACT_MOVE,
    Rule.NO_STEPPING_BACK,
    Rule.ROCKS,
)

CORE = (
    StopsToy(
        _("Choose a roll. Green rings show where you can stop. Tap a cell to move the robot."),
        YARD,
        Walk("c3", 2),
    ).named("toy"),
    Challenge(
        "first-step",
        _("You rolled 1. Tap the flag to step there."),
        setup(
            """.  .  .
               .  .  .""",
            red="a1",
            roll=1,
        ),
        reach("b1", "step b2", "step a2", guided=True),
        flags=["b1"],
        teaches=[Rule.EXACT_MOVE],
        look=_("The arrow shows you where to tap."),
        look_at="b1",
    ),
    Challenge(
        "round-the-corner",
        _("You rolled 2. Walk to the flag, one cell at a time."),
        setup(
            """.  .  .
               .  .  .""",
            red="a1",
            roll=2,
        ),
        reach("b2", "step b2", "step b1; step c1"),
        flags=["b2"],
        teaches=[Rule.EXACT_MOVE],
        look=_("You can't cut the corner. Go across and then down, or down and then across."),
        look_at="b1 a2",
        because=_("Going round a corner takes two steps."),
    ),
    Challenge(
        "every-stop",
        _("You rolled 2. Mark every cell where you can stop."),
        setup(
            """.  .  .  .
               .  .  .  .
               .  .  .  .""",
            red="b2",
            roll=2,
        ),
        EVERY_STOP,
        teaches=[Rule.EXACT_MOVE],
        look=_("Your first step takes you to one of these cells. Where can you go from there?"),
        look_at="b1 a2 c2 b3",
    ),
    Challenge(
        "round-the-rock",
        _("What's the smallest roll that gets you to the flag?"),
        setup(
            """.  rock  .
               .  rock  .
               .  .     .""",
            red="a2",
        ),
        Predict(
            _smallest_roll_to_flag,
            die_options(),
            "roll 4; step a3; step b3; step c3; step c2",
            reason=_why_not_that_roll,
        ),
        flags=["c2"],
        teaches=[Rule.ROCKS],
        look=_("Find the way round the rocks, and count your steps."),
        look_at="b3",
    ),
    Sandbox(
        _("Go for a walk, one green ring at a time. Can you step straight back?"),
        setup(YARD, red="c3", roll=4),
    ).named("walk"),
    Challenge(
        "the-long-way",
        _("The flag is one step away, but you rolled 3. Can you still stop on it?"),
        setup(
            """.  .  .
               .  .  .""",
            red="a2",
            roll=3,
        ),
        reach("b2", "step b2; step c2; step b2", "step b2; stop"),
        flags=["b2"],
        teaches=[Rule.NO_STEPPING_BACK, Rule.EXACT_MOVE],
        look=_("Start by walking away from the flag."),
        look_at="a1",
    ),
    Challenge(
        "home-early",
        _("You rolled 5, but your base is closer than that. Go and stop there."),
        setup(
            """.  base-red  .  .
               .  rock      .  .""",
            red="d1",
            roll=5,
        ),
        reach("b1", "step c1; stop"),
        flags=["b1"],
        teaches=[Rule.BASES],
        look=_("Walk onto your base, then tap “Stop here”."),
        look_at="b1",
    ),
    CONTEST,
)

BONUS = (
    Challenge(
        "excuse-me",
        _("You rolled 3, and Blue is just ahead. Mark every cell where you can stop."),
        setup(
            """.  .  .  .
               .  .  .  .""",
            red="a1",
            blue="c1",
            roll=3,
        ),
        EVERY_STOP,
        teaches=[Rule.EXACT_MOVE],
        look=_("Just pretend Blue isn't there."),
        look_at="c1",
        because=_("Robots never block each other."),
    ),
    Challenge(
        "spot-the-slip",
        _("Red rolled 4 and walked like this. Find the step that breaks a rule."),
        setup(
            """.  .  .  .
               .  .  .  .""",
            red="a2",
            roll=4,
        ),
        FindMistake("step b2; step c2; step b2; step b1"),
        teaches=[Rule.NO_STEPPING_BACK],
        look=_("Look for two arrows that point opposite ways."),
        look_at="b2 c2",
    ),
    Challenge(
        "loops",
        _("You rolled 4. Mark every cell where you can stop. One may surprise you!"),
        setup(
            """.  .  .     .
               .  .  rock  .""",
            red="a1",
            roll=4,
        ),
        EVERY_STOP,
        teaches=[Rule.NO_STEPPING_BACK, Rule.ROCKS],
        look=_(
            "These four cells make a little square. If you walk all the way round, where do you "
            "end up?"
        ),
        look_at="a1 b1 a2 b2",
        because=_("A loop of 4 or 6 steps brings you back to where you started."),
    ),
    Challenge(
        "two-bases",
        _("You rolled 3, and there's a base on each side. Mark every cell where you can stop."),
        setup(
            """base-red  .     .  .     base-blue  .
               .         rock  .  rock  .          .""",
            red="c1",
            roll=3,
        ),
        EVERY_STOP,
        teaches=[Rule.BASES, Rule.EXACT_MOVE],
        look=_("You can stop on a base early, or walk right through it."),
        look_at="a1 e1",
    ),
    Challenge(
        "odd-one-out",
        _("You get two turns, and you'll roll 4 both times. Can you stop on the flag?"),
        setup(
            """.  .          .  .     .
               .  rock       .  rock  .
               .  base-blue  .  .     .""",
            red="c1",
        ),
        with_dice(
            stops_on("e2"),
            4,
            4,
            wrong=[
                "step d1; step e1; step e2; step e3; end turn; step e2; step e1; step d1; step "
                "c1; end turn"
            ],
        ),
        flags=["e2"],
        teaches=[Rule.BASES, Rule.EXACT_MOVE],
        look=_("Every path to the flag takes an odd number of steps. Where could you stop early?"),
        look_at="b3",
        because=_(
            "Look at the ground: an even roll keeps you on the same colour. Stopping early on a "
            "base lets you switch."
        ),
    ),
)

CHAPTER = Chapter.with_bonus(_("Movement"), CORE, BONUS)
