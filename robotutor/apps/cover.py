"""The book's cover picture and its logo."""

from __future__ import annotations

import random

from robotutor.course.roboquest.art import cells
from robotutor.course.roboquest.art.robots import ORE, Mood, head, robot
from robotutor.course.tanks.art.scenery import PLANTS, wall
from robotutor.course.tanks.art.vehicles import side_view
from robotutor.i18n import _
from robotutor.picture.dice import die
from robotutor.picture.effects import PUFF, ROCKET, TWINKLE
from robotutor.picture.land import MOON, PLANET
from robotutor.picture.palette import (
    CLAY,
    DUNE,
    FELT,
    GOLD,
    INK,
    LEMON,
    LILAC,
    MOSS,
    NIGHT,
    PINK,
    SAND,
    VIOLET,
    WHITE,
)
from robotutor.picture.scene import UNIT, Group, Scene
from robotutor.picture.shapes import Part, box, burst, circle, ellipse, flat, inked, line, put
from robotutor.roboquest import Kind, Side, Tile

WIDTH, HEIGHT = 1200, 400


def logo() -> Scene:
    """The red robot's head, bold enough for a browser's tab."""
    return Scene(UNIT, UNIT, "robotutor", (put(head("red"), 50, 90, 1.82),))


def cover() -> Scene:
    """The junk planet by night, where the robots mine, runs into the tanks' meadow."""
    name = _("Two robots find ore on a far-off planet, and two toy tanks roll up to meet them.")
    frame = box(3, 3, WIDTH - 6, HEIGHT - 6, 30)
    parts = (flat(frame, NIGHT), *_sky(), *_land(), line(frame, INK, 6), *_cast())
    return Scene(WIDTH, HEIGHT, name, (Group(parts),), text=name)


def _sky() -> tuple[Part, ...]:
    chance = random.Random(4).random
    places = [(30 + 26 * index, 24 + 190 * chance()) for index in range(44)]
    return (
        flat("M3 150Q300 70 600 130T1197 110V330H3z", VIOLET, 0.25),
        flat("M3 200Q300 140 600 190T1197 170V330H3z", PINK, 0.22),
        flat("".join(circle(x, y, 2) for x, y in places), LILAC),
        flat("".join(burst(x, y, 10, 3, 4) for x, y in places[2::5]), LEMON),
        put(PLANET, 1040, 86, angle=-16),
        put(MOON, 120, 74),
        line("M690 124Q740 118 786 88", WHITE, 4, 0.1, 13),
        put(ROCKET, 822, 66, 1.2, -32),
    )


def _land() -> tuple[Part, ...]:
    far = (
        put(cells.bare(tile), x, y, scale)
        for tile, x, y, scale in (
            (Tile(Kind.TESLA, side=Side.BLUE), 630, 196, 1.15),
            (Tile(Kind.MINE), 86, 204, 1.4),
            (Tile(Kind.REACTOR), 722, 222, 0.8),
        )
    )
    return (
        inked("M3 250Q180 196 400 240T800 244V397H33Q3 397 3 367z", DUNE),
        *far,
        inked("M700 300Q780 200 960 222T1197 214V367Q1197 397 1167 397H700z", MOSS),
        put(wall(130, 60), 985, 214),
        inked("M3 300Q200 262 420 292T760 300V397H33Q3 397 3 367z", SAND),
        inked("M620 397Q680 280 880 284T1197 276V367Q1197 397 1167 397z", FELT),
        line(ellipse(80, 345, 32, 9) + ellipse(380, 372, 20, 6), CLAY, 4),
        *(
            put(PLANTS[index % len(PLANTS)], x, y, 1.5)
            for index, (x, y) in enumerate(
                ((712, 368), (935, 312), (945, 372), (1160, 366), (1090, 382), (1168, 312))
            )
        ),
    )


def _cast() -> tuple[Part, ...]:
    return (
        put(robot("blue"), 500, 252, 2.5, 4),
        put(robot("red", ore=True, mood=Mood.CHEERING), 272, 262, 2.6, -5),
        put(TWINKLE, 192, 150, 0.8),
        put(ORE, 140, 350, 0.5, -16),
        put(ORE, 178, 366, 0.34, 20),
        put(PUFF, 712, 316, 0.7),
        put(side_view("red"), 825, 290, 1.9, -3),
        put(side_view("blue", facing=-1), 1065, 292, 1.9),
        put(die(6), 622, 340, 0.85, 18),
        inked(burst(676, 292, 13, 4, 4), GOLD, 2.5),
    )
