"""A draft that travels between devices, tabs and an older book: the later wins, or both stay."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robotutor.hosts.page.drafts import count_other_code, keep_code, kept_code, swap_code
from robotutor.tutor.progress import Child, Progress, Tracker, merged, read_progress, written
from robotutor.tutor.progress.lineage import MOST_RUNS
from robotutor.tutor.store import MemoryStore
from tests.support.paths import SAMPLES

KEY = "a/b"
CELL, FORMER_KEY = "command/cell/for-loop", "code:command/c52219d6"


def device(*texts, after=None):
    """A newly opened page, whose storage is a copy of another's, after saving these drafts."""
    store = MemoryStore()
    store.texts = dict(after.texts) if after else {}
    return save(store, *texts)


def save(store, *texts):
    for text in texts:
        Tracker(store).keep_draft(KEY, text)
    return store


def bring(text, to):
    """Import a file, and check that doing so again changes nothing."""
    stored = []
    for _time in range(2):
        with Tracker(to).editing() as progress:
            progress.absorb(read_progress(text))
        stored.append(to.read("progress"))
    assert stored[0] == stored[1]
    return versions(to)


def file_of(store):
    return store.read("progress") or written(Progress())


def versions(store):
    child = Tracker(store).child
    return [child.draft(KEY), *(child.drafts[other] for other in child.others_of(KEY))]


def format_1(nickname="", **child):
    whole = {"format": "robotutor-progress", "version": 1, "children": {nickname: child}}
    return json.dumps(whole)


def test_the_later_draft_wins_whichever_way_it_travels():
    school = device("one")
    home = device("two", "three", after=school)
    old = file_of(school)
    assert bring(file_of(home), school) == bring(old, home) == ["three"]


def test_a_larger_count_does_not_win_where_both_went_on_from_one_draft():
    school = device("one")
    home = device("home 1", "home 2", "home 3", after=school)
    save(school, "school")
    assert bring(file_of(home), school) == ["school", "home 3"]
    assert bring(file_of(save(home, "home 4")), school) == ["school", "home 4"]


def test_going_on_from_an_old_file_in_the_same_visit_is_a_fork():
    store = device("one")
    early = dict(store.texts)
    late = file_of(save(store, "two"))
    store.texts = early
    assert bring(late, save(store, "other", "another")) == ["another", "two"]


def test_a_format_1_draft_is_kept_beside_ours_unless_we_went_on_from_it():
    old = format_1(drafts={KEY: "old"})
    assert bring(old, device("ours")) == ["ours", "old"]
    store = device()
    assert bring(old, store) == ["old"]
    assert bring(old, save(store, "new")) == ["new"]


def test_a_choice_outlasts_another_import():
    home, school = device("home"), device("school")
    bring(file_of(home), school)
    with Tracker(school).editing_child() as child:
        child.bring_back(*child.others_of(KEY))
    assert bring(file_of(home), save(school, "home, and more")) == ["home, and more", "school"]


def test_a_dropped_draft_stays_dropped_but_takes_no_unseen_work_with_it():
    school = device("one")
    old, home = file_of(school), device("two", after=school)
    assert bring(old, save(school, None)) == [None]
    assert bring(file_of(school), home) == ["two"]
    assert bring(file_of(home), school) == ["two"]


def test_lineage_is_bounded_and_what_it_forgets_is_kept():
    store = first = device("first")
    for visit in range(MOST_RUNS):
        store = device(f"visit {visit}", "last", after=store)
    assert len(Tracker(store).child.revisions[KEY].split()) == MOST_RUNS
    assert bring(file_of(first), store) == ["last", "first"]


@given(st.lists(st.tuples(st.sampled_from("eeiid"), st.integers(0, 2), st.integers(0, 2))))
def test_three_devices_keep_exactly_the_drafts_that_nobody_went_on_from(steps):
    stores = [device() for _each in range(3)]
    seen, replaced = [set(), set(), set()], [set(), set(), set()]
    for number, (step, here, there) in enumerate(steps[:MOST_RUNS]):
        if step == "i":
            bring(file_of(stores[there]), stores[here])
            seen[here] |= seen[there]
            replaced[here] |= replaced[there]
        else:
            replaced[here].add(versions(stores[here])[0])
            save(stores[here], None if step == "d" else str(number))
            seen[here] |= set() if step == "d" else {str(number)}
        assert set(versions(stores[here])) - {None} == seen[here] - replaced[here]


