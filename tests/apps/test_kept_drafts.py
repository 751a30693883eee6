"""No draft is dropped silently: it is put aside, or the child is told why it has gone."""

import json
from dataclasses import replace

import pytest

from robotutor.apps import catalogue
from robotutor.apps.practice import topics
from robotutor.apps.workshop.design import STUDIO, Design, DesignStore
from robotutor.i18n import speaking
from robotutor.tutor.challenges.effort import Effort
from robotutor.tutor.frame import Tone
from robotutor.tutor.inputs import Enter, File, Press, Tap, Upload
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import DraftKeeper, Tracker
from robotutor.tutor.store import MemoryStore
from tests.support.driving import GAME_CHAPTERS, buttons_of, challenges_of, play, settled

GAME, PRACTICE, WEAPONS = "roboquest-play/game", "practice/puzzles", "make-your-own/weapons"
CORNER, MARKS = "movement/round-the-corner", "movement/every-stop"
FRIENDS_BOARD = "base-red tesla-red .\nreactor mine reactor\n. tesla-blue base-blue"
STROKE = Tap("c3")


@pytest.fixture
def store():
    return MemoryStore()


def opened(lesson_id, store, **link):
    presenter = catalogue.find(lesson_id).open(Context(lesson_id, store, **link))
    settled(presenter, presenter.frame())
    return presenter


def drafts(store):
    return Tracker(store).child.drafts


@pytest.mark.parametrize(
    ("lesson_id", "draft", "inputs"),
    [
        (STUDIO, '{"version": 2, "board": "?"}', [STROKE]),
        (STUDIO, Design.fresh().draft()[:-9], [STROKE]),
        (STUDIO, Design.fresh().draft().replace("reactor", "volcano"), [STROKE]),
        (WEAPONS, "name,dice,points\nlaser,x,1", [Enter("weapons", "name,dice,points\npea,1,2")]),
        (GAME, "robotutor record 9", [Press("start")]),
        ("tanks-play/game", "robotutor record 1\ngame: ta", [Press("start")]),
        (PRACTICE, '["movement", "stops", 1', [Press("topic:robots")]),
        (PRACTICE, '["movement", "maker-of-a-newer-book", 1, null]', [Press("topic:robots")]),
    ],
)
def test_a_draft_that_cannot_be_opened_is_told_of_and_outlives_new_work(
    store, lesson_id, draft, inputs
):
    Tracker(store).keep_draft(lesson_id, draft)
    lesson = opened(lesson_id, store)
    assert "A copy of it is kept." in f"{lesson.frame().message} {lesson.frame().warning}"
    play(lesson, *inputs)
    assert drafts(store)[lesson_id] != draft
    assert list(drafts(store).values()).count(draft) == 1
    after = opened(lesson_id, store).frame()
    assert not after.warning
    assert not [key for key in buttons_of(after) if key.startswith("other-")]


def test_a_newer_board_from_another_tab_outlives_a_stroke_and_a_friends_board(store):
    studio = opened(STUDIO, store)
    Tracker(store).keep_draft(STUDIO, '{"version": 2}')
    studio.handle(STROKE)
    Tracker(store).keep_draft(STUDIO, '{"version": 3}')
    play(opened("make-your-own/shared", store, shared=FRIENDS_BOARD), Press("adopt"))
    assert {'{"version": 2}', '{"version": 3}'} < set(drafts(store).values())


def put_aside_by_an_older_book(store, lesson_id, draft):
    Tracker(store).keep_draft(lesson_id, draft)
    DraftKeeper(Tracker(store), lesson_id, str).put_aside()


def test_a_board_that_was_put_aside_is_offered_by_a_book_that_can_read_it(store):
    put_aside_by_an_older_book(store, STUDIO, Design.fresh().named("Valley").draft())
    studio = opened(STUDIO, store)
    play(studio, STROKE)
    painted = DesignStore(store).design
    play(studio, Press("other-board"))
    assert DesignStore(store).design.name == "Valley"
    play(studio, Press("other-board"))
    assert DesignStore(store).design == painted


