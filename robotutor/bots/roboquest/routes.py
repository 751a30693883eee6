"""Walking distances that avoid the enemy's Tesla and, with ore, the reactors."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from robotutor.roboquest import State
from robotutor.roboquest.walking import Walker

NO_WAY = 999


def steps_to(state: State, goals: Iterable[str]) -> dict[str, int]:
    """For every cell, the steps from there to the nearest goal; NO_WAY if there is no safe walk."""
    return steps_for(state.walker, tuple(map(state.board.cell, goals))).copy()


@lru_cache(maxsize=64)
def steps_for(walker: Walker, goals: tuple[str, ...]) -> dict[str, int]:
    """The table that ``steps_to`` gives, for any walker. It is cached, so do not change it."""
    steps = dict.fromkeys(walker.board.cells, NO_WAY)
    found = [goal for goal in goals if not walker.mishap(goal)]
    steps.update(dict.fromkeys(found, 0))
    for cell in found:
        for there in walker.board.neighbours[cell]:
            if steps[there] == NO_WAY and not walker.mishap(there):
                steps[there] = steps[cell] + 1
                found.append(there)
    return steps
