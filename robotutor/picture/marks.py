"""Signs that a lesson lays on any scene: marks on its spots, and arrows between its points."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from robotutor.i18n import Words, _, joined
from robotutor.picture import signs
from robotutor.picture.palette import BAD, GOLD, GOOD, INK, LIME, ORANGE, RUST, SLATE, VIOLET, WHITE
from robotutor.picture.scene import UNIT, Group, Label, Mark, MarkStyle, Scene, Shape, Spot
from robotutor.picture.shapes import (
    Part,
    Point,
    bearing,
    box,
    circle,
    flat,
    inked,
    line,
    polar,
    polyline,
    put,
    sprite,
    tube,
)

COLOURS = {
    MarkStyle.OPTION: GOOD,
    MarkStyle.ZONE: ORANGE,
    MarkStyle.DANGER: BAD,
    MarkStyle.GOAL: GOLD,
    MarkStyle.CHOSEN: VIOLET,
    MarkStyle.RIGHT: GOOD,
    MarkStyle.WRONG: BAD,
    MarkStyle.HINT: GOLD,
    MarkStyle.LEAD: GOLD,
    MarkStyle.TRAIL: SLATE,
}
_BADGES = {
    MarkStyle.DANGER: signs.WARNING,
    MarkStyle.CHOSEN: signs.PIN,
    MarkStyle.RIGHT: signs.RIGHT,
    MarkStyle.WRONG: signs.WRONG,
    MarkStyle.HINT: signs.BULB,
}
_MEANINGS = {
    MarkStyle.OPTION: _("you can choose it"),
    MarkStyle.ZONE: _("in range"),
    MarkStyle.DANGER: _("dangerous"),
    MarkStyle.GOAL: _("your goal"),
    MarkStyle.CHOSEN: _("marked"),
    MarkStyle.RIGHT: _("marked as right"),
    MarkStyle.WRONG: _("marked as wrong"),
    MarkStyle.HINT: _("look here"),
    MarkStyle.LEAD: _("tap here"),
    MarkStyle.TRAIL: _("on the path"),
}
_BADGE_INSET = 19
_BADGE_GAP = 30
_STRIPE_GAP = 30


def marked(scene: Scene, marks: Iterable[Mark]) -> Scene:
    """The scene with these marks drawn on its spots.

    Fills go beneath the pieces and badges above, and each spot's spoken name tells of its marks.
    A spot's numbers are drawn again over its fill.

    A mark on a place that the scene does not have, such as a cell off the board, is left out.
    """
    spots = {spot.key: spot for spot in scene.spots}
    keys = {piece.key for piece in scene.pieces}
    beneath, numbers, above = [], [], []
    for (place, style), label in _labels(marks).items():
        key = f"mark:{place}:{style}"
        if place not in spots or key in keys:
            continue
        spot = spots[place]
        beneath.append(put(_fill(style, spot.width, spot.height), *spot.centre, key=key))
        if spot.numbers and (numbers_key := f"numbers:{place}") not in keys:
            numbers.append(put(spot.numbers, *spot.centre, key=numbers_key))
            keys.add(numbers_key)
        parts: list[Part] = []
        if style in _BADGES:
            crowd = sum(f"mark:{place}:{other}" in keys for other in _BADGES)
            x = spot.width / 2 - _BADGE_INSET - crowd * _BADGE_GAP
            y = _BADGE_INSET - spot.height / 2
            parts.append(put(_BADGES[style], x, y, 0.38))
        if label:
            parts.append(_corner_tag(label, style, spot))
        if parts:
            above.append(Group(tuple(parts), *spot.centre, key=f"{key}:badge"))
        keys.add(key)
        said = (spot.name, _MEANINGS[style], label)
        spots[place] = replace(spot, name=joined(filter(None, said), ", "))
    if not beneath:
        return scene
    pieces = (*beneath, *numbers, *scene.pieces, *above)
    return replace(scene, pieces=pieces, spots=tuple(spots.values()))


def places_marked(scene: Scene, style: MarkStyle) -> list[str]:
    """The keys of the spots that have a mark of this style."""
    keys = {piece.key for piece in scene.pieces}
    return [spot.key for spot in scene.spots if f"mark:{spot.key}:{style}" in keys]


def with_pieces(scene: Scene, *pieces: Group, beneath: bool = False) -> Scene:
    """The scene with more pieces. One that has the key of an old piece takes over from it."""
    added = {piece.key: piece for piece in pieces}
    kept = tuple(piece for piece in scene.pieces if piece.key not in added)
    new = tuple(added.values())
    return replace(scene, pieces=new + kept if beneath else kept + new)


def arrow(points: Sequence[Point], style: MarkStyle = MarkStyle.HINT, key: str = "arrow") -> Group:
    """An arrow along a path. One that is wrong or dangerous is broken into dashes."""
    path = [point for index, point in enumerate(points) if not index or point != points[index - 1]]
    colour = COLOURS[style]
    if len(path) < 2:
        return Group(tuple(tube(circle(*point, 16), colour, 7) for point in path), key=key)
    heading = bearing(path[-2], path[-1])
    neck = polar(-min(22, math.dist(path[-2], path[-1])), heading, path[-1])
    shaft = polyline((*path[:-1], neck))
    dash = (8, 19) if style in (MarkStyle.WRONG, MarkStyle.DANGER) else ()
    head = Group((inked("M0 0L-27-17V17z", colour, 3.5),), *path[-1], heading)
    return Group((line(shaft, INK, 15, *dash), line(shaft, colour, 8, *dash), head), key=key)


def line_of_fire(
    start: Point, end: Point, style: MarkStyle = MarkStyle.ZONE, key: str = "fire"
) -> Group:
    """A dotted line that ends in a gun sight, or in a cross if the shot is wrong."""
    colour = COLOURS[style]
    path = polyline((start, polar(-min(24, math.dist(start, end)), bearing(start, end), end)))
    sight = tube(circle(0, 0, 20) + "M0-29V-12M0 29V12M-29 0H-12M29 0H12", colour, 4, 2.5)
    tip = put(signs.WRONG, *end, 0.42) if style is MarkStyle.WRONG else put(sight, *end)
    return Group((line(path, INK, 12, 0.1, 17), line(path, colour, 7, 0.1, 17), tip), key=key)


def tag(
    text: Words, x: float, y: float, colour: str = INK, size: float = 24, key: str = ""
) -> Group:
    """A few words or a number on a coloured pill."""
    width, height = _tag_width(text, size), size * 1.35
    pill = Shape(box(-width / 2, -height / 2, width, height, height), colour, WHITE, 2.5)
    writing = INK if colour in (GOLD, ORANGE) else WHITE
    return Group((pill, Label(text, 0, 0, size, writing)), x, y, key=key)


def _tag_width(text: Words, size: float) -> float:
    return size * max(1.35, 0.66 * len(str(text)) + 0.6)


def _labels(marks: Iterable[Mark]) -> dict[tuple[str, MarkStyle], Words]:
    """A cell that is walked through twice gets one mark with both numbers."""
    labels: dict[tuple[str, MarkStyle], Words] = {}
    for mark in marks:
        earlier = labels.get((mark.place, mark.style), "")
        both = earlier and mark.label and earlier != mark.label
        label = joined((earlier, mark.label), ",") if both else mark.label or earlier
        labels[mark.place, mark.style] = label
    return labels


def _corner_tag(label: Words, style: MarkStyle, spot: Spot) -> Group:
    size = 24 if len(str(label)) < 5 else 19
    x = min(0, 4 + (_tag_width(label, size) - spot.width) / 2)
    y = spot.height / 2 - 20
    return tag(label, x, -y if style is MarkStyle.TRAIL else y, COLOURS[style], size)


def _hatching(right: float, bottom: float) -> str:
    """Slanting lines across a rectangle round the origin."""
    count = int((right + bottom) / _STRIPE_GAP)
    return "".join(
        polyline(
            (x, offset - x) for x in (max(-right, offset - bottom), min(right, offset + bottom))
        )
        for offset in range(-count * _STRIPE_GAP, (count + 1) * _STRIPE_GAP, _STRIPE_GAP)
    )


@lru_cache(maxsize=128)
def _fill(style: MarkStyle, width: float, height: float) -> Group:
    colour = COLOURS[style]
    right, bottom = width / 2 - 6, height / 2 - 6
    frame = box(-right, -bottom, 2 * right, 2 * bottom, 14)
    ring = box(-right, -bottom, 2 * right, 2 * bottom, UNIT)
    parts: tuple[Part, ...]
    match style:
        case MarkStyle.OPTION:
            parts = flat(ring, LIME, 0.36), line(ring, WHITE, 9), line(ring, colour, 5)
        case MarkStyle.ZONE:
            stripes = replace(line(_hatching(right - 4, bottom - 4), colour, 5), opacity=0.5)
            parts = flat(frame, colour, 0.48), stripes, line(frame, RUST, 6)
        case MarkStyle.DANGER:
            parts = flat(ring, colour, 0.22), line(ring, WHITE, 9), line(ring, colour, 5, 11, 12)
        case MarkStyle.GOAL:
            # The flag is part of the fill, so that a robot that arrives stands in front of it.
            flag = put(signs.FLAG, right - 19, 23 - bottom, 0.56)
            parts = flat(frame, colour, 0.25), line(frame, INK, 10), line(frame, colour, 5.5), flag
        case MarkStyle.HINT | MarkStyle.LEAD:
            dots = line(frame, INK, 12, 0.1, 16.4), line(frame, colour, 8, 0.1, 16.4)
            parts = flat(frame, WHITE, 0.35), *dots
        case MarkStyle.TRAIL:
            prints = box(-15, -8, 12, 26, 6) + box(3, -18, 12, 26, 6)
            parts = flat(frame, WHITE, 0.3), flat(prints, colour, 0.4)
        case _:
            parts = flat(frame, colour, 0.14), line(frame, colour, 7)
    if width == height == UNIT:
        return sprite(f"mark-{style}", *parts)
    return Group(parts)