def test_a_table_that_was_put_aside_is_offered_by_a_book_that_can_read_it(store):
    put_aside_by_an_older_book(store, WEAPONS, "name,dice,points\npea,1,2")
    assert play(opened(WEAPONS, store), Press("other-table")).blocks[0].rows == (("pea", "1", "2"),)


def test_playing_on_from_a_friends_game_keeps_your_own(store):
    friend = opened(GAME, MemoryStore(), seed=5)
    play(friend, Press("start"))
    lesson = opened(GAME, store)
    play(lesson, Press("start"), Press("menu"), Press("replay"), Press("play-on"))
    assert "other-game" not in buttons_of(play(lesson, Press("menu")))
    own = lesson.kept
    play(lesson, Upload("record", (File("game.txt", str(friend.kept).encode()),)), Press("play-on"))
    reloaded = opened(GAME, store)
    assert reloaded.kept != own
    play(reloaded, Press("menu"), Press("other-game"))
    assert opened(GAME, store).kept == own


@pytest.mark.parametrize(
    ("lesson_id", "draft", "said"),
    [
        (CORNER, Effort(2).draft(["step z9"]), "has changed"),
        (MARKS, Effort(2).draft(["z9"]), "has changed"),
        (CORNER, '{"mistakes": 2, "hin', "can't open your last try"),
    ],
)
def test_a_try_that_does_not_fit_is_told_of_and_the_stars_stay(store, lesson_id, draft, said):
    Tracker(store).award(lesson_id, 2)
    Tracker(store).keep_draft(lesson_id, draft)
    lesson = opened(lesson_id, store)
    frame = lesson.frame()
    assert said in str(frame.message)
    assert "You keep your stars." in str(frame.message)
    assert frame.stars == 2
    assert play(lesson, *lesson.challenge.solution()).stars == 3


def test_a_try_in_another_position_is_not_replayed_even_if_it_would_fit(store):
    challenge = catalogue.find(MARKS)
    play(opened(MARKS, store), Tap("a1"))
    moved = replace(challenge, position=catalogue.find(CORNER).position)
    lesson = moved.open(Context(MARKS, store))
    assert "has changed" in str(lesson.frame().message)
    assert "stars" not in str(lesson.frame().message)
    assert lesson.attempt.choices() == []


def test_no_unchanged_challenge_is_called_new_in_the_other_language(store):
    for lesson_id, challenge in challenges_of(*GAME_CHAPTERS):
        with speaking("ru"):
            challenge.open(Context(lesson_id, store)).handle(Press("hint"))
        lesson = challenge.open(Context(lesson_id, store))
        assert (lesson.frame().tone, lesson.effort.hints) == (Tone.PLAIN, 1), lesson_id


@pytest.mark.parametrize("from_first_release", [False, True])
def test_a_puzzle_whose_maker_has_changed_is_called_new_once(
    store, monkeypatch, from_first_release
):
    play(opened(PRACTICE, store), Press("topic:movement"), Press("hint"))
    # These four are all that the first release reads.
    topic, maker, seed, attempt = json.loads(drafts(store)[PRACTICE])
    assert json.loads(attempt)["hints"] == 1
    if from_first_release:
        old = json.dumps([topic, maker, seed, Effort(hints=1).draft([])])
        Tracker(store).keep_draft(PRACTICE, old)
    changed = [replace(maker, edition=maker.edition + 1) for maker in topics.all_makers()]
    monkeypatch.setattr(topics, "all_makers", lambda: changed)
    practice = opened(PRACTICE, store)
    assert "has changed" in str(practice.frame().message)
    assert practice.puzzle.effort == Effort()
    assert opened(PRACTICE, store).frame().tone is Tone.PLAIN
