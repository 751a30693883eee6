"""The badge of every page. A game draws those of its chapters, and the rest are drawn here."""

from __future__ import annotations

from functools import cache

from robotutor.course.roboquest.art.robots import ORE, Mood, head, robot
from robotutor.picture import signs
from robotutor.picture.dice import die
from robotutor.picture.emblem import Emblem
from robotutor.picture.palette import (
    CREAM,
    GOLD,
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
from robotutor.picture.shapes import box, circle, inked, line, put
from robotutor.tutor.game import all_games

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
    """A page's badge. One that has none of its own, such as a teacher's, gets a star."""
    game = next((game for game in all_games() if slug in game.chapters), None)
    return ((game.emblems() if game else _emblems()).get(slug) or _numbered(slug)).scene()


def _numbered(slug: str) -> Emblem:
    match slug.partition("-"):
        case "meeting", _, number if number.isdecimal():
            return Emblem(SKY, (Label(number, size=72),))
        case "answers", _, number if number.isdecimal():
            return Emblem(MINT, (Label(number, -8, size=72), put(signs.RIGHT, 29, 27, 0.38)))
    return Emblem(LEMON, (put(signs.STAR, 0, -2, 0.8),))


def _screen(x: float, y: float, scale: float) -> Group:
    laptop = (
        inked(box(-38, -30, 76, 52, 7), NIGHT),
        inked("M-38 22H38L47 34H-47z", SILVER),
        line("M-27-19l8 6-8 6", MINT, 4),
        line("M-11-13H8M-15 10H14", GOLD, 4),
        line("M-15-1H2M10-1H25", PINK, 4),
    )
    return Group(laptop, x, y, scale=scale)


def _word_over(word: str, *below: Group) -> tuple[Group, ...]:
    """A word of Python on a little screen, above some drawings."""
    screen = inked(box(-42, -42, 84, 36, 9), NIGHT), Label(word, 0, -25, 27, MINT)
    return Group(screen), *below


@cache
def _emblems() -> dict[str, Emblem]:
    red, blue = robot("red"), robot("blue")
    cheering = robot("red", mood=Mood.CHEERING)
    bars = (
        inked(box(-40 + 19 * index, 30 - height, 16, height, 3), colour, 3)
        for index, (height, colour) in enumerate(((20, TEAL), (44, ORANGE), (66, TEAL), (30, PINK)))
    )
    patches = (
        inked(box(x, y, 34, 34, 5), colour, 3)
        for x, y, colour in ((-37, -37, SAND), (-3, -37, MINT), (-37, -3, SKY), (-3, -3, CREAM))
    )
    return {
        "first-lines": Emblem(MINT, (put(red, -14, 2, 0.8), put(signs.FLAG, 30, -12, 0.5))),
        "loops": Emblem(LEMON, _word_over("for", put(red, 0, 20, 0.56))),
        "choices": Emblem(SKY, _word_over("if", put(signs.QUESTION, 0, 22, 0.5))),
        "while-loops": Emblem(PINK, _word_over("while", put(ORE, 0, 22, 0.46))),
        "functions": Emblem(MINT, _word_over("def", put(blue, 0, 20, 0.56))),
        "lists-and-text": Emblem(
            SAND, _word_over("[ , ]", put(die(2), -19, 22, 0.36, -8), put(die(5), 19, 22, 0.36, 8))
        ),
        "command": Emblem(LILAC, (_screen(-9, -9, 0.86), put(red, 27, 22, 0.6))),
        "dice-lab": Emblem(SKY, (*bars, put(die(4), 30, 25, 0.46, 14))),
        "write-a-bot": Emblem(LILAC, (put(blue, -6, 4, 0.9), put(signs.BULB, 33, -26, 0.44, 16))),
        "workbench": Emblem(MINT, (_screen(-9, -9, 0.86), put(signs.BULB, 28, 20, 0.56, 16))),
        "ladder": Emblem(
            LILAC,
            (
                line("M-38 38V-38M-8 38V-38M-38-22h30M-38 0h30M-38 22h30", ORANGE, 7),
                put(red, 22, 14, 0.62),
                put(signs.CROWN, 22, -29, 0.34),
            ),
        ),
        "make-your-own": Emblem(
            PINK,
            (*patches, put(ORE, -20, 14, 0.26), put(signs.PENCIL, 20, -2, 0.72)),
        ),
        "tournament": Emblem(
            LILAC,
            (
                put(signs.TROPHY, 0, -17, 0.62),
                put(cheering, -29, 19, 0.54),
                put(blue, 29, 19, 0.54),
            ),
        ),
        "rules": Emblem(LEMON, (*_BOOK, put(ORE, -20, -4, 0.26))),
        "print": Emblem(PINK, (*_PRINTER, put(head("red"), 0, 35, 0.46))),
        "device": Emblem(
            MINT,
            (*_TABLET, put(head("blue"), -3, 14, 0.8), put(signs.RIGHT, 29, 27, 0.38)),
        ),
        "teachers": Emblem(SAND, (*_BOOK, put(signs.BULB, 30, -26, 0.44, 16))),
        "your-own-lesson": Emblem(LEMON, (*_BOOK, put(die(5), 28, -24, 0.36, 12))),
        "parents": Emblem(PINK, (put(signs.CHILD, -14, -4, 0.78), put(signs.CHILD, 27, 18, 0.46))),
        "index": Emblem(SKY, (put(signs.FLAG, 0, 0, 0.76),)),
        "practice": Emblem(MINT, (put(signs.RESTART, 0, -2, 1.05), put(die(5), 0, 2, 0.36, 12))),
        "classroom": Emblem(SKY, (put(signs.CHILD, -21, -3, 0.6), put(signs.CHILD, 19, 6, 0.68))),
    }
