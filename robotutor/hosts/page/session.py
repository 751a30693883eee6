"""The lessons of one open page, inside its worker. Its other half is web/src/session.js."""

from __future__ import annotations

import json
from base64 import b64decode
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

from robotutor.apps import catalogue
from robotutor.hosts.html.addresses import read_link
from robotutor.hosts.page.interpreter import DownloadError
from robotutor.hosts.page.store import PageStore
from robotutor.hosts.page.view import View
from robotutor.picture.scene import Beat
from robotutor.tutor.file_remarks import FileRemarks
from robotutor.tutor.frame import Frame
from robotutor.tutor.inputs import Drag, Enter, File, Input, Press, Slide, Tap, Tick, Upload
from robotutor.tutor.lesson import Context, Lesson, Presenter, is_shared, shows_stars
from robotutor.tutor.progress import Tracker

_INPUTS = {kind.__name__: kind for kind in (Tap, Drag, Press, Enter, Slide, Tick, Upload)}


class Session:
    """The open lessons of one page, and their store. The page calls it through ``answer``.

    ``tell`` sends the page a text ahead of the answer.
    """

    def __init__(self, tell: Callable[[str], None] | None = None) -> None:
        self._tell = tell
        self._store = PageStore()
        self._open: dict[str, tuple[Presenter, View]] = {}
        self._remarks: dict[str, FileRemarks] = {}
        self._editions: dict[str, int] = {}  # of the drafts that each child's lesson has read

    def answer(self, request: str) -> str:
        """Call the method that a request names, and return its result and the store's writes.

        Both texts are JSON, and the request's "do" is ``[method, *arguments]``. A fault in one
        lesson is reported, and spares the rest.
        """
        asked = json.loads(request)
        self._store.catch_up(asked["stored"], asked["canSave"])
        method, *arguments = asked["do"]
        try:
            reply = {"result": getattr(self, method)(*arguments)}
        except Exception as error:
            from traceback import format_exc

            reply = {"fault": format_exc(), "cannotLoad": isinstance(error, DownloadError)}
        reply["playing"] = Tracker(self._store).progress.playing
        return json.dumps(reply | {"writes": self._store.take_writes()}, separators=(",", ":"))

    def catch_up(self) -> None:
        """A request for nothing but what every reply says: who is playing."""

    def add_chapters(self, calls: list[tuple[str, list[object]]]) -> None:
        """Add chapters to the catalogue, by calling each "module:function" with its arguments."""
        for name, arguments in calls:
            _function(name)(*arguments)

    def call(self, name: str, arguments: list[object]) -> object:
        """Call a "module:function" with the page's store and these arguments."""
        return _function(name)(self._store, *arguments)

    def write_again(self, key: str, text: str, before: str | None = None) -> None:
        """Repeat a write that crossed with another tab's."""
        self._store.write_again(key, text, before)

    def open(self, lesson_id: str, address: str, fresh_seed: int) -> dict[str, Any]:
        """Open a lesson, and return the update that shows its first frame.

        ``address`` is the page's. ``fresh_seed`` is used unless that address has a seed.
        """
        link = read_link(address, lesson_id)
        seed = fresh_seed if link.seed is None else link.seed
        kept_as, lesson = self._find(lesson_id)
        ahead = partial(self._show_ahead, lesson_id)
        is_fixed = link.seed is not None
        context = Context(kept_as, self._store, seed, link.shared, is_fixed, show_ahead=ahead)
        remarks = self._remarks[lesson_id] = FileRemarks()
        presenter = remarks.opened(lesson, context)
        view = View()
        self._open[lesson_id] = presenter, view
        if not is_shared(lesson):
            self._editions[lesson_id] = self._edition()
        frame = presenter.frame()
        update = view.update(
            remarks.added_to(replace(frame, warning=frame.warning or link.problem))
        )
        return update | {"isShared": is_shared(lesson), "showsStars": shows_stars(lesson)}

    def refresh(self, lesson_id: str) -> dict[str, Any]:
        """The update that shows an open lesson's current frame."""
        presenter, view = self._open[lesson_id]
        return view.update(self._remarks[lesson_id].added_to(presenter.frame()))

    def handle(self, lesson_id: str, given: dict[str, Any]) -> dict[str, Any]:
        """Pass an input to an open lesson, and return the update that shows its next frame."""
        presenter, view = self._open[lesson_id]
        if self._editions.get(lesson_id) not in (None, self._edition()):
            return self.refresh(lesson_id)  # it would save over newer work, and soon opens afresh
        frame = self._remarks[lesson_id].answer(partial(self._answer, presenter), _input(**given))
        if frame.reopen_others and lesson_id in self._editions:
            self._editions[lesson_id] = self._edition()
        return view.update(frame)

    def _show_ahead(self, lesson_id: str, beat: Beat) -> None:
        if self._tell:
            _presenter, view = self._open[lesson_id]
            self._tell(json.dumps({"lesson": lesson_id, "beat": view.ahead(beat)}))

    def _find(self, key: str) -> tuple[str, Lesson]:
        """The id under which a lesson's progress is kept, and the lesson."""
        return key, catalogue.find(key)

    def _answer(self, presenter: Presenter, given: Input) -> Frame:
        return presenter.handle(given)

    def _edition(self) -> int:
        return Tracker(self._store).progress.edition


def _input(kind: str, **fields: Any) -> Input:
    if "files" in fields:
        fields["files"] = tuple(File(name, b64decode(content)) for name, content in fields["files"])
    given: Input = _INPUTS[kind](**fields)
    return given


def _function(name: str) -> Any:
    module, _colon, function = name.partition(":")
    return getattr(import_module(module), function)
