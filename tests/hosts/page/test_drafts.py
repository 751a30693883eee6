"""Whose code a cell's text is saved as."""

from robotutor.hosts.page.drafts import count_other_code, keep_code, kept_code, swap_code
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import MemoryStore


def switch_to(store, nickname):
    with Tracker(store).editing() as progress:
        progress.child(nickname)
        progress.current = nickname


def test_code_stays_its_authors_when_another_tab_switches_child():
    ours, theirs = MemoryStore(), MemoryStore()
    theirs.texts = ours.texts
    switch_to(ours, "Fox")
    assert kept_code(ours, ["cell"]) == [None]
    switch_to(theirs, "Owl")
    keep_code(theirs, "cell", "owl = 1")
    keep_code(ours, "cell", "fox = 2")
    assert kept_code(theirs, ["cell"]) == ["owl = 1"]
    switch_to(theirs, "Fox")
    assert kept_code(theirs, ["cell"]) == ["fox = 2"]


def test_unsent_code_goes_to_its_author_and_puts_later_code_aside():
    store = MemoryStore()
    switch_to(store, "Fox")
    keep_code(store, "plain", "old")
    keep_code(store, "crossed", "from another tab")
    switch_to(store, "Owl")
    for cell in ("plain", "crossed"):
        keep_code(store, cell, "unsent", "Fox", before="old")
    assert kept_code(store, ["plain", "crossed"]) == [None, None]
    switch_to(store, "Fox")
    assert kept_code(store, ["plain", "crossed"]) == ["unsent", "unsent"]
    assert swap_code(store, "plain") == "unsent"
    assert swap_code(store, "crossed") == "from another tab"


def test_typing_over_ones_own_code_puts_nothing_aside_and_a_stale_reset_loses_nothing():
    store = MemoryStore()
    keep_code(store, "cell", "a")
    keep_code(store, "cell", "ab", before="a")
    keep_code(store, "cell", "ab", before="a")
    assert count_other_code(store, ["cell"]) == [0]
    keep_code(store, "cell", None, before="a")
    assert (kept_code(store, ["cell"]), swap_code(store, "cell")) == ([None], "ab")
