"""The looks that a child's bot can have: each is a robot, and also a tank, in paint and a hat.

A look's key may be stored, so it never changes. ``picture`` draws one for any page.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple
from zlib import crc32

from robotutor.course.roboquest.art import outfits
from robotutor.course.roboquest.art.robots import Mood, robot
from robotutor.course.tanks.art.vehicles import side_view
from robotutor.picture import palette
from robotutor.picture.icons import icon
from robotutor.picture.scene import Group, Scene, Shape
from robotutor.picture.shapes import Part, put, sprite, sticker
from robotutor.tutor.playfield import Outfit


class Look(NamedTuple):
    """A bot's colour, its build (that of the red side or the blue), and the prizes it wears."""

    colour: str
    build: str
    outfit: Outfit


_PAINTS = {
    "cherry": (palette.SIDES["red"].main, "bow-tie"),
    "ocean": (palette.SIDES["blue"].main, "stripes"),
    "sunny": (palette.GOLD, "glasses"),
    "frog": (palette.SIDES["green"].main, "spots"),
    "plum": (palette.VIOLET, "cape"),
    "mango": (palette.ORANGE, "stripes"),
    "candy": (palette.PINK, "spots"),
    "lagoon": (palette.TEAL, "bow-tie"),
    "lime": (palette.LIME, "cape"),
    "steel": (palette.STEEL, "glasses"),
    "snow": (palette.SKY, "bow-tie"),
    "cocoa": (palette.WOOD, "cape"),
}
_HATS = ("cap", "ears", "headphones", "aerials")  # no crown: that is for the winner
CHOICES = tuple(_PAINTS)  # the keys to offer a child; the others are for a big tournament
LOOKS = {
    f"{name}-{lap + 1}" if lap else name: Look(
        colour,
        ("red", "blue")[(number + number // 4 + lap) % 2],
        frozenset({extra, _HATS[(number + lap) % len(_HATS)]}) - {"aerials"},
    )
    for lap in range(len(_HATS))
    for number, (name, (colour, extra)) in enumerate(_PAINTS.items())
}


def picture(key: str, game: str = "roboquest") -> Scene:
    """The look with this key as a small picture: a robot, or in the game "tanks" a tank."""
    return icon(drawing(key, game), 0.9)


@cache
def drawing(key: str, game: str = "roboquest", *, cheering: bool = False) -> Group:
    """The look with this key, about 100 across round the origin."""
    colour, build, outfit = LOOKS[key]
    if game == "tanks":
        hat = tuple(part for name in sorted(outfit) for part in outfits.HATS.get(name, ()))
        worn = put(Group(hat), -4, 5, 0.95)
        plain = Group(sticker(put(side_view(build), 0, 6), put(Group((worn,)), 0, 6), rim=2.5))
    else:
        plain = robot(build, mood=Mood.CHEERING if cheering else None, outfit=outfit)
    paint = palette.SIDES[build]
    colours = {paint.main: colour, paint.light: palette.WHITE}
    parts = (_repainted(part, colours) for part in plain.children)
    return sprite(f"look-{game}-{key}-{cheering:d}", *parts)


def _repainted(part: Part, colours: Mapping[str, str]) -> Part:
    if isinstance(part, Group):
        children = tuple(_repainted(child, colours) for child in part.children)
        return replace(part, children=children, sprite="")
    if isinstance(part, Shape):
        fill, stroke = (
            colour and colours.get(colour, colour) for colour in (part.fill, part.stroke)
        )
        return replace(part, fill=fill, stroke=stroke)
    return part


def handed_out(wishes: Sequence[tuple[str, str]]) -> list[str]:
    """A look's key for each name and the key that it asks for, which may be "" or unknown.

    No two are the same while any is left. The second to ask for one gets its colour in another hat.
    """
    free, given = list(LOOKS), {}
    for index in sorted(range(len(wishes)), key=lambda index: wishes[index][1] not in LOOKS):
        name, wish = wishes[index]
        free = free or list(LOOKS)
        alike = [key for key in free if wish in LOOKS and LOOKS[key].colour == LOOKS[wish].colour]
        plainest = [key for key in free if key in CHOICES] or free
        by_name = plainest[crc32(name.encode(errors="replace")) % len(plainest)]
        given[index] = wish if wish in free else next(iter(alike), by_name)
        free.remove(given[index])
    return [given[index] for index in range(len(wishes))]
