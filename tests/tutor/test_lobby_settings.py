"""The lobby's settings outlast a reload."""

import json

import pytest

from robotutor import tanks
from robotutor.course.tanks.garage import Ready
from robotutor.tutor.frame import Tone
from robotutor.tutor.inputs import Enter, File, Press, Upload
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import MemoryStore
from tests.support.driving import buttons_of, play
from tests.support.players import START, opened

BOARD = File("mine.txt", b"base-red tesla-red .\nreactor mine reactor\n. tesla-blue base-blue")
TABLE = File("mine.csv", "name,dice,points\nгорох,1,5\nbean,2,9".encode())
MORE = Press("more")
SETTINGS = {
    "roboquest": [
        Press("set:blue"),
        Upload("board", (BOARD,)),
        MORE,
        Press("rule:shoot_through_teleports"),
        Press("set:dice"),
        MORE,
    ],
    "tanks": [
        Press("set:players"),
        Press("set:wins"),
        Press("set:red"),
        Upload("weapons", (TABLE,)),
        MORE,
        Press("rule:all_tanks_act"),
        Enter("budget", "25"),
        MORE,
    ],
}


@pytest.fixture
def store():
    return MemoryStore()


@pytest.mark.parametrize("game", SETTINGS)
def test_a_reload_brings_back_every_setting(store, game):
    lesson = opened(game, store)
    before = play(lesson, *SETTINGS[game])
    reloaded = opened(game, store)
    assert reloaded.frame().blocks == before.blocks
    assert reloaded.lobby.record(1) == lesson.lobby.record(1) != opened(game).lobby.record(1)
    assert Tracker(store).child.last == ""


def test_an_army_built_by_hand_is_still_that_after_a_reload(store):
    lesson = opened("tanks", store)
    play(lesson, Press("army:red"), Press("ready-made:giant"))
    play(lesson, *lesson.lobby.garage_field.inputs_for(lesson.lobby.garage, Ready()))
    reloaded = opened("tanks", store)
    play(reloaded, Enter("budget", "40"))
    assert reloaded.lobby.armies["red"] == tanks.house.ARMIES["giant"]


def test_there_is_a_way_back_from_a_kept_weapon_table(store):
    play(opened("tanks", store), *SETTINGS["tanks"])
    frame = play(opened("tanks", store), MORE, Press("house-weapons"))
    assert "house-weapons" not in buttons_of(frame)
    lobby = opened("tanks", store).lobby
    assert (lobby.weapons, lobby.budget) == (tanks.WEAPONS, tanks.BUDGET)


def test_kept_real_dice_give_way_to_a_links_seed(store):
    play(opened("roboquest", store), *SETTINGS["roboquest"])
    lesson = opened("roboquest", store, seed=7, seed_is_fixed=True)
    play(lesson, START)
    assert lesson.kept.notes["dice"] == "seed 8"


def spoilt(kept):
    """Copies of some JSON data, each with one part replaced by something unfit."""
    yield from (None, -1, "?", [], [[[]]] * 5, {})
    if isinstance(kept, dict):
        for key in kept:
            yield from (kept | {key: other} for other in spoilt(kept[key]))


@pytest.mark.parametrize("game", SETTINGS)
def test_damaged_settings_never_break_the_lobby_and_are_not_overwritten(store, game):
    play(opened(game, store), *SETTINGS[game])
    key, refused = f"lobby:{game}-play/game", 0
    for draft in map(json.dumps, spoilt(json.loads(Tracker(store).draft(key)))):
        Tracker(store).keep_draft(key, draft)
        lesson = opened(game, store)
        is_refused = lesson.frame().tone is Tone.WRONG
        refused += is_refused
        play(lesson, Press("set:blue"), MORE)
        assert (draft in Tracker(store).child.drafts.values()) == is_refused
        assert lesson.lobby.start()
    assert refused
