"""The classroom page's presenter."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from robotutor.apps.classroom import views
from robotutor.apps.classroom.roster import Roster
from robotutor.errors import InputError
from robotutor.files import json_or_none
from robotutor.i18n import Words, _, joined, ngettext, pgettext
from robotutor.picture import icons
from robotutor.tutor.frame import Block, Button, Buttons, FileField, Frame, Table, Tone
from robotutor.tutor.inputs import File, Input, Press, Upload
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import MOST_BYTES
from robotutor.tutor.store import VISIT

LONGEST_FILE_NAME = 120
_KEY = f"{VISIT}report"

VIEWS = {
    "rules": (_("Hard rules"), views.rules_view),
    "misreadings": (views.MISREADINGS, views.misreadings_view),
    "stars": (_("Stars by chapter"), views.stars_view),
}


class ClassroomPresenter:
    """Takes the children's progress files and shows the teacher a report.

    The report is kept only for coming Back to the page, and never with anybody's progress.
    """

    def __init__(self, context: Context) -> None:
        self._store = context.store
        self.roster, self.view = Roster(), "rules"
        match json_or_none(self._store.read(_KEY) or ""):
            case [str(view), list(files)] if view in VIEWS:
                self.roster, self.view = Roster.of_kept(files), view
        self.unread: list[tuple[str, Words]] = []

    def frame(self) -> Frame:
        count = len(self.roster.pupils)
        said: list[Words] = []
        if count:
            said.append(
                ngettext("The report has {count} child.", "The report has {count} children.", count)
            )
        if self.unread:
            said.append(
                ngettext(
                    "{count} file was left out: see below.",
                    "{count} files were left out: see below.",
                    len(self.unread),
                )
            )
        return Frame(
            goal=_("How is the club doing?"),
            message=joined(said) or _("You can add all the files at once, or a few at a time."),
            tone=Tone.WRONG if self.unread else Tone.GOOD if count else Tone.PLAIN,
            blocks=tuple(self._blocks()),
        )

    def handle(self, given: Input) -> Frame:
        match given:
            case Upload("files", files):
                self._add(files)
            case Press(key) if key in VIEWS:
                self.view = key
            case Press("csv") if self.roster.pupils:
                return replace(self.frame(), download=views.spreadsheet(self.roster.pupils))
            case Press("clear"):
                self.roster, self.unread = Roster(), []
        if self.roster.kept or self._store.read(_KEY):
            self._store.write(_KEY, json.dumps([self.view, self.roster.kept]))
        return self.frame()

    def _add(self, files: Sequence[File]) -> None:
        self.unread = []
        for file in files:
            try:
                self.roster.add(file)
            except InputError as error:
                self.unread.append((file.name[:LONGEST_FILE_NAME], error.message))

    def _blocks(self) -> Iterator[Block]:
        label = _("Choose or drop the children's files")
        yield FileField("files", label, many=True, most_bytes=MOST_BYTES)
        if self.unread:
            header = pgettext("classroom", "File"), _("Why it was left out")
            yield Table(header, tuple(self.unread))
        if pupils := self.roster.pupils:
            tabs = (
                Button(key, title, pressed=key == self.view)
                for key, (title, _view) in VIEWS.items()
            )
            save = Button("csv", _("Save for Excel (CSV)"), icons.SAVE)
            yield Buttons((*tabs, save, Button("clear", _("Clear the report"), icons.BIN)))
            yield from VIEWS[self.view][1](pupils)
