"""The sight toy: move the tanks and the wall, and see what the shooter sees."""

from __future__ import annotations

from math import isfinite
from typing import NamedTuple

from robotutor.course.tanks import art
from robotutor.course.tanks.playfield.steering import WAYS, end_of
from robotutor.course.tanks.playfield.words import aim_told, sentence
from robotutor.dice import FACES
from robotutor.i18n import _, joined
from robotutor.picture import icons
from robotutor.picture.dice import Die, tray
from robotutor.picture.marks import marked, with_pieces
from robotutor.picture.scene import Mark, MarkStyle
from robotutor.tanks import Battle, Sight, hits, position, rearranged, tank
from robotutor.tanks.geometry import RADIUS, Point
from robotutor.tutor.frame import Button, Buttons, Figure, Frame
from robotutor.tutor.inputs import Drag, Input, Press, Tap
from robotutor.tutor.toy import Toy

SHOOTER, TARGET, WALL = "red1", "blue1", "wall0"
NUDGE = 0.25
_HALF_WALL = (0.2, 0.7)
_STRAIGHT_WAYS = {way.key: way for way in WAYS if way.degrees % 90 == 0}


def _wall_at(x: float, y: float) -> tuple[float, float, float, float]:
    across, down = _HALF_WALL
    return x - across, y - down, x + across, y + down


class SightSetting(NamedTuple):
    """The toy's setting: where the tanks and the wall stand.

    ``held`` is the piece that a tap on the table or an arrow button moves.
    """

    battle: Battle
    held: str = TARGET


class SightToy(Toy[SightSetting]):
    """A toy that shows how distance and cover change which dice hit."""

    first = SightSetting(
        position(
            size=(7, 4.6),
            red=[tank(1.1, 2.3, "cannon"), tank(2.6, 3.8, "cannon")],
            blue=tank(5.7, 2.3, "cannon"),
            walls=[_wall_at(3.9, 1.6)],
        )
    )
    follows_drags = True

    def view(self, setting: SightSetting) -> Frame:
        battle = setting.battle
        aim = battle.aim(SHOOTER, TARGET)
        scene = art.draw(battle, draggable=True, loose_walls=True, show_armour=False)
        scene = art.with_circles(scene)
        ring, beam = (
            art.close_ring(battle.tank(SHOOTER).at),
            art.sight_lines(battle, SHOOTER, TARGET),
        )
        scene = marked(
            with_pieces(scene, ring, beam, beneath=True), [Mark(setting.held, MarkStyle.CHOSEN)]
        )
        can_fire = aim.sight is not Sight.HIDDEN and not battle.touching(SHOOTER)
        dice = [
            Die(face, can_fire and hits(face, aim.modifier), aim.modifier * can_fire)
            for face in FACES
        ]
        arrows = tuple(
            Button(key, sentence(way.name), icons.arrow(way.degrees), icon_only=True)
            for key, way in _STRAIGHT_WAYS.items()
        )
        return Frame(
            _("Drag the tanks and the wall, or tap one and then a place. Which dice hit?"),
            scene,
            joined([aim_told(TARGET, aim), "" if can_fire else _("Red tank 1 can't fire at it.")]),
            blocks=(Figure(tray(dice)), Buttons(arrows)),
        )

    def changed(self, setting: SightSetting, given: Input) -> SightSetting:
        battle, held = setting
        pieces = (WALL, *(each.name for each in battle.tanks))
        match given:
            case Tap(spot) if spot in pieces:
                return SightSetting(battle, spot)
            case Drag(spot, x, y) if spot in pieces and isfinite(x + y):
                return _put(battle, spot, art.on_table(x, y))
            case Tap(_spot, x, y) if isfinite(x + y):
                return _put(battle, held, art.on_table(x, y))
            case Press(key) if key in _STRAIGHT_WAYS:
                return _put(
                    battle, held, end_of(_place(battle, held), _STRAIGHT_WAYS[key].step(NUDGE))
                )
        return setting


def _place(battle: Battle, piece: str) -> Point:
    if piece != WALL:
        return battle.tank(piece).at
    left, top, right, bottom = battle.table.walls[0]
    return (left + right) / 2, (top + bottom) / 2


def _put(battle: Battle, piece: str, point: Point) -> SightSetting:
    """The piece goes there, or as near to there as the table's edge allows."""
    across, down = _HALF_WALL if piece == WALL else (RADIUS, RADIUS)
    x = min(max(point[0], across), battle.table.width - across)
    y = min(max(point[1], down), battle.table.height - down)
    if piece == WALL:
        return SightSetting(rearranged(battle, walls=[_wall_at(x, y)]), piece)
    return SightSetting(rearranged(battle, piece, (x, y)), piece)
