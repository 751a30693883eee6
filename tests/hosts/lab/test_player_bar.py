"""Who is playing, and the change of child, in a notebook's lessons."""

import pytest

from robotutor.apps import catalogue
from robotutor.hosts.lab import view as views
from robotutor.tutor.inputs import Press
from robotutor.tutor.progress import Child, Progress, read_progress, written

EASY, LONGER = "movement/first-step", "movement/round-the-corner"


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(views, "_views", {})
    path = tmp_path / "robotutor-progress.json"
    path.write_text(written(Progress({"Fox": Child(), "<Owl>": Child()}, "Fox")), encoding="utf-8")
    return path


def buttons(widget):
    """The buttons in a widget, by their words."""
    found = {widget.tooltip: widget} if hasattr(widget, "click") else {}
    for child in getattr(widget, "children", ()):
        found |= buttons(child)
    return found


def test_two_taps_change_the_child_of_every_lesson_and_keep_the_first_childs_work(file):
    first, second = views.open_view(EASY), views.open_view(LONGER)
    second.send(catalogue.find(LONGER).solution()[0])
    for playing, wanted, has_work in (("Fox", "<Owl>", False), ("<Owl>", "Fox", True)):
        buttons(first.widget)[f"Playing now: {playing}"].click()
        buttons(first.widget)[wanted].click()
        assert read_progress(file.read_bytes()).current == wanted
        assert f"Playing now: {wanted}" in buttons(second.widget)
        assert buttons(second.widget)["Undo"].disabled != has_work


def test_a_lesson_follows_another_notebook_before_it_saves_anything(file):
    view = views.open_view(LONGER)
    elsewhere = written(Progress({"Fox": Child(), "<Owl>": Child()}, "<Owl>"))
    file.write_text(elsewhere, encoding="utf-8")
    view.send(Press("hint"))
    assert file.read_text(encoding="utf-8") == elsewhere
    assert "Playing now: <Owl>" in buttons(view.widget)
    view.send(Press("hint"))
    assert list(read_progress(file.read_bytes()).children["<Owl>"].drafts) == [LONGER]


def test_the_map_and_the_child_follow_the_disk_with_no_tap(file):
    def onward():
        return str(front._column.widget.children[0].children[0].outputs)

    front = views.open_view("index/map")
    assert "Carry on" not in onward()
    children = {"Fox": Child(stars={EASY: 3}, last=EASY), "<Owl>": Child()}
    for playing, has_begun in (("Fox", True), ("<Owl>", False)):
        file.write_text(written(Progress(children, playing)), encoding="utf-8")
        views.follow_progress()
        assert ("Carry on" in onward()) == has_begun
        assert f"Playing now: {playing}" in buttons(front.widget)


def test_share_offers_no_address(file):
    studio = views.open_view("make-your-own/studio")
    studio.send(Press("tab:share"))
    assert "address" not in studio._message.value
    assert "See the board as your friend will" in buttons(studio.widget)
