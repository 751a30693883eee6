"""Python's share of a joined device: the notes that it leaves, and the news that it takes in."""

import json

import pytest

from robotutor.apps import catalogue
from robotutor.apps.home.from_room import take_nickname, take_work
from robotutor.tournament.hand_in import HandIn
from robotutor.tutor.frame import Frame, Tone
from robotutor.tutor.inputs import Enter, Press
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from robotutor.tutor.room_notes import JOINED_KEY, NOTES_KEY
from robotutor.tutor.store import MemoryStore

BOT = "def bot(game):\n    return 'end'"


def device(current):
    """Ann is in this club, Ben in another at the same address, and Dan in none."""
    store = MemoryStore()
    store.write(JOINED_KEY, json.dumps([["Ann", True], ["Ben", False]]))
    with Tracker(store).editing() as progress:
        for nickname in ("Ann", "Ben", "Dan", current):
            progress.switch_to(nickname)
    return store


def notes(store):
    return json.loads(store.read(NOTES_KEY) or "[]")


@pytest.mark.parametrize(("nickname", "is_noted"), [("Ann", True), ("Ben", True), ("Dan", False)])
def test_an_erasing_is_noted_even_under_a_nickname_that_the_page_has_not_read(nickname, is_noted):
    store = device(nickname)
    players = catalogue.find("index/players").open(Context("index/players", store))
    for given in (Press("rename"), Enter("new-name", "Zed"), Press("reset"), Press("erase")):
        players.handle(given)
    both = [{"nickname": nickname, "renamed": "Zed"}, {"nickname": "Zed", "erased": True}]
    assert notes(store) == both * is_noted


@pytest.mark.parametrize(("nickname", "is_told"), [("Ann", True), ("Dan", False)])
def test_a_joined_child_is_told_that_erasing_reaches_the_teacher(nickname, is_told):
    players = catalogue.find("index/players").open(Context("index/players", device(nickname)))
    assert ("you leave the club" in str(players.handle(Press("reset")).message)) == is_told


@pytest.mark.parametrize("nickname", ["Ann", "Ben", "Dan", ""])
def test_only_a_child_of_this_club_hands_in(nickname):
    store = device(nickname)
    hand_in = HandIn(store)
    hand_in.send(Frame(""), "tanks", BOT)
    assert len(hand_in.buttons) == len(notes(store)) == (nickname == "Ann")


def test_code_that_cannot_play_is_not_handed_in():
    store = device("Ann")
    assert HandIn(store).send(Frame(""), "tanks", "def bot(game)").tone is Tone.WRONG
    assert not notes(store)


def test_stars_from_the_room_reopen_no_lesson_and_its_drafts_replace_none():
    store = device("Ann")
    tracker, work = Tracker(store), {"stars": {"a/b": 2}, "drafts": {"code:a/b": "theirs"}}
    tracker.revise("code:a/b", "ours")
    take_work(store, "Ann", work, with_drafts=False)
    assert (tracker.stars("a/b"), tracker.progress.edition) == (2, 0)
    take_work(store, "Ann", work, with_drafts=True)
    assert tracker.draft("code:a/b") == "ours"
    assert set(tracker.child.drafts.values()) == {"ours", "theirs"}
    take_work(store, "Erased", work, with_drafts=True)
    assert "Erased" not in tracker.progress.children


def test_the_rooms_nickname_never_takes_another_childs_place():
    store = device("Ann")
    assert not take_nickname(store, "Ann", "dan")
    assert take_nickname(store, "Ann", "Anna")
    assert Tracker(store).progress.children.keys() == {"Anna", "Ben", "Dan"}
    assert notes(store) == [{"nickname": "Ann", "renamed": "Anna"}]
