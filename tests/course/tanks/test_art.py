"""The table is drawn to scale, and what lies on it agrees with the rules."""

from itertools import combinations_with_replacement

import pytest

from robotutor import tanks
from robotutor.course.tanks import art
from robotutor.course.tanks.art import vehicles
from robotutor.course.tanks.art.sheets import card
from robotutor.course.tanks.art.vehicles import side_shape
from robotutor.course.tanks.playfield import Flag, TankField
from robotutor.picture.palette import BAD, INK, LEMON, SLATE
from robotutor.picture.scene import UNIT, Group, Label, Shape
from robotutor.tutor.inputs import Tap
from tests.support.drawings import reach_of


def duel(walls=(), armour=10):
    red, blue = tanks.tank(1, 3, "cannon"), tanks.tank(4.5, 3, "cannon", armour=armour)
    return tanks.position(size=(9, 6), walls=walls, red=red, blue=blue)


def test_a_tank_is_where_the_rules_have_it():
    scene = art.draw(duel(armour=4), draggable=True)
    spot = scene.spot("blue1")
    assert art.on_table(*spot.centre) == (4.5, 3)
    assert (spot.width, spot.drags) == (UNIT, "tank:blue1")
    assert {piece.key: (piece.x, piece.y) for piece in scene.pieces}[spot.drags] == spot.centre
    assert str(spot.name) == "blue tank 1"
    assert str(scene.name).endswith("blue tank 1, armour 4, 4.5 across and 3 down")


def test_the_ground_is_drawn_once_for_a_table():
    assert art.draw(duel()).ground is art.draw(duel(armour=1)).ground


def test_a_loose_wall_moves_without_the_ground():
    here, there = (art.draw(duel([(x, 1, x + 0.2, 2)]), loose_walls=True) for x in (2, 3))
    assert here.ground is there.ground
    assert art.on_table(*there.spot("wall0").centre) == (3.1, 1.5)
    assert there.spot("wall0").width == UNIT


def test_each_side_has_a_shape_of_its_own():
    assert len({side_shape(side, 10) for side in tanks.SIDES}) == len(tanks.SIDES)


@pytest.mark.parametrize(
    ("walls", "beams"),
    [([], [LEMON]), ([(3, 3, 3.5, 5)], [SLATE, LEMON]), ([(3, 1, 3.5, 5)], [SLATE])],
)
def test_sight_lines_light_up_only_what_is_seen(walls, beams):
    drawn = art.sight_lines(duel(walls), "red1", "blue1")
    assert [shape.fill for shape in drawn.children if shape.fill] == beams


def test_the_gap_is_measured_from_hull_to_hull():
    ruler = art.gap_line(duel(), "red1", "blue1")
    assert art.on_table(ruler.x, ruler.y) == (1.5, 3)
    numbers = [part for part in ruler.children if isinstance(part, Group)]
    assert [(part.children[0].text, part.x) for part in numbers] == [
        ("1", 50),
        ("2", 150),
        ("3", 225),
    ]


def test_new_damage_is_crossed_out_in_red():
    sheet = art.armour_sheet(duel(armour=5), before=duel(armour=8))
    row = sheet.pieces[1].children
    crosses = [part.stroke for part in row if isinstance(part, Shape) and not part.fill]
    assert crosses == [BAD] * 3 + [INK] * 2
    assert str(sheet.name) == "red tank 1: armour 10 of 10; blue tank 1: armour 5 of 10"


def test_a_wreck_keeps_its_row():
    after = duel()._replace(tanks=duel().tanks[:1])
    assert str(art.armour_sheet(after, duel()).name).endswith("blue tank 1: armour 0 of 10")


@pytest.mark.parametrize("weapon", tanks.WEAPONS, ids=lambda weapon: weapon.name)
def test_a_card_shows_its_whole_name_in_big_letters(weapon, language):
    title = str(weapon.title)
    labels = [part for part in card(weapon).children if isinstance(part, Label)]
    lines = [label for label in labels if str(label.text) in title]
    assert " ".join(str(label.text) for label in lines) == title
    assert min(label.size for label in lines) >= 20


