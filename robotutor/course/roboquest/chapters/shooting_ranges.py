"""Shooting ranges: the arm, cannons, rockets, bunkers and the chance to hit. R16-R19."""

from robotutor.course.roboquest.authoring import (
    EVERY_TARGET,
    chance_of,
    icon_of,
    in_one_turn,
    is_allowed,
    is_damaged,
    lowest_die,
)
from robotutor.course.roboquest.goals import (
    HITS,
    stops_on,
)
from robotutor.course.roboquest.reasons import why_stop, why_target
from robotutor.course.roboquest.rival_games import contest, first_to_hit_twice, for_a_shot
from robotutor.course.roboquest.rivals import MAGNA
from robotutor.course.roboquest.rulebook import RoboQuestRulebook
from robotutor.course.roboquest.toys.one_die import DieToy
from robotutor.course.roboquest.toys.ranges import RangeSetting, RangeToy
from robotutor.game import Moves
from robotutor.i18n import _
from robotutor.roboquest import Board, Phase, Side, State, setup
from robotutor.rule import Rule
from robotutor.tutor.challenges import BetterChance, Challenge, MarkAll
from robotutor.tutor.challenges.goals import Explained
from robotutor.tutor.challenges.reason import Both, Reason
from robotutor.tutor.lesson import Chapter

RANGE = Board.parse(""".  .  .  .  .     .  .  .       .  .  .
                       .  .  .  .  .     .  .  .       .  .  .
                       .  .  .  .  .     .  .  .       .  .  .
                       .  .  .  .  .     .  .  .       .  .  .
                       .  .  .  .  .     .  .  bunker  .  .  .
                       .  .  .  .  .     .  .  .       .  .  .
                       .  .  .  .  .     .  .  .       .  .  .
                       .  .  .  .  rock  .  .  .       .  .  .
                       .  .  .  .  .     .  .  .       .  .  .
                       .  .  .  .  .     .  .  .       .  .  .
                       .  .  .  .  .     .  .  .       .  .  .""")


def _safe_stops(book: RoboQuestRulebook, state: State) -> list[str]:
    """Red's stops that Blue, where it stands now, cannot fire at."""
    under_fire = book.targets(state.afresh(state.side.enemy, Phase.ACT))
    return [cell for cell in book.stops(state) if cell not in under_fire]


def _still_under_fire(moves: Moves) -> Reason:
    """Blue's shot at the cell where Red has stopped."""
    state = moves[-1].after
    return why_target(state.afresh(Side.BLUE, Phase.ACT), state.robot_of(Side.RED).cell or "")


def _why_safe(state: State, cell: str) -> Reason:
    """A cell must be a stop at all, before it matters whether Blue can hit it."""
    walk = why_stop(state, cell)
    if cell not in state.stops():
        return walk
    return Both(walk, why_target(state.afresh(state.side.enemy, Phase.ACT), cell))


CONTEST = contest(
    _("Hit Magna twice before Magna hits you twice!"),
    setup(
        """.        .        .     .        bunker   rocket5
           .        cannon2  .     rock     .        .
           .        .        rock  .        cannon2  .
           rocket5  bunker   .     .        .        .""",
        red="a1",
        blue="f4",
    ),
    MAGNA,
    for_a_shot,
    first_to_hit_twice,
    teaches=[Rule.OWN_WEAPON, Rule.CANNONS, Rule.ROCKETS, Rule.BUNKER],
    shoots=True,
)

