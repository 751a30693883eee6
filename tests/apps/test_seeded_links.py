"""A link's seed gives the room the same puzzles and dice, and costs no child their own."""

import json

import pytest

from robotutor.apps.practice import topics
from robotutor.hosts.page.session import Session
from robotutor.tutor.game import all_games
from robotutor.tutor.inputs import Press
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import MemoryStore
from tests.apps.test_practice import ID
from tests.apps.test_practice import opened as practice
from tests.support.driving import buttons_of, play
from tests.support.players import START, opened, play_out

LINK = {"seed": 7, "seed_is_fixed": True}
ANOTHER, OTHER_PUZZLE = Press("another"), Press("other-puzzle")
OTHER_GAME = (Press("menu"), Press("other-game"))


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture(params=[game.name for game in all_games()])
def game(request):
    return request.param


def shown(frame):
    return str(frame.goal), str(frame.scene.text)


def run_of_puzzles(lesson):
    return [shown(lesson.frame()), *(shown(play(lesson, ANOTHER)) for _puzzle in range(5))]


def test_slips_and_an_open_puzzle_do_not_change_the_rooms_puzzles(store):
    for _slip in range(9):
        Tracker(store).slip("a/b", topics.maker_called("who-starts").rules[0])
    play(practice(store, seed=50), Press("topic:robots"))
    ours, theirs = (practice(each, shared="robots", **LINK) for each in (store, MemoryStore()))
    assert run_of_puzzles(ours) == run_of_puzzles(theirs)
    assert "topic:tricky" not in buttons_of(play(ours, Press("topics")))


def test_a_look_at_another_topic_does_not_shift_the_rooms_puzzles():
    wandering = play(practice(**LINK), Press("topic:robots"), Press("topics"), Press("topic:ore"))
    assert shown(wandering) == shown(practice(shared="ore", **LINK).frame())


@pytest.mark.parametrize("link", [LINK | {"shared": "movement"}, {"shared": "robots"}])
def test_the_puzzle_that_was_open_is_offered_and_a_reload_keeps_both(store, link):
    own = play(practice(store, seed=50), Press("topic:movement"), Press("hint"))
    rooms = play(practice(store, **link), ANOTHER)
    lesson = practice(store, **link)
    assert shown(lesson.frame()) == shown(rooms) != shown(own)
    assert shown(play(lesson, OTHER_PUZZLE)) == shown(own)
    assert lesson.puzzle.effort.hints == 1
    assert shown(practice(store, **link).frame()) == shown(rooms)
    assert shown(play(practice(store), OTHER_PUZZLE)) == shown(own)
    assert len(Tracker(store).child.drafts) == 2


def test_the_page_tells_a_lesson_whether_its_seed_is_from_the_link(store):
    play(practice(store, seed=50), Press("topic:movement"))

    def offers_other_puzzle(address):
        request = {"stored": store.texts, "canSave": True, "do": ["open", ID, address, 7]}
        return "My other puzzle" in Session().answer(json.dumps(request))

    assert offers_other_puzzle("practice.html?seed=7")
    assert not offers_other_puzzle("practice.html")


def test_a_kept_game_waits_while_the_rooms_game_is_played(store, game):
    own, fresh = opened(game, store, seed=50), opened(game, **LINK)
    play(own, START)
    play(fresh, START)
    lesson = opened(game, store, **LINK)
    assert "back" in buttons_of(lesson.frame())
    assert "Your own game will wait" in str(lesson.frame().message)
    play(lesson, START, Press("menu"), Press("new"), START)
    reloaded = opened(game, store, **LINK)
    assert reloaded.screen is reloaded.playing
    assert reloaded.kept == fresh.kept
    play(reloaded, *OTHER_GAME)
    assert reloaded.kept == own.kept
    play(reloaded, *OTHER_GAME)
    assert reloaded.kept == fresh.kept


def test_a_reload_does_not_change_the_dice_of_the_rooms_second_game(store):
    lesson = opened("roboquest", store, **LINK)
    play(lesson, START)
    play_out(lesson)
    first, reloaded = lesson.kept, opened("roboquest", store, **LINK)
    play(lesson, Press("again"))
    play(reloaded, Press("again"))
    assert reloaded.kept.notes["dice"] == lesson.kept.notes["dice"] != first.notes["dice"]
