"""The table is drawn to scale, and what lies on it agrees with the rules."""

import pytest

from robotutor import tanks
from robotutor.course.tanks import art
from robotutor.course.tanks.art.sheets import card
from robotutor.course.tanks.art.vehicles import side_shape
from robotutor.picture.palette import BAD, INK, LEMON, SLATE
from robotutor.picture.scene import UNIT, Group, Label, Shape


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
