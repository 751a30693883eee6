"""``robotutor check``, and a teacher's own files as chapters of the book."""

from pathlib import Path

import pytest

from robotutor import roboquest
from robotutor.apps import catalogue
from robotutor.cli import main
from robotutor.club.site import build as site_build
from robotutor.club.site.own_chapters import plan_with
from robotutor.errors import InputError
from robotutor.files import gathered_remarks
from tests.support.paths import SAMPLES

CHALLENGES = SAMPLES / "challenges-1.txt"
SHORT = Path(roboquest.__file__).parent / "boards" / "short.txt"
KINDS = {
    CHALLENGES: ("a challenge file", "dice: 3", "dise: 3", "Line 11"),
    SHORT: ("a RoboQuest board", "rock", "rokc", "Cell d2"),
    SAMPLES / "weapons.csv": ("a weapon table", "points", "pionts", "Did you mean “points”"),
    SAMPLES / "record-1-tanks.txt": ("a game record", "end of record", "", "cut short"),
    SAMPLES / "record-1-roboquest.txt": ("a game record", "record 1", "record 2", "newer"),
    SAMPLES / "progress-1.json": ("a progress file", '"version": 1', '"version": ', "line"),
}


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / f"мой файл {len(list(tmp_path.iterdir()))}"
        path.write_text(text, encoding=encoding)
        return path

    return save


@pytest.fixture(autouse=True)
def _no_chapters_left_behind(monkeypatch):
    monkeypatch.setattr(catalogue, "_added", {})


@pytest.mark.parametrize("path", KINDS, ids=lambda path: path.name)
def test_check_tells_the_kind_and_tidies_or_names_the_fault(run, saved, path):
    kind, right, wrong, said = KINDS[path]
    status, tidy, remarks = run("check", path)
    assert (status, remarks.splitlines()[0]) == (0, f"Read as {kind}.")
    assert run("check", saved(tidy, "utf-16")) == (0, tidy, remarks)
    status, tidy, remarks = run("check", saved(path.read_text("utf-8").replace(right, wrong, 1)))
    assert (status, tidy) == (1, "")
    assert kind in remarks
    assert said in remarks


def test_check_says_whether_a_game_can_be_won(run, saved):
    assert "Either robot can win" in run("check", SHORT)[2]
    status, _tidy, remarks = run("check", saved("base-red . mine"))
    assert status == 0
    assert "The blue robot needs a base" in remarks


def test_check_names_a_missing_or_empty_file(run, saved, tmp_path):
    assert run("check", tmp_path / "none")[::2] == (1, "There is no file called “none”.\n")
    assert run("check", saved(""))[::2] == (1, "This file is empty.\n")


@pytest.mark.parametrize("command", ["build", "book"])
def test_a_bad_file_fails_before_anything_is_built(run, saved, tmp_path, monkeypatch, command):
    monkeypatch.setattr(site_build, "build_site", lambda *_given: pytest.fail("it was built"))
    bad = saved(CHALLENGES.read_text("utf-8").replace("dice: 3", "dice: 2"))
    out = [tmp_path / "out"] if command == "build" else []
    status, _out, said = run(command, *out, "--challenges", CHALLENGES, "--challenges", bad)
    assert status == 1
    assert f"{bad.name}: Line 5: The solver finds no way" in said


def test_a_board_alone_is_a_chapter_with_a_game():
    page = next(page for page in plan_with([], SHORT).pages() if page.slug == "own-1")
    assert 'data-lesson="own-1/game"' in page.markdown()
    assert catalogue.course()[-1][1] == ["own-1"]


def test_a_scrap_of_board_is_taken_only_for_challenges(saved):
    scrap = saved("base-red . mine")
    on_it = saved("robotutor challenges 1\nchallenge:\ndice: 2\ndone: stop on c1")
    [(_call, [slug, challenges, game])] = plan_with([on_it], scrap).chapters
    assert (slug, game) == ("own-1", "")
    assert "base-red" in challenges
    for files in ([], [CHALLENGES]):
        with pytest.raises(InputError, match="blue robot needs a base"):
            plan_with(files, scrap)


def test_a_title_keeps_its_apostrophe(saved):
    titled = saved(CHALLENGES.read_text("utf-8").replace("Monday club", "Ms O'Neil's club"))
    page = next(page for page in plan_with([titled]).pages() if page.slug == "own-1")
    assert page.markdown().startswith("# Ms O\\'Neil\\'s club\n")


@pytest.mark.parametrize(
    ("title", "heading", "remarks"),
    [('Клуб № 2 & 5 "Б"', "# Клуб № 2 \\& 5 “Б”\n", 0), ("<b>", "# Your teacher's chapter\n", 1)],
)
def test_a_title_is_never_replaced_in_silence(saved, title, heading, remarks):
    with gathered_remarks() as said:
        plan = plan_with([saved(CHALLENGES.read_text("utf-8").replace("Monday club", title))])
    page = next(page for page in plan.pages() if page.slug == "own-1")
    assert page.markdown().startswith(heading)
    assert len(said) == remarks


def test_a_plain_title_heads_the_page(saved):
    titled = saved(CHALLENGES.read_text("utf-8").replace("Monday club", "1. _Ура_!"))
    page = next(page for page in plan_with([titled]).pages() if page.slug == "own-1")
    assert page.markdown().startswith("# 1\\. \\_Ура\\_\\!\n")
