"""GameWidget, with no browser: its canvas is sent the events that a browser would send."""

import json
from unittest.mock import Mock

import pytest
from IPython.core.formatters import DisplayFormatter
from ipywidgets import Button, Dropdown, HBox, VBox, interactive, link

from robotutor import InputError, marked, roboquest, tanks
from robotutor.charts import bar_chart
from robotutor.runner import limits
from robotutor.widgets import GameWidget

BOARD = roboquest.Board.parse(". . .\n. rock .")
START = roboquest.setup(BOARD, red="a1", roll=2)
BATTLE = tanks.position(size=(5, 3), red=tanks.tank(1, 1), blue=tanks.tank(4, 2))


def send(game, event, x=0, y=0):
    painted = game._board.scene_canvas
    (canvas,) = painted.widget.children
    message = {"event": event, "x": x * painted.zoom, "y": y * painted.zoom}
    canvas._handle_frontend_event(None, message, [])


def said(game):
    return "".join(part.value for part in game.children[2:])


@pytest.mark.parametrize(
    ("state", "places"),
    [
        (START, ["b2", "c1"]),
        (marked(BOARD, ["a1"]), ["a1"]),
        (BATTLE, ["blue1", (2.5, 0.5)]),
        (BATTLE.table, [(1, 1)]),
        (marked(BATTLE, ["red1"]), ["red1", (3, 1)]),
        (bar_chart([1, 2]), []),
    ],
)
def test_a_tap_on_a_places_middle_gives_that_place_and_the_rim_gives_none(state, places):
    game, tapped = GameWidget(state), []
    game.on_tap(tapped.append)
    for point in [(1, 1), *map(game.middle, places)]:
        send(game, "mouse_down", *point)
    assert tapped == places


def test_the_state_is_a_trait_that_refuses_what_has_no_picture():
    game, choice, seen = GameWidget(START), Dropdown(options={"a": START, "b": BATTLE}), []
    link((choice, "value"), (game, "state"))
    game.observe(lambda change: seen.append(change.new), "state")
    choice.label = "b"
    with pytest.raises(InputError, match="a board or a chart, not 'a1'"):
        game.state = "a1"
    assert (seen, game.state, repr(game)) == ([BATTLE], BATTLE, str(BATTLE))
    with pytest.raises(InputError, match="a board or a chart, not None"):
        GameWidget(None)
    with pytest.raises(InputError, match="no brackets"):
        game.on_tap(None)
    with pytest.raises(InputError, match="no “b2”"):
        game.middle("b2")


def test_what_a_callback_prints_or_raises_is_shown_until_the_next_tap(monkeypatch):
    def endless(_cell):
        while True:
            pass

    monkeypatch.setattr(limits, "SECONDS", 0)
    monkeypatch.setattr(limits, "FAIR_WORK", 0)
    game = GameWidget(START)
    for callback, shown in [(endless, "does it ever end"), (START.walk_to, "(R6)")]:
        game.on_tap(callback)
        send(game, "mouse_down", *game.middle("b2"))
        assert shown in said(game)
        game.on_tap(callback, remove=True)
        monkeypatch.undo()
    game.on_tap(lambda cell: print(f"<{cell}>") or 1 / 0)
    send(game, "mouse_down", *game.middle("b2"))
    assert "&lt;b2&gt;" in said(game)
    assert "divided by zero" in said(game)
    assert "R6" not in said(game)


def test_a_drawing_is_made_again_for_a_new_state_and_a_new_page():
    game, drawn = GameWidget(START), []
    game.on_draw(lambda _canvas: drawn.append(game.state.red.cell))
    send(game, "client_ready")
    game.state = START.after("step b1")
    assert (drawn[0], drawn[-1]) == ("a1", "b1")
    drawn.clear()
    send(game, "client_ready")
    assert drawn == ["b1"]


def test_a_box_stores_the_boards_inside_it(monkeypatch):
    formatter = DisplayFormatter()
    monkeypatch.setattr("robotutor.widgets.get_ipython", lambda: Mock(display_formatter=formatter))
    box = VBox([Button(), HBox([GameWidget(START), GameWidget(BATTLE)])])
    stored, _metadata = formatter.format(box)
    assert stored["text/plain"] == f"{START}\n\n{BATTLE}"
    assert stored["image/svg+xml"].startswith("<svg")
    assert box.model_id in json.dumps(stored)
    asked = interactive(
        lambda roll: GameWidget(marked(BOARD, BOARD.moves("a1", roll))), roll=(1, 3)
    )
    asked.update()
    assert formatter.format(asked)[0]["text/plain"].endswith("Marked: c1")
    assert "image/svg+xml" not in formatter.format(HBox([Button()]))[0]
