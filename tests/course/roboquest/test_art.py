"""A position's scene tells all that the position does, to the eye and to the ear."""

import re
from itertools import product

from robotutor import roboquest
from robotutor.course.roboquest.art import centre, draw, robot_icon, tile_icon
from robotutor.i18n import speaking
from robotutor.picture import effects
from robotutor.picture.marks import marked
from robotutor.picture.scene import Effect, Mark, MarkStyle
from robotutor.picture.svg import to_svg
from robotutor.roboquest import Board, Kind, Robot

EVERY_KIND = Board.parse("""
    base-red  tesla-red .         mine      rock      factory5
    reactor   teleport  jetpack3  cannon2   cannon5   bunker
    turret3x2 tank3x2   turret3x1 rocket5   tesla-blue base-blue
""")


def pieces(scene):
    return {piece.key: piece for piece in scene.pieces}


def outlines(scene):
    """The picture with its colours and names taken away."""
    return re.sub(r'(fill|stroke|id|href|aria-label)="[^"]*"', "", to_svg(scene))


def test_every_cell_looks_and_sounds_different_even_without_colour(language):
    tiles = list(EVERY_KIND.tiles.values())
    assert {tile.kind for tile in tiles} == set(Kind)
    assert len({outlines(tile_icon(tile)) for tile in tiles}) == len(tiles)
    assert len({str(tile_icon(tile).name) for tile in tiles}) == len(tiles)


def test_sides_arms_and_ore_show_without_colour(language):
    states = [Robot("a1", *arms) for arms in product((True, False), repeat=2)]
    states.append(Robot("a1", ore=True))
    scenes = [robot_icon(side, robot) for side in ("red", "blue") for robot in states]
    assert len(set(map(outlines, scenes))) == len({str(scene.name) for scene in scenes}) == 10


def test_a_tap_on_the_middle_of_a_cell_finds_it():
    scene = draw(EVERY_KIND)
    assert tuple(scene.spot_at(*centre(cell)).key for cell in EVERY_KIND.cells) == EVERY_KIND.cells
    assert all(spot.is_cell for spot in scene.spots)


def test_a_cell_tells_what_is_on_it():
    scene = draw(roboquest.setup(EVERY_KIND, red="d2, no free arm", ore="d2 d2"))
    said = scene.spot("d2").name
    assert str(said) == "d2, cannon with range 2, red robot with no free arm, 2 pieces of ore"
    with speaking("ru"):
        assert str(said) == (
            "d2, орудие с дальностью 2, красный робот без свободной руки, 2 куска руды"
        )


def test_a_step_moves_one_piece_and_keeps_the_ground():
    before = roboquest.setup(EVERY_KIND, red="c1", blue="f3", roll=2)
    old, new = draw(before), draw(before.after("step d1"))
    assert new.ground is old.ground
    assert pieces(new)["robot:blue"] == pieces(old)["robot:blue"]
    assert new.spot_at(pieces(new)["robot:red"].x, pieces(new)["robot:red"].y).key == "d1"
    assert str(old.text) == repr(before)


def test_two_robots_share_a_cell_side_by_side():
    scene = draw(roboquest.setup(EVERY_KIND, red="c1", blue="c1"))
    red, blue = scene.pieces
    assert blue.x - red.x > 40
    assert scene.spot_at(red.x, red.y) == scene.spot_at(blue.x, blue.y) == scene.spot("c1")


def test_a_robot_does_not_hide_what_it_stands_on():
    cannon, rocket = (draw(roboquest.setup(EVERY_KIND, red=cell)) for cell in ("e2", "d3"))
    assert pieces(cannon)["under:e2"].children != pieces(rocket)["under:d3"].children


def test_a_robot_off_the_board_is_not_drawn():
    state = roboquest.setup(EVERY_KIND, red="c1", blue="off the board")
    assert list(pieces(draw(state))) == ["robot:red"]


def test_only_the_enemys_tesla_is_switched_off():
    scene = draw(roboquest.setup(EVERY_KIND, red="f3", tesla_off=True))
    assert [spot.key for spot in scene.spots if "switched off" in str(spot.name)] == ["e3"]
    assert "off:e3" in pieces(scene)


def test_marks_differ_in_shape_and_are_spoken():
    scenes = [marked(draw(EVERY_KIND), [Mark("c1", style)]) for style in MarkStyle]
    shapes = {re.sub('data-key="[^"]*"', "", outlines(scene)) for scene in scenes}
    assert len(shapes) == len({str(scene.spot("c1").name) for scene in scenes}) == len(MarkStyle)


def test_a_mark_off_the_board_is_left_out():
    assert marked(draw(EVERY_KIND), [Mark("z9", MarkStyle.WRONG)]) == draw(EVERY_KIND)


def test_a_shot_flies_and_its_target_shakes():
    scene = draw(roboquest.setup(EVERY_KIND))
    beats = effects.flight(scene, centre("a1"), centre("a3"))
    shots = [pieces(beat.scene)["shot"] for beat in beats]
    assert [(shot.x, shot.y, shot.angle) for shot in shots] == [
        (*centre("a1"), 90),
        (*centre("a3"), 90),
    ]
    hit = effects.flash(scene, effects.BOOM, centre("f3"), "robot:blue").scene
    assert [piece.effect for piece in hit.pieces] == [None, Effect.SHAKE, None, None, Effect.POP]
