"""A user's folder is filled all at once or not at all, and their own files are never touched."""

import json
import shutil
from pathlib import Path

import pytest

from robotutor.club.output import is_whole, writing
from robotutor.errors import InputError
from tests.support.links import link_folder
from tests.support.paths import SAMPLES

SAMPLE = SAMPLES / "ledger-1.json"
LEDGER = ".robotutor-site.json"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "моя книга"


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def write(out, files, kind="site"):
    with writing(out, kind) as draft:
        put(draft, files)


def files_in(out):
    found = (path for path in out.rglob("*") if path.is_file() and path.name[0] != ".")
    return {path.relative_to(out).as_posix(): path.read_text() for path in found}


def test_a_new_build_replaces_our_files_and_leaves_the_users(out):
    write(out, {"index.html": "1", "en/gone.html": "1", "old/gone.html": "1"})
    put(out, {"CNAME": "mine", "en/notes.txt": "mine"})
    write(out, {"index.html": "2"})
    assert files_in(out) == {"index.html": "2", "CNAME": "mine", "en/notes.txt": "mine"}
    assert not (out / "old").exists()


@pytest.mark.parametrize("theirs", ["en/page.html", "en", "en/page.html/inside.txt"])
def test_a_users_file_in_the_way_stops_everything(out, theirs, language):
    put(out, {theirs: "mine"})
    with pytest.raises(InputError, match=r"page\.html"):
        write(out, {"a.html": "new", "en/page.html": "new"})
    assert files_in(out) == {theirs: "mine"}


def test_a_file_of_ours_that_was_edited_is_neither_replaced_nor_deleted(out):
    write(out, {"index.html": "1"})
    put(out, {"index.html": "edited"})
    with pytest.raises(InputError, match="is in the way"):
        write(out, {"index.html": "2"})
    write(out, {"other.html": "2"})
    assert files_in(out) == {"index.html": "edited", "other.html": "2"}


def test_a_link_is_not_followed_out_of_the_folder(out, tmp_path):
    put(tmp_path, {"elsewhere/keep.txt": "mine"})
    out.mkdir()
    link_folder(out / "en", tmp_path / "elsewhere")
    with pytest.raises(InputError, match="is in the way"):
        write(out, {"en/page.html": "new"})
    assert files_in(tmp_path / "elsewhere") == {"keep.txt": "mine"}


def test_a_failed_first_build_leaves_no_folder(out):
    with pytest.raises(ZeroDivisionError), writing(out / "deeper", "site"):
        raise ZeroDivisionError
    assert not out.exists()


@pytest.mark.parametrize("failing_move", range(1, 8))
def test_a_fault_at_any_step_of_the_switch_leaves_the_last_good_files(
    out, monkeypatch, failing_move
):
    good = {"a.html": "1", "en/b.html": "1"}
    write(out, good)
    moves, replace = [], Path.replace

    def faulty(source, target):
        moves.append(source)
        if len(moves) == failing_move:
            raise OSError(28, "No space left on device")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", faulty)
    with pytest.raises(InputError, match="No space left"):
        write(out, {"a.html": "2", "ru/c.html": "2", "ru/d.html": "2"})
    assert files_in(out) == good
    assert is_whole(out, "site")


def test_two_kinds_of_output_share_a_folder(out):
    write(out, {"index.html": "1"})
    write(out, {"kit.pdf": "1"}, "paper")
    write(out, {"index.html": "2"})
    assert files_in(out) == {"index.html": "2", "kit.pdf": "1"}


def test_a_site_is_not_whole_once_a_file_is_lost(out):
    write(out, {"a.html": "1", "b.html": "1"})
    assert is_whole(out, "site")
    (out / "b.html").unlink()
    assert not is_whole(out, "site")


def test_a_file_is_refused_as_the_folder(out):
    out.write_text("mine")
    with pytest.raises(InputError, match="is a file"):
        write(out, {})


def test_the_sample_ledger_still_opens(out):
    put(out, {"en/old.html": "old"})
    shutil.copyfile(SAMPLE, out / LEDGER)
    write(out, {"en/old.html": "new"})
    assert files_in(out) == {"en/old.html": "new"}


@pytest.mark.parametrize(
    ("ledger", "cause"),
    [
        (json.dumps({"version": 2}), "newer robotutor"),
        ('{"version": 1, "fi', "is damaged"),
        (json.dumps({"version": 1, "files": {"../mine.txt": ["0"]}}), "is damaged"),
        (json.dumps({"version": 1, "files": {"mine.txt": ["other"]}}), "is damaged"),
    ],
)
def test_a_ledger_that_cannot_be_trusted_is_refused(out, ledger, cause):
    put(out, {LEDGER: ledger, "mine.txt": "mine"})
    with pytest.raises(InputError, match=cause):
        write(out, {"index.html": "1"})
    assert files_in(out) == {"mine.txt": "mine"}
