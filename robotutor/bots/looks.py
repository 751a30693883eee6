"""The words with which ``look`` answers, for a bot and for the robot of the first chapters."""

from robotutor.roboquest.tiles import GUARDS, Kind

GUARD = "guard"
LOOKS = {kind: GUARD if kind in GUARDS else kind.value for kind in Kind} | {Kind.GROUND: "ground"}
PRINTED = tuple(dict.fromkeys(LOOKS.values()))
