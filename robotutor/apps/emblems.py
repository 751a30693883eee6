"""A round badge for each chapter, made of the things that the chapter is about."""

from __future__ import annotations

from functools import cache

from robotutor.course.roboquest.art import cells
from robotutor.course.roboquest.art.robots import ORE, Mood, head, robot
from robotutor.course.tanks.art.vehicles import side_view
from robotutor.course.tanks.art.weapons import LOCATOR, weapon
from robotutor.picture import signs
from robotutor.picture.dice import die
from robotutor.picture.effects import BOOM, SHOT, SPARKS, ZAP
from robotutor.picture.palette import (
    CREAM,
    FELT,
    GOLD,
    INK,
    LEMON,
    LILAC,
    MINT,
    NIGHT,
    ORANGE,
    PAPER,
    PINK,
    SAND,
    SILVER,
    SKY,
    SLATE,
    TEAL,
    WHITE,
)
from robotutor.picture.scene import Group, Label, Scene
from robotutor.picture.shapes import Part, box, circle, inked, line, put
from robotutor.roboquest import Kind, Tile

SIZE = 120

_BOOK = (
    inked(box(-44, -24, 88, 56, 6), TEAL),
    inked("M0-24Q-18-36-38-30V23Q-18 18 0 28Q18 18 38 23V-30Q18-36 0-24z", PAPER),
    line("M0-24V28"),
    line("M10-15L29-18M10-3L29-6M10 9L29 6", SLATE, 3),
)
_PRINTER = (
    inked(box(-22, -40, 44, 30, 3), WHITE),
    inked(box(-42, -22, 84, 42, 10), SILVER),
    inked(circle(29, -10, 4), TEAL, 2),
    inked(box(-25, 4, 50, 39, 3), WHITE),
)
_TABLET = (inked(box(-35, -41, 64, 80, 9), NIGHT), inked(box(-29, -34, 52, 62, 3), SKY, 2))


def emblem(slug: str) -> Scene:
    """A chapter that has no badge of its own, such as a teacher's, gets a star."""
    colour, parts = _emblems().get(slug) or _numbered(slug)
    disc = (inked(circle(0, 0, 56), colour), line("M-45-14A47 47 0 0 1-14-45", WHITE, 4))
    return Scene(SIZE, SIZE, "", (Group((*disc, *parts), SIZE / 2, SIZE / 2),))


def _numbered(slug: str) -> tuple[str, tuple[Part, ...]]:
    match slug.partition("-"):
        case "meeting", _, number if number.isdecimal():
            return SKY, (Label(number, size=72),)
        case "answers", _, number if number.isdecimal():
            return MINT, (Label(number, -8, size=72), put(signs.RIGHT, 29, 27, 0.38))
    return LEMON, (put(signs.STAR, 0, -2, 0.8),)


def _screen(x: float, y: float, scale: float) -> Group:
    laptop = (
        inked(box(-38, -30, 76, 52, 7), NIGHT),
        inked("M-38 22H38L47 34H-47z", SILVER),
        line("M-27-19l8 6-8 6", MINT, 4),
        line("M-11-13H8M-15 10H14", GOLD, 4),
        line("M-15-1H2M10-1H25", PINK, 4),
    )
    return Group(laptop, x, y, scale=scale)


def _quiz(piece: Group) -> tuple[Part, ...]:
    paper = (
        inked(box(-30, -38, 60, 78, 7), PAPER),
        inked(box(-13, -44, 26, 13, 5), SILVER, 3),
        line("M0-14H19M0 6H19M0 26H19", SLATE, 4),
        put(signs.RIGHT, -15, -14, 0.2),
        put(signs.WRONG, -15, 6, 0.2),
        put(signs.RIGHT, -15, 26, 0.2),
    )
    return Group(paper, -12, -2, -8, 0.95), piece


