"""Two meetings, from building an army to a match of Tank Battle."""

from __future__ import annotations

from robotutor.club.teaching.meeting import (
    CLOSING,
    CORE,
    FIRST_GAME,
    Meeting,
    Play,
    Question,
    Step,
    contest,
    misreadings,
)
from robotutor.course.tanks import authoring
from robotutor.course.tanks.arena import match_point, who_starts
from robotutor.course.tanks.playfield import Position
from robotutor.i18n import Words, _
from robotutor.rule import Rule
from robotutor.tanks import position, tank
from robotutor.tutor.challenges import YES_NO, Challenge, Predict
from robotutor.tutor.challenges.challenge import Task


def _question(words: Words, task: Task, rule: Rule, start: Position) -> Question:
    return Question.of(Challenge("exit", words, start, task, teaches=[rule], look=""))


def _is_allowed(script: str) -> Predict:
    return Predict(lambda book, state: book.allows(state, script), YES_NO)


def _facing(blue_x: float, *walls: tuple[float, float, float, float]) -> Position:
    """A position with a red tank and a blue one. Red has a heavy cannon and 2 steps."""
    red, blue = tank(1.5, 1.2, "heavy cannon"), tank(blue_x, 1.2, "cannon")
    return position(size=(7, 2.4), red=red, blue=blue, walls=walls, roll=2)


_THREE_FOUR_FIVE = authoring.damage_to("blue1", "fire 1 blue1; roll 3; roll 4; roll 5")

FIRST_SHOTS = Meeting(
    title=_("Tanks roll out"),
    aim=_(
        "Children build an army within a budget, drive by steps, and work out the damage of a shot."
    ),
    steps=(
        Play(
            8,
            FIRST_GAME,
            _(
                "A new game, with no cells! A step is one tank long. This time you may go less "
                "than your roll."
            ),
            "first-battle",
        ),
        Step(
            10,
            CORE,
            _("Tanks are free, but weapons cost points. One budget pays for your whole army."),
            "army",
        ),
        Step(
            10,
            CORE,
            _("Pick one tank, then roll. Even a tiny step uses up a whole one."),
            "driving",
        ),
        contest(5, "driving", _("Plan your way before you roll.")),
        Step(
            4,
            _("Drag the tanks and the wall. The room calls out: clear, cover or hidden."),
            _("A 4, 5 or 6 hits. Up close, add 1 to each die. In cover, take 1 away."),
            "tank-shooting/sight",
        ),
        Step(
            11,
            CORE,
            _("Look at the dice one at a time. Each hit is one damage, even a 6."),
            "tank-shooting",
        ),
        contest(7, "tank-shooting", _("Can you get close, or get behind a wall?")),
        CLOSING,
    ),
    mistakes=misreadings(
        "budget-for-each-tank", "tank-whole-roll", "pips-are-damage", "cover-hides"
    ),
    questions=(
        _question(
            _("Red rolled 2. May it take one step, fire, and take another?"),
            _is_allowed("drive 1 0; fire 1 blue1; roll 1; roll 1; roll 1; drive 1 0"),
            Rule.WHEN_TO_FIRE,
            _facing(6),
        ),
        _question(
            _("Blue is half a step away. Red rolls 3, 4 and 5. How much damage?"),
            _THREE_FOUR_FIVE,
            Rule.CLOSE,
            _facing(3),
        ),
        _question(
            _("Now Blue is far away and in cover. How much do the same dice do?"),
            _THREE_FOUR_FIVE,
            Rule.COVER,
            _facing(5.6, (4, 0, 4.4, 1.2)),
        ),
    ),
    extra=_("Finish the army chapter, then try these with no hints:"),
    extras=("driving/gates", "tank-shooting/peek"),
    unplugged=_(
        "Read the first battle's sheet aloud, and let pairs play it (12 min). Do the puzzles on "
        "armies and driving (16 min). Pairs race on the driving game's sheet (7 min). Do the "
        "puzzles on shooting (10 min), then play its game (10 min). End with the exit questions."
    ),
)

MATCH = Meeting(
    title=_("A whole tank match"),
    aim=_("Children know when a ram is worth it, and play Tank Battle through to the trophy."),
    steps=(
        Step(
            4,
            _("Vote before you tap the answer."),
            _("In a ram both owners roll. Careful: your die hurts your own tank!"),
            "ramming/whose-die",
        ),
        Step(
            15,
            _("Children do the core, and the contest at its end."),
            _("Fire first and ram afterwards. Tanks that touch cannot shoot."),
            "ramming",
        ),
        Step(
            11,
            CORE,
            _(
                "Win a battle, and you take one of the loser's weapons. Then all armour is "
                "mended, and the winner starts."
            ),
            "match",
        ),
        Play(
            25,
            _("Two to four children share a device. Keep the match short: one or two wins."),
            _("Before you end your turn, look: who can see your tank now?"),
            "tanks-play",
        ),
        CLOSING,
    ),
    mistakes=misreadings(
        "ram-hurts-the-other", "friends-only-bump", "fire-in-contact", "tank-loser-starts"
    ),
    questions=(
        _question(
            _("Red rams and rolls 6. Blue rolls 1. How many boxes does Red lose?"),
            authoring.damage_to("red1", "drive 1 0; roll 6; roll 1"),
            Rule.RAM,
            _facing(3),
        ),
        _question(
            _("The tanks touch. May Red drive one step back, and then fire?"),
            _is_allowed("drive -1 0; fire 1 blue1"),
            Rule.IN_CONTACT,
            _facing(2.5),
        ),
        _question(
            _("Red knocks out Blue's last tank. Who starts the next battle?"),
            who_starts("fire 1 blue1; roll 6; take 1 blue1; mount red1"),
            Rule.BATTLE_START,
            match_point(tank(2, 2, "light gun"), tank(6, 2, "cannon", "cannon", armour=1)),
        ),
    ),
    extra=_(
        "Take the referee's test, then play the expert bot. The test also makes good homework."
    ),
    extras=("tanks-test",),
    unplugged=_(
        "Read Pip's rules on ramming aloud, and do the puzzles (10 min). Pairs play its game (10 "
        "min). Do the puzzles on the match (10 min), then play one on its sheet (25 min). Those "
        "who finish early do the referee's puzzles and the final. End with the exit questions."
    ),
)
