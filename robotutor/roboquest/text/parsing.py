"""Reading back the text that ``notation`` writes for a position."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any

from robotutor.arguments import check_text
from robotutor.errors import InputError
from robotutor.files import folded, lines_of, on_line, remark, shown, whole_number
from robotutor.i18n import _
from robotutor.roboquest import turn
from robotutor.roboquest.board import AS_RULED, Board
from robotutor.roboquest.cells import Side, checked_side
from robotutor.roboquest.effects import crown_winner
from robotutor.roboquest.phase import Phase
from robotutor.roboquest.positions import placed, scattered
from robotutor.roboquest.state import State
from robotutor.roboquest.text.notation import TURN_FACTS, marks_on
from robotutor.roboquest.tiles import GUARDS, Kind, is_tile
from robotutor.rule import HouseRules

_FACTS = ("red", "blue", "ore", "house rules", "winner", "turn")  # each may need those before it
_PIECES = re.compile(r"\[[RBrb*]*\]")  # only a picture of what the lines under the grid say
_WORD = re.compile(rf"{_PIECES.pattern}|[^\s,;|\[]+")


def parse_state(text: str) -> State:
    """The position that a text describes: the reverse of ``repr(state)``."""
    check_text("text", text)
    grid, facts = {}, {}
    for number, line in enumerate(lines_of(text), 1):
        name, colon, value = (part.strip() for part in folded(line).partition(":"))
        is_fact = colon and name in _FACTS
        grid[number] = "" if is_fact else line
        if is_fact and name in facts:
            with on_line(number):
                raise InputError(_("“{name}” is given twice.", name=name))
        if is_fact:
            facts[name] = number, value
    board = Board.parse(_PIECES.sub("", "\n".join(grid.values())))
    if "turn" not in facts:
        raise InputError(_("The position needs a line such as “turn: red, move roll”."))
    state = State(board, AS_RULED, None, None, (), Side.RED, Phase.MOVE_ROLL)
    for name in filter(facts.__contains__, _FACTS):
        number, value = facts[name]
        with on_line(number):
            state = _with_fact(state, name, value)
    _remark_on_stray_marks(state, grid)
    return state


def _remark_on_stray_marks(state: State, grid: dict[int, str]) -> None:
    """Remark on each mark in the grid, such as [R], that the lines under it do not bear out."""
    tiles, marks = 0, []
    for number, line in grid.items():
        for word in [] if line.lstrip().startswith("#") else _WORD.findall(line):
            if _PIECES.fullmatch(word):
                marks.append((number, word, tiles - 1))
            elif is_tile(word):
                tiles += 1
    cells = state.board.cells
    for number, mark, place in marks:
        # With blanks for open ground the count is short, and a mark's cell is not known.
        true = marks_on(state, cells[place]) if place >= 0 and tiles == len(cells) else ""
        if Counter(mark[1:-1].upper()) - Counter(true):
            said = _(
                "Line {line}: “{mark}” is left out. The lines under the board say "
                "where the robots and the ore are."
            )
            remark(said.with_values(line=number, mark=shown(mark)))


def _with_fact(state: State, name: str, value: str) -> State:
    match name:
        case "red":
            return state._replace(red=placed(state.board, Side.RED, value))
        case "blue":
            return state._replace(blue=placed(state.board, Side.BLUE, value))
        case "ore":
            return state._replace(ore=scattered(state.board, value))
        case "house rules":
            return state._replace(rules=_house_rules(value))
        case "winner":
            return state._replace(winner=checked_side(value))
    state = _with_turn(state, value)
    if not _can_happen(state):
        raise InputError(_("This turn does not fit the position on the board."))
    return state


def _not_understood(words: str) -> InputError:
    return InputError(_("“{words}” makes no sense here.", words=shown(words)))


def _house_rules(text: str) -> HouseRules:
    switches = text.replace(",", " ").split()
    for switch in switches:
        if switch not in HouseRules._fields:
            raise _not_understood(switch)
    return HouseRules(*(name in switches for name in HouseRules._fields))


def _with_turn(state: State, text: str) -> State:
    side, *rest = (part.strip() for part in text.split(","))
    if not rest or rest[0] not in list(Phase):
        raise _not_understood(text)
    facts = dict(_turn_fact(state.board, words) for words in rest[1:])
    return state._replace(side=checked_side(side), phase=Phase(rest[0]), **facts)


def _turn_fact(board: Board, words: str) -> tuple[str, Any]:
    for name in TURN_FACTS:
        label = name.replace("_", " ")
        if words.startswith(label):
            value = words.removeprefix(label).strip()
            match State._field_defaults[name]:
                case False if not value:
                    return name, True
                case None:
                    return name, board.open_cell(value)
                case ():
                    return name, scattered(board, value)
                case int(default) if default is not False and value.isdecimal():
                    return name, whole_number(value) or 0
    raise _not_understood(words)


def _can_happen(state: State) -> bool:
    """Whether the game can go on from here by the rules."""
    robot, phase = state.robot, state.phase
    winner = crown_winner(state._replace(winner=None), []).winner
    if winner or state.winner or phase is Phase.OVER:
        return phase is Phase.OVER and winner is not None and state.winner is winner
    if not robot.on_board or phase is Phase.REBUILD:
        return not robot.on_board and phase is Phase.REBUILD
    match phase:
        case Phase.OPENING_ROLL:
            rolls = range(1) if state.side is Side.RED else range(1, 7)
            return state.enemy is not None and state.roll in rolls
        case Phase.CONSOLE | Phase.CONSOLE_ROLL:
            return turn.begin(state, state.side).phase is Phase.CONSOLE
        case Phase.WALK:
            return 1 <= state.steps_left <= state.roll <= 6 and bool(state.actions())
        case Phase.DUEL_ROLL:
            return state.tile.kind in GUARDS and robot.can_shoot
        case Phase.SHELL_ROLL:
            return 1 <= state.shells_left <= state.tile.shells
        case Phase.CHOOSE_ARM:
            return state.tile.kind is Kind.FACTORY and not robot.can_work_guns
        case Phase.MOVE_ROLL | Phase.ACT:
            return True
    choices = state._replace(phase=Phase.ACT).actions()
    return phase in (turn.DIE_AFTER.get(type(choice)) for choice in choices)
