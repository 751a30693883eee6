"""Scratch folders outlive no build for long, and a full disk is told in a sentence."""

import errno
import os
import shutil
import subprocess
import sys
import tempfile

import pytest

from robotutor.club.output import writing
from robotutor.club.scratch import hidden_folder, temporary_folder
from robotutor.errors import InputError
from tools.assets.programs import ROOT

KILLED_BUILD = """
import os, pathlib, sys
from robotutor.club.scratch import hidden_folder, temporary_folder
with temporary_folder() as draft, hidden_folder(pathlib.Path(sys.argv[1])) as spare:
    (draft / "page.html").touch(), (spare / "new0").touch()
    os._exit(0)
"""
FULL = OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", None)
    return folder


def test_the_next_build_removes_what_a_killed_one_left_and_no_more(temporary, tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    subprocess.run([sys.executable, "-c", KILLED_BUILD, out], check=True, cwd=ROOT)
    left = [*temporary.iterdir(), *out.iterdir()]
    assert len(left) == 2
    theirs = temporary / "robotutor-notebooks"
    recent, stale = (out / f".robotutor-00000000-1-0000000{number}" for number in (1, 2))
    for folder in (theirs, recent, stale):
        folder.mkdir()
    for folder in (theirs, stale):
        os.utime(folder, (0, 0))
    with temporary_folder() as running, hidden_folder(out) as beside:
        with writing(out, "site"):
            pass
        assert set(temporary.iterdir()) == {theirs, running}
        assert set(out.iterdir()) == {recent, beside}


@pytest.mark.parametrize(
    "fault",
    [FULL, shutil.Error([("a", "b", str(FULL))]), InputError(f"Traceback…\nOSError: {FULL}")],
    ids=["ours", "copytree's", "a subprocess's"],
)
def test_a_full_temporary_folder_is_named(temporary, tmp_path, fault, language):
    with pytest.raises(InputError, match="TMPDIR") as told, writing(tmp_path / "out", "site"):
        raise fault
    assert str(temporary) in str(told.value)
    assert "Errno" not in str(told.value)
    assert list(tmp_path.rglob("*")) == [temporary]


def test_another_fault_is_not_called_a_full_disk(temporary):
    with pytest.raises(FileNotFoundError), temporary_folder() as folder:
        (folder / "missing").read_bytes()


def test_no_temporary_folder_at_all_is_told(temporary, monkeypatch):
    monkeypatch.setattr(tempfile, "_candidate_tempdir_list", lambda: [temporary / "missing"])
    with pytest.raises(InputError, match="no temporary folder"), temporary_folder():
        pass


def test_a_folder_in_the_output_is_as_open_as_any_other(tmp_path):
    (tmp_path / "plain").mkdir()
    with hidden_folder(tmp_path) as folder:
        assert folder.stat().st_mode == (tmp_path / "plain").stat().st_mode
