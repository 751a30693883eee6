"""Every picture is well-formed SVG, keeps users' text as text, and stays inside its frame."""

from math import radians
from xml.etree import ElementTree

import pytest
from fontTools.misc.transform import Identity
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

from robotutor import roboquest, tanks
from robotutor.apps import cover
from robotutor.apps.catalogue import modules
from robotutor.apps.emblems import emblem
from robotutor.course.roboquest import art as robots
from robotutor.course.tanks import art as armies
from robotutor.errors import InputError
from robotutor.game import svg_of
from robotutor.picture import dice, icons
from robotutor.picture.scene import Group, Scene, Shape
from robotutor.picture.svg import Painter, to_svg
from robotutor.tutor.game import game_of

SVG = "{http://www.w3.org/2000/svg}"
ARMY = tanks.army(["cannon", "locator"], ["light gun"])
THINGS = {
    "board": roboquest.Board.house(),
    "state": roboquest.start(),
    "table": tanks.TABLES["crossroads"],
    "match": tanks.new_match([ARMY] * 4),
    "cover": cover.cover(),
    "logo": cover.logo(),
    "tray": dice.tray([1, dice.Die(6, hit=True, modifier=-1), dice.Die(None)]),
    "robot card": robots.robot_card(roboquest.start(), "blue"),
    **{
        f"{arm} icon": robots.arm_icon(arm)
        for arm in roboquest.Robot(None, False, False).missing_arms
    },
    **{f"{slug} emblem": emblem(slug) for slug in modules()},
    **{f"{weapon.name} card": armies.weapon_card(weapon) for weapon in tanks.WEAPONS},
    **{name: icon for name, icon in vars(icons).items() if isinstance(icon, Scene)},
}


def trace(part, pen, transform):
    if isinstance(part, Group):
        turn = radians(part.angle)
        moved = transform.translate(part.x, part.y).rotate(turn).scale(part.scale)
        for child in part.children:
            trace(child, pen, moved)
    elif isinstance(part, Shape):
        parse_path(part.path, TransformPen(pen, transform))


def scene_of(thing):
    return thing if isinstance(thing, Scene) else game_of(thing).draw(thing)


@pytest.mark.parametrize("name", THINGS)
def test_a_picture_is_whole(name):
    root = ElementTree.fromstring(to_svg(scene_of(THINGS[name])))
    defined = [group.get("id") for group in root.iter(f"{SVG}g") if group.get("id")]
    assert len(defined) == len(set(defined))
    assert {use.get("href")[1:] for use in root.iter(f"{SVG}use")} == set(defined)

    scene, pen = scene_of(THINGS[name]), BoundsPen(None)
    trace(Group(scene.ground + scene.pieces), pen, Identity)
    left, top, right, bottom = pen.bounds
    assert min(left, top, scene.width - right, scene.height - bottom) >= 0


def test_a_sprite_name_always_means_the_same_drawing():
    seen = {}
    waiting = [group for thing in THINGS.values() for group in scene_of(thing).ground]
    waiting += [group for thing in THINGS.values() for group in scene_of(thing).pieces]
    while waiting:
        group = waiting.pop()
        if group.sprite:
            assert seen.setdefault(group.sprite, group.children) == group.children, group.sprite
        waiting += [child for child in group.children if isinstance(child, Group)]


def test_a_painter_sends_a_sprite_only_once():
    painter, (piece, *_rest) = Painter(), robots.draw(roboquest.start()).pieces
    painter.group(piece)
    assert painter.new_sprites()
    painter.group(piece)
    assert not painter.new_sprites()


def test_a_weapons_name_stays_text():
    name = '<img onerror="x"> & {y}\x00'
    root = ElementTree.fromstring(to_svg(armies.weapon_card(tanks.Weapon(name, 2, 5))))
    written = " ".join(text.text for text in root.iter(f"{SVG}text"))
    assert name.replace("\x00", "\ufffd") in written


def test_every_chapter_has_an_emblem_of_its_own():
    assert len({emblem(slug) for slug in [*modules(), "a teacher's own"]}) == len(modules()) + 1


def test_a_thing_with_no_picture_is_named():
    with pytest.raises(InputError, match="dict"):
        svg_of({})
