"""Four meetings, from the first step to a whole game of RoboQuest."""

from __future__ import annotations

from typing import Any

from robotutor.club.teaching.meeting import (
    CLOSING,
    CORE,
    FIRST_GAME,
    Meeting,
    Play,
    Question,
    Screen,
    Step,
    contest,
    misreadings,
)
from robotutor.course.roboquest import authoring as ask
from robotutor.i18n import Words, _
from robotutor.roboquest import setup
from robotutor.rule import Rule
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.challenges.challenge import Task


def _question(words: Words, task: Task, rule: Rule, board: str, **position: Any) -> Question:
    """An exit question set on a small board, whose rows have "/" between them."""
    start = setup(board.replace("/", "\n"), **position)
    return Question.of(Challenge("exit", words, start, task, teaches=[rule], look=""))


WALKING = Meeting(
    title=_("Robots that walk"),
    aim=_("Children know how RoboQuest is won, and can find every cell that a roll takes them to."),
    steps=(
        Step(
            6,
            _(
                "Children scan your QR code and pick a nickname. With no room, they add one on "
                "the front page."
            ),
            _(
                "Make up a name that nobody else has. You cannot break anything here, so try "
                "things."
            ),
            "index/players",
            screen=Screen.JOINING,
        ),
        Play(10, FIRST_GAME, _("Can you beat Rusty? Just do what the screen says."), "first-game"),
        Step(
            12,
            CORE,
            _(
                "Two robots race for ore. Two ore on your base win. One arm shoots, and the other "
                "carries."
            ),
            "robots",
        ),
        Step(
            5,
            _("Pick a roll. The room guesses the stops before you show them."),
            _(
                "Take exactly as many steps as you rolled: up, down, left or right, and never "
                "straight back. If you roll a 3, can you stop on the cell next to you?"
            ),
            "movement/toy",
        ),
        Step(
            12,
            CORE,
            _("If you are stuck, tap Hint. The first two hints cost no stars."),
            "movement",
        ),
        contest(10, "movement", _("Count your steps before you tap. Lost? Ask for a rematch!")),
        CLOSING,
    ),
    mistakes=misreadings("diagonal-steps", "up-to-the-roll", "counts-own-cell", "stepping-back"),
    questions=(
        _question(
            _("Red rolled 2. On which cells can it stop?"),
            ask.EVERY_STOP,
            Rule.EXACT_MOVE,
            ". . . . / . . . .",
            red="a1",
            roll=2,
        ),
        _question(
            _("Red rolled 3. May it walk b1, c1, b1?"),
            ask.is_allowed("step b1; step c1; step b1"),
            Rule.NO_STEPPING_BACK,
            ". . . . / . . . .",
            red="a1",
            roll=3,
        ),
        _question(
            _("Red rolled 6. May it stop on Blue's base after two steps?"),
            ask.is_allowed("step b1; step c1; stop"),
            Rule.BASES,
            ". . base-blue . / . rock . .",
            red="a1",
            roll=6,
        ),
    ),
    extra=_(
        "With no teleports, why can an odd roll never bring a robot back to its cell? "
        "Colour a board like a chessboard to find out. Then try this:"
    ),
    extras=("movement/odd-one-out",),
    unplugged=_(
        "Read the first game's sheet aloud, and let pairs play it (15 min). Do the puzzles on "
        "robots and movement (20 min). Walk some rolls on a grid chalked on the floor (10 min). "
        "Pairs race to the flag on the movement game's sheet (10 min). End with the exit "
        "questions."
    ),
)

ORE = Meeting(
    title=_("Teleports and ore"),
    aim=_("Children use teleports and jetpacks, dig ore, and carry it home past the reactors."),
    steps=(
        Step(
            5,
            _("Warm up together."),
            _("Who remembers the three rules of walking? Tell me where to tap."),
            "movement/loops",
        ),
        Step(
            12,
            CORE,
            _(
                "All teleports are neighbours, and a hop is one step. A jetpack works only if you "
                "stop on it."
            ),
            "teleports",
        ),
        contest(10, "teleports", _("Would a hop get you there sooner?")),
        Step(
            5,
            _("Vote first, then dig many times."),
            _("A 4, 5 or 6 gives ore. How many of ten digs will work? Will it always be five?"),
            "ore/dice",
        ),
        Step(
            12,
            CORE,
            _("Before each walk, ask yourself: am I carrying ore? If so, keep off the reactors."),
            "ore",
        ),
        contest(11, "ore", _("The shortest way is not always the way home.")),
        CLOSING,
    ),
    mistakes=misreadings(
        "free-hop", "exact-flight", "reactor-only-on-stopping", "delivers-in-passing"
    ),
    questions=(
        _question(
            _("Red rolled 3. On which cells can it stop?"),
            ask.EVERY_STOP,
            Rule.TELEPORTS,
            "teleport rock teleport . / . rock . .",
            red="a2",
            roll=3,
        ),
        _question(
            _("Red digs. Which is the smallest die that gives ore?"),
            ask.lowest_die(ask.has_ore, "mine"),
            Rule.MINE,
            ". mine . . / . . . .",
            red="b1",
            stopped=True,
        ),
        _question(
            _("Red carries ore, and rolled 2. Where can it stop safely?"),
            ask.EVERY_STOP,
            Rule.REACTOR,
            ". reactor . . / . . . .",
            red="a1, ore",
            roll=2,
        ),
    ),
    extra=_(
        "Solve these with no hints. Then draw a puzzle with a teleport and a reactor for a friend."
    ),
    extras=("teleports/grand-tour", "ore/there-and-back"),
    unplugged=_(
        "Read Pip's rules on teleports aloud, and do the puzzles (15 min). Pairs race on the "
        "game's sheet (12 min). Do the same for ore: first the rules and puzzles (15 min), then "
        "the game (13 min). End with the exit questions."
    ),
)

