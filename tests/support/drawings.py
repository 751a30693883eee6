"""Measuring drawings."""

from functools import cache
from math import hypot, radians

from fontTools.misc.bezierTools import segmentPointAtT
from fontTools.misc.transform import Identity
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from robotutor.picture.scene import Group, Shape


@cache
def points_on(path):
    pen, points = RecordingPen(), []
    parse_path(path, pen)
    for _command, ends in pen.value:
        if len(ends) > 1:
            curve = points[-1], *ends
            points += [segmentPointAtT(curve, part / 6) for part in range(1, 6)]
        points += ends[-1:]
    return points


def reach_of(part, transform=Identity, scale=1):
    """How far a drawing reaches from the origin, with its strokes but without its labels."""
    if isinstance(part, Group):
        moved = transform.translate(part.x, part.y).rotate(radians(part.angle)).scale(part.scale)
        return max(
            (reach_of(child, moved, scale * part.scale) for child in part.children), default=0
        )
    if not isinstance(part, Shape):
        return 0
    farthest = max(hypot(*point) for point in transform.transformPoints(points_on(part.path)))
    return farthest + (part.width * scale / 2 if part.stroke else 0)
