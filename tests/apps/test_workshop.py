"""The make-your-own chapter, driven as a host would."""

import random
import re

import pytest

from robotutor.apps import catalogue
from robotutor.apps.workshop import fairness_tab
from robotutor.apps.workshop.design import SHARED, STUDIO, Design, DesignStore
from robotutor.bots.match import Share
from robotutor.hosts.html.lesson import lesson_html
from robotutor.roboquest import Board
from robotutor.tutor.frame import Links, Table, TextField, Tone
from robotutor.tutor.inputs import Enter, File, Press, Tap, Tick, Upload
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from robotutor.tutor.rolling import ROLL
from robotutor.tutor.store import MemoryStore
from robotutor.tutor.work import finished
from tests.support.driving import buttons_of, play, said_in, settled
from tests.support.paths import SAMPLES

HOSTILE = "<img onerror=alert(1)>"


@pytest.fixture
def store():
    return MemoryStore()


def opened(lesson_id, store, shared=""):
    return catalogue.find(lesson_id).open(Context(lesson_id, store, shared=shared))


def block(frame, kind):
    return next(found for found in frame.blocks if isinstance(found, kind))


def words_at(store, *cells):
    return [str(DesignStore(store).design.board[cell]) for cell in cells]


def upload(field, content):
    return Upload(field, (File("any", content),))


def test_painting_is_mirrored_kept_and_undone(store):
    studio = opened(STUDIO, store)
    assert "nowhere to dig" in str(studio.frame().message)
    assert play(studio, Tap("c2")).tone is Tone.GOOD
    assert words_at(store, "c2", "d4") == ["mine", "mine"]
    play(studio, Press("brush:base-red"), Tap("a5"))
    assert words_at(store, "a1", "a5", "f1", "f5") == [".", "base-red", "base-blue", "."]
    play(studio, Press("undo"), Press("mirror"), Press("brush:turret3x2"))
    frame = play(studio, Press("number"), Press("shells"), Tap("c1"))
    assert words_at(store, "a1", "c1", "d5") == ["base-red", "turret4x3", "."]
    assert opened(STUDIO, store).frame().scene == frame.scene


def test_size_keeps_the_corners_and_a_typing_slip_loses_nothing(store):
    studio = opened(STUDIO, store)
    play(studio, Press("tab:board"), Press("wider"), Press("shorter"), Press("typing"))
    frame = play(studio, Enter("board", ". mien"))
    assert "Did you mean “mine”" in str(frame.message)
    assert block(frame, TextField).text == ". mien"
    assert words_at(store, "a1", "g4") == ["base-red", "base-blue"]
    play(studio, Enter("board", ". шахта"))
    assert DesignStore(store).design.board == Board.parse(". mine")


def test_the_bots_think_in_pieces_and_stop(store):
    studio = opened(STUDIO, store)
    assert "run" not in buttons_of(play(studio, Press("tab:test")))
    play(studio, Press("tab:paint"), Tap("c2"), Press("tab:test"))
    studio.handle(Press("run"))
    assert all(studio.handle(Tick()).busy for _tick in range(8))
    frame = studio.handle(Press("cancel"))
    assert not frame.busy
    assert "too soon to tell" in str(frame.message)
    assert re.fullmatch(r"likely \d+% to \d+%", str(block(frame, Table).rows[0][2]))
    link = block(frame, Links).links[0]
    assert (
        opened(link.target, store, link.shared).lobby.start().board
        == DesignStore(store).design.board
    )


@pytest.mark.parametrize(("mines", "said"), [("c1", "help Red"), ("d5", "help Blue")])
def test_a_lopsided_board_is_found_out(monkeypatch, mines, said):
    monkeypatch.setattr(fairness_tab, "GAMES_A_ROUND", 60)
    store = MemoryStore()
    play(opened(STUDIO, store), Press("mirror"), Tap(mines))
    trial = fairness_tab.FairnessTrial(DesignStore(store).design.board)
    finished(trial.play_round())
    assert trial.games == 60
    assert said in str(trial.verdict()[0])


LEFT_AND_RIGHT = """
base-red  tesla-red  .     tesla-blue  base-blue
reactor   .          .     .           reactor
.         .          mine  .           .
"""
ACROSS_A_DIAGONAL = """
base-red  tesla-red  .           mine
reactor   .          .           .
.         .          .           tesla-blue
.         .          reactor     base-blue
"""


def with_a_mirrored_mine(cell):
    store = MemoryStore()
    play(opened(STUDIO, store), Tap(cell))
    return DesignStore(store).design.board


@pytest.mark.parametrize("drawn", ["c2", "c1", "a5", "c3", LEFT_AND_RIGHT, ACROSS_A_DIAGONAL])
def test_a_symmetric_board_gives_each_colour_exactly_half_at_every_look(drawn):
    board = Board.parse(drawn) if "mine" in drawn else with_a_mirrored_mine(drawn)
    trial = fairness_tab.FairnessTrial(board)
    for _piece in trial.play_round():  # the child may press Stop after any piece
        assert 2 * trial.red.hits == trial.red.games
        if trial.games == 16:
            break
    assert trial.red.games == 2 * trial.first.games > 0


