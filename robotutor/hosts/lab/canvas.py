"""The canvas on which a lesson's scenes are shown and its beats are played."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterable

from ipycanvas import Canvas
from ipywidgets import Box, Layout

from robotutor.hosts.lab.clock import Timer
from robotutor.hosts.lab.motion import between, has_effect
from robotutor.hosts.lab.painter import Painter, one_batch
from robotutor.hosts.lab.widgets import new
from robotutor.picture.scene import Beat, Group, Scene

WIDEST, TALLEST = 640, 420  # CSS pixels
DENSITY = 2  # bitmap pixels in each, for sharp screens
SECONDS_A_PICTURE = 1 / 30
GLIDE_MILLISECONDS, EFFECT_MILLISECONDS = 150, 400

Guard = Callable[[Callable[[], None]], None]


class SceneCanvas:
    """A widget that draws scenes on a canvas, and animates the beats between them.

    ``connect`` is given each new canvas, to listen to it. ``guard`` runs every callback.
    """

    def __init__(self, guard: Guard, connect: Callable[[Canvas], None]) -> None:
        self.widget = new(Box, look="rt-lab-stage")
        self.zoom = 1.0
        self.draw_over: Callable[[Canvas, float], None] | None = None  # it is given the zoom too
        self._guard = guard
        self._connect = connect
        self._timer = Timer(guard)
        self._canvas: Canvas | None = None
        self._backdrop: Canvas | None = None
        self._watched = False
        self._scene: Scene | None = None
        self._pieces: tuple[Group, ...] = ()
        self._ground: tuple[Group, ...] | None = None
        self._overlay: tuple[Group, ...] = ()
        self._carried: Group | None = None

    def play(self, beats: Iterable[Beat], last: Scene, then: Callable[[], None]) -> None:
        """Play the beats, end on ``last`` and call ``then``, unless cut short by another play."""
        self._timer.cancel()
        queue = deque(beats)
        if has_effect(last.pieces) and not (queue and queue[-1].scene == last):
            queue.append(Beat(last, EFFECT_MILLISECONDS))
        else:
            stands = queue[-1].scene.pieces if queue else self._pieces
            still = between(stands, last.pieces, 0) == last.pieces or self._carried is not None
            queue.append(Beat(last, 0 if still or has_effect(last.pieces) else GLIDE_MILLISECONDS))
        if self._watched:
            self._begin(queue, time.monotonic(), then)
        else:
            self._show(last, last.pieces)
            then()

    def decorate(self, overlay: tuple[Group, ...] = (), carried: Group | None = None) -> None:
        """Draw the keyboard's ring on top, or a piece that follows a finger."""
        self._overlay, self._carried = overlay, carried
        self._paint()

    def redraw(self) -> None:
        """Paint the same picture again, as what ``draw_over`` draws may have changed."""
        self._paint()

    def close(self) -> None:
        self._timer.cancel()
        self._drop_canvases()

    def _begin(self, queue: deque[Beat], began: float, then: Callable[[], None]) -> None:
        before = self._pieces

        def advance() -> None:
            nonlocal before, began
            # Beats whose time has passed are skipped, so a slow kernel does not fall behind.
            while (passed := time.monotonic() - began) >= queue[0].milliseconds / 1000:
                over = queue.popleft()
                before, began = over.scene.pieces, began + over.milliseconds / 1000
                if not queue:
                    self._show(over.scene, before)
                    then()
                    return
            beat = queue[0]
            part = passed * 1000 / beat.milliseconds
            self._show(beat.scene, between(before, beat.scene.pieces, part))
            self._timer.set(SECONDS_A_PICTURE, advance)

        advance()

    def _show(self, scene: Scene, pieces: tuple[Group, ...]) -> None:
        old = self._scene
        same = old is not None and old.ground == scene.ground and pieces == self._pieces
        self._scene, self._pieces = scene, pieces
        if old is None or (old.width, old.height) != (scene.width, scene.height):
            self._make_canvases(scene)
        elif not same:
            self._paint()

    def _make_canvases(self, scene: Scene) -> None:
        # A canvas that is resized may be wiped after it is painted, so a new one takes its place.
        self._drop_canvases()
        shown = min(WIDEST / scene.width, TALLEST / scene.height, 1)
        self.zoom = shown * DENSITY
        size = {"width": round(scene.width * self.zoom), "height": round(scene.height * self.zoom)}
        self._backdrop = Canvas(**size)
        layout = Layout(width=f"{round(scene.width * shown)}px")
        self._canvas = Canvas(**size, layout=layout)  # with a tooltip, it fails to show
        self._canvas.on_client_ready(lambda: self._guard(self._repaint))
        self._connect(self._canvas)
        self.widget.children = (self._canvas,)

    def _drop_canvases(self) -> None:
        self.widget.children = ()
        for canvas in filter(None, (self._canvas, self._backdrop)):
            canvas.layout.close()
            canvas.close()
        self._canvas = self._backdrop = None
        self._watched = False

    def _repaint(self) -> None:
        """Paint everything, as a browser has the canvas blank: at first, or after a reload."""
        self._watched = True
        self._ground = None
        self._paint()

    def _paint(self) -> None:
        if not (self._watched and self._scene and self._canvas and self._backdrop):
            return
        carried = self._carried
        pieces = [piece for piece in self._pieces if not carried or piece.key != carried.key]
        with one_batch():
            # ipycanvas says which canvas it means only on a change of canvas, and a page that has
            # just been reloaded knows of none. So every batch touches both.
            self._backdrop.begin_path()
            if self._ground != self._scene.ground:
                backdrop = Painter(self._backdrop, self.zoom)
                backdrop.begin()
                backdrop.paint(self._scene.ground)
                self._ground = self._scene.ground
            painter = Painter(self._canvas, self.zoom)
            painter.begin(under=self._backdrop)
            painter.paint([*pieces, *filter(None, [carried]), *self._overlay])
            if self.draw_over:
                self.draw_over(self._canvas, self.zoom)
