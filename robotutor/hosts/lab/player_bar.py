"""The strip above a lesson that says who is playing, and changes the child in two taps."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path

from robotutor.apps.home.players import nickname_buttons, nicknames_by_button
from robotutor.hosts.lab.blocks import BlockColumn, Callbacks
from robotutor.hosts.lab.clock import LOCK
from robotutor.hosts.lab.store import FileStore, notebooks_folder
from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.tutor.frame import Block, Button, Buttons, Link, Links
from robotutor.tutor.inputs import Input, Press
from robotutor.tutor.progress import Tracker
from robotutor.tutor.progress.model import shown_name

_WHO = "who"


class PlayerBar:
    """A button with the present child's nickname, which unfolds the list of children.

    It calls ``changed`` after the child has been changed.
    """

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._store = _live_store(notebooks_folder())
        self._is_unfolded = False
        self._column = BlockColumn(Callbacks(self.send, lambda _link: None))
        self.widget = self._column.widget
        self.widget.add_class("rt-lab-player")

    @property
    def playing(self) -> tuple[str, int]:
        """``Progress.playing`` as it is on the disk, where any notebook may have changed it."""
        return Tracker(self._store).progress.playing

    def show(self) -> None:
        tracker = Tracker(self._store)
        label = _("Playing now: {name}", name=shown_name(tracker.nickname))
        blocks: list[Block] = [Buttons((Button(_WHO, label, icons.CHILD),))]
        if self._is_unfolded:
            blocks.append(Buttons(nickname_buttons(tracker), _("Who is playing?")))
            blocks.append(Links((Link("index/players", _("Add a nickname")),)))
        self._column.show(blocks)

    def send(self, given: Input) -> None:
        with LOCK:
            tracker = Tracker(self._store)
            self._is_unfolded = given == Press(_WHO) and not self._is_unfolded
            for key, nickname in nicknames_by_button(tracker.progress).items():
                if given == Press(key) and nickname != tracker.nickname:
                    with tracker.editing() as progress:
                        progress.switch_to(nickname)
                    break
            self._changed()
            self.show()


@cache
def _live_store(folder: Path) -> FileStore:
    """A store that hides nothing on the disk, as a lesson's own does until the child acts."""
    store = FileStore(folder)
    store.start_saving()
    return store
