"""Generated puzzles about where a roll can take you.

Each function drafts one for a ``PuzzleMaker``, or returns None if its draft teaches nothing.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from robotutor.course.roboquest.authoring import (
    EVERY_STOP,
    TRUE_RULES,
    in_one_turn,
    reach,
)
from robotutor.course.roboquest.goals import (
    GETS_ORE,
    HITS,
)
from robotutor.course.roboquest.misreadings import MISREADINGS
from robotutor.course.roboquest.puzzles.random_boards import random_board
from robotutor.course.roboquest.rulebook import RoboQuestRulebook
from robotutor.dice import FACES
from robotutor.i18n import Message, _
from robotutor.roboquest import Fire, Kind, Phase, Robot, Shoot, State, setup
from robotutor.roboquest.cells import offset
from robotutor.rule import Rule
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.challenges.puzzles import one_of

_TO_THE_FLAG = _("You rolled {roll}. Find a way to stop on the flag.")


def _misreadings_of(rule: Rule) -> Iterator[RoboQuestRulebook]:
    books = (book for book in MISREADINGS if book.rule is rule)
    return (book for book in books if isinstance(book, RoboQuestRulebook))


def _marking(name: str, state: State, rule: Rule, look: Message) -> Challenge | None:
    """A puzzle to mark every safe stop, or None if no misreading of the rule changes the answer."""
    if state.phase is not Phase.WALK:
        return None
    right = sorted(TRUE_RULES.stops(state))
    if all(sorted(book.stops(state)) == right for book in _misreadings_of(rule)):
        return None
    goal = _("You rolled {roll}. Mark every cell where you can stop safely.", roll=state.roll)
    return Challenge(name, goal, state, EVERY_STOP, teaches=[rule], look=look)


def _scattered(chance: Random, words: str, ore: bool = False) -> State:
    board, ground = random_board(chance, words, one_of(chance, (4, 5)))
    return setup(board, red=Robot(ground[0], ore=ore), roll=one_of(chance, (2, 3, 3, 4)))


def stops(chance: Random) -> Challenge | None:
    """A puzzle: mark every stop among rocks."""
    look = _("Try each first step, one at a time, and see where it can lead.")
    return _marking("stops", _scattered(chance, "rock rock"), Rule.EXACT_MOVE, look)


def base_stops(chance: Random) -> Challenge | None:
    """A puzzle: mark every stop, where a base may end the walk early."""
    look = _("Could you reach a base with steps to spare?")
    return _marking("base-stops", _scattered(chance, "base-red base-blue rock"), Rule.BASES, look)


def hops(chance: Random) -> Challenge | None:
    """A puzzle: mark every stop on a board with teleports."""
    look = _("How many steps are left when you reach a teleport?")
    return _marking("hops", _scattered(chance, "teleport teleport rock rock"), Rule.TELEPORTS, look)


def reactors(chance: Random) -> Challenge | None:
    """A puzzle: mark every safe stop among reactors, usually while carrying ore."""
    look = _("Is your robot carrying ore? Then go round the reactors, just like rocks.")
    state = _scattered(chance, "reactor reactor rock", ore=one_of(chance, (True, True, False)))
    return _marking("hot-cargo", state, Rule.REACTOR, look)


def teslas(chance: Random) -> Challenge | None:
    """A puzzle: mark every safe stop on a board with both Teslas."""
    look = _("Look at the colour of each tower.")
    return _marking("teslas", _scattered(chance, "tesla-red tesla-blue rock"), Rule.TESLA, look)


def detour(chance: Random) -> Challenge | None:
    """A puzzle: stop on a flag that is nearer than the roll."""
    board, (start, *_others) = random_board(chance, "rock rock", 4, 4)
    roll = one_of(chance, FACES[2:])
    near = [cell for cell in board.moves(start, roll) if sum(offset(start, cell)) <= roll - 2]
    if not near:
        return None
    flag = one_of(chance, near)
    look = _("The straight road is too short. Look for a way round.")
    goal, state = _TO_THE_FLAG.with_values(roll=roll), setup(board, red=start, roll=roll)
    teaches = [Rule.NO_STEPPING_BACK, Rule.EXACT_MOVE]
    return Challenge("detour", goal, state, reach(flag), flags=[flag], teaches=teaches, look=look)


def flight(chance: Random) -> Challenge | None:
    """A puzzle: use a jetpack to reach a flag that no walk ends on."""
    state = _scattered(chance, "jetpack2 jetpack3 rock rock rock")
    walkable = state.stops()
    jetpacks = [cell for cell in state.board.find(Kind.JETPACK) if cell in walkable]
    landings = [cell for jetpack in jetpacks for cell in state.board.flights(jetpack)]
    beyond = [cell for cell in landings if cell not in walkable and cell != state.cell]
    if not beyond:
        return None
    flag, goal = one_of(chance, beyond), _TO_THE_FLAG.with_values(roll=state.roll)
    look = _("Which jetpack can you stop on? Count from it to the flag.")
    return Challenge(
        "flight", goal, state, reach(flag), flags=[flag], teaches=[Rule.JETPACK], look=look
    )


def fetch_ore(chance: Random) -> Challenge | None:
    """A puzzle: stop on the only mine or loose ore that the roll can reach, and get ore."""
    board, (start, ore, *_others) = random_board(chance, "mine mine rock", 5)
    state = setup(board, red=start, ore=[ore], roll=one_of(chance, FACES[1:5]))
    useful = [cell for cell in state.stops() if cell in (ore, *board.find(Kind.MINE))]
    if len(useful) != 1:
        return None
    return Challenge(
        "fetch-ore",
        _("You rolled {roll}. Find a way to get ore this turn.", roll=state.roll),
        state,
        in_one_turn(GETS_ORE, 6),
        teaches=[Rule.LOOSE_ORE if useful == [ore] else Rule.MINE, Rule.ONE_ACTION],
        look=_("Three cells could give you ore, but you can only stop on one of them."),
    )


def walk_and_fire(chance: Random) -> Challenge | None:
    """A puzzle: find the only stop from which Blue can be shot, and fire."""
    board, (red, blue, *_others) = random_board(chance, "cannon2 rocket3 rock rock", 5, 4)
    state = setup(board, red=red, blue=blue, roll=one_of(chance, FACES[1:4]))
    shots = [
        shot
        for cell in state.stops()
        for shot in state.after(*state.walk_to(cell)).actions()
        if isinstance(shot, Shoot | Fire)
    ]
    if len(shots) != 1:
        return None
    return Challenge(
        "walk-and-fire",
        _("You rolled {roll}. Find a place to stop, and fire at Blue from there.", roll=state.roll),
        state,
        in_one_turn(HITS, 6),
        teaches=[Rule.OWN_WEAPON] if shots == [Shoot()] else [Rule.CANNONS, Rule.ROCKETS],
        look=_("Try the cannon, the rocket, and the cells next to Blue."),
    )


def getaway(chance: Random) -> Challenge | None:
    """A puzzle: mark every safe stop for a thief on the enemy base, after the console roll."""
    board = random_board(chance, "base-blue tesla-blue reactor rock")[0]
    base, tesla = board.find(Kind.BASE)[0], board.find(Kind.TESLA)[0]
    if tesla not in board.neighbours[base]:
        return None
    console, roll = one_of(chance, FACES[2:]), one_of(chance, FACES[1:3])
    return Challenge(
        "getaway",
        _(
            "The console rolled {console}, then you rolled {roll}. Mark every cell where you can "
            "stop safely.",
            console=console,
            roll=roll,
        ),
        setup(board, red=Robot(base, ore=True)),
        EVERY_STOP,
        opening=f"use console; roll {console}; roll {roll}",
        teaches=[Rule.CONSOLE, Rule.DROPPING],
        look=_("Is the Tesla on or off? And remember that you may stay on a base."),
    )
