"""Small signs for buttons and badges. Each is about 100 across, round the origin."""

from __future__ import annotations

from robotutor.picture.palette import (
    BAD,
    GOLD,
    GOOD,
    INK,
    LEMON,
    ORANGE,
    PAPER,
    PINK,
    SILVER,
    SKY,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
)
from robotutor.picture.scene import Group, Label
from robotutor.picture.shapes import box, burst, circle, flat, inked, line, put, sprite, tube

_BOLD = 6

RIGHT = sprite("right", inked(circle(0, 0, 44), GOOD, 8), line("M-21 2L-6 17L22-15", WHITE, 13))
WRONG = sprite(
    "wrong",
    inked("M-18-43H18L43-18V18L18 43H-18L-43 18V-18z", BAD, 8),
    line("M-16-16L16 16M16-16L-16 16", WHITE, 13),
)
WARNING = sprite(
    "warning",
    inked("M-7-40Q0-50 7-40L46 30Q50 41 38 41H-38Q-50 41-46 30z", GOLD, 8),
    line("M0-16V8M0 26v.1", INK, 12),
)
FLAG = sprite(
    "flag",
    inked("M-28-40Q-10-50 6-40T42-38V6Q24 14 6 4T-28 4z", VIOLET, 6),
    flat(burst(8, -17, 18, 8), GOLD),
    line("M-28-44V44", INK, 8),
)
PIN = sprite(
    "pin",
    inked("M0 46C-18 24-34 8-34-12A34 34 0 0 1 34-12C34 8 18 24 0 46z", VIOLET, 8),
    flat(circle(0, -12, 13), WHITE),
)
BULB = sprite(
    "bulb",
    inked(box(-13, 20, 26, 24, 8), SILVER, _BOLD),
    inked("M-15 24C-15 10-31 4-31-14A31 31 0 0 1 31-14C31 4 15 10 15 24z", GOLD, _BOLD),
    line("M-17-15Q-16-29-3-31", WHITE, 7),
    line("M0 22V4M-8-3L0 4L8-3", ORANGE, 5),
)
STAR = sprite(
    "star",
    inked(burst(0, 4, 47, 24), GOLD, _BOLD),
    flat(burst(0, 4, 25, 12), LEMON),
)
# It is hollow, since any pale filling would shine like a won star on a dark page.
NO_STAR = sprite("no-star", line(burst(0, 4, 47, 24), STEEL, _BOLD))
ARROW = sprite("arrow", inked("M-40-13H4V-34L43 0L4 34V13H-40z", TEAL, _BOLD))
UNDO = sprite(
    "undo",
    tube("M-14-15H10A23 23 0 0 1 10 31H-16", SKY, 12, _BOLD),
    inked("M-12-39L-42-15L-12 9z", SKY, _BOLD),
    line("M-16-15H0", SKY, 12),
)
RESTART = sprite(
    "restart",
    tube("M30 14A32 32 0 1 1 17-23", ORANGE, 12, _BOLD),
    inked("M31-42L41-4L2-6z", ORANGE, _BOLD),
    line("M12-26L22-19", ORANGE, 11),
)
PLAY = sprite("play", inked("M-26-37L38 0L-26 37z", GOOD, _BOLD))
PAUSE = sprite("pause", inked(box(-31, -34, 22, 68, 5) + box(9, -34, 22, 68, 5), GOLD, _BOLD))
STOP = sprite("stop", inked(box(-32, -32, 64, 64, 10), BAD, _BOLD))
SKIP = sprite("skip", inked("M-36-32L16 0L-36 32z" + box(20, -32, 16, 64, 4), TEAL, _BOLD))
PLUS = sprite("plus", tube("M-30 0H30M0-30V30", GOOD, 14, _BOLD))
MINUS = sprite("minus", tube("M-30 0H30", ORANGE, 14, _BOLD))
QUESTION = sprite("question", inked(circle(0, 0, 43), VIOLET, _BOLD), Label("?", 0, 0, 66, WHITE))
TARGET = sprite(
    "target",
    inked(circle(0, 0, 35), WHITE, _BOLD),
    line(circle(0, 0, 22), BAD, 9),
    flat(circle(0, 0, 8), BAD),
    line("M0-46V-26M0 46V26M-46 0H-26M46 0H26", INK, 7),
)
_TRAY = tube("M-36 16V36H36V16", SILVER, 6, 5)
SAVE = sprite("save", _TRAY, put(ARROW, 0, -12, 0.72, 90))
OPEN = sprite("open", _TRAY, put(ARROW, 0, -14, 0.72, -90))
LINK = sprite(
    "link",
    Group(
        (tube(box(-46, -15, 52, 30, 15), SKY, 5, 5), tube(box(-6, -15, 52, 30, 15), GOLD, 5, 5)),
        angle=-40,
    ),
)
BIN = sprite(
    "bin",
    inked("M-28-22L-22 42H22L28-22z", SILVER, _BOLD),
    line("M-10-6V26M10-6V26M-12-32V-42H12V-32", INK, _BOLD),
    inked(box(-37, -32, 74, 13, 6), STEEL, _BOLD),
)
PENCIL = sprite(
    "pencil",
    Group(
        (
            inked(box(22, -13, 28, 26, 8), PINK, _BOLD),
            inked("M-26-13L-52 0L-26 13z", PAPER, _BOLD),
            inked(box(-26, -13, 58, 26), GOLD, _BOLD),
        ),
        angle=-45,
    ),
)
CHILD = sprite(
    "child",
    inked("M-34 44Q-34 12 0 12T34 44z", TEAL, _BOLD),
    inked(circle(0, -14, 28), PAPER, _BOLD),
    inked("M-28-16A28 28 0 0 1 28-16Q8-18 0-29Q-10-18-28-16z", WOOD, 5),
    line("M-10-10v.1M10-10v.1", INK, 7),
    line("M-8 1Q0 7 8 1", INK, 4),
)
CROWN = sprite(
    "crown",
    inked("M-36 22L-44-18L-20-2L0-24L20-2L44-18L36 22z", GOLD, _BOLD),
    flat(circle(-20, 11, 5) + circle(0, 9, 6) + circle(20, 11, 5), VIOLET),
)
TROPHY = sprite(
    "trophy",
    tube("M-24-30H-40Q-42-4-18 0M24-30H40Q42-4 18 0", GOLD, 4, 4),
    inked("M-6 8L-9 30H9L6 8z", ORANGE, 5),
    inked("M-28-42H28V-18A28 30 0 0 1-28-18z", GOLD, 5),
    inked(box(-25, 28, 50, 16, 5), WOOD, 5),
    flat(burst(0, -17, 16, 7.5), WHITE),
)
