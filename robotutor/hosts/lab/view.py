"""One lesson as a widget: it shows the presenter's frames and passes inputs back."""

from __future__ import annotations

import secrets
import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ipywidgets import HTML, Box, VBox

from robotutor.apps.catalogue import find
from robotutor.hosts.html.celebration import seconds_of_celebration
from robotutor.hosts.html.code_cells import traceback_html
from robotutor.hosts.html.tags import tag
from robotutor.hosts.lab import markup
from robotutor.hosts.lab.blocks import BlockColumn, Callbacks
from robotutor.hosts.lab.board import BoardWidget
from robotutor.hosts.lab.clock import LOCK, Timer
from robotutor.hosts.lab.double_taps import DoubleTapFilter
from robotutor.hosts.lab.player_bar import PlayerBar
from robotutor.hosts.lab.store import FileStore, notebooks_folder
from robotutor.hosts.lab.watcher import watch_progress
from robotutor.hosts.lab.widgets import close_all, new, switch_to_page
from robotutor.i18n import _
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.file_remarks import FileRemarks
from robotutor.tutor.frame import Frame, Link
from robotutor.tutor.inputs import Enter, Input, Press, Tap, Tick
from robotutor.tutor.lesson import Context, Lesson, Presenter, is_shared, shows_stars
from robotutor.tutor.progress.tracker import KEY

SECONDS_BETWEEN_TICKS = 0.02


class Run(NamedTuple):
    """One run of a cell. Only JupyterLab tells which ``cell`` it is. ``page`` is the browser's."""

    cell: str = ""
    request: str = ""
    page: str = ""


_views: dict[LessonView, Run] = {}


def open_view(lesson_id: str, lesson: Lesson | None = None, run: Run | None = None) -> LessonView:
    """Open a lesson in a new view, and close those that earlier runs of its cell showed."""
    run = run or Run()
    with LOCK:
        switch_to_page(run.page)
        for old, made in list(_views.items()):
            if run.cell and made.cell == run.cell and made != run:
                old.close()
                del _views[old]
        view = LessonView(lesson_id, lesson=lesson)
        _views[view] = run
        if run.cell:
            watch_progress(follow_progress)
        return view


def views_of(lesson_id: str) -> list[LessonView]:
    """The views that cells have opened on this lesson."""
    return [view for view in _views if view.lesson_id == lesson_id]


def follow_player() -> None:
    """Open afresh each view that was opened for another child, or on drafts since replaced."""
    for view in _views:
        view.follow_player()


def follow_progress() -> None:
    """Bring every view up to date with progress that this or another notebook has changed."""
    for view in _views:
        view.follow_progress()


@cache
def style() -> str:
    """The lessons' style sheet, as a ``style`` element."""
    here = Path(__file__).parent
    sheets = here / "lab.css", *sorted((here.parent / "styles").glob("*.css"))
    return tag("style", "".join(sheet.read_text(encoding="utf-8") for sheet in sheets))


