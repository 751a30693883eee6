"""One sheet with RoboQuest's pieces: robot cards, arms to lay on them, figures and ore."""

from __future__ import annotations

from robotutor.club.paper.booklet import SMALL, TOP, Booklet, cut_line, fold_line
from robotutor.course.roboquest.art import robot_name
from robotutor.course.roboquest.art.robots import FREE_ARM, ORE, WEAPON_ARM, Mood, robot
from robotutor.i18n import _
from robotutor.picture.palette import SIDES
from robotutor.picture.scene import Group, Shape
from robotutor.picture.shapes import box, put
from robotutor.roboquest import Side
from robotutor.roboquest.robot import DEFENCE

_CARD_WIDTH, _CARD_HEIGHT = 118, 114
_ARM, _ARM_HEIGHT = 32, 26
_FIGURE, _FOOT = 22, 11
_ORE = 16
_BESIDE = 125  # where the column of small pieces begins


def add_robot_pieces(booklet: Booklet) -> None:
    booklet.page(
        _("Robots and ore"),
        _(
            "Cut along the dashes and fold along the dots. Keep your robot's card in front of "
            "you, with both arms on it. After a hit, take an arm off."
        ),
    )
    for index, side in enumerate(Side):
        _card(booklet, side, TOP + index * (_CARD_HEIGHT + 5))
        y = TOP + 6 + index * (_ARM_HEIGHT + 6)
        for x, arm, shoulder in ((_BESIDE, FREE_ARM, 26.5), (_BESIDE + _ARM, WEAPON_ARM, 5.2)):
            booklet.draw(
                cut_line(box(x, y, _ARM, _ARM_HEIGHT)), put(arm, x + shoulder, y + 11.5, 0.84)
            )
        booklet.draw(_figure(side, _BESIDE + 5 + index * _ARM, TOP + 88))
    for index in range(16):
        x, y = _BESIDE + index % 4 * _ORE, TOP + 169 + index // 4 * _ORE
        booklet.draw(cut_line(box(x, y, _ORE, _ORE)), put(ORE, x + _ORE / 2, y + _ORE / 2, 0.14))
    booklet.label(_("Arms for the cards"), _BESIDE, TOP + 2, room=2 * _ARM)
    booklet.label(_("Figures for the board"), _BESIDE, TOP + 84, room=2 * _ARM)
    booklet.label(_("Pieces of ore"), _BESIDE, TOP + 165, room=2 * _ARM)


def _card(booklet: Booklet, side: Side, top: float) -> None:
    """Draw a robot's card. Where an arm is taken off, the loose spring beneath it shows."""
    middle, paint = _CARD_WIDTH / 2, SIDES[side]
    booklet.draw(cut_line(box(0, top, _CARD_WIDTH, _CARD_HEIGHT, 4)))
    captions = {
        -1: _("The free arm carries one ore. The first hit takes it."),
        1: _("The weapon arm shoots. The second hit takes it."),
    }
    for way, caption in captions.items():
        x = middle + way * (23 + _ARM / 2) - _ARM / 2
        booklet.draw(Shape(box(x, top + 55, _ARM, _ARM_HEIGHT, 2), None, paint.main, 0.5))
        booklet.write(caption, x, top + 84, _ARM, SMALL, centred=True)
    booklet.draw(
        put(robot(side, weapon_arm=False, free_arm=False, mood=Mood.HAPPY), middle, top + 56, 0.86)
    )
    booklet.label(str(robot_name(side)).capitalize(), middle, top + 8, 6, anchor="middle")
    booklet.label(_("Defence {defence}", defence=DEFENCE), middle, top + 107, 5, anchor="middle")


def _figure(side: Side, x: float, y: float) -> Group:
    """A robot's playing piece. Folded in the middle and at its feet, it stands like a tent."""
    ridge = _FOOT + _FIGURE
    folds = "".join(f"M0 {height}h{_FIGURE}" for height in (_FOOT, ridge, ridge + _FIGURE))
    faces = (
        put(robot(side), _FIGURE / 2, ridge + way * (_FIGURE / 2 + 0.3), 0.21, 90 - 90 * way)
        for way in (-1, 1)
    )
    return Group((*faces, cut_line(box(0, 0, _FIGURE, 2 * ridge)), fold_line(folds)), x, y)
