"""Which of Tank Battle's events are feats, for which a tournament praises a bot."""

from __future__ import annotations

from robotutor.tanks import events
from robotutor.tournament.feats import Feat


def feat_of(event: events.Event) -> tuple[str, Feat] | None:
    """The side and the feat of an event, if it is one."""
    match event:
        case events.Drove() if event.start != event.end:
            return event.tank[:-1], Feat.STEP
        case events.Fired():
            return event.tank[:-1], Feat.SHOT
        case events.ShotLanded() if event.damage:
            return event.tank[:-1], Feat.HIT
        case events.Rammed():
            return event.tank[:-1], Feat.RAM
    return None
