"""A lesson as a cell's result, and its painting, with no browser."""

import pytest
from ipycanvas import Canvas, canvas

from robotutor import lesson
from robotutor.apps import catalogue
from robotutor.hosts.lab import markup
from robotutor.hosts.lab.display import WIDGET
from robotutor.hosts.lab.motion import between
from robotutor.hosts.lab.painter import Painter, one_batch
from robotutor.picture.scene import Group
from robotutor.tutor.frame import Table
from robotutor.tutor.lesson import Context


@pytest.fixture
def sent(monkeypatch):
    messages = []
    monkeypatch.setattr(
        canvas._CANVAS_MANAGER, "send", lambda *args, **_more: messages.append(args)
    )
    return messages


def test_one_object_serves_jupyterlab_the_book_and_nbval(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, second = (lesson("movement/first-step")._repr_mimebundle_() for _time in range(2))
    assert first[WIDGET]["model_id"]
    assert first["image/svg+xml"].startswith("<svg")
    assert first["text/plain"] == second["text/plain"]
    assert first["text/plain"].startswith(str(catalogue.find("movement/first-step").goal))
    assert list(tmp_path.iterdir()) == []


def test_a_whole_picture_is_one_message(sent):
    scene = catalogue.find("movement/toy").open(Context("movement/toy")).frame().scene
    painter = Painter(Canvas(), 1)
    with one_batch():
        painter.paint(scene.ground + scene.pieces)
    assert len(sent) == 1


def test_a_fault_while_painting_does_not_leave_batching_on(sent):
    with pytest.raises(ZeroDivisionError), one_batch():
        raise ZeroDivisionError
    before = len(sent)
    Canvas().fill_rect(0, 0, 1, 1)
    assert len(sent) > before


def test_a_piece_turns_the_short_way_round():
    before, after = Group((), 0, angle=350, key="tank"), Group((), 100, angle=10, key="tank")
    (halfway,) = between([before], [after], 0.5)
    assert (halfway.x, halfway.angle % 360) == (50, 0)


def test_a_table_has_no_empty_heading():
    html = markup.static_block(Table(header=("", "Red"), rows=(("Wins", "1"),)))
    assert '<tr><td></td><th scope="col">Red</th></tr>' in html
