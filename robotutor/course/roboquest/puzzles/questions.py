"""Generated puzzles about robots, ranges, fights and other people's turns.

Each function drafts one for a ``PuzzleMaker``, or returns None if its draft is no good.
"""

from __future__ import annotations

from random import Random

from robotutor.course.roboquest import authoring
from robotutor.course.roboquest.authoring import (
    EVERY_TARGET,
    TRUE_RULES,
    arm_options,
    arms_of,
    chance_of,
    foresee,
    icon_of,
    is_allowed,
    is_damaged,
)
from robotutor.course.roboquest.puzzles.random_boards import random_board
from robotutor.course.roboquest.reasons.questions import OreAtHome
from robotutor.dice import FACES
from robotutor.i18n import _
from robotutor.roboquest import Kind, Phase, Robot, Side, Step, setup
from robotutor.roboquest.cells import offset
from robotutor.roboquest.effects import ORE_TO_WIN
from robotutor.rule import Rule
from robotutor.tutor.challenges import BetterChance, Challenge, Predict, Referee, numbers
from robotutor.tutor.challenges.puzzles import one_of

_BASES = "base-red base-blue mine rock"


def who_starts(chance: Random) -> Challenge:
    """A puzzle: who starts, after these two opening rolls?"""
    red, blue = one_of(chance, FACES), one_of(chance, FACES)
    return Challenge(
        "who-starts",
        _(
            "It's your first game. Red rolled {red}, and Blue rolled {blue}. Who goes first?",
            red=red,
            blue=blue,
        ),
        setup(random_board(chance, _BASES)[0]).afresh(Side.RED, Phase.OPENING_ROLL),
        authoring.who_starts(red, blue),
        opening=f"roll {red}; roll {blue}",
        teaches=[Rule.START],
        look=_("Did one of you roll higher than the other?"),
    )


def ore_to_go(chance: Random) -> Challenge | None:
    """A puzzle: how many more ore does Red need to win?"""
    board, (red, blue, loose, *_others) = random_board(chance, _BASES)
    ore = [one_of(chance, (*board.find(Kind.BASE), loose)) for _piece in range(3)]
    state = setup(board, red=Robot(red, ore=one_of(chance, (True, False))), blue=blue, ore=ore)
    if state.winner:
        return None
    return Challenge(
        "ore-to-go",
        _("How much more ore does Red need to bring home to win?"),
        state,
        Predict(
            lambda _book, state: ORE_TO_WIN - state.score(Side.RED),
            numbers(0, ORE_TO_WIN),
            reason=lambda state, _key: OreAtHome(state),
        ),
        teaches=[Rule.VICTORY],
        look=_("Only count the ore that's already on your base."),
    )


def can_you_act(chance: Random) -> Challenge:
    """A puzzle: may the robot dig, fire or shoot with the arms that it has?"""
    robot = one_of(chance, ("b1", "b1, ore", "b1, no free arm", "b1, no weapon arm", "b1, no arms"))
    tile, action, goal, can = one_of(
        chance,
        (
            (
                "mine",
                "mine",
                _("Look at your robot. Can you dig here?"),
                _("Your free arm is empty, so it can dig."),
            ),
            (
                "cannon2",
                "fire",
                _("Look at your robot. Can you fire the cannon?"),
                _("Either arm can work a cannon."),
            ),
            (
                ".",
                "shoot",
                _("Look at your robot. Can you shoot at Blue?"),
                _("You have your weapon arm, and Blue is next to you."),
            ),
        ),
    )
    state = setup(f". {tile} .", red=robot, blue=one_of(chance, ("a1", "c1")), stopped=True)
    return Challenge(
        "can-you-act",
        goal,
        state,
        is_allowed(action),
        teaches=[Rule.ROBOT],
        look=_(
            "Does it have the right arm? The claw digs, the gun shoots, and either one can work a "
            "cannon."
        ),
        because=can if TRUE_RULES.allows(state, action) else "",
    )


def _zone(chance: Random, kind: Kind, rule: Rule) -> Challenge:
    board = random_board(chance, f"{kind}{one_of(chance, (2, 2, 3))} rock rock bunker", 5, 4)[0]
    return Challenge(
        f"{kind}-zone",
        _("You're standing on a weapon. Mark every cell where it could hit a robot."),
        setup(board, red=board.find(kind)[0], stopped=True),
        EVERY_TARGET,
        teaches=[rule, Rule.BUNKER],
        look=_("Count the steps without cutting corners. Leave out rocks and bunkers."),
    )


def cannon_zone(chance: Random) -> Challenge:
    """A puzzle: mark every cell that a cannon can hit."""
    return _zone(chance, Kind.CANNON, Rule.CANNONS)


def rocket_zone(chance: Random) -> Challenge:
    """A puzzle: mark every cell that a rocket can hit."""
    return _zone(chance, Kind.ROCKET, Rule.ROCKETS)


def _guard(chance: Random, kind: Kind) -> str:
    return f"{kind}{one_of(chance, FACES[1:5])}x{one_of(chance, FACES[:3])}"


