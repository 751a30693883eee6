"""The progress file, and a store that is shared, damaged or from a later release."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robotutor.apps import catalogue
from robotutor.errors import InputError
from robotutor.rule import Rule
from robotutor.tutor.inputs import Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import (
    MOST_BYTES,
    Child,
    Progress,
    Tracker,
    merged,
    read_progress,
    written,
)
from robotutor.tutor.store import MemoryStore
from tests.support.driving import play
from tests.support.paths import SAMPLES

SAMPLE = (SAMPLES / "progress-1.json").read_text(encoding="utf-8")


def store_with(text):
    store = MemoryStore()
    store.write("progress", text)
    return store


def test_version_1_opens_whole():
    assert json.loads(written(read_progress(SAMPLE))) == json.loads(SAMPLE) | {"version": 2}
    lesson_id = "movement/round-the-corner"
    presenter = catalogue.find(lesson_id).open(Context(lesson_id, store_with(SAMPLE)))
    assert play(presenter, Tap("b2")).stars == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    assert read_progress(SAMPLE.replace("\n", "\r\n").encode(encoding)) == read_progress(SAMPLE)


def test_a_nickname_is_read_as_it_would_be_typed():
    assert read_progress(SAMPLE.replace("Лиса", " Лиса  ")) == read_progress(SAMPLE)


@given(st.text(st.characters()), st.text(st.characters(categories=["Cs"]), max_size=1))
def test_any_draft_survives_the_file(text, half_an_emoji):
    progress = Progress({"": Child(drafts={"a/b": f"{text} {half_an_emoji}"})})
    assert read_progress(written(progress).encode()) == progress


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SAMPLE[:120], "cut short or damaged at line 7"),
        (SAMPLE.replace('"version": 1', '"version": 3'), "newer robotutor"),
        (SAMPLE.replace('step": 3', 'step": 4'), "Лиса / stars / movement/first-step"),
        (SAMPLE.replace('{"R4": 2}', '{"R4": true}'), "Лиса / slips / R4"),
        (SAMPLE.replace("Лиса", "x" * 41), "40 letters at most"),
        ("[1, 2]", "not a robotutor progress file"),
        (b"\x89PNG\x98\x00", "not a robotutor progress file"),
        ("[" * 100_000, "not a robotutor progress file"),
        (" " * (MOST_BYTES + 1), "5 MB at most"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read_progress(content)


def test_two_tabs_lose_no_stars():
    one, other = MemoryStore(), MemoryStore()
    other.texts = one.texts
    first, second = Tracker(one), Tracker(other)
    first.award("a/one", 3)
    second.award("a/two", 2)
    first.award("a/two", 1)
    assert first.child.stars == second.child.stars == {"a/one": 3, "a/two": 2}


def test_writes_that_cross_are_merged():
    ours, theirs = (written(Progress({"": Child(stars={name: 2})})) for name in ("a/b", "a/c"))
    assert read_progress(merged(ours, theirs)).child("").stars == {"a/b": 2, "a/c": 2}


def test_a_tab_stays_with_its_child_when_another_tab_switches():
    store = store_with(SAMPLE)
    tracker = Tracker(store)
    with Tracker(store).editing() as progress:
        progress.current = ""
    tracker.award("a/b", 1)
    assert "a/b" in tracker.progress.children["Лиса"].stars


def test_damaged_storage_is_put_aside_and_work_goes_on():
    store = store_with(SAMPLE[:120])
    tracker = Tracker(store)
    tracker.award("a/b", 2)
    assert "damaged" in str(tracker.warning)
    assert store.read("progress-damaged") == SAMPLE[:120]
    assert read_progress(store.read("progress")).child("").stars == {"a/b": 2}


def test_an_older_book_leaves_newer_progress_alone():
    newer = SAMPLE.replace('"version": 1', '"version": 3')
    store = store_with(newer)
    Tracker(store).award("a/b", 2)
    assert store.read("progress") == newer
    assert Tracker(store).stars("a/b") == 2
    assert "newer" in str(Tracker(store).warning)


def test_a_store_that_cannot_save_says_so():
    store = MemoryStore()
    store.can_save = False
    assert "cannot save" in str(Tracker(store).warning)


def test_trouble_grows_with_slips_and_fades_with_successes():
    tracker = Tracker(MemoryStore())
    assert tracker.child.trouble(Rule.RAM) == 0
    tracker.slip("a/b", Rule.RAM)
    assert tracker.child.trouble(Rule.RAM) == 1 / 2
    tracker.finish("a/b", 1, [Rule.RAM])
    assert tracker.child.trouble(Rule.RAM) == 1 / 4


def test_the_warning_of_no_room_goes_once_room_is_made():
    tracker = Tracker(MemoryStore())
    tracker.keep_draft("a/one", "x" * (MOST_BYTES // 2))
    assert "no room" in str(tracker.warning)
    tracker.keep_draft("a/one", None)
    assert not tracker.warning
