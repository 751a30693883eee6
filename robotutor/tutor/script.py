"""Scripts: actions as a game record writes them, on one line, as in "roll 3; step b2; step c2"."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

ActionT = TypeVar("ActionT")


def read_script(script: str, parse_action: Callable[[str], ActionT]) -> list[ActionT]:
    """The actions of a script, legal or not."""
    return [parse_action(line.strip()) for line in script.split(";") if line.strip()]
