"""Which of RoboQuest's events are feats, for which a tournament praises a bot."""

from __future__ import annotations

from robotutor.roboquest import Event, Happening
from robotutor.tournament.feats import Feat

_FEATS = {
    Happening.DELIVERED: Feat.DELIVERY,
    Happening.MINE_ROLL: Feat.DIG,
    Happening.STOLE: Feat.THEFT,
    Happening.SHOT: Feat.HIT,
    Happening.FACTORY_ROLL: Feat.REPAIR,
    Happening.TELEPORTED: Feat.LEAP,
    Happening.FLEW: Feat.LEAP,
    Happening.STEPPED: Feat.STEP,
}


def feat_of(event: Event) -> tuple[str, Feat] | None:
    """The side and the feat of an event, if it is one. A try that the die spoilt is not."""
    feat = _FEATS.get(event.kind)
    return (event.side, feat) if feat and (event.needed is None or event.success) else None