def test_two_tabs_that_take_turns_make_one_version():
    one, other = device(), device()
    other.texts = one.texts
    for turn in range(6):
        save((one, other)[turn % 2], str(turn))
    assert versions(one) == ["5"]


@pytest.mark.parametrize(("ours", "wanted"), [((), "theirs"), (("ours",), "ours")])
def test_writes_that_cross_make_one_version(ours, wanted):
    base = device("first")
    texts = (file_of(device(*ours, after=base)), file_of(device("theirs", after=base)))
    assert read_progress(merged(*texts, file_of(base))).child("").drafts == {KEY: wanted}


def test_a_write_that_crosses_an_import_keeps_both():
    base = device("first")
    importing = device(after=base)
    bring(file_of(device("home", after=base)), importing)
    both = merged(file_of(device("ours", after=base)), file_of(importing), file_of(base))
    assert list(read_progress(both).child("").drafts.values()) == ["ours", "home"]


def test_a_write_that_crosses_a_change_of_child_does_not_undo_it():
    before, theirs = (written(Progress({"A": Child(), "B": Child()}, name)) for name in "AB")
    ours = written(Progress({"A": Child({KEY: 1}), "B": Child()}, "A"))
    assert read_progress(merged(ours, theirs, before)) == Progress(
        read_progress(ours).children, "B"
    )


def test_a_cells_code_under_its_former_key_is_offered_as_the_other_code():
    store, old = device(), format_1(drafts={FORMER_KEY: "old = 1"})
    keep_code(store, CELL, "new = 2")
    bring(old, store)
    assert (kept_code(store, [CELL]), count_other_code(store, [CELL, KEY])) == (
        ["new = 2"],
        [1, 0],
    )
    assert [swap_code(store, CELL) for _time in range(2)] == ["old = 1", "new = 2"]


def test_code_that_went_on_from_a_former_key_replaces_it():
    school = device()
    bring(format_1(drafts={FORMER_KEY: "old = 1"}), school)
    home = device(after=school)
    keep_code(home, CELL, "new = 2", before="old = 1")
    bring(file_of(home), school)
    assert list(Tracker(school).child.drafts.values()) == ["new = 2"]


def test_the_spare_is_taken_in_each_time_that_an_older_book_writes_it():
    store = device("ours")
    with Tracker(store).editing_child() as child:
        child.slips["R4"] = 5
    for slips in (1, 2, 2):
        spare = format_1(stars={"a/c": slips}, slips={"R4": slips}, drafts={KEY: f"old {slips}"})
        store.write("progress-spare", spare)
        child = Tracker(store).child
        assert (child.stars, child.slips) == ({"a/c": slips}, {"R4": 5 + slips})
        assert versions(store) == ["ours", f"old {slips}"]
        assert store.read("progress-spare") == spare
        store = device(after=store)


def test_a_draft_from_the_spare_gives_way_only_to_what_follows_from_it():
    store = device()
    for text in ("one", "two"):
        store.write("progress-spare", format_1(drafts={KEY: text}))
        assert versions(store) == [text]
    save(store, "ours").write("progress-spare", format_1(drafts={KEY: "three"}))
    assert versions(store) == ["ours", "three"]


def test_a_try_goes_when_the_older_book_solves_its_challenge():
    store = device()
    for child, wanted in (({"drafts": {KEY: "half"}}, "half"), ({"stars": {KEY: 3}}, None)):
        store.write("progress-spare", format_1(**child))
        assert versions(store) == [wanted]


def test_an_erased_child_leaves_the_spare_too():
    store = device()
    store.write("progress-spare", format_1("Fox", stars={KEY: 1}))
    with Tracker(store).editing() as progress:
        del progress.children["Fox"]
    assert "Fox" not in str(store.texts)
    assert json.loads(store.read("progress-spare"))["version"] == 1


def test_version_2_opens_whole():
    text = (SAMPLES / "progress-2.json").read_text(encoding="utf-8")
    assert json.loads(written(read_progress(text))) == json.loads(text)
    store = MemoryStore()
    store.write("progress", text)
    assert kept_code(store, [CELL]) == ["print('в школе')"]
    assert swap_code(store, CELL) == "print('дома')"


@pytest.mark.parametrize("name", ["progress-1.json", "progress-1-everything.json"])
def test_stored_version_1_becomes_version_2_and_loses_nothing(name):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    store = MemoryStore()
    store.write("progress", text)
    bring(text, store)
    assert json.loads(store.read("progress")) == json.loads(text) | {"version": 2}
