"""Teleports and jetpacks. R8 and R10."""

from robotutor.course.roboquest.authoring import (
    EVERY_FLIGHT,
    EVERY_STOP,
    in_one_turn,
    is_allowed,
    reach,
)
from robotutor.course.roboquest.goals import PICKS_UP
from robotutor.course.roboquest.rival_games import race
from robotutor.course.roboquest.rivals import SPARKY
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

CONTEST = race(
    _("Hop and fly! Be the first to stop on the flag."),
    setup(
        """.         .         rock  .         rock  .         .
           jetpack3  .         rock  rock      rock  .         jetpack3
           .         teleport  .     jetpack2  .     .         .
           rock      rock      rock  rock      rock  rock      rock
           .         .         .     teleport  .     .         .
           .         .         .     .         .     .         .""",
        red="a6, no weapon arm",
        blue="g6, no weapon arm",
    ),
    SPARKY,
    "d1",
    Rule.TELEPORTS,
    Rule.JETPACK,
)

CORE = (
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
        look=_("From one teleport to the other is just one step."),
        look_at="a1 d2",
    ),
    Challenge(
        "walk-hop-walk",
        _("You rolled 4. Get past the rocks and stop on the flag."),
        setup(
            """.  teleport  rock  .         .
               .  .         rock  teleport  .""",
            red="a1",
            roll=4,
        ),
        reach("e1", "step a2; step b2; step b1; step d2"),
        flags=["e1"],
        teaches=[Rule.TELEPORTS, Rule.EXACT_MOVE],
        look=_("Walk onto the teleport, hop, and keep going. The hop counts as a step too."),
        look_at="b1 d2",
    ),
    Challenge(
        "hop-or-not",
        _("You rolled 2. Mark every cell where you can stop, with or without a hop."),
        setup(
            """.  teleport  .  rock  .
               .  .         .  rock  teleport""",
            red="a1",
            roll=2,
        ),
        EVERY_STOP,
        teaches=[Rule.TELEPORTS],
        look=_("Try stepping onto the teleport first. Where could you go next?"),
        look_at="b1",
    ),
    Sandbox(
        _("You've stopped on a jetpack. Tap any green ring to fly there!"),
        setup(AIRFIELD, red="b2", stopped=True),
    ).named("jetpack"),
    Challenge(
        "the-island",
        _("You rolled 2, but rocks block the way. How else could you get to the flag?"),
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
        "just-passing",
        _("You rolled 2. Can you take one step onto the jetpack and fly off straight away?"),
        setup(
            """.  jetpack3  .  .
               .  .         .  .""",
            red="a1",
            roll=2,
        ),
        is_allowed("step b1; fly d2"),
        teaches=[Rule.JETPACK],
        look=_("When you reach the jetpack, is your walk over?"),
        look_at="b1",
        because=_("A jetpack only works when you stop on it."),
    ),
    Challenge(
        "fly-and-fetch",
        _("You rolled 1. Can you pick up the ore before your turn ends?"),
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
        because=_("Flying doesn't use up your action."),
    ),
    CONTEST,
)

BONUS = (
    Challenge(
        "look-no-arms",
        _("Your robot has lost both arms. Can it still use the teleport?"),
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
        because=_("You don't need arms for teleports or jetpacks."),
    ),
    Challenge(
        "no-hopping-back",
        _("Red rolled 4, and can't stop hopping! Which step breaks a rule?"),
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
        "landing-places",
        _("This jetpack flies up to 2 steps. Mark every cell you can fly to."),
        setup(
            """jetpack2  rock  .  .
               .         .     .  .
               .         .     .  .""",
            red="a1",
            stopped=True,
        ),
        EVERY_FLIGHT,
        teaches=[Rule.JETPACK, Rule.ROCKS],
        look=_("Count one or two steps, without cutting corners. You can fly over the rock."),
        look_at="b1",
    ),
    Challenge(
        "the-triangle",
        _("You rolled 3. Can you end up right where you started?"),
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
        look=_("You can hop from any teleport to any other. Try visiting all three."),
        look_at="d1 b3",
        because=_("On foot, a loop takes 4 or 6 steps. Three teleports make a loop of 3."),
    ),
    Challenge(
        "grand-tour",
        _("You rolled 4. Get to the flag in one turn. You'll need to hop and fly!"),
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

CHAPTER = Chapter.with_bonus(_("Teleports and jetpacks"), CORE, BONUS)