def piece(scene, key):
    return next(piece for piece in scene.pieces if piece.key == key)


def angles(scene, name):
    parts = piece(scene, f"tank:{name}").children
    turned = {part.key: part.angle for part in parts if isinstance(part, Group)}
    return turned["hull"], turned["turret"]


def circled(scene):
    return {
        tank.key.removeprefix("tank:")
        for tank in scene.pieces
        if tank.key.startswith("tank:") and tank.children[0].sprite.startswith("footprint")
    }


@pytest.mark.parametrize("side", tanks.SIDES)
def test_a_tank_fills_its_circle_and_nothing_sticks_out_of_it(side):
    assert 47 < reach_of(vehicles.hull(side)) <= UNIT / 2
    for count in range(1, 6) if side == "red" else [1]:
        for guns in combinations_with_replacement((1, 2, 3, 4), count):
            assert reach_of(vehicles.turret(side, guns, locator=True)) <= UNIT / 2, guns


def skirmish():
    blue = [tanks.tank(7, 3, "cannon", armour=1), tanks.tank(3, 7, "cannon", armour=6)]
    return tanks.position(size=(10, 10), red=tanks.tank(3, 3, "cannon"), blue=blue, roll=2)


def test_the_turret_turns_to_its_target_and_the_hull_stays():
    field, battle = TankField(), skirmish()
    assert angles(field.draw(battle), "red1") == (0, 0)
    field.read(battle, Tap("blue2", *art.at((3, 7))))
    assert angles(field.draw(battle), "red1") == (0, 90)


def test_the_turret_stays_on_the_last_target_while_the_hull_drives_off():
    field = TankField(steering=False)
    moves = field.played(skirmish(), "fire 1 blue2; roll 1; roll 1")
    moves += field.played(moves[-1].after, str(tanks.Drive(0, -1)))
    assert angles(field.draw(moves[-1].after, moves), "red1") == (-90, 90)


def test_a_wreck_lies_under_the_tanks_takes_no_taps_and_keeps_its_armour_row():
    field = TankField(steering=False)
    moves = field.played(skirmish(), "fire 1 blue1; roll 6; roll 6")
    scene = field.draw(moves[-1].after, moves)
    keys = [piece.key for piece in scene.pieces]
    assert keys.index("wreck:blue1") < keys.index("tank:red1")
    assert scene.spot_at(*art.at((7, 3))) is None
    rows = {row.key: row.children[-1].text for row in scene.pieces if row.key.startswith("armour:")}
    assert rows == {"armour:red1": "10", "armour:blue1": "0", "armour:blue2": "6"}


@pytest.mark.parametrize(
    ("blue_at", "walls", "roll", "names"),
    [
        (7, [], 2, set()),
        (5, [], None, {"red1", "blue1"}),
        (7, [(1, 1, 2, 5)], None, set()),
        (7, [(1, 1, 2, 5)], 2, {"red1"}),
        (7, [(1, 1, 2.5, 5)], None, {"red1"}),
        (8.5, [], None, {"blue1"}),
    ],
)
def test_a_circle_shows_only_near_something(blue_at, walls, roll, names):
    red, blue = tanks.tank(3, 3), tanks.tank(blue_at, 3)
    battle = tanks.position(size=(9, 6), walls=walls, red=red, blue=blue, roll=roll)
    assert circled(art.draw(battle)) == names


def test_a_circle_shows_for_a_shot_a_flag_or_a_lesson_about_it():
    battle = skirmish()
    assert circled(TankField().draw(battle)) == {"red1", "blue1"}
    assert circled(TankField([Flag(5, 5)], steering=False).draw(battle)) == {"red1"}
    assert len(circled(TankField(steering=False, circles=True).draw(battle))) == 3
