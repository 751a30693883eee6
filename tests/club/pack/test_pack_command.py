"""``robotutor pack``, with a few files that pass for a book."""

import errno
import os
import re
import sys
from functools import cache
from zipfile import ZipFile

import pypdfium2
import pytest

from robotutor.cli import main
from robotutor.club.pack import program, start, texts
from robotutor.club.pack.contents import FOLDER
from robotutor.errors import InputError
from robotutor.i18n import _
from robotutor.roboquest import Board
from tests.support.paths import ROOT

program_files = cache(program.files)


@pytest.fixture
def plans(monkeypatch):
    """The plans that the command has had built."""
    built = []

    def build(site, plan):
        built.append(plan)
        (site / "en/paper/a4").mkdir(parents=True)
        (site / "en/paper/a4/roboquest.pdf").write_bytes(b"house boards")
        (site / "service-worker.js").write_text(plan.own_material, encoding="utf-8")

    monkeypatch.setattr("robotutor.cli.pack.build", build)
    monkeypatch.setattr(program, "files", program_files)
    return built


@pytest.fixture
def pack(plans, capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["pack", *map(str, arguments)])
        said = capsys.readouterr()
        return stopped.value.code, said.out + said.err

    return run


def read(path, name):
    with ZipFile(path) as archive:
        return archive.read(f"{FOLDER}/{name}")


def test_a_teachers_files_replace_an_earlier_pack(pack, plans, tmp_path):
    out, board, challenges = tmp_path / "наш кружок.zip", tmp_path / "b.txt", tmp_path / "c.txt"
    board.write_text(str(Board.house("short")), encoding="utf-8")
    challenges.write_text(
        "robotutor challenges 1\nchallenge: Walk\ngoal: Go.\nboard:\n  . mine\n"
        "red: a1\ndice: 1\ndone: stop on b1\n"
    )
    notebook = ROOT / "notebooks/en/your-own-lesson.ipynb"
    assert pack(out)[0] == 0
    assert read(out, "paper/en/a4/roboquest.pdf") == b"house boards"
    status, said = pack(out, "--board", board, "--challenges", challenges, "--notebook", notebook)
    assert status == 0, said
    assert "Walk" in read(out, "book/service-worker.js").decode()
    assert len(plans[1].notebooks) == 1
    pages = pypdfium2.PdfDocument(read(out, "paper/en/a4/roboquest.pdf"))
    assert any("our club's board" in page.get_textpage().get_text_range() for page in pages)
    assert sorted(tmp_path.iterdir()) == sorted([out, board, challenges])


def test_no_other_file_is_replaced_and_nothing_is_built_for_a_bad_place(pack, plans, tmp_path):
    edited, other, text = tmp_path / "edited.zip", tmp_path / "other.zip", tmp_path / "text.zip"
    pack(edited)
    for path in (edited, other):
        with ZipFile(path, "a") as archive:
            archive.writestr("my notes.txt", "Monday")
    text.write_text("mine")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    causes = dict.fromkeys(before, "is in the way")
    causes |= {tmp_path: "ends in .zip", tmp_path / "club": "ends in .zip"}
    causes |= {tmp_path / "lost/club.zip": "There is no folder", text / "a.zip": "is no folder"}
    for out, cause in causes.items():
        status, said = pack(out)
        assert (status, cause in said) == (1, True), said
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert len(plans) == 1


def test_a_failure_leaves_the_earlier_pack(pack, tmp_path, monkeypatch):
    def disk_is_full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    def cannot_build(_site, plan):
        raise InputError(_("There is no such page."))

    out = tmp_path / "club.zip"
    pack(out)
    before = out.read_bytes()
    monkeypatch.setattr(os, "fsync", disk_is_full)
    assert pack(out) == (1, f"Cannot write to {out}: No space left on device.\n")
    monkeypatch.setattr("robotutor.cli.pack.build", cannot_build)
    assert pack(out) == (1, "There is no such page.\n")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == {out: before}


def test_the_room_imports_nothing_that_a_pack_lacks():
    imported = program.imported()
    outside = {name.partition(".")[0] for name in imported} - sys.stdlib_module_names
    assert outside == {"robotutor", *program.LIBRARIES}
    # The packer cannot follow an import by name, which is how the games are loaded.
    by_name = re.compile(rb'import_module\((?!f"encodings)|registry\.games|registry import')
    own = {name: path for name, path in program_files().items() if name.startswith("robotutor/")}
    assert [name for name, path in own.items() if by_name.search(path.read_bytes())] == []


def test_each_starter_is_written_as_its_system_reads_it():
    batch, shell = texts.windows_starter(), texts.shell_starter()
    assert batch.startswith(b"@echo off\r\n")
    assert batch.count(b"\n") == batch.count(b"\r\n")
    for part in batch.split(b"\r\n:"):  # Russian is shown only after a change of code page
        assert part.partition(b"chcp 65001")[0].isascii()
    assert shell.startswith(b"#!/bin/sh\n")
    assert b"\r" not in shell
    assert texts.python_starter().isascii()
    for text in (batch, shell, texts.read_me()):
        for words in ("python.org/downloads", "Unpack the whole", "распакуйте весь"):
            assert words.encode() in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--prot 1", "takes these: --port N"),
        ("--lang xx", "--lang en|ru"),
        ("--port many --lang=RU", "параметры не нужны"),
        ("--port 70000", "from 1 to 65535"),
        ("--room class.sqlite", "is inside the pack"),
    ],
)
def test_a_mistake_in_the_starters_options_is_named(
    arguments, cause, tmp_path, monkeypatch, capsys
):
    (tmp_path / "book").mkdir()
    (tmp_path / "book/service-worker.js").touch()
    monkeypatch.chdir(tmp_path)
    assert start.main(tmp_path, arguments.split()) == 1
    assert cause in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["book"]


def test_a_pack_that_is_half_unpacked_says_so(tmp_path, capsys):
    assert start.main(tmp_path, []) == 1
    assert "Unpack the whole zip first" in capsys.readouterr().err
