"""A lesson's board in JupyterLab. It turns the mouse, fingers and keys into taps and drags."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from ipycanvas import Canvas
from ipywidgets import HTML, Button, Dropdown, HBox, VBox, Widget

from robotutor.hosts.html.tags import text
from robotutor.hosts.lab.canvas import Guard, SceneCanvas
from robotutor.hosts.lab.clock import Timer
from robotutor.hosts.lab.widgets import new, set_class
from robotutor.i18n import _
from robotutor.picture.palette import INK, WHITE
from robotutor.picture.scene import Beat, Group, Scene, Shape, Spot
from robotutor.tutor.inputs import Drag, Input, Tap

ARROWS = {"ArrowLeft": -1 + 0j, "ArrowRight": 1 + 0j, "ArrowUp": -1j, "ArrowDown": 1j}
LEAST_DRAG = 14  # in the scene's units: a finger that moves less has tapped
SECONDS_BETWEEN_DRAGS = 0.04


@dataclass
class HeldPiece:
    """A press, which may become a drag, on a piece that can be dragged."""

    spot: Spot
    piece: Group | None
    start: complex
    now: complex
    dragging: bool = False

    def drag(self, dropped: bool) -> Drag:
        """The input that says where the piece's middle is drawn, wherever it was gripped."""
        middle = complex(*self.spot.centre) + self.now - self.start
        return Drag(self.spot.key, middle.real, middle.imag, dropped)


class BoardWidget:
    """A SceneCanvas, and under it a list of its spots for the keyboard and for screen readers.

    A tap by mouse or finger goes to ``send_pointed``, and every other input to ``send``.
    """

    def __init__(
        self,
        send: Callable[[Input], None],
        send_pointed: Callable[[Tap], None],
        guard: Guard,
        above: Widget,
    ) -> None:
        self._send = send
        self._send_pointed = send_pointed
        self._guard = guard
        self._above = above
        self._scene: Scene | None = None
        self._grip: HeldPiece | None = None
        self._drag_timer = Timer(guard)
        self._scene_canvas = SceneCanvas(guard, self._connect)
        self._spots = new(Dropdown, description=str(_("Place:")))
        self._tap = new(Button, description=str(_("Tap it")))
        self._tap.on_click(lambda _button: guard(self._tap_chosen))
        self._keys = new(HBox, self._spots, self._tap, look="rt-lab-keys")
        self._name = new(HTML, look="rt-lab-spoken")
        self.widget = new(
            VBox, self._name, self._scene_canvas.widget, self._keys, look="rt-lab-board"
        )

    def play(self, beats: tuple[Beat, ...], scene: Scene, then: Callable[[], None]) -> None:
        """Play the beats, end on ``scene`` and call ``then``. Its spots take taps at once."""
        self._scene = scene
        self._name.value = text(scene.name)
        options = tuple((str(spot.name), spot.key) for spot in scene.spots)
        if options != self._spots.options:
            chosen = self._spots.value
            with self._spots.hold_sync():
                self._spots.options = options
                if options:
                    self._spots.value = chosen if scene.spot(chosen) else options[0][1]
        set_class(self._keys, "rt-lab-gone", not options)
        self._scene_canvas.play(beats, scene, then)

    @property
    def scene_canvas(self) -> SceneCanvas:
        return self._scene_canvas

    def close(self) -> None:
        self._drag_timer.cancel()
        self._scene_canvas.close()

    def _connect(self, canvas: Canvas) -> None:
        def pointing(answer: Callable[[complex], None]) -> Callable[[float, float], None]:
            return lambda x, y: self._guard(lambda: answer(complex(x, y) / self._scene_canvas.zoom))

        down, moved = pointing(self._down), pointing(self._moved)
        canvas.on_mouse_down(down)
        canvas.on_mouse_move(moved)
        # A finger sends no mouse events, and as it lifts it no longer says where it was.
        canvas.on_touch_start(lambda touches: down(*touches[-1]))
        canvas.on_touch_move(lambda touches: moved(*touches[-1]))
        for listen in (canvas.on_mouse_up, canvas.on_mouse_out, canvas.on_touch_end):
            listen(lambda *_where: self._guard(self._lifted))
        canvas.on_touch_cancel(lambda _touches: self._guard(self._lifted))
        canvas.on_key_down(lambda key, shift, *_more: self._guard(lambda: self._key(key, shift)))

    def _down(self, point: complex) -> None:
        if self._scene is None:
            return
        self._scene_canvas.decorate()
        spot = self._scene.spot_at(point.real, point.imag)
        if spot and spot.drags:
            piece = next((piece for piece in self._scene.pieces if piece.key == spot.drags), None)
            self._grip = HeldPiece(spot, piece, point, point)
        else:
            self._send_pointed(Tap(spot.key if spot else "", point.real, point.imag))

    def _moved(self, point: complex) -> None:
        if grip := self._grip:
            grip.now = point
            grip.dragging |= abs(point - grip.start) >= LEAST_DRAG
            if grip.dragging and not self._drag_timer.waiting:
                self._drag_timer.set(SECONDS_BETWEEN_DRAGS, lambda: self._carry(grip))

    def _carry(self, grip: HeldPiece) -> None:
        self._send(grip.drag(dropped=False))
        if piece := grip.piece:
            way = grip.now - grip.start
            self._scene_canvas.decorate(
                carried=replace(piece, x=piece.x + way.real, y=piece.y + way.imag)
            )

    def _lifted(self) -> None:
        grip, self._grip = self._grip, None
        self._drag_timer.cancel()
        if grip and grip.dragging:
            self._send(grip.drag(dropped=True))
            self._scene_canvas.decorate()
        elif grip:
            self._send_pointed(Tap(grip.spot.key, grip.start.real, grip.start.imag))

    def _key(self, key: str, shift: bool) -> None:
        chosen = self._chosen()
        if key in ("Tab", "Escape"):  # the canvas swallows every key, so the way out is made here
            self._scene_canvas.decorate()
            (self._spots if chosen and not shift else self._above).focus()
        elif key in ("Enter", " "):
            self._tap_chosen()
        elif key in ARROWS and chosen and self._scene:
            nearest = _next_spot(self._scene.spots, chosen, ARROWS[key])
            self._spots.value = nearest.key
            self._scene_canvas.decorate(overlay=(_ring(nearest),))

    def _chosen(self) -> Spot | None:
        return self._scene.spot(self._spots.value) if self._scene else None

    def _tap_chosen(self) -> None:
        if spot := self._chosen():
            self._send(Tap(spot.key, *spot.centre))


def _next_spot(spots: tuple[Spot, ...], start: Spot, heading: complex) -> Spot:
    def cost(spot: Spot) -> float:
        way = (complex(*spot.centre) - complex(*start.centre)) / heading
        return way.real + 3 * abs(way.imag) if way.real > 1 else math.inf

    nearest = min(spots, key=cost)
    return nearest if cost(nearest) < math.inf else start


def _ring(spot: Spot) -> Group:
    outline = f"M4 4H{spot.width - 4}V{spot.height - 4}H4Z"
    shapes = (Shape(outline, stroke=WHITE, width=12), Shape(outline, stroke=INK, width=6))
    return Group(shapes, spot.x, spot.y)
