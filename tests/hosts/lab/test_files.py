"""The notebooks' copies, and the files that are kept beside them."""

import json
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from robotutor import InputError
from robotutor.club.serve.lab import copy_notebooks, copy_trusted_notebooks
from robotutor.hosts.lab.store import FileStore, notebooks_folder
from robotutor.tutor.progress import Tracker

KERNEL = """
import sys
from pathlib import Path
from robotutor.hosts.lab.store import FileStore
from robotutor.tutor.progress import Tracker
store = FileStore(Path(sys.argv[1]))
store.start_saving()
"""
WINNING = """
print(flush=True)
input()
for number in range(100):
    Tracker(store).award(f"{sys.argv[2]}/{number}", 1)
"""
HOLDING = """
with store.locked():
    print(flush=True)
    input()
"""


def write(path, source, **more):
    path.parent.mkdir(parents=True, exist_ok=True)
    notebook = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {"metadata": {}}
    path.write_text(
        json.dumps(notebook | {"cells": [{"source": source, **more}]}), encoding="utf-8"
    )


def test_only_missing_and_untouched_notebooks_are_written(tmp_path):
    source, folder = tmp_path / "source", tmp_path / "Мой кружок"
    names = ("edited", "run", "deleted", "broken", "foreign")
    for name in names:
        write(source / "ru" / f"{name}.ipynb", "old")
    assert len(copy_notebooks(folder, source)) == len(names)
    assert copy_notebooks(folder, source) == []

    edited, run, deleted, broken, foreign = (folder / "ru" / f"{name}.ipynb" for name in names)
    write(edited, "my own work")
    write(run, "old", outputs=["1"])
    deleted.unlink()
    broken.write_bytes(b"\xff{")
    foreign.unlink()
    write(foreign, "old")
    before = [path.read_bytes() for path in (edited, broken, foreign)]
    for name in names:
        write(source / "ru" / f"{name}.ipynb", "new")
    assert copy_notebooks(folder, source) == [deleted, run]
    assert [path.read_bytes() for path in (edited, broken, foreign)] == before


def test_only_our_own_copies_are_trusted(tmp_path, monkeypatch):
    def change(path, **changes):
        notebook = nbformat.read(path, 4)
        notebook.cells[0].update(changes)
        nbformat.write(notebook, path)

    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    source, folder = tmp_path / "source", tmp_path / "club"
    (source / "en").mkdir(parents=True)
    names = [f"en/{name}.ipynb" for name in ("fresh", "run-elsewhere", "edited")]
    for name in names:
        cells = [nbformat.v4.new_code_cell("1\n2")]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), source / name)
    copy_trusted_notebooks(folder, source)
    foreign = nbformat.v4.new_output("display_data", {"text/html": "<b>foreign</b>"})
    change(folder / names[1], outputs=[foreign])
    change(folder / names[2], source="mine")
    copy_trusted_notebooks(folder, source)
    notary = NotebookNotary(data_dir=str(tmp_path / "data"))
    copies = [nbformat.read(folder / name, 4) for name in names]
    assert list(map(notary.check_signature, copies)) == [True, True, False]
    assert (copies[1].cells[0].outputs, copies[2].cells[0].source) == ([], "mine")
    notary.store.close()


def test_two_kernels_lose_no_stars_and_a_killed_one_leaves_no_lock(tmp_path, monkeypatch):
    def start(script, name=""):
        command = [sys.executable, "-c", KERNEL + script, tmp_path, name]
        kernel = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        kernel.stdout.readline()
        return kernel

    with start(HOLDING) as killed:
        killed.kill()
    store = FileStore(tmp_path)
    store.start_saving()
    with monkeypatch.context() as patch:
        patch.setattr("time.sleep", lambda _seconds: pytest.fail("the lock is still held"))
        Tracker(store).award("first/star", 1)
    with start(WINNING, "one") as one, start(WINNING, "other") as other:
        for kernel in one, other:
            kernel.stdin.write(b"\n")
            kernel.stdin.flush()
    assert len(Tracker(store).child.stars) == 201


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "taken").write_text("a file")
    with pytest.raises(InputError, match="taken"):
        copy_notebooks(tmp_path / "taken")


def test_both_languages_share_a_folder(tmp_path, monkeypatch):
    (tmp_path / "ru").mkdir()
    monkeypatch.chdir(tmp_path / "ru")
    assert notebooks_folder() == tmp_path


def test_nothing_is_written_until_the_child_acts(tmp_path):
    store = FileStore(tmp_path)
    store.write("progress", "shown")
    assert list(tmp_path.iterdir()) == []
    store.start_saving()
    store.write("progress", "звезда")
    assert [path.name for path in tmp_path.iterdir()] == ["robotutor-progress.json"]
    assert FileStore(tmp_path).read("progress") == "звезда"


def test_what_cannot_be_written_lasts_for_the_visit(tmp_path):
    (tmp_path / "robotutor-progress.json").mkdir()
    store = FileStore(tmp_path)
    store.start_saving()
    store.write("progress", "stars")
    assert not store.can_save
    assert FileStore(tmp_path).read("progress") == "stars"


def test_a_file_that_would_not_open_is_not_written_over(tmp_path, monkeypatch):
    def locked(_path):
        raise PermissionError

    path = tmp_path / "robotutor-progress.json"
    path.write_text("a term's stars")
    store = FileStore(tmp_path)
    store.start_saving()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", locked)
        assert store.read("progress") is None
    store.write("progress", "one star")
    assert (store.can_save, store.read("progress")) == (False, "one star")
    assert path.read_text() == "a term's stars"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_file_saved_again_in_notepad_keeps_its_nicknames(tmp_path, encoding):
    (tmp_path / "robotutor-progress.json").write_text('{"Лиса": 3}', encoding=encoding)
    assert FileStore(tmp_path).read("progress") == '{"Лиса": 3}'
