"""Scripts of actions, written as in a game record: "roll 3; step b2; step c2"."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from robotutor.game import Action
from robotutor.picture.scene import Beat
from robotutor.tutor.playfield import Move, Playfield


def parsed(field: Playfield[Any], script: str) -> list[Action]:
    return [field.parse_action(line.strip()) for line in script.split(";") if line.strip()]


def played(field: Playfield[Any], state: Any, script: str) -> list[Move[Any]]:
    return Move.each_made(state, parsed(field, script))


def acted_out(
    field: Playfield[Any], moves: Sequence[Move[Any]], past: Sequence[Move[Any]]
) -> tuple[Beat, ...]:
    return tuple(
        beat
        for index, move in enumerate(moves)
        for beat in field.animate(move, [*past, *moves[:index]])
    )
