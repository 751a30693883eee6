"""Pictures of dice with pips, alone and in a tray."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from robotutor.i18n import Message, Words, _, joined
from robotutor.picture import signs
from robotutor.picture.palette import BAD, CLOUD, CREAM, GOLD, GOOD, INK, LEMON, SILVER, WHITE, WOOD
from robotutor.picture.scene import Effect, Group, Label, Scene, Spot
from robotutor.picture.shapes import Part, box, circle, flat, inked, put, sprite

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
_SLOT = 104
_RIM = 12


class Die(NamedTuple):
    """One die to be drawn, and how it is shown.

    ``face`` is None before the roll; ``hit`` is None where hitting does not come into it.
    """

    face: int | None
    hit: bool | None = None
    modifier: int = 0
    tumbles: bool = False


@cache
def die(face: int | None, hit: bool | None = None, modifier: int = 0) -> Group:
    """The drawing of a die, 80 across and centred on the origin."""
    top, side = {None: (WHITE, CLOUD), True: (LEMON, GOLD), False: (CLOUD, SILVER)}[hit]
    parts: list[Part] = [inked(box(-40, -40, 80, 80, 18), side, 5)]
    parts.append(flat(box(-37.5, -37.5, 75, 69, 15.5), top))
    if face is None:
        parts.append(Label("?", 0, -1, 54))
    else:
        radius = 11 if face == 1 else 7.5
        pips = "".join(circle(x * 19, y * 19 - 2, radius) for x, y in _PIPS[face])
        parts.append(flat(pips, BAD if face == 1 else INK))
    if hit is not None:
        parts.append(put(signs.RIGHT if hit else signs.WRONG, 36, -36, 0.34))
    if modifier:
        parts.append(inked(box(8, 24, 42, 26, 13), GOOD if modifier > 0 else BAD, 3))
        parts.append(Label(f"{modifier:+}".replace("-", "−"), 29, 37, 22, WHITE))
    return sprite(f"die-{face}-{hit}-{modifier}", *parts)


def placed(shown: Die, x: float, y: float, key: str, scale: float = 1) -> Group:
    """A die as a piece with this key, at (x, y) in any scene."""
    drawn = die(shown.face, shown.hit, shown.modifier)
    effect = Effect.TUMBLE if shown.tumbles else None
    return Group((drawn,), x, y, scale=scale, key=key, effect=effect)


def spoken(shown: Die) -> Message:
    """What a screen reader says for a die."""
    if shown.face is None:
        return _("a die that is not rolled yet")
    face = f"{shown.face}{shown.modifier:+}" if shown.modifier else str(shown.face)
    if shown.hit is None:
        return _("a die showing {face}", face=face)
    if shown.hit:
        return _("a die showing {face}: a hit", face=face)
    return _("a die showing {face}: a miss", face=face)


def tray(dice: Sequence[Die | int], slots: int = 1, name: Words = "") -> Scene:
    """A row of dice with room for at least ``slots``. Their spots are "die0", "die1" and so on."""
    shown = [Die(each) if isinstance(each, int) else each for each in dice]
    width, height = max(len(shown), slots) * _SLOT + 2 * _RIM + 8, _SLOT + 2 * _RIM + 8
    ground = Group(
        (
            inked(box(2, 2, width - 4, height - 4, 26), WOOD),
            inked(box(_RIM, _RIM, width - 2 * _RIM, height - 2 * _RIM, 17), CREAM, 3),
        )
    )
    left = (width - len(shown) * _SLOT) / 2
    spots = tuple(
        Spot(f"die{index}", spoken(each), left + index * _SLOT, _RIM + 4, _SLOT, _SLOT)
        for index, each in enumerate(shown)
    )
    pieces = tuple(
        placed(each, *spot.centre, spot.key) for each, spot in zip(shown, spots, strict=True)
    )
    text = joined((spot.name for spot in spots), "; ")
    return Scene(
        width, height, name or (text if shown else _("Dice")), (ground,), pieces, spots, text
    )
