"""The badges of the RoboQuest chapters."""

from __future__ import annotations

from functools import cache

from robotutor.course.roboquest.art import cells
from robotutor.course.roboquest.art.robots import ORE, Mood, robot
from robotutor.picture import signs
from robotutor.picture.dice import die
from robotutor.picture.effects import SHOT, SPARKS, ZAP
from robotutor.picture.emblem import Emblem, quiz_sheet
from robotutor.picture.palette import (
    GOLD,
    LEMON,
    LILAC,
    MINT,
    NIGHT,
    SAND,
    SKY,
    SLATE,
)
from robotutor.picture.shapes import line, put
from robotutor.roboquest import Kind, Tile


@cache
def emblems() -> dict[str, Emblem]:
    """Each chapter's badge, by the chapter's slug."""
    red, blue = robot("red"), robot("blue")
    cheering = robot("red", mood=Mood.CHEERING)
    return {
        "first-game": Emblem(GOLD, (put(die(3), 24, -19, 0.52, 16), put(red, -11, 7, 0.88))),
        "robots": Emblem(LEMON, (put(blue, 22, -3, 0.74), put(red, -21, 6, 0.74))),
        "movement": Emblem(
            SAND,
            (
                line("M-38 12Q-30 44 6 40", SLATE, 6, 0.1, 11),
                put(red, 12, -3, 0.85, 9),
                put(die(3), -32, -20, 0.38, -14),
            ),
        ),
        "teleports": Emblem(
            LILAC,
            (put(cells.bare(Tile(Kind.TELEPORT)), scale=1.1), put(cheering, 20, 17, 0.6, 20)),
        ),
        "ore": Emblem(
            MINT, (put(cells.bare(Tile(Kind.MINE)), -6, -8, 0.82), put(ORE, 30, 28, 0.46, 12))
        ),
        "shooting-ranges": Emblem(
            SAND, (put(signs.TARGET, 12, -10, 0.82), put(SHOT, -20, 22, 1, -45))
        ),
        "guards": Emblem(
            SKY,
            (put(SPARKS, 27, -24, 0.7), put(robot("blue", free_arm=False), -4, 4, 0.95)),
        ),
        "heist": Emblem(
            NIGHT, (put(ZAP, 25, -18, 0.58), put(robot("red", ore=True), -6, 6, 0.9, -8))
        ),
        "roboquest-test": Emblem(SAND, quiz_sheet(put(blue, 29, 18, 0.6))),
        "roboquest-play": Emblem(
            GOLD, (put(die(6), 24, -19, 0.52, 16), put(cheering, -11, 7, 0.88))
        ),
    }
