"""The RoboQuest toys."""

import random

import pytest

from robotutor.apps import catalogue
from robotutor.course.roboquest import GAME, art
from robotutor.roboquest import Kind
from robotutor.rule import Rule
from robotutor.tutor.frame import Buttons, Tone
from robotutor.tutor.inputs import Drag, Enter, Press, Tap, Tick
from robotutor.tutor.lesson import Context

TOYS = [
    lesson_id
    for slug in GAME.chapters
    if not slug.endswith("-play")
    for lesson_id, lesson in catalogue.lessons_of(slug)
    if not lesson.has_stars and lesson.name != "certificate"
]


def after(lesson_id, *inputs):
    presenter = catalogue.find(lesson_id).open(Context(lesson_id))
    return [presenter.frame(), *map(presenter.handle, inputs)][-1]


def marked(frame, style):
    keys = (piece.key.split(":") for piece in frame.scene.pieces)
    return {key[1] for key in keys if key[0] == "mark" and key[2] == style}


@pytest.mark.parametrize("lesson_id", TOYS)
def test_a_toy_takes_any_input_and_starts_again(lesson_id):
    chance, presenter = random.Random(lesson_id), catalogue.find(lesson_id).open(Context(lesson_id))
    first = frame = presenter.frame()
    pressable, messages = {"field:dance": None, "die:9": None, "weapon:rock": None}, set()
    for _input in range(120):
        rows = (block for block in frame.blocks if isinstance(block, Buttons))
        pressable |= {button.key: None for row in rows for button in row.buttons}
        cell, press = chance.choice(frame.scene.spots).key, Press(chance.choice([*pressable]))
        drop = Drag(cell, chance.uniform(-50, 700), chance.uniform(-50, 500))
        odd = chance.choice([Tap(""), Tap("z99"), Tick(), Enter("name", "text"), drop, drop])
        frame = presenter.handle(chance.choice([Tap(cell), Tap(cell), press, press, odd]))
        messages.add(str(frame.message))
    assert len(messages) > 2
    assert "" not in messages
    again = presenter.handle(Press("restart"))
    assert (again.scene.pieces, again.blocks) == (first.scene.pieces, first.blocks)


def test_the_movement_toy_shows_the_stops_of_the_chosen_roll_and_undoes():
    moved = (Press("die:1"), Drag("c3", *art.centre("a1")))
    assert marked(after("movement/toy", *moved), "option") == {"a2", "b1"}
    undone = after("movement/toy", *moved, Press("undo"))
    assert marked(undone, "option") == {"c2", "b3", "d3", "c4"}


def test_a_robot_is_not_put_on_a_rock():
    frame = after("movement/toy", Tap("d2"))
    assert (frame.tone, frame.rule, marked(frame, "wrong")) == (Tone.WRONG, Rule.ROCKS, {"d2"})


def test_reactors_are_dangerous_only_with_ore():
    assert marked(after("ore/toy"), "danger") == {"b2", "d3"}
    assert marked(after("ore/toy", Press("switch")), "danger") == set()


def test_the_way_out_opens_when_the_tesla_is_off():
    assert marked(after("heist/toy"), "option") == {"d3"}
    assert marked(after("heist/toy", Press("switch")), "option") == {"d3", "c2", "b3"}


@pytest.mark.parametrize(
    ("weapon", "cells"),
    [(".", 5), ("cannon1", 5), ("cannon2", 13), ("cannon5", 61 - 2), ("rocket5", 61 - 2 - 5)],
)
def test_the_zones_are_diamonds_less_the_rock_and_the_bunker(weapon, cells):
    assert len(marked(after("shooting-ranges/toy", Press(f"weapon:{weapon}")), "zone")) == cells


def test_either_robot_moves_by_taps_alone():
    too_far = after("shooting-ranges/toy", Tap("a1"))
    near = after("shooting-ranges/toy", Tap("a1"), Press("move:red"), Tap("a2"))
    assert (too_far.tone, near.tone) == (Tone.PLAIN, Tone.GOOD)


def test_the_explorer_names_a_rule_for_every_kind_of_cell():
    position = catalogue.find("robots/toy").open(Context("robots/toy")).toy.position
    assert {tile.kind for tile in position.board.tiles.values()} == set(Kind)
    assert all(after("robots/toy", Tap(cell)).rule for cell in position.board.cells)


def test_three_hits_take_a_robot_off_the_board_and_three_repairs_make_it_whole():
    hits = [Tap("c1")] * 3
    assert "red: off the board" in str(after("guards/toy", *hits).scene.text)
    assert "red: a1\n" in str(after("guards/toy", *hits, *[Press("mend")] * 3).scene.text)


def test_a_fight_with_chosen_dice_costs_one_arm():
    frame = after("guards/fight", Press("die:3"), Press("die:6"), Press("die:6"))
    assert "red: b2, no free arm\n" in str(frame.scene.text)