class LessonView:
    """One open lesson in a notebook: its presenter, and the widgets that show its frames."""

    def __init__(
        self,
        lesson_id: str,
        seed: int | None = None,
        shared: str = "",
        lesson: Lesson | None = None,
    ) -> None:
        self.lesson_id = lesson_id
        self._lesson = lesson or find(lesson_id)
        self._seed, self._shared = seed, shared
        self._ticks, self._celebration_end = Timer(self._guard), Timer(self._guard)
        self._double_taps = DoubleTapFilter()
        self._followed: LessonView | None = None
        self._goal = new(HTML, tabbable=False, look="rt-lab-goal")
        self._message = new(HTML, look="rt-lab-message")
        self._remarks = FileRemarks()
        self._warning = new(HTML, look="rt-lab-warning")
        self._download = new(HTML)
        self._board = BoardWidget(self.send, self._send_unless_stray, self._guard, above=self._goal)
        self._column = BlockColumn(Callbacks(self._send_unless_stray, self._follow))
        self._below = new(Box)
        self._side = new(VBox, self._message, self._column.widget, self._download, self._warning)
        self._side.add_class("rt-lab-side")
        self._body = new(Box, look="rt-lab-body")
        root = new(HTML, value=style() + tag("span", id=lesson_id))
        self.player_bar = PlayerBar(lambda: self._guard(follow_player))
        self._is_shared = is_shared(self._lesson)
        bar = () if self._is_shared else (self.player_bar.widget,)
        parts = [root, *bar, self._goal, self._body, self._below]
        if isinstance(self._lesson, Exercise):
            parts.append(new(HTML, value=markup.how_to_run(lesson_id)))
        self.widget = new(VBox, *parts, look="rt-lab")
        self._presenter: Presenter
        self._opened_for: tuple[str, int] | None
        self._open()

    def send(self, given: Input) -> None:
        """Pass an input to the presenter, and show the frame that it returns."""
        self._guard(lambda: self._answer(given))

    def follow_player(self) -> None:
        """Open the lesson afresh if the child or the drafts have changed, in any notebook."""
        if self._is_outdated():
            self._column.show(())  # text that was typed but never sent is not the next child's
            self._open()
        self.player_bar.show()
        if self._followed:
            self._followed.follow_player()

    def follow_progress(self) -> None:
        """Follow the child, and draw the lesson again if it shows stars that have changed."""

        def follow() -> None:
            self.follow_player()
            if self._drawn_from != self._progress_shown():
                self._show(self._presenter.frame())

        self._guard(follow)

    def close(self) -> None:
        self._ticks.cancel()
        self._celebration_end.cancel()
        self._board.close()
        if self._followed:
            self._followed.close()
        close_all(self.widget)

    def _send_unless_stray(self, given: Input) -> None:
        """Send an input, unless it is a double tap's second half and its control has changed."""
        with LOCK:
            if not isinstance(given, Tap | Press):
                self.send(given)
            elif self._double_taps.admits(given, time.monotonic()):
                self.send(given)
                self._double_taps.answered(time.monotonic())

    def _progress_shown(self) -> str | None:
        return self._store.read(KEY) if shows_stars(self._lesson) else None

    def _is_outdated(self) -> bool:
        return not self._is_shared and self._opened_for != self.player_bar.playing

    def _open(self) -> None:
        self._opened_for = self.player_bar.playing
        self.player_bar.show()
        self._store = FileStore(notebooks_folder())
        seed = secrets.randbelow(1_000_000) if self._seed is None else self._seed
        is_fixed = self._seed is not None
        context = Context(
            self.lesson_id, self._store, seed, self._shared, is_fixed, has_addresses=False
        )
        self._presenter = self._remarks.opened(self._lesson, context)
        self._show(self._remarks.added_to(self._presenter.frame()))

    def _answer(self, given: Input) -> None:
        if self._is_outdated():
            self.follow_player()
            follow_player()
            if not isinstance(given, Enter):  # it was aimed at a board that has gone
                return
        if not isinstance(given, Tick):
            self._store.start_saving()
        frame = self._remarks.answer(self._presenter.handle, given)
        self._show(frame)
        if frame.reopen_others:
            for view in _views:
                view._opened_for = None
            self._opened_for = self.player_bar.playing
            self.follow_player()
            follow_player()

    def _show(self, frame: Frame) -> None:
        self._ticks.cancel()
        self._drawn_from = self._progress_shown()
        self._double_taps.note(frame)
        self._show_goal(frame)
        self._message.value = markup.message(frame)
        self._warning.value = markup.warning(frame.warning)
        self._download.value = markup.download(frame.download) if frame.download else ""
        self._column.show(frame.blocks)

        def carry_on() -> None:
            if frame.busy or frame.pause:
                seconds = frame.pause / 1000 or SECONDS_BETWEEN_TICKS
                self._ticks.set(seconds, lambda: self._answer(Tick()))

        if frame.scene:
            self._body.children = (self._board.widget, self._side)
            self._board.play(frame.beats, frame.scene, carry_on)
        else:
            self._body.children = (self._side,)
            carry_on()

    def _show_goal(self, frame: Frame) -> None:
        self._celebration_end.cancel()
        self._goal.value = markup.goal(frame)
        if frame.celebrates:  # left in place, it would play again whenever its tab was shown
            calm = replace(frame, celebrates=False)
            self._celebration_end.set(seconds_of_celebration(frame), lambda: self._show_goal(calm))

    def _follow(self, link: Link) -> None:
        def open_below() -> None:
            if self._followed:
                self._followed.close()
            self._followed = LessonView(link.target, link.seed, link.shared)
            self._below.children = (self._followed.widget,)

        self._guard(open_below)

    def _guard(self, work: Callable[[], None]) -> None:
        """Run ``work`` under the lock, and show any error beside the board.

        An error in a widget's callback would otherwise vanish.
        """
        with LOCK:
            try:
                work()
            except Exception:
                sorry = _("This lesson has gone wrong. Run its cell again.")
                self._warning.value = markup.warning(sorry) + traceback_html(traceback.format_exc())
