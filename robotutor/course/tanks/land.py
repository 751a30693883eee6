"""Tank Battle's land on the course's map."""

from robotutor.course.tanks.art.vehicles import side_view
from robotutor.i18n import _
from robotutor.picture.effects import PUFF
from robotutor.picture.land import BARREL, HEAP, MOON, PLANET, TYRE, WRECKED_ROCKET, Land
from robotutor.picture.palette import FELT
from robotutor.picture.shapes import put
from robotutor.picture.signs import FLAG

LAND = Land(
    _("Rumble Meadows"),
    FELT,
    (
        put(PLANET, 300, 40, 0.55, 12),
        put(MOON, 960, 36, 0.7),
        put(HEAP, 130, 102, 1.1),
        put(TYRE, 290, 112),
        put(BARREL, 340, 106),
        put(PUFF, 415, 104, 0.6),
        put(side_view("red"), 495, 94),
        put(FLAG, 608, 86, 0.9),
        put(side_view("blue", facing=-1), 710, 94),
        put(HEAP, 880, 106, 0.9),
        put(WRECKED_ROCKET, 1090, 90, 1.1, 20),
    ),
)
