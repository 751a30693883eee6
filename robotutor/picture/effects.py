"""Drawings and animation beats for shots, explosions and other brief effects.

Each drawing is centred on the origin, and a shot points right.
"""

from __future__ import annotations

import math
from dataclasses import replace

from robotutor.picture.marks import with_pieces
from robotutor.picture.palette import (
    BAD,
    CLOUD,
    GOLD,
    LEMON,
    LILAC,
    ORANGE,
    PINK,
    SILVER,
    SKY,
    TEAL,
    VIOLET,
    WHITE,
)
from robotutor.picture.scene import Beat, Effect, Group, Scene
from robotutor.picture.shapes import (
    Point,
    bearing,
    box,
    burst,
    circle,
    flat,
    inked,
    line,
    polar,
    polygon,
    polyline,
    put,
    sprite,
)
from robotutor.picture.sound import Sound

SHOT = sprite(
    "shot",
    flat("M0-10L-46 0L0 10z", ORANGE, 0.8),
    inked("M-10-8H4Q14-7 19 0Q14 7 4 8H-10z", GOLD, 3),
    line("M-4-3H6", WHITE, 2.5),
)
ROCKET = sprite(
    "flying-rocket",
    inked("M-14-8L-29-17L-25-4V4L-29 17L-14 8z", BAD, 3.4),
    inked("M-24-8H14Q27-7 34 0Q27 7 14 8H-24z", WHITE, 3.4),
    inked("M15-8Q27-7 34 0Q27 7 15 8z", BAD, 3.4),
    flat(circle(3, 0, 3.6), TEAL),
)
SPARKS = sprite(
    "sparks",
    inked(burst(0, 0, 30, 13, 7), GOLD, 3),
    flat(burst(0, 0, 15, 7, 7), WHITE),
    line(
        "".join(polyline((polar(29, turn), polar(40, turn))) for turn in range(-64, 290, 51)),
        ORANGE,
    ),
)
BOOM = sprite(
    "boom",
    inked(
        polygon(
            polar(reach, 18 * index)
            for index, reach in enumerate((54, 30, 44, 28, 56, 32, 42, 27, 51, 31) * 2)
        ),
        BAD,
    ),
    flat(burst(0, 0, 38, 22, 9), ORANGE),
    flat(burst(0, 0, 26, 14, 7), GOLD),
    flat(circle(0, 0, 9), WHITE),
)
PUFF = sprite(
    "puff",
    inked(
        "M-20 16A14 14 0 0 1-22-11A17 17 0 0 1 9-18A14 14 0 0 1 28-1A11 11 0 0 1 16 17Q0 26-20 16z",
        CLOUD,
        3,
    ),
    line("M-12 6Q-4 12 4 6M6-6Q14-6 14 2", SILVER, 3),
)
ZAP = sprite(
    "zap",
    flat(burst(0, 0, 52, 34, 10), SKY, 0.85),
    inked("M14-48L-26 6H-4L-14 48L28-12H5z", GOLD),
    line("M5-26L-11-2", LEMON, 4),
)
TWINKLE = sprite(
    "twinkle",
    inked(burst(-26, -22, 20, 6, 4), WHITE, 2.5),
    inked(burst(29, -8, 15, 5, 4), GOLD, 2.5),
    inked(burst(-8, 29, 13, 4.5, 4), LILAC, 2.5),
)
CONFETTI = sprite(
    "confetti",
    *(
        Group(
            (flat(box(-6, -3, 12, 6, 2), (GOLD, PINK, TEAL, VIOLET, ORANGE)[index % 5]),),
            *polar(48 + 17 * (index % 3), 20 * index),
            angle=47 * index,
        )
        for index in range(18)
    ),
)
# What is heard when a drawing flies or flashes, by its sprite's name.
_SOUNDS = {
    SHOT.sprite: Sound.SHOT,
    ROCKET.sprite: Sound.ROCKET,
    SPARKS.sprite: Sound.HIT,
    BOOM.sprite: Sound.BOOM,
    PUFF.sprite: Sound.MISS,
    ZAP.sprite: Sound.ZAP,
    TWINKLE.sprite: Sound.TWINKLE,
    CONFETTI.sprite: Sound.GAME_OVER,
}


def popped(drawing: Group, at: Point, key: str, scale: float = 1) -> Group:
    """A piece that springs up where it is put."""
    return replace(put(drawing, *at, scale, key=key), effect=Effect.POP)


def shaken(scene: Scene, *keys: str) -> Scene:
    """The scene with these pieces shaking, as after a ram or a hit."""
    pieces = (
        replace(piece, effect=Effect.SHAKE) if piece.key in keys else piece
        for piece in scene.pieces
    )
    return replace(scene, pieces=tuple(pieces))


def flight(scene: Scene, start: Point, end: Point, drawing: Group = SHOT) -> tuple[Beat, Beat]:
    """The two beats in which a shot leaves ``start`` and flies to ``end``."""
    heading = bearing(start, end)
    leaving, landing = (
        with_pieces(scene, put(drawing, *point, 1, heading, "shot")) for point in (start, end)
    )
    milliseconds = round(min(480, 160 + math.dist(start, end) / 2))
    return Beat(leaving, 60, _SOUNDS.get(drawing.sprite)), Beat(landing, milliseconds)


def flash(scene: Scene, drawing: Group, at: Point, *shaking: str, scale: float = 1) -> Beat:
    """A beat in which BOOM, ZAP or the like springs up, while the pieces with these keys shake."""
    flashing = with_pieces(shaken(scene, *shaking), popped(drawing, at, "flash", scale))
    return Beat(flashing, 450, _SOUNDS.get(drawing.sprite))
