"""Teleports and jetpacks. R8 and R10."""

from robotutor.course.roboquest.authoring import (
    EVERY_FLIGHT,
    EVERY_STOP,
    in_one_turn,
    is_allowed,
    reach,
)
from robotutor.course.roboquest.goals import PICKS_UP
from robotutor.course.roboquest.toys.sandbox import Sandbox
from robotutor.course.roboquest.toys.stops import StopsToy, Walk
from robotutor.i18n import _
from robotutor.roboquest import Board, setup
from robotutor.rule import Rule
from robotutor.tutor.challenges import Challenge, FindMistake
from robotutor.tutor.lesson import Chapter

CANYON = Board.parse(""".  .         .  rock  .  .
                        .  teleport  .  rock  .  teleport
                        .  .         .  rock  .  .
                        .  .         .  rock  .  .""")
AIRFIELD = """.  .         rock  .     .         .
              .  jetpack3  rock  .     jetpack2  .
              .  .         rock  rock  .         .
              .  .         .     .     .         ."""

LESSONS = (
    StopsToy(
        _("Choose a roll, and tap a cell to move the robot. Can it get past the rocks?"),
        CANYON,
        Walk("a2", 3),
    ).named("toy"),
    Challenge(
        "first-hop",
        _("You rolled 1. Tap the other teleport to hop there."),
        setup(
            """teleport  rock  .  .
               .         rock  .  teleport""",
            red="a1",
            roll=1,
        ),
        reach("d2", "step a2", "step c1", guided=True),
        flags=["d2"],
        teaches=[Rule.TELEPORTS],
        look=_("These two cells count as neighbours."),
        look_at="a1 d2",
    ),
    Challenge(
        "walk-hop-walk",
        _("You rolled 4. Cross the rocks and stop on the flag."),
        setup(
            """.  teleport  rock  .         .
               .  .         rock  teleport  .""",
            red="a1",
            roll=4,
        ),
        reach("e1", "step a2; step b2; step b1; step d2"),
        flags=["e1"],
        teaches=[Rule.TELEPORTS, Rule.EXACT_MOVE],
        look=_("Walk on to the teleport, hop, and keep walking. The hop is a step too."),
        look_at="b1 d2",
    ),
    Challenge(
        "hop-or-not",
        _("You rolled 2. Mark every cell where you can stop, with a hop or without."),
        setup(
            """.  teleport  .  rock  .
               .  .         .  rock  teleport""",
            red="a1",
            roll=2,
        ),
        EVERY_STOP,
        teaches=[Rule.TELEPORTS],
        look=_("Your first step can take you on to the teleport. Where can the second go?"),
        look_at="b1",
    ),
    Challenge(
        "no-hopping-back",
        _("Red rolled 4 and loves teleports. Which step breaks a rule?"),
        setup(
            """.  teleport  rock  teleport  .
               .  .         rock  .         .""",
            red="b2",
            roll=4,
        ),
        FindMistake("step b1; step d1; step b1; step a1"),
        teaches=[Rule.NO_STEPPING_BACK, Rule.TELEPORTS],
        look=_("A hop follows the same rules as any other step."),
        look_at="b1 d1",
    ),
    Challenge(
        "the-triangle",
        _("You rolled 3. End your walk right where you began."),
        setup(
            """teleport  .         .  teleport
               .         .         .  .
               .         teleport  .  .""",
            red="a1",
            roll=3,
        ),
        reach("a1", "step d1; step a1"),
        flags=["a1"],
        teaches=[Rule.TELEPORTS, Rule.NO_STEPPING_BACK],
        look=_("Each teleport is a neighbour of both the others."),
        look_at="d1 b3",
        because=_("On foot, a loop takes 4 or 6 steps. Three teleports make a loop of 3."),
    ),
    Challenge(
        "look-no-arms",
        _("Your robot has no arms at all. May it still hop?"),
        setup(
            """teleport  rock  teleport
               .         rock  .""",
            red="a1, no arms",
            roll=1,
        ),
        is_allowed("step c1"),
        teaches=[Rule.ROBOT],
        look=_("A hop is just a step. Do you walk with your arms?"),
        look_at="a1",
        because=_("Teleports and jetpacks need no arms."),
    ),
    Sandbox(
        _("You have stopped on a jetpack. Fly to any green ring!"),
        setup(AIRFIELD, red="b2", stopped=True),
    ).named("jetpack"),
    Challenge(
        "the-island",
        _("You rolled 2. No road leads to the flag. Get there anyway!"),
        setup(
            """.  .         rock  .
               .  jetpack3  rock  .""",
            red="a1",
            roll=2,
        ),
        reach("d1", "step b1; step b2; fly d2"),
        flags=["d1"],
        teaches=[Rule.JETPACK],
        look=_("End your walk on the jetpack. Then tap where you want to land."),
        look_at="b2",
    ),
    Challenge(
        "landing-places",
        _("Your jetpack has range 2. Mark every other cell that you can fly to."),
        setup(
            """jetpack2  rock  .  .
               .         .     .  .
               .         .     .  .""",
            red="a1",
            stopped=True,
        ),
        EVERY_FLIGHT,
        teaches=[Rule.JETPACK, Rule.ROCKS],
        look=_("Count one and two steps, across sides. You may fly over the rock."),
        look_at="b1",
    ),
    Challenge(
        "just-passing",
        _("You rolled 2. May you step on the jetpack and take off at once?"),
        setup(
            """.  jetpack3  .  .
               .  .         .  .""",
            red="a1",
            roll=2,
        ),
        is_allowed("step b1; fly d2"),
        teaches=[Rule.JETPACK],
        look=_("How many steps will you have left on the jetpack?"),
        look_at="b1",
        because=_("A jetpack works only when you stop on it."),
    ),
    Challenge(
        "fly-and-fetch",
        _("You rolled 1. Pick up the ore in this very turn."),
        setup(
            """jetpack2  .     jetpack3  rock  .
               .         rock  .         rock  .""",
            red="b1",
            ore="e2",
            roll=1,
        ),
        in_one_turn(
            PICKS_UP,
            wrong=["step c1; fly e1"],
        ),
        teaches=[Rule.JETPACK, Rule.ONE_ACTION],
        look=_("Count the steps from each jetpack to the ore."),
        look_at="a1 c1",
        because=_("A flight does not use up your action."),
    ),
    Challenge(
        "grand-tour",
        _("You rolled 4. Reach the flag in one turn. Use everything you can!"),
        setup(
            """jetpack2  .         rock      .     rock
               .         .         rock      rock  jetpack2
               .         teleport  rock      .     rock
               rock      rock      .         rock  .
               teleport  .         jetpack2  rock  jetpack3""",
            red="a3",
            roll=4,
        ),
        reach("d1", "step a2; step a1; step b1; step b2"),
        flags=["d1"],
        teaches=[Rule.JETPACK, Rule.TELEPORTS],
        look=_(
            "Work backwards. Which jetpack reaches the flag? And which one reaches that jetpack?"
        ),
        look_at="e2",
        because=_("Land on a jetpack and you can fly again. Each one works once a turn."),
    ),
)

CHAPTER = Chapter(_("Teleports and jetpacks"), LESSONS)