@pytest.mark.parametrize(
    ("won", "red", "first", "said"),
    [
        (200, 115, 59, "looks fair"),
        (200, 125, 50, "help Red"),
        (200, 75, 50, "help Blue"),
        (200, 100, 70, "going first helps"),
        (99, 50, 50, "can't finish a game"),
    ],
)
def test_the_verdict_claims_only_what_the_interval_shows(won, red, first, said):
    trial = fairness_tab.FairnessTrial(
        Board.house("short"), 200, red, Share(first, 100), [20] * won
    )
    assert said in str(trial.verdict()[0])


def test_a_puzzle_is_checked_tried_and_shared(store, language):
    studio = opened(STUDIO, store)
    frame = play(studio, Press("tab:puzzle"), Tap("c1"))
    assert not buttons_of(frame)["try"].enabled
    frame = play(studio, Press("tab:share"))
    assert not buttons_of(frame)["save-puzzle"].enabled
    assert len(block(frame, Links).links) == 1
    walk = Tap("b1"), Tap("c1"), Tap("d1")
    frame = play(studio, Press("tab:puzzle"), Tap("d1"), Press("try"), ROLL, *walk)
    assert frame.tone is Tone.GOOD
    frame = play(studio, Press("tab:share"), Enter("name", HOSTILE), Press("save-puzzle"))
    by_link = opened(SHARED, MemoryStore(), block(frame, Links).links[1].shared)
    by_file = opened(SHARED, store)
    play(by_file, upload("gift", frame.download.content))
    for friend in (by_link, by_file):
        assert play(friend, ROLL, *walk).solved
        assert HOSTILE in str(friend.frame().goal)
        assert "<img" not in lesson_html(SHARED, friend.frame())
    assert "<img" not in lesson_html(STUDIO, frame)
    assert not Tracker(store).child.stars


def test_a_friends_board_replaces_mine_only_when_i_agree(store):
    studio = opened(STUDIO, store)
    play(studio, Tap("c2"))
    mine, gift = DesignStore(store).design, Design(Board.house("short"), HOSTILE)
    friend = opened(SHARED, store, gift.board_file())
    assert "<img" not in lesson_html(SHARED, friend.handle(Press("replace")))
    play(friend, Press("adopt"), Press("keep-mine"), Press("adopt"))
    assert DesignStore(store).design == mine
    assert friend.handle(Press("replace")).reopen_others
    assert DesignStore(store).design == gift
    assert studio.frame().scene == friend.frame().scene


@pytest.mark.parametrize("shared", ["mien .", "robotutor challenges 9", "\ud800\0", ". " * 30])
def test_a_bad_link_says_why_and_changes_nothing(store, shared):
    assert opened(SHARED, store, shared).frame().tone is Tone.WRONG
    assert not store.texts


def test_a_teachers_file_opens_puzzle_by_puzzle(store):
    friend = opened(SHARED, store)
    play(friend, upload("gift", (SAMPLES / "challenges-1.txt").read_bytes()))
    assert "Round the wall" in str(play(friend, *[Press("next")] * 3).goal)


def test_a_kept_design_opens_and_a_spoilt_one_is_reported(store):
    kept = (SAMPLES / "design-1.json").read_text(encoding="utf-8")
    design = Design.from_draft(kept)
    assert (design.name, design.flag, design.dice) == ("Долина", "d1", (3, 5))
    for draft, said in ((kept[:-9], "gone wrong"), ('{"version": 2}', "newer")):
        Tracker(store).keep_draft(STUDIO, draft)
        assert said in str(opened(STUDIO, store).frame().warning)
        assert Tracker(store).draft(STUDIO) == draft


def test_a_real_weapon_table_is_kept_and_played_with(store):
    lesson_id = "make-your-own/weapons"
    editor = opened(lesson_id, store)
    play(editor, upload("weapons", "название;кубики;очки\nЛазер;2;5".encode("cp1251")))
    assert play(editor, Press("typing"), Enter("weapons", "laser,x,1")).tone is Tone.WRONG
    frame = opened(lesson_id, store).frame()
    assert block(frame, Table).rows == (("Лазер", "2", "5"),)
    link = block(frame, Links).links[0]
    lobby = opened(link.target, store, link.shared).lobby
    assert "Лазер" in str(lobby.start())


def test_random_taps_break_nothing(store, language):
    chance, studio = random.Random(1), opened(STUDIO, store)
    frame = studio.frame()
    for _tap in range(250):
        taps = (
            [Tap(spot.key) for spot in chance.sample(frame.scene.spots, 3)] if frame.scene else []
        )
        presses = [Press(key) for key in buttons_of(frame)]
        frame = studio.handle(chance.choice([*taps, *presses, Tick(), Tap(""), Press("try")]))
        assert all(said_in(frame.goal))
    assert not settled(studio, studio.handle(Press("cancel"))).warning
