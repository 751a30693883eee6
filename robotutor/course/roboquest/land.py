"""RoboQuest's land on the course's map."""

from robotutor.course.roboquest.art import cells
from robotutor.course.roboquest.art.robots import ORE
from robotutor.i18n import _
from robotutor.picture.land import BARREL, COG, HEAP, MOON, PLANET, TYRE, WRECKED_ROCKET, Land
from robotutor.picture.palette import SAND
from robotutor.picture.shapes import put
from robotutor.roboquest import Kind, Tile

LAND = Land(
    _("The Scrap Desert"),
    SAND,
    (
        put(MOON, 210, 38, 0.7),
        put(PLANET, 790, 38, 0.55, -16),
        put(HEAP, 90, 102, 1.15),
        put(cells.bare(Tile(Kind.REACTOR)), 290, 92, 0.9),
        put(WRECKED_ROCKET, 425, 88, 1.2, -24),
        put(HEAP, 545, 104),
        put(cells.bare(Tile(Kind.MINE)), 680, 88, 1.05),
        put(ORE, 760, 114, 0.36, 14),
        put(BARREL, 850, 108, 0.9, -10),
        put(COG, 905, 114, 1.1),
        put(HEAP, 1050, 96, 1.3),
        put(TYRE, 1175, 114),
    ),
)
