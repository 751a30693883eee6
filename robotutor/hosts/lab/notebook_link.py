"""The kernel's end of the line to our JupyterLab extension, which alone can change a cell."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, cast

from comm import get_comm_manager
from IPython.core.getipython import get_ipython

from robotutor.hosts.lab import cells
from robotutor.hosts.lab.clock import LOCK
from robotutor.hosts.lab.own_code import OwnCode, code_in, source_of
from robotutor.hosts.lab.store import FileStore, notebooks_folder
from robotutor.hosts.lab.watcher import watch_progress
from robotutor.i18n import _

TARGET = "robotutor"
_WORDS = {
    "howToRun": _(
        "You can run this code! Click in it and press Shift+Enter, or ▶ at the top. "
        "Then run the boxes below it in order, and their pictures will come alive."
    ),
    "showCalls": _("Show the code that opens the lessons"),
}


class NotebookLink:
    """Answers the extension about one open notebook. ``originals`` has the book's notebooks."""

    def __init__(self, originals: Path) -> None:
        self._originals = originals
        self._comms: list[Any] = []
        self._name = ""
        self._store = FileStore(notebooks_folder())
        self._store.start_saving()
        self._code = OwnCode("", (), self._store)
        self._shell = cast(Any, get_ipython())
        self._shell.input_transformers_cleanup.insert(0, self._with_first_line)
        self._shell.events.register("post_run_cell", self._tell_of_first_line)
        get_comm_manager().register_target(TARGET, self._open)
        watch_progress(self._tell_of_change)

    def _open(self, comm: Any, _message: object) -> None:
        self._comms.append(comm)
        comm.on_close(lambda _message: self._comms.remove(comm))
        comm.on_msg(lambda message: comm.send(self._answer(message["content"]["data"])))
        comm.send({"words": {name: str(words) for name, words in _WORDS.items()}})

    def _answer(self, asked: dict[str, Any]) -> dict[str, Any]:
        with LOCK:
            if self._name != asked["name"]:
                self._name = asked["name"]
                self._code = OwnCode(Path(self._name).stem, self._original(), self._store)
            return {"cells": self._code.bring_in_step(asked["cells"], asked["typingIn"])}

    def _original(self) -> Any:
        """The cells of the chapter that this notebook is a copy of. A user's own has none."""
        path = self._originals / Path.cwd().name / Path(self._name).name
        return json.loads(path.read_bytes())["cells"] if path.is_file() else ()

    def _tell_of_change(self) -> None:
        for comm in self._comms:
            comm.send({"hasChanged": True})

    def _mended(self, source: str) -> str:
        """The running cell's text, with its first line put right if it is an exercise's."""
        request = self._shell.parent_header or {}
        key = self._code.exercises.get(request.get("metadata", {}).get("cellId"))
        return source_of(key, code_in(key, source)) if key else source

    def _with_first_line(self, lines: list[str]) -> list[str]:
        return self._mended("".join(lines)).splitlines(keepends=True) or lines

    def _tell_of_first_line(self, result: Any) -> None:
        if result and self._mended(source := result.info.raw_cell) != source:
            cells.hint(_("The first line tells me which exercise this is, so I've put it back."))
