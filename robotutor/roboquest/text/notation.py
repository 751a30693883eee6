"""A position as text: the board with its pieces in brackets, and a line for each other fact."""

from __future__ import annotations

from typing import TYPE_CHECKING

from robotutor.roboquest.cells import Side, cell_at
from robotutor.roboquest.phase import Phase
from robotutor.roboquest.robot import Robot
from robotutor.roboquest.text import grid

if TYPE_CHECKING:
    from robotutor.roboquest.state import State

TURN_FACTS = (
    "roll",
    "steps_left",
    "came_from",
    "tesla_off",
    "used_jetpacks",
    "shells_left",
    "shell_hit",
)


def written(state: State) -> str:
    """The whole position as text, which ``parse_state`` reads back."""
    lines = [written_grid(state)]
    for side, robot in zip(Side, (state.red, state.blue), strict=True):
        if robot:
            lines.append(f"{side}: {_written_robot(robot, state.board.base(side))}")
    if state.ore:
        lines.append(f"ore: {' '.join(state.ore)}")
    if switches := [name for name, on in state.rules._asdict().items() if on]:
        lines.append(f"house rules: {', '.join(switches)}")
    facts = [_written_fact(name, getattr(state, name)) for name in TURN_FACTS]
    lines.append("turn: " + ", ".join(filter(None, (state.side, state.phase, *facts))))
    if state.phase is Phase.OVER:
        lines.append(f"winner: {state.winner}")
    return "\n".join(lines)


def written_grid(state: State) -> str:
    """The board as text, with the robots and ore in brackets on their cells."""
    return grid.written(
        [
            [f"{tile}{marks_on(state, cell_at(x, y))}" for x, tile in enumerate(row)]
            for y, row in enumerate(state.board.rows)
        ]
    )


def marks_on(state: State, cell: str) -> str:
    """R and B are the robots, and each * is an ore that lies on the cell."""
    robots = zip("RB", (state.red, state.blue), strict=True)
    marks = "".join(letter for letter, robot in robots if robot and robot.cell == cell)
    marks += "*" * state.ore.count(cell)
    return f"[{marks}]" if marks else ""


def _written_robot(robot: Robot, base: str | None) -> str:
    words = ["off the board"]
    if robot.cell:
        words = [robot.cell, *(f"no {arm}" for arm in robot.missing_arms)]
    if robot.ore:
        words.append("ore")
    if robot.home != (base or robot.cell):
        words.append(f"home {robot.home}")
    return ", ".join(words)


def _written_fact(name: str, value: bool | int | str | tuple[str, ...] | None) -> str:
    label = name.replace("_", " ")
    if not value or value is True:
        return label if value else ""
    return f"{label} {' '.join(value) if isinstance(value, tuple) else value}"