@cache
def _emblems() -> dict[str, tuple[str, tuple[Part, ...]]]:
    red, blue = robot("red"), robot("blue")
    cheering = robot("red", mood=Mood.CHEERING)
    red_tank, blue_tank = side_view("red"), side_view("blue", facing=-1)
    bars = (
        inked(box(-40 + 19 * index, 30 - height, 16, height, 3), colour, 3)
        for index, (height, colour) in enumerate(((20, TEAL), (44, ORANGE), (66, TEAL), (30, PINK)))
    )
    patches = (
        inked(box(x, y, 34, 34, 5), colour, 3)
        for x, y, colour in ((-37, -37, SAND), (-3, -37, MINT), (-37, -3, SKY), (-3, -3, CREAM))
    )
    return {
        "robots": (LEMON, (put(blue, 22, -3, 0.74), put(red, -21, 6, 0.74))),
        "movement": (
            SAND,
            (
                line("M-38 12Q-30 44 6 40", SLATE, 6, 0.1, 11),
                put(red, 12, -3, 0.85, 9),
                put(die(3), -32, -20, 0.38, -14),
            ),
        ),
        "teleports": (
            LILAC,
            (put(cells.bare(Tile(Kind.TELEPORT)), scale=1.1), put(cheering, 20, 17, 0.6, 20)),
        ),
        "ore": (MINT, (put(cells.bare(Tile(Kind.MINE)), -6, -8, 0.82), put(ORE, 30, 28, 0.46, 12))),
        "shooting-ranges": (SAND, (put(signs.TARGET, 12, -10, 0.82), put(SHOT, -20, 22, 1, -45))),
        "guards": (
            SKY,
            (put(SPARKS, 27, -24, 0.7), put(robot("blue", free_arm=False), -4, 4, 0.95)),
        ),
        "heist": (NIGHT, (put(ZAP, 25, -18, 0.58), put(robot("red", ore=True), -6, 6, 0.9, -8))),
        "roboquest-test": (SAND, _quiz(put(blue, 29, 18, 0.6))),
        "roboquest-play": (GOLD, (put(die(6), 24, -19, 0.52, 16), put(cheering, -11, 7, 0.88))),
        "army": (FELT, (put(LOCATOR, 23, -17, 0.56), put(weapon(3), -12, 10, 0.72))),
        "driving": (
            FELT,
            (
                put(red_tank, 0, -10, 0.88),
                inked(box(-42, 22, 84, 15, 3), GOLD, 3),
                line("M-28 22v6M-14 22v6M0 22v9M14 22v6M28 22v6", INK, 2),
            ),
        ),
        "tank-shooting": (
            FELT,
            (put(side_view("blue"), -10, 12, 0.76), put(SHOT, 39, -25, 0.75, -32)),
        ),
        "ramming": (
            FELT,
            (
                put(BOOM, 0, -14, 0.62),
                put(red_tank, -27, 15, 0.56, -10),
                put(blue_tank, 27, 15, 0.56, 10),
            ),
        ),
        "match": (FELT, (put(signs.TROPHY, 0, 0, 0.86),)),
        "tanks-test": (FELT, _quiz(put(blue_tank, 25, 26, 0.58))),
        "tanks-play": (GOLD, (put(die(6), 20, -24, 0.48, 16), put(red_tank, -3, 13, 0.84))),
        "command": (LILAC, (_screen(-9, -9, 0.86), put(red, 27, 22, 0.6))),
        "dice-lab": (SKY, (*bars, put(die(4), 30, 25, 0.46, 14))),
        "write-a-bot": (LILAC, (put(blue, -6, 4, 0.9), put(signs.BULB, 33, -26, 0.44, 16))),
        "make-your-own": (
            PINK,
            (*patches, put(ORE, -20, 14, 0.26), put(signs.PENCIL, 20, -2, 0.72)),
        ),
        "tournament": (
            LILAC,
            (
                put(signs.TROPHY, 0, -17, 0.62),
                put(cheering, -29, 19, 0.54),
                put(blue, 29, 19, 0.54),
            ),
        ),
        "rules": (LEMON, (*_BOOK, put(ORE, -20, -4, 0.26))),
        "print": (PINK, (*_PRINTER, put(head("red"), 0, 35, 0.46))),
        "device": (
            MINT,
            (*_TABLET, put(head("blue"), -3, 14, 0.8), put(signs.RIGHT, 29, 27, 0.38)),
        ),
        "teachers": (SAND, (*_BOOK, put(signs.BULB, 30, -26, 0.44, 16))),
        "parents": (PINK, (put(signs.CHILD, -14, -4, 0.78), put(signs.CHILD, 27, 18, 0.46))),
        "index": (SKY, (put(signs.FLAG, 0, 0, 0.76),)),
        "practice": (MINT, (put(signs.RESTART, 0, -2, 1.05), put(die(5), 0, 2, 0.36, 12))),
        "classroom": (SKY, (put(signs.CHILD, -21, -3, 0.6), put(signs.CHILD, 19, 6, 0.68))),
    }
