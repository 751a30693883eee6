"""``GameWidget``: a board of either game as an ipywidgets widget, for games of your own.

It needs JupyterLab. The book has no ipywidgets, and shows the picture that a notebook stores.
"""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from typing import Any

import traitlets
from ipycanvas import Canvas
from IPython.core.getipython import get_ipython
from ipywidgets import HTML, Box, VBox, Widget

from robotutor import tanks
from robotutor.apps.cell_lessons.marks import spot_named
from robotutor.apps.cell_lessons.results import scene_of
from robotutor.arguments import check_function, switch, wrong
from robotutor.charts import Picture
from robotutor.course.tanks.art import table
from robotutor.errors import InputError
from robotutor.hosts.html.code_cells import traceback_html
from robotutor.hosts.html.tags import tag, text
from robotutor.hosts.lab import markup
from robotutor.hosts.lab.board import BoardWidget
from robotutor.hosts.lab.clock import LOCK
from robotutor.hosts.lab.display import current_run
from robotutor.hosts.lab.view import style
from robotutor.hosts.lab.widgets import close_all, new, switch_to_page
from robotutor.i18n import _
from robotutor.picture.palette import INK
from robotutor.picture.scene import Beat, Group, Scene
from robotutor.picture.small_svg import small_svg
from robotutor.picture.svg import FONTS
from robotutor.runner import limits
from robotutor.runner.screen import Screen
from robotutor.runner.watching import explain_call, watched
from robotutor.tanks.geometry import Point, checked_point
from robotutor.tutor.inputs import Input, Tap

__all__ = ["GameWidget"]

_GAP = 30  # between the boards of one box, in its stored picture


class GameWidget(VBox):  # type: ignore[misc]
    """Shows a position, a board, a marked board or a chart, and tells you where it is tapped.

    ``state`` is a trait: set it to redraw the board, or observe it, or link it to another.
    """

    state: Any = traitlets.Any()
    _board: BoardWidget | None = None

    def __init__(self, state: object, **traits: Any) -> None:
        self._scene = _checked_scene(state)
        self._on_tap: list[Callable[[Any], object]] = []
        self._on_draw: list[Callable[[Canvas], object]] = []
        with LOCK:
            switch_to_page(current_run().page)
            self._top = new(HTML, value=style(), tabbable=False)
            self._said, self._drawing_said = new(HTML), new(HTML)
            self._board = BoardWidget(self._tapped, self._tapped, self._guard, self._top)
            self._board.scene_canvas.draw_over = self._draw
            parts = self._top, self._board.widget, self._said, self._drawing_said
            super().__init__(parts, **traits)
            self.add_class("rt-lab").add_class("rt-lab-game")
            self.state = state
        if (shell := get_ipython()) and shell.display_formatter:
            shell.display_formatter.mimebundle_formatter.for_type(Box, _mime_bundle)

    def on_tap(self, callback: Callable[[Any], object], remove: bool = False) -> None:
        """Call ``callback(place)`` at each tap, or with ``remove`` stop calling it.

        The place is a cell's or a tank's name, or on open table a point ``(x, y)`` in steps.
        """
        _register(self._on_tap, callback, remove)

    def on_draw(self, callback: Callable[[Canvas], object], remove: bool = False) -> None:
        """Call ``callback(canvas)`` whenever the board has been painted, to draw on top of it.

        It is given the ipycanvas Canvas, on which a cell or a tank's step is 100 long.
        """
        _register(self._on_draw, callback, remove)
        self.redraw()

    def redraw(self) -> None:
        """Paint the board and your drawing again. A tap or a new ``state`` does this by itself."""
        with LOCK:
            if self._board:
                self._board.scene_canvas.redraw()

    def middle(self, place: object) -> Point:
        """Where on the canvas a cell or a tank has its middle, or where a table's point is."""
        if self._is_table() and isinstance(place, tuple | list):
            return table.at(checked_point(place, "place"))
        if not isinstance(place, str | tanks.Tank):
            raise wrong("place", place, _('a place, such as "c3", "red1" or (2, 3.5)'))
        return spot_named(self._scene, place).centre

    def close(self) -> None:
        board, self._board = self._board, None
        if board:
            board.close()
            for child in self.children:
                close_all(child)
        super().close()

    def __repr__(self) -> str:
        return str(self._scene.text)

    def _repr_mimebundle_(self, **_options: object) -> dict[str, Any]:
        return _with_boards(super()._repr_mimebundle_(), [self._scene])

    @traitlets.validate("state")
    def _check_state(self, proposal: Any) -> object:
        _checked_scene(proposal["value"])
        return proposal["value"]

    @traitlets.observe("state")
    def _show_state(self, _change: object) -> None:
        with LOCK:
            self._scene = _checked_scene(self.state)
            self._said.value = ""
            if self._board:
                # With no glide, whose timer would wait for a cell that sets states in a loop.
                self._board.play((Beat(self._scene, 0),), self._scene, lambda: None)
            if self._on_draw:  # the drawing may differ even if the board does not
                self.redraw()

    def _is_table(self) -> bool:
        if isinstance(self.state, Picture):
            return any(piece.key.startswith(table.tank_key("")) for piece in self._scene.pieces)
        return isinstance(self.state, tanks.Battle | tanks.Match | tanks.Table)

    def _place_of(self, tap: Tap) -> str | Point | None:
        if tap.spot:
            return tap.spot
        left, top = table.at((0, 0))
        is_inside = left <= tap.x <= self._scene.width - left
        is_inside &= top <= tap.y <= self._scene.height - top
        return table.on_table(tap.x, tap.y) if is_inside and self._is_table() else None

    def _tapped(self, given: Input) -> None:
        if isinstance(given, Tap) and (place := self._place_of(given)) is not None:
            self._said.value = "".join([_called(each, place) for each in tuple(self._on_tap)])
            if self._on_draw:
                self.redraw()

    def _draw(self, canvas: Canvas, zoom: float) -> None:
        said = ""
        for callback in tuple(self._on_draw):
            canvas.save()
            canvas.set_transform(zoom, 0, 0, zoom, 0, 0)
            canvas.set_line_dash([])
            canvas.fill_style = canvas.stroke_style = INK
            canvas.global_alpha, canvas.line_width = 1.0, 4.0
            canvas.font, canvas.text_align = f"bold 32px {FONTS}", "center"
            canvas.text_baseline = "middle"
            said += _called(callback, canvas)
            canvas.restore()
        self._drawing_said.value = said

    def _guard(self, work: Callable[[], None]) -> None:
        with LOCK:
            try:
                work()
            except Exception:
                sorry = _("This lesson has gone wrong. Run its cell again.")
                self._said.value = markup.warning(sorry) + traceback_html(traceback.format_exc())


