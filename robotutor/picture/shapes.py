"""Drawing helpers: SVG paths of simple figures, and ways to fill, outline and place them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from robotutor.i18n import Words
from robotutor.picture.palette import INK, WHITE
from robotutor.picture.scene import Group, Label, Shape

Point = tuple[float, float]
Part = Shape | Label | Group

OUTLINE = 4
# Letters' widths, as parts of the text's size.
_WIDTHS = dict.fromkeys(" .,:;!'/ijlrtf()", 0.42) | dict.fromkeys("mwMW%мшщжюыфМШЩЖЮЫФ", 1.0)
_USUAL_WIDTH = 0.69


@lru_cache(maxsize=1024)
def number(value: float) -> str:
    """A number as text for SVG: as short as it can be written, to two decimal places."""
    return f"{round(value, 2) + 0:g}" if abs(value) >= 0.005 else "0"


def _command(letter: str, *values: float) -> str:
    return letter + " ".join(map(number, values))


@lru_cache(maxsize=1024)
def ellipse(x: float, y: float, across: float, down: float) -> str:
    """The path of an ellipse centred on (x, y). ``across`` and ``down`` are its radii."""
    there, back = (_command("a", across, down, 0, 1, 0, way * 2 * across, 0) for way in (1, -1))
    return f"{_command('M', x - across, y)}{there}{back}z"


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius)


@lru_cache(maxsize=1024)
def box(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    """The path of a rectangle from its top left, with corners rounded to the radius ``corner``."""
    corner = min(corner, width / 2, height / 2)
    across, down = width - 2 * corner, height - 2 * corner
    sides = (("h", across, 1, 1), ("v", down, -1, 1), ("h", -across, -1, -1), ("v", -down, 1, -1))
    path = _command("M", x + corner, y)
    for letter, length, right, lower in sides:
        path += _command(letter, length)
        if corner:
            path += _command("a", corner, corner, 0, 0, 1, right * corner, lower * corner)
    return path + "z"


def polyline(points: Iterable[Point]) -> str:
    """The open path through these points."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    """The closed path through these points."""
    return polyline(points) + "z"


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at this distance and angle from ``centre``.

    Degrees run clockwise from pointing right, as a group's angle does.
    """
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def bearing(start: Point, end: Point) -> float:
    """The direction from one point to another, in degrees clockwise from pointing right."""
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])), 2)


def burst(x: float, y: float, outer: float, inner: float, points: int = 5) -> str:
    """The path of a star with a point straight up, between the radii ``inner`` and ``outer``."""
    return polygon(
        polar(inner if index % 2 else outer, index * 180 / points - 90, (x, y))
        for index in range(2 * points)
    )


def inked(path: str, fill: str, width: float = OUTLINE) -> Shape:
    """A filled figure with the book's dark outline."""
    return Shape(path, fill, INK, width)


def flat(path: str, fill: str, opacity: float = 1) -> Shape:
    """A filled figure with no outline."""
    return Shape(path, fill, opacity=opacity)


def line(path: str, colour: str = INK, width: float = OUTLINE, *dash: float) -> Shape:
    """A stroked path with no fill. ``dash`` gives the lengths of its dashes and gaps."""
    return Shape(path, None, colour, width, dash)


def tube(path: str, colour: str, width: float, outline: float = 3.5) -> Group:
    """A thick line with an outline of its own."""
    return Group((line(path, INK, width + 2 * outline), line(path, colour, width)))


def shadow(x: float, y: float, across: float, down: float) -> Shape:
    """A faint dark ellipse to lay under a figure."""
    return flat(ellipse(x, y, across, down), INK, 0.16)


def sprite(name: str, *parts: Part) -> Group:
    """A named drawing that a host may draw once and reuse. The name must be unique to the parts."""
    return Group(parts, sprite=name)


def put(
    part: Group, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0, key: str = ""
) -> Group:
    """A drawing that was made round the origin, moved to (x, y), scaled and turned."""
    return Group(part.children, x, y, angle, scale, part.opacity, key, part.sprite, part.effect)


def sticker(*parts: Part, rim: float = 4) -> tuple[Part, ...]:
    """The parts with a white rim round them all, so that they stand out on a busy ground."""
    return (*_rims(parts, rim), *parts)


def _rims(parts: Iterable[Part], rim: float) -> Iterator[Part]:
    for part in parts:
        if isinstance(part, Group):
            inside = tuple(_rims(part.children, rim / part.scale))
            yield Group(inside, part.x, part.y, part.angle, part.scale)
        elif isinstance(part, Shape) and part.stroke == INK:
            yield line(part.path, WHITE, part.width + 2 * rim)


def text_width(text: Words, size: float) -> float:
    """The estimated width of a text. It is generous, since the font is the reader's own."""
    return size * sum(_WIDTHS.get(letter, _USUAL_WIDTH) for letter in str(text))


def fitted(text: Words, x: float, y: float, size: float, room: float, fill: str = INK) -> Label:
    """A label, made smaller if it would be wider than ``room``."""
    return Label(text, x, y, size * min(1, room / (text_width(text, size) or 1)), fill)