def guard_fight(chance: Random) -> Challenge:
    """A puzzle: which arms are left after a fight with a guard?"""
    robot = one_of(chance, ("a1", "a1", "a1, no free arm"))
    state = setup(f". {_guard(chance, Kind.TURRET)} .", red=robot, roll=1)
    duel, *shells = (one_of(chance, FACES) for _die in range(1 + state.board["b1"].shells))
    fought = state.after("step b1", duel).phase is Phase.SHELL_ROLL
    script = "; ".join(f"roll {face}" for face in (duel, *(shells if fought else ())))
    return Challenge(
        "guard-fight",
        _(
            "You roll {duel} against the guard. Its shells would roll {shells}. What do you have "
            "left?",
            duel=duel,
            shells=", ".join(map(str, shells)),
        ),
        state.after("step b1"),
        foresee(script, arms_of("red"), arm_options("red")),
        teaches=[Rule.GUARDS, Rule.DAMAGE],
        look=_("First see if your roll beats the armour. Then look at the shells."),
    )


def safer_guard(chance: Random) -> Challenge:
    """A puzzle: which of two guards is less likely to hit?"""
    turret, tank = _guard(chance, Kind.TURRET), _guard(chance, Kind.TANK)
    risks = [
        chance_of("step a1", is_damaged("red"), _("On the turret"), icon_of(turret)),
        chance_of("step c1", is_damaged("red"), _("On the tank"), icon_of(tank)),
    ]
    return Challenge(
        "safer-guard",
        _("You rolled 1, and you have both arms. Where are you less likely to get hit?"),
        setup(f"{turret} . {tank}", red="b1", roll=1),
        BetterChance(risks, lowest=True),
        teaches=[Rule.GUARDS],
        look=_(
            "You only get hurt if your roll fails and then a shell hits. Multiply those two "
            "chances."
        ),
    )


def new_arm(chance: Random) -> Challenge:
    """A puzzle: which arms does the robot have after a roll at a factory?"""
    needed, die = one_of(chance, FACES[1:]), one_of(chance, FACES)
    robot = one_of(chance, ("no free arm", "no weapon arm", "no arms"))
    board = random_board(chance, f"factory{needed} rock", 3, 2)[0]
    state = setup(board, red=f"{board.find(Kind.FACTORY)[0]}, {robot}", stopped=True)
    goal = _("You use the factory and roll {die}. Which arms do you have now?")
    script = f"use factory; roll {die}"
    if robot == "no arms":
        goal = _("You ask the factory for a weapon arm and roll {die}. Which arms do you have now?")
        if TRUE_RULES.after(state, script).phase is Phase.CHOOSE_ARM:
            script += "; repair weapon arm"
    return Challenge(
        "new-arm",
        goal.with_values(die=die),
        state,
        foresee(script, arms_of("red"), arm_options("red")),
        teaches=[Rule.FACTORY],
        look=_("Compare your roll with the number on the factory."),
    )


def spare_part(chance: Random) -> Challenge:
    """A puzzle: can the robot get an arm back here without a roll?"""
    robot = one_of(chance, ("no arms", "no free arm", "no weapon arm"))
    board = random_board(chance, "base-red base-blue factory4 bunker", 3, 2)[0]
    cell = one_of(chance, (*board.find(Kind.BASE), *board.find(Kind.BASE), *board.cells))
    state = setup(board, red=f"{cell}, {robot}", stopped=True)
    return Challenge(
        "spare-part",
        _("You have stopped here. Can you get an arm back without rolling a die?"),
        state,
        is_allowed(f"repair {state.robot.missing_arms[0]}"),
        teaches=[Rule.REPAIR],
        look=_("Only your own base has your spare parts."),
        because=_("On your own base you get one part a turn.") if state.on_own_base else "",
    )


def referee_a_walk(chance: Random) -> Challenge | None:
    """A puzzle: was this walk legal?

    It is a legal walk whose last step may be swapped for any cell close by.
    """
    board, (start, *_others) = random_board(chance, "rock rock")
    state = setup(board, red=start, roll=one_of(chance, FACES[2:5]))
    if state.phase is not Phase.WALK:
        return None
    *steps, last = state.walk_to(one_of(chance, list(state.stops())))
    here = state.after(*steps).cell
    if one_of(chance, (True, True, False)):
        last = Step(one_of(chance, [cell for cell in board.cells if max(offset(here, cell)) == 1]))
    rules = (Rule.EXACT_MOVE, Rule.NO_STEPPING_BACK, Rule.ROCKS)
    # For a legal walk all three rules are kept, so only one of them may be on offer.
    is_legal = last in state.after(*steps).actions()
    cuts_a_corner = isinstance(last, Step) and offset(here, last.cell) == (1, 1)
    others = (Rule.BASES, Rule.ONE_ACTION) if is_legal else rules
    because = _("Red took exactly the right number of steps.") if is_legal else ""
    if cuts_a_corner and isinstance(last, Step) and board[last.cell].kind is Kind.ROCK:
        because = _("That step cuts a corner too, so it breaks two rules.")
    return Challenge(
        "referee-a-walk",
        _(
            "You're the referee. Red rolled {roll} and walked like this. Is that allowed?",
            roll=state.roll,
        ),
        state,
        Referee("; ".join(map(str, (*steps, last))), others, [Rule.EXACT_MOVE] * cuts_a_corner),
        teaches=rules,
        look=_("Check each arrow: no corners, no rocks, and never straight back."),
        because=because,
    )