CORE = (
    RangeToy(
        _("Choose a weapon. Drag the robots, or tap a cell. When can Red fire at Blue?"),
        RANGE,
        RangeSetting("f6", "g7", "cannon2"),
    ).named("toy"),
    Challenge(
        "first-shot",
        _("Blue is right next to you. Tap Blue to shoot!"),
        setup(
            """.  .  .
               .  .  .""",
            red="a1",
            blue="b1",
            stopped=True,
        ),
        in_one_turn(HITS, 5, guided=True, wrong=["end turn"]),
        teaches=[Rule.OWN_WEAPON],
        look=_("The gun sight shows where to tap."),
        look_at="b1",
    ),
    Challenge(
        "arm-zone",
        _("Mark every cell where your weapon arm could hit a robot."),
        setup(
            """.  .  .          .
               .  .  base-blue  .
               .  .  .          .""",
            red="b2",
            stopped=True,
        ),
        EVERY_TARGET,
        teaches=[Rule.OWN_WEAPON],
        look=_("Which cells are one step away? And don't forget the one you're standing on!"),
        look_at="b2",
    ),
    DieToy(
        _("Red shoots at Blue. Try every number on the die. Which ones hit?"),
        setup(". . .\n. . .", red="a1", blue="b1", stopped=True).after("shoot"),
        _("A hit"),
    ).named("dice"),
    Challenge(
        "cannon-zone",
        _("This cannon has a range of 2. Mark every cell where it could hit a robot."),
        setup(
            """.  cannon2  .  .
               .  .        .  .
               .  .        .  .""",
            red="b1",
            stopped=True,
        ),
        EVERY_TARGET,
        teaches=[Rule.CANNONS],
        look=_("Start with the cannon's own cell, then count one or two steps. Don't cut corners!"),
        look_at="b1",
        because=_("On a bigger board, those cells would make a diamond."),
    ),
    Challenge(
        "pick-your-cannon",
        _("You rolled 2. Stop on the cannon that can reach Blue, and fire."),
        setup(
            """cannon5  .  .  .        .
               .        .  .  cannon2  .
               .        .  .  .        .
               .        .  .  .        .""",
            red="c1",
            blue="b4",
            roll=2,
        ),
        in_one_turn(HITS, 6, wrong=["step d1; step d2"]),
        teaches=[Rule.CANNONS],
        look=_("From each cannon, count the steps to Blue: across, then down."),
        look_at="a1 d2",
    ),
    Challenge(
        "rocket-zone",
        _("This rocket has a range of 2. Mark every cell where it could hit a robot."),
        setup(
            """.  .        .  .
               .  rocket2  .  .
               .  .        .  .""",
            red="b2",
            stopped=True,
        ),
        EVERY_TARGET,
        teaches=[Rule.ROCKETS],
        look=_("These cells are too close. What about the corners?"),
        look_at="b2 b1 a2 c2 b3",
    ),
    Challenge(
        "into-the-bunker",
        _("Blue is on a big cannon! You rolled 3. Stop somewhere it can't hit you."),
        setup(
            """.  .       .  cannon5
               .  .       .  .
               .  bunker  .  .""",
            red="a1",
            blue="d1",
            roll=3,
        ),
        in_one_turn(
            Explained(stops_on("b3"), _still_under_fire),
            wrong=["step a2; step b2; step b1"],
        ),
        teaches=[Rule.BUNKER],
        look=_("That cannon reaches the whole board. But one cell has a thick roof."),
        look_at="b3",
    ),
    CONTEST,
)

BONUS = (
    Challenge(
        "beat-the-defence",
        _("You shoot at Blue. What's the smallest roll that hits?"),
        setup(
            """.  .  .
               .  .  .""",
            red="b2",
            blue="b1",
            stopped=True,
        ),
        lowest_die(is_damaged("blue"), "shoot"),
        teaches=[Rule.OWN_WEAPON],
        look=_("Blue's defence is 3. You have to roll higher than that."),
        look_at="b1",
        because=_("A 4, 5 or 6 hits, so you'll hit about half the time."),
    ),
    Challenge(
        "over-the-rocks",
        _("Blue is hiding behind the rocks. Can your cannon still fire at Blue?"),
        setup(
            """.        rock  .
               cannon2  rock  .
               .        .     .""",
            red="a2",
            blue="c2",
            stopped=True,
        ),
        is_allowed("fire"),
        teaches=[Rule.ROCKS, Rule.CANNONS],
        look=_("Count the cells as if the rocks were flat ground."),
        look_at="b2",
        because=_("Shots fly over rocks."),
    ),
    Challenge(
        "out-of-the-bunker",
        _("You're in a bunker, and Blue is right next to you. Can you shoot?"),
        setup(
            """bunker  .  .
               .       .  .""",
            red="a1",
            blue="b1",
            stopped=True,
        ),
        is_allowed("shoot"),
        teaches=[Rule.BUNKER],
        look=_("A bunker only protects the robot inside it. Is Blue in one?"),
        look_at="b1",
        because=_("You can shoot out, and Blue can't shoot back!"),
    ),
    Challenge(
        "rocket-or-cannon",
        _(
            "You rolled 1. The rocket and the cannon can both reach Blue. Which is more likely to "
            "hit?"
        ),
        setup(
            """rocket5  .  cannon2
               .        .  .
               .        .  .""",
            red="b1",
            blue="c3",
            roll=1,
        ),
        BetterChance(
            [
                chance_of("step a1; fire", is_damaged("blue"), _("The rocket"), icon_of("rocket5")),
                chance_of("step c1; fire", is_damaged("blue"), _("The cannon"), icon_of("cannon2")),
            ]
        ),
        teaches=[Rule.ROCKETS, Rule.CANNONS],
        look=_("The number on the cell is just the range. Which rolls hit with each weapon?"),
        look_at="a1 c1",
    ),
    Challenge(
        "under-the-rocket",
        _("You rolled 3. Mark every cell where you can stop and be safe from Blue's rocket."),
        setup(
            """.  .  .     .        .
               .  .  .     rocket3  .
               .  .  rock  .        .
               .  .  .     bunker   .""",
            red="b3",
            blue="d2",
            roll=3,
        ),
        MarkAll(_safe_stops, _why_safe),
        teaches=[Rule.ROCKETS, Rule.BUNKER, Rule.EXACT_MOVE],
        look=_(
            "First find where you can stop. You're safe if you're too far away, too close, or "
            "under a roof."
        ),
        look_at="d2",
    ),
)

CHAPTER = Chapter.with_bonus(_("Shooting ranges"), CORE, BONUS)
