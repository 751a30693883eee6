"""``Land``: a part of the junk planet on the map, and the junk that all of its parts share."""

from __future__ import annotations

from typing import NamedTuple

from robotutor.i18n import Words
from robotutor.picture.palette import (
    CLOUD,
    INK,
    LEMON,
    LILAC,
    NIGHT,
    ORANGE,
    PINK,
    RUST,
    SILVER,
    SKY,
    SLATE,
    STEEL,
    TEAL,
    VIOLET,
)
from robotutor.picture.scene import Group, Scene
from robotutor.picture.shapes import box, burst, circle, flat, inked, line, put, sprite, tube

# A narrow screen shows only the middle of a skyline.
WIDTH, HEIGHT = 1200, 130

COG = sprite(
    "cog",
    tube("M-24 0H24M0-24V24M-17-17L17 17M17-17L-17 17", ORANGE, 9, 3),
    flat(circle(0, 0, 19), ORANGE),
    inked(circle(0, 0, 7), NIGHT, 3),
)
TYRE = sprite("tyre", inked(circle(0, 0, 22), SLATE, 3), inked(circle(0, 0, 9), SILVER, 3))
BARREL = sprite(
    "barrel", inked(box(-17, -24, 34, 48, 6), TEAL, 3), line("M-17-9H17M-17 9H17", INK, 3)
)
HEAP = sprite(
    "heap",
    tube("M22-20L34-52H52", SILVER, 7, 3),
    put(COG, -14, -36),
    inked("M-85 30L-58-8L-34-12L-12-30L20-26L40-6L60-4L85 30z", RUST, 3),
    put(BARREL, 34, 8, 0.8, 24),
    put(TYRE, -42, 12),
    inked("M-14-10L12-14L16 12L-10 16z", STEEL, 3),
    line("M-5-3h.1M7 5h.1", CLOUD, 5),
)
WRECKED_ROCKET = sprite(
    "wrecked-rocket",
    inked("M-16-22L-36-52L-10-42H10L36-52L16-22z", PINK, 3),
    inked("M-14-46H14Q28 0 16 44H-16Q-28 0-14-46z", CLOUD, 3),
    inked(circle(0, 4, 10), SKY, 3),
    line("M-17-24H17", RUST, 5),
)
PLANET = sprite(
    "planet",
    tube("M-72 0A72 17 0 0 1 72 0", LEMON, 7),
    inked(circle(0, 0, 43), ORANGE),
    line("M-33-18Q0-8 33-18M-26 28Q0 34 26 28", PINK, 7),
    tube("M-72 0A72 17 0 0 0 72 0", LEMON, 7),
)
MOON = sprite(
    "moon",
    inked(circle(0, 0, 28), LILAC),
    flat(circle(-10, -8, 7) + circle(10, 12, 5) + circle(11, -11, 3), VIOLET, 0.4),
)
_STARS = [(20 + 41 * index, 10 + index * index * 23 % 59) for index in range(29)]
_SKY = sprite(
    "night-sky",
    flat(box(0, 0, WIDTH, HEIGHT), NIGHT),
    flat("M0 70Q200 20 420 64T820 56T1200 50V130H0z", VIOLET, 0.35),
    flat("M0 96Q160 60 380 92T800 88T1200 84V130H0z", PINK, 0.3),
    line("".join(f"M{x} {y}h.1" for x, y in _STARS), LILAC, 3.5),
    flat("".join(burst(x + 20, y + 4, 7, 2, 4) for x, y in _STARS[2::6]), LEMON),
)


class Land(NamedTuple):
    """A land's name, the colour of its ground, and the things that stand against its sky."""

    name: Words
    colour: str
    things: tuple[Group, ...]

    def skyline(self) -> Scene:
        return Scene(WIDTH, HEIGHT, "", (put(_SKY), *self.things))
