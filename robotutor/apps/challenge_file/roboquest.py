"""Building a RoboQuest challenge from the fields of a challenge file."""

from __future__ import annotations

from collections.abc import Sequence

from robotutor import roboquest as rq
from robotutor.apps.challenge_file import common
from robotutor.apps.challenge_file.fields import (
    BOARDS,
    Field,
    Fields,
    known_word,
    meaning,
    vocabulary,
)
from robotutor.apps.challenge_file.roboquest_aims import MARKINGS, aims_on, task_for
from robotutor.course.roboquest import GAME
from robotutor.errors import InputError
from robotutor.files import closest, on_line, parse_rows, remark_left_out
from robotutor.i18n import _
from robotutor.roboquest import positions
from robotutor.roboquest.board import HOUSE_BOARDS
from robotutor.roboquest.text import grid
from robotutor.roboquest.tiles import is_tile
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.challenges.challenge import Task

MOST_TELEPORTS = 20  # each neighbours all the others, so the ways to walk grow as their cube

KEYS = (*common.COMMON_KEYS, "board", "red", "blue", "ore", "turn")
_TURNS = vocabulary({"red": ("красный",), "blue": ("синий",), "stopped": ("остановился", "стоит")})


def within_limits(board: rq.Board) -> rq.Board:
    """The same board. Raises InputError if it has too many teleports."""
    if len(board.find(rq.Kind.TELEPORT)) > MOST_TELEPORTS:
        raise InputError(_("A board here has {most} teleports at most.", most=MOST_TELEPORTS))
    return board


def board_in(field: Field, own: rq.Board | None) -> rq.Board:
    """The board that a field writes out or names. ``own`` is the teacher's own board."""
    written = rq.Board(*grid.read_grid(list(field.grid))) if field.grid else None
    with field.locating_errors() as value:
        return within_limits(written or _named_board(value, own))


def _named_board(name: str, own: rq.Board | None) -> rq.Board:
    one_row = any(is_tile(word) for row in parse_rows(name) for word in " ".join(row.cells).split())
    if one_row and not meaning(name, BOARDS) and not closest(name, BOARDS):
        return rq.Board.parse(name)
    if (name := known_word(name, BOARDS)) in HOUSE_BOARDS:
        return rq.Board.house(name)
    if own is None:
        raise InputError(_("This asks for your own board. Give its file with --board."))
    return own


def build_challenge(
    fields: Fields, usual: rq.Board | None, own: rq.Board | None
) -> common.BuiltChallenge:
    """Build the challenge that the fields describe.

    ``usual`` is the board for a challenge that names none.
    """
    for_tanks = _("“{key}” is for Tank Battle. Add the line “game: tanks” to this challenge.")
    fields.check_keys(KEYS, common.OTHER_GAME if fields.get("game") else for_tanks)
    if usual is None or fields.get("board"):
        board = board_in(fields.required("board", "short"), own)
    else:
        board = usual
    done, dice = fields.required("done", "stop on b2"), fields.dice()
    aims, avoided = aims_on(done, board), aims_on(fields.get("avoid"), board)
    state = _position(fields, board)
    lines = _position_lines(state)
    task: Task
    if any(aim.name in MARKINGS for aim in (*aims, *avoided)):
        if aims[1:] or avoided:
            done.refuse(_("A marking challenge asks for nothing else."))
        state, task = _ready_to_mark(fields, state, aims[0].name), MARKINGS[aims[0].name]
    else:
        task = task_for(state, dice, aims, avoided)
    challenge = Challenge(
        "",
        position=state,
        task=task,
        flags=list(dict.fromkeys(aim.cell for aim in aims if aim.cell)),
        **common.teaching_fields(fields, aims, GAME),
    )
    return common.BuiltChallenge(challenge, [*lines, *common.task_lines(dice, aims, avoided)])


def _position(fields: Fields, board: rq.Board) -> rq.State:
    """The starting position that the fields describe.

    Each field is read by itself first, so that a complaint names its line.
    """
    robots: dict[str, rq.Robot | None] = {}
    for side in rq.Side:
        if field := fields.get(side):
            with field.locating_errors() as value:
                robots[side] = positions.placed(board, side, value)
    if not robots:
        home = board.base(rq.Side.RED) or fields.required("red", "a1").value
        robots[rq.Side.RED] = positions.placed(board, rq.Side.RED, home)
    ore: Sequence[str] = ()
    if field := fields.get("ore"):
        with field.locating_errors() as value:
            ore = positions.scattered(board, value.replace(";", " "))
    turn = fields.get("turn") or Field("turn", "", fields.line)
    with turn.locating_errors() as value:
        words = [known_word(word, _TURNS) for word in value.replace(",", " ").split()]
        if {"red", "blue"} <= set(words):
            remark_left_out(turn.line, max("red", "blue", key=words.index))
        side = rq.Side(next((word for word in words if word != "stopped"), next(iter(robots))))
        if side not in robots:
            raise InputError(_("There is no “{side}” robot in this position.", side=side))
        red, blue = robots.get("red"), robots.get("blue")
        return rq.setup(board, red=red, blue=blue, ore=ore, turn=side, stopped="stopped" in words)


def _ready_to_mark(fields: Fields, state: rq.State, marking: str) -> rq.State:
    walking = marking == "mark stops"
    if walking and len(fields.dice()) != 1:
        fields.required("dice", "3").refuse(_("To mark the stops, give just one die."))
    if not walking and (dice := fields.get("dice")):
        remark_left_out(dice.line, dice.value)
    with on_line(fields.line):
        if marking == "mark flights":
            state.board.flights(state.cell)
        ready = rq.setup(
            state.board,
            red=state.red,
            blue=state.blue,
            ore=state.ore,
            turn=state.side,
            roll=fields.dice()[0] if walking else None,
            stopped=not walking,
        )
        if ready.phase is not (rq.Phase.WALK if walking else rq.Phase.ACT):
            raise InputError(_("There is nothing to mark in this position."))
    return ready


def _position_lines(state: rq.State) -> list[common.Line]:
    house = [name for name in HOUSE_BOARDS if rq.Board.house(name) == state.board]
    robots = {side: robot for side, robot in (("red", state.red), ("blue", state.blue)) if robot}
    stopped = state.phase is rq.Phase.ACT
    is_plain = state.side == next(iter(robots)) and not stopped
    return [
        ("board", house[0] if house else f"\n{state.board}"),
        *((side, _robot_words(robot, state.board.base(side))) for side, robot in robots.items()),
        ("ore", " ".join(state.ore)),
        ("turn", "" if is_plain else state.side + ", stopped" * stopped),
    ]


def _robot_words(robot: rq.Robot, base: str | None) -> str:
    words = [robot.cell or "off the board"]
    words += ["ore"] * robot.ore
    words += [f"no {arm}" for arm in robot.missing_arms if robot.cell]
    words += [f"home {robot.home}"] * (robot.home not in (base, robot.cell))
    return ", ".join(words)
