"""The events of a battle that still show on the table: wrecks, and the way that each tank points.

Every beat of an animation asks for them, so they are carried on from move to move, and a tap costs
no more late in a battle than early.
"""

from __future__ import annotations

from collections.abc import Iterable

from robotutor.course.tanks.playfield.position import Past, Position
from robotutor.game import Event, Move
from robotutor.tanks import events

_Traces = dict[tuple[str, ...], Event]

_MOST_REMEMBERED = 64
# By a past's length and the id of its last move, which is kept so that the id stays its own.
_remembered: dict[tuple[int, int], tuple[Move[Position], _Traces]] = {}


def traces(past: Past) -> Iterable[Event]:
    """The present battle's wrecks, and each tank's last drive and last shot at each target.

    The latest comes first.
    """
    known = len(past)
    while known and (known, id(past[known - 1])) not in _remembered:
        known -= 1
    found = dict(_remembered[known, id(past[known - 1])][1]) if known else {}
    for move in past[known:]:
        for event in move.events:
            _add(event, found)
    if len(_remembered) >= _MOST_REMEMBERED:
        _remembered.clear()
    if past:
        _remembered[len(past), id(past[-1])] = past[-1], found
    return reversed(found.values())


def _add(event: Event, found: _Traces) -> None:
    key: tuple[str, ...] = ()
    match event:
        case events.Destroyed():
            key = "wreck", event.tank
        case events.Drove() if event.start != event.end:
            key = "drive", event.tank
        case events.Fired():
            key = "shot", event.tank, event.target
        case events.BattleBegan():
            found.clear()
    if key:
        found.pop(key, None)
        found[key] = event