def _checked_scene(state: object) -> Scene:
    if scene := scene_of(state):
        return scene
    raise wrong("state", state, _("a position, a board or a chart"))


def _register(callbacks: list[Any], callback: object, remove: bool) -> None:
    remove = switch("remove", remove)
    check_function("callback", callback, takes=None if remove else 1)
    if callback in callbacks:
        callbacks.remove(callback)
    if not remove:
        callbacks.append(callback)


def _called(callback: Callable[[Any], object], argument: object) -> str:
    """Call a user's function within the limits, and give what it printed or raised, as HTML.

    Either would otherwise vanish into JupyterLab's log.
    """
    clock = limits.Clock(limits.SECONDS)
    screen: Any = Screen(clock)
    trouble = ""
    try:
        with redirect_stdout(screen), watched(clock):
            callback(argument)
    except InputError as error:  # such as the rules' refusal, which is part of the game
        trouble = markup.warning(str(error))
    except BaseException as error:
        problem = explain_call(callback, error)
        trouble = markup.warning(problem.sentence) + traceback_html(problem.details)
    printed = "".join(output.text for output in screen.outputs).rstrip()
    return (tag("pre", text(printed), role="status") if printed else "") + trouble


def _mime_bundle(box: Box) -> dict[str, Any]:
    """A box's output, with the boards inside it as its text and its picture."""
    return _with_boards(box._repr_mimebundle_(), list(_scenes_in(box)))


def _scenes_in(widget: object) -> Iterator[Scene]:
    if isinstance(widget, GameWidget):
        yield widget._scene
    elif isinstance(widget, Widget):
        # ``interact`` keeps what its function gave back as ``result``.
        for part in (*getattr(widget, "children", ()), getattr(widget, "result", None)):
            yield from _scenes_in(part)


def _with_boards(bundle: dict[str, Any], scenes: list[Scene]) -> dict[str, Any]:
    if not scenes:
        return bundle
    width, boards = 0.0, []
    for scene in scenes:
        boards.append(Group((*scene.ground, *scene.pieces), width))
        width += scene.width + _GAP
    name = "; ".join(str(scene.name) for scene in scenes)
    whole = Scene(width - _GAP, max(scene.height for scene in scenes), name, tuple(boards))
    told = "\n\n".join(str(scene.text) for scene in scenes)
    return bundle | {"text/plain": told, "image/svg+xml": small_svg(whole)}
