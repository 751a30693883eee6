"""The picture of one stop on the map."""

from __future__ import annotations

from robotutor.picture import signs
from robotutor.picture.palette import GOLD, INK
from robotutor.picture.scene import UNIT, Group, Scene
from robotutor.picture.shapes import box, circle, flat, inked, put, sprite
from robotutor.tutor.progress import MOST_STARS

# hosts/styles/road.css lays the road under the badge's middle by these proportions.
WIDTH, HEIGHT = 220, 150
_MIDDLE = 110, 68


def stop_picture(
    badge: Scene, *, stars: int | None, is_done: bool, traveller: Group | None, rival: Scene | None
) -> Scene:
    """A chapter's badge with its stars, the child's robot on the left and a rival on the right."""
    x, y = _MIDDLE
    parts = [Group(badge.ground, x - badge.width / 2, y - badge.height / 2)]
    if traveller:
        parts.insert(0, Group((inked(circle(x, y, 65), GOLD, 3),)))
        parts.append(put(traveller, 36, y - 10, 1.05))
    if rival:
        parts.append(Group(rival.ground, WIDTH - 0.7 * UNIT, y - 30, scale=0.7))
    if is_done:
        parts.append(put(signs.RIGHT, x + 40, y - 45, 0.42))
    if stars is not None:
        parts.append(put(_plate(stars), x, HEIGHT - 19))
    return Scene(WIDTH, HEIGHT, "", tuple(parts))


def _plate(lit: int) -> Group:
    stars = (
        put(signs.STAR if index < lit else signs.NO_STAR, 30 * (index - 1), -1, 0.27)
        for index in range(MOST_STARS)
    )
    return sprite(f"star-plate-{lit}", flat(box(-52, -18, 104, 36, 18), INK), *stars)
