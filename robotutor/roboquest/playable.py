"""The check that a whole game can be played on a board. A lesson's board need not pass it."""

from __future__ import annotations

from collections.abc import Iterable

from robotutor.errors import InputError
from robotutor.i18n import Message, _
from robotutor.roboquest.board import AS_RULED, Board, check_board
from robotutor.roboquest.cells import Side
from robotutor.roboquest.tiles import Kind, Tile
from robotutor.roboquest.walking import Walker
from robotutor.rule import HouseRules, checked_rules


def check_playable(board: Board, rules: HouseRules = AS_RULED) -> None:
    """Raise InputError, with the reason, unless both sides can win on this board."""
    check_board(board)
    rules = checked_rules(rules)
    fault = _missing_cells(board) or next(
        filter(None, (_fault_at(board, base, rules) for base in board.find(Kind.BASE))), None
    )
    if fault:
        raise InputError(fault)


def _missing_cells(board: Board) -> Message | None:
    for side in Side:
        bases = board.find(Kind.BASE, side)
        if not bases and side is Side.RED:
            return _("The red robot needs a base. Add a “base-red” cell.")
        if not bases:
            return _("The blue robot needs a base. Add a “base-blue” cell.")
        if len(bases) > 1:
            return _(
                "A robot has just one base. Keep one of these: {cells}.", cells=", ".join(bases)
            )
    if not board.find(Kind.MINE):
        return _("There's nowhere to dig for ore! Add a “mine” cell.")
    return None


def _fault_at(board: Board, base: str, rules: HouseRules) -> Message | None:
    side = Side.RED if base == board.base(Side.RED) else Side.BLUE
    exits = [board.tiles[cell] for cell in board.neighbours[base]]
    if len(exits) != 2 or set(exits) != {Tile(Kind.TESLA, side=side), Tile(Kind.REACTOR)}:
        return _(
            "The base on {cell} needs just two ways out: its own Tesla and a reactor. "
            "Close any other side with a rock.",
            cell=base,
        )
    reached = _reachable(Walker(board, side), [base], rules)
    mines = [mine for mine in board.find(Kind.MINE) if mine in reached]
    if not mines:
        return _("The robot that starts on {cell} can't get to a mine.", cell=base)
    if base not in _reachable(Walker(board, side, ore=True), mines, rules):
        return _(
            "The robot can't get its ore home to {cell}. Every way back is blocked by a "
            "reactor, its rival's Tesla or rocks.",
            cell=base,
        )
    return None


def _reachable(walker: Walker, starts: Iterable[str], rules: HouseRules) -> set[str]:
    """With enough rolls of 1, a robot can stop on every cell that it can get to."""
    board = walker.board
    waiting = list(starts)
    reached = set(waiting)
    while waiting:
        cell = waiting.pop()
        flights = board.flights(cell, rules) if board.tiles[cell].kind is Kind.JETPACK else []
        for there in (*board.neighbours[cell], *flights):
            if there not in reached and not walker.mishap(there):
                reached.add(there)
                waiting.append(there)
    return reached
