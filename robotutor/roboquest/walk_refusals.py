"""Why a robot cannot step on a cell, or cannot end its walk there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from robotutor.errors import Refusal
from robotutor.i18n import _, ngettext
from robotutor.roboquest.cells import offset
from robotutor.roboquest.tiles import Kind
from robotutor.roboquest.walking import Ending, Walker
from robotutor.rule import Rule

if TYPE_CHECKING:
    from robotutor.roboquest.state import State


def _rock(cell: str) -> Refusal:
    return Refusal(Rule.ROCKS, _("That's a rock! You'll have to walk round it."), [cell])


def stopping_early(state: State) -> Refusal:
    """The refusal for ending a walk with steps left, away from a base."""
    message = ngettext(
        "You still have {count} step to take. Only a base lets you stop early.",
        "You still have {count} steps to take. Only a base lets you stop early.",
        state.steps_left,
    )
    return Refusal(Rule.EXACT_MOVE, message, [state.cell])


def why_not_step(state: State, cell: str) -> Refusal:
    """The refusal for a step that is not legal in the walk under way."""
    kind = state.board.tiles[cell].kind
    rule = Rule.EXACT_MOVE
    if kind is Kind.ROCK:
        return _rock(cell)
    if cell == state.came_from:
        rule = Rule.NO_STEPPING_BACK
        message = _("You've just come from there, and you can't step straight back.")
    elif cell == state.cell:
        message = _("You're already standing there! Step to a cell next to you.")
    elif cell in state.board.neighbours[state.cell]:
        message = _("That's a dead end. You wouldn't be able to take all your steps.")
    elif offset(state.cell, cell) == (1, 1):
        message = _("Robots can't cut corners. Step up, down, left or right.")
    elif kind is Kind.TELEPORT and len(state.board.find(Kind.TELEPORT)) > 1:
        rule, message = Rule.TELEPORTS, _("To hop to a teleport, first stand on another one.")
    elif state.tile.kind is Kind.TELEPORT:
        rule, message = Rule.TELEPORTS, _("A teleport takes you only to another teleport.")
    else:
        message = _("That's too far for one step. Step to a cell next to you.")
    return Refusal(rule, message, [cell])


def why_not_end(state: State, cell: str) -> Refusal:
    """The refusal for a cell that is not among ``state.stops()``."""
    if state.board.tiles[cell].kind is Kind.ROCK:
        return _rock(cell)
    if cell == state.cell:
        return stopping_early(state)
    if blocked := _danger_on_the_way(state, cell):
        return blocked
    steps = state.steps_left
    spare = [steps - fewer for fewer in range(1, steps + 1) if cell in _within(state, fewer)]
    if any(extra % 2 == 0 for extra in spare):
        message = _("To stop there, you'd have to step straight back, and that's not allowed.")
        return Refusal(Rule.NO_STEPPING_BACK, message, [cell])
    if spare:
        message = ngettext(
            "No walk of exactly {count} step ends there. You would have steps left over.",
            "No walk of exactly {count} steps ends there. You would have steps left over.",
            steps,
        )
    elif sum(offset(state.cell, cell)) <= steps:
        message = _("There are rocks in the way, and you don't have enough steps to go round.")
        return Refusal(Rule.ROCKS, message, [cell])
    else:
        message = ngettext(
            "That is too far. You have just {count} step.",
            "That is too far. You have just {count} steps.",
            steps,
        )
    return Refusal(Rule.EXACT_MOVE, message, [cell])


def _fearless(state: State) -> Walker:
    return Walker(state.board, state.side, ore=False, tesla_off=True)


def _within(state: State, steps: int) -> dict[str, tuple[str, ...]]:
    return _fearless(state).walks(state.cell, None, steps)


def _danger_on_the_way(state: State, cell: str) -> Refusal | None:
    path = _fearless(state).walks(state.cell, state.came_from, state.steps_left).get(cell, ())
    for passed in path:
        if mishap := state.walker.mishap(passed):
            if mishap is Ending.ZAPPED:
                message = _("Your rival's Tesla is on the way. It would send you home.")
                return Refusal(Rule.TESLA, message, [cell, passed])
            message = _("A reactor is on the way. It would blow up your ore.")
            return Refusal(Rule.REACTOR, message, [cell, passed])
    return None
