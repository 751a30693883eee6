"""Making a position: the start of a game, or any moment that a lesson needs."""

from __future__ import annotations

import re
from collections.abc import Iterable

from robotutor.arguments import check_kind, is_left_out, listed, switch
from robotutor.dice import Roll, checked_face
from robotutor.errors import InputError
from robotutor.files import folded, shown
from robotutor.i18n import _
from robotutor.roboquest.board import AS_RULED, Board, check_board
from robotutor.roboquest.cells import Side, checked_side
from robotutor.roboquest.effects import crown_winner
from robotutor.roboquest.phase import Phase
from robotutor.roboquest.playable import check_playable
from robotutor.roboquest.robot import Robot
from robotutor.roboquest.state import State, check_position
from robotutor.roboquest.turn import begin
from robotutor.rule import HouseRules, checked_rules

MOST_LOOSE_ORE = 999


def start(
    board: Board | None = None, first: str | None = None, rules: HouseRules = AS_RULED
) -> State:
    """R1: the first state of a game, with the robots on their bases.

    Unless ``first`` names a side, the dice say who begins. The default board is the full house one.
    """
    board = Board.house() if board is None or is_left_out(board) else board
    first = _side_if_named("first", first)
    check_playable(board, rules)
    state = setup(board, turn=first or Side.RED, rules=rules)
    return state if first else state.afresh(Side.RED, Phase.OPENING_ROLL)


def next_game(finished: State) -> State:
    """R1: the first state of the next game on the same board.

    The loser goes first. After a game with no winner, the dice decide.
    """
    check_position("finished", finished)
    loser = finished.winner.enemy if finished.winner else None
    return start(finished.board, loser, finished.rules)


def setup(
    board: Board | str,
    *,
    red: Robot | str | None = None,
    blue: Robot | str | None = None,
    ore: Iterable[str] | str = (),
    turn: str | None = None,
    roll: int | None = None,
    stopped: bool = False,
    tesla_off: bool = False,
    rules: HouseRules = AS_RULED,
) -> State:
    """Make any position, on any board, even one too small for a whole game.

    A robot is its cell and what is special about it: ``"c3"``, ``"c3, ore, no weapon arm"``,
    ``"c3, no arms"``, ``"off the board"``. One that is not named takes no part, but if neither
    is named they stand on their bases. ``ore`` names a cell for each ore that lies about.
    The turn is at its beginning, or just after ``roll``, or the robot has ``stopped`` and may act.
    """
    board = Board.parse(board) if isinstance(board, str) else board
    check_board(board)
    rules = checked_rules(rules)
    red, blue = _given_robot("red", red), _given_robot("blue", blue)
    turn = _side_if_named("turn", turn)
    roll = None if roll is None else checked_face(roll, "roll")
    stopped, tesla_off = switch("stopped", stopped), switch("tesla_off", tesla_off)
    if red is None and blue is None:
        red, blue = board.base(Side.RED), board.base(Side.BLUE)
    side = Side(turn or (Side.BLUE if red is None and blue else Side.RED))
    state = State(
        board,
        rules,
        placed(board, Side.RED, red),
        placed(board, Side.BLUE, blue),
        scattered(board, ore),
        side,
        Phase.MOVE_ROLL,
    )
    return crown_winner(_advanced(state, roll, stopped, tesla_off), [])


def _side_if_named(argument: str, name: object) -> Side | None:
    return None if is_left_out(name) else checked_side(name, argument)


def _given_robot(argument: str, given: Robot | str | None) -> Robot | str | None:
    wanted = _('a robot\'s place in quotes, such as "c3" or "c3, ore"')
    check_kind(argument, given, Robot | str | None, wanted)
    if not isinstance(given, Robot):
        return given
    for cell in given.cell, given.home:
        check_kind(argument, cell, str | None, wanted)
    return given._replace(
        free_arm=switch("free_arm", given.free_arm),
        weapon_arm=switch("weapon_arm", given.weapon_arm),
        ore=switch("ore", given.ore),
    )


def scattered(board: Board, ore: Iterable[str] | str) -> tuple[str, ...]:
    """The checked and sorted cells of loose ore, from a list or from text such as ``"a1, c3"``."""
    wanted = _('a list of places, such as ["a1", "b2"]')
    cells = (
        ore.replace(",", " ").split() if isinstance(ore, str) else listed("ore", ore, wanted, str)
    )
    if len(cells) > MOST_LOOSE_ORE:
        raise InputError(_("At most {limit} ore can lie on a board.", limit=MOST_LOOSE_ORE))
    return tuple(sorted(map(board.open_cell, cells)))


def _advanced(state: State, roll: int | None, stopped: bool, tesla_off: bool) -> State:
    state = begin(state, state.side)
    if roll is None and not stopped and not tesla_off:
        return state
    if not state.robot.on_board:
        raise InputError(_("A robot that is off the board cannot walk or act."))
    if roll is not None and stopped:
        raise InputError(_("A robot that has stopped has no roll left to walk."))
    state = state._replace(phase=Phase.ACT if stopped else Phase.MOVE_ROLL, tesla_off=tesla_off)
    return state if roll is None else state.apply(Roll(roll))[0]


def placed(board: Board, side: Side, given: Robot | str | None) -> Robot | None:
    """The checked robot for a side, with its home filled in. It may be given as text."""
    if given is None:
        return None
    robot = _read_robot(given) if isinstance(given, str) else given
    if robot.ore and not (robot.free_arm and robot.on_board):
        raise InputError(_("A robot with no free arm cannot carry ore."))
    home = board.base(side) or robot.home or robot.cell
    if home is None:
        raise InputError(_("A robot that is off the board needs a base to come back to."))
    if robot.cell is None:
        return Robot(None, free_arm=False, weapon_arm=False, home=board.open_cell(home))
    return robot._replace(cell=board.open_cell(robot.cell), home=board.open_cell(home))


def _read_robot(text: str) -> Robot:
    place, *details = re.split(r" ?, ?", folded(text))
    robot = Robot(None if place in ("off the board", "вне поля") else place)
    for detail in filter(None, details):
        match detail.split():
            case ["ore" | "руда"] | ["with", "ore"] | ["с", "рудой"]:
                robot = robot._replace(ore=True)
            case ["no", "free", "arm"] | ["без", "свободной", "руки"]:
                robot = robot._replace(free_arm=False)
            case ["no", "weapon", "arm"] | ["без", "оружия"] | ["без", "руки", "с", "оружием"]:
                robot = robot._replace(weapon_arm=False)
            case ["no", "arms"] | ["без", "рук"]:
                robot = robot._replace(free_arm=False, weapon_arm=False)
            case ["home" | "дом", cell]:
                robot = robot._replace(home=cell)
            case _:
                raise InputError(
                    _(
                        "After a robot's cell you can write “ore”, “no free arm”, "
                        "“no weapon arm” or “no arms”, but not “{words}”.",
                        words=shown(detail),
                    )
                )
    return robot
