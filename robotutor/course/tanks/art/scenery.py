"""Drawings of the table top and its walls.

The grass is only printed on, so it is drawn flat and faint.
"""

from __future__ import annotations

import math
import random
from functools import lru_cache

from robotutor.picture.palette import (
    BARK,
    BRICK,
    FELT,
    GOLD,
    INK,
    MEADOW,
    MOSS,
    RUST,
    WHITE,
    WOOD,
)
from robotutor.picture.scene import Group
from robotutor.picture.shapes import (
    Part,
    box,
    circle,
    ellipse,
    flat,
    inked,
    line,
    number,
    polar,
    put,
    sprite,
)

RIM = 14

PLANTS = (
    sprite("tuft", line("M-6 4L-10-6M0 4V-10M6 4L10-6", MOSS, 3)),
    sprite("blades", line("M-3 3L-6-5M3 3L6-7", MOSS, 3)),
    sprite(
        "daisy",
        flat("".join(circle(*polar(5, turn), 3.4) for turn in range(0, 360, 72)), WHITE),
        flat(circle(0, 0, 2.8), GOLD),
    ),
)
_MOST_PLOTS = 10  # each way
_BRICK_LENGTH, _BRICK_HEIGHT = 40, 20


@lru_cache(maxsize=8)
def meadow(width: float, height: float) -> Group:
    """A green table in a wooden frame, from the frame's top left."""
    parts: list[Part] = [
        inked(box(1.5, 1.5, width + 2 * RIM - 3, height + 2 * RIM - 3, 16), WOOD, 3),
        inked(box(RIM, RIM, width, height, 4), FELT, 2),
    ]
    chance = random.Random(1).random
    columns, rows = (min(_MOST_PLOTS, math.ceil(side / 150)) for side in (width, height))
    across, down = width / columns, height / rows
    for plot in range(columns * rows):
        x = RIM + across * (plot % columns + 0.3 + 0.4 * chance())
        y = RIM + down * (plot // columns + 0.25 + 0.5 * chance())
        if chance() < 0.45:
            parts.append(flat(ellipse(x, y + 3, 0.28 * across, 0.14 * down), MEADOW))
        parts.append(put(PLANTS[int(chance() * len(PLANTS))], x, y))
    return Group(tuple(parts))


@lru_cache(maxsize=64)
def wall(width: float, height: float, *, raised: bool = True) -> Group:
    """Brickwork round the origin, at the wall's true size. A raised one casts a shadow."""
    left, top = -width / 2, -height / 2
    rows = max(1, min(24, round(height / _BRICK_HEIGHT)))
    columns = max(1, min(12, round(width / _BRICK_LENGTH)))
    length, rise = width / columns, height / rows
    joints = ""
    for row in range(rows):
        y = number(top + row * rise)
        joints += f"M{number(left)} {y}h{number(width)}" if row else ""
        for column in range(row % 2, columns):
            x = left + length * (column + (0 if row % 2 else 0.5))
            joints += f"M{number(x)} {y}v{number(rise)}"
    outline = box(left, top, width, height, 2)
    bricks = flat(outline, BRICK), line(joints, RUST, 2.2), line(outline, INK, 3)
    shade = flat(box(left + 3, top + 5, width, height, 3), BARK, 0.25)
    return Group((shade, *bricks) if raised else bricks)