SHOOTING = Meeting(
    title=_("Shots and repairs"),
    aim=_(
        "Children count a weapon's range, know which dice hit, and know how a robot is "
        "damaged and mended."
    ),
    steps=(
        Step(
            5,
            _("Change the weapon and its range. Ask what shape the zone has."),
            _(
                "Count a range the way a robot walks, without cutting corners. "
                "Why is it not a square?"
            ),
            "shooting-ranges/toy",
        ),
        Step(
            12,
            CORE,
            _("A die must be above the defence of 3, so a 3 misses. Rockets need a 5 or 6."),
            "shooting-ranges",
        ),
        contest(10, "shooting-ranges", _("Before you stop, look: who can hit you there?")),
        Step(
            5,
            _("Stand up and act out three hits, hiding an arm for each."),
            _("First the free arm goes, then the weapon arm. At the third hit, sit down!"),
            "guards/toy",
        ),
        Step(
            12,
            CORE,
            _(
                "A guard minds only if you stop on it. Roll above its armour, or it fires its "
                "shells."
            ),
            "guards",
        ),
        contest(
            11, "guards", _("You cannot choose your dice. But you can choose the better chance.")
        ),
        CLOSING,
    ),
    mistakes=misreadings("square-zone", "equal-hits", "rockets-hit-next-door", "every-shell-hurts"),
    questions=(
        _question(
            _("May Red's cannon, with range 2, fire at Blue?"),
            ask.is_allowed("fire"),
            Rule.CANNONS,
            "cannon2 . . . / . . . .",
            red="a1",
            blue="c2",
            stopped=True,
        ),
        _question(
            _("Red's rocket has range 3. Which cells can it hit?"),
            ask.EVERY_TARGET,
            Rule.ROCKETS,
            "rocket3 . . . / . . . .",
            red="a1",
            stopped=True,
        ),
        _question(
            _("Red shoots and rolls 4. Which arms does Blue have left?"),
            ask.foresee("shoot; roll 4", ask.arms_of("blue"), ask.arm_options("blue")),
            Rule.DAMAGE,
            ". . . . / . . . .",
            red="b1",
            blue="c1",
            stopped=True,
        ),
    ),
    extra=_(
        "Count the cells in a cannon's zone for ranges 1, 2 and 3. Predict range 5, and "
        "check it in rule R17. Then try these:"
    ),
    extras=("shooting-ranges/under-the-rocket", "guards/limping-home"),
    unplugged=_(
        "Read Pip's rules on ranges aloud, and do the puzzles (15 min). Pairs duel on the game's "
        "sheet (12 min). Do the same for guards: first the rules and puzzles (15 min), then the "
        "game (13 min). End with the exit questions."
    ),
)

HEIST = Meeting(
    title=_("A whole game of RoboQuest"),
    aim=_(
        "Children can steal ore and get away with it, referee a turn, and play RoboQuest "
        "without the rule sheet."
    ),
    steps=(
        Step(
            5,
            _("Let the room plan a robbery."),
            _(
                "Blue's base has two doors. The Tesla sends you home, and the reactor blows up "
                "ore. So how do you get out?"
            ),
            "heist/toy",
        ),
        Step(
            16,
            _("Children do the core, and the contest at its end."),
            _("Try the console before you roll to walk. If it fails, you may wait on the base."),
            "heist",
        ),
        Step(
            11,
            _("Pairs agree on each answer before they tap."),
            _("Now you are the referees. Was the turn legal, and which rule says so?"),
            "roboquest-test",
        ),
        Play(
            23,
            _("Pairs play on the short board. A child with no partner plays a bot."),
            _("Ask the coach if you are unsure. An unfinished game is saved for next time."),
            "roboquest-play",
        ),
        CLOSING,
    ),
    mistakes=misreadings(
        "tesla-only-on-stopping", "own-tesla-zaps", "ore-flies-home", "own-base-only"
    ),
    questions=(
        _question(
            _("Red carries ore, and steps on Blue's Tesla. Where does the ore end up?"),
            ask.foresee("step d1", ask.where_ore_lies),
            Rule.DROPPING,
            ". . . tesla-blue / base-red . . .",
            red="c1, ore",
            roll=3,
        ),
        _question(
            _("Red rolled 2. Where can it stop without being zapped?"),
            ask.EVERY_STOP,
            Rule.TESLA,
            "tesla-red . tesla-blue . / . rock . .",
            red="b1",
            roll=2,
        ),
        _question(
            _("May Red steal this ore, and shoot Blue in the same turn?"),
            ask.is_allowed("pick up; shoot"),
            Rule.ONE_ACTION,
            ". base-blue . . / . . . .",
            red="b1",
            blue="c1",
            ore="b1",
            stopped=True,
        ),
    ),
    extra=_("Solve this one, then take on the expert bot on the full board."),
    extras=("roboquest-test/the-champion",),
    unplugged=_(
        "Read Pip's rules on the heist aloud, and do the puzzles (12 min). Pairs rob each other "
        "on the game's sheet (10 min). Do the referee's puzzles (10 min). Play the last sheet's "
        "whole game in threes: the third child referees with the rule card (23 min). End with the"
        " exit questions."
    ),
)
