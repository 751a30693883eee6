"""Choosing between two versions of a game, some code or other work. Both are always kept."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from robotutor.apps import catalogue
from robotutor.errors import InputError
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.records import Record, is_record
from robotutor.tutor.frame import Block, Button, Buttons, Figure, Frame, Note, Table, Tone
from robotutor.tutor.inputs import Input, Press
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Child, Tracker
from robotutor.tutor.progress.lineage import checksum
from robotutor.tutor.progress.versions import CODE, LOBBY, own_key

LONGEST_TEXT = 5000  # characters shown of one version


def open_choices(child: Child) -> list[str]:
    """The stored keys of a child's other versions, but for tries at a challenge since solved."""
    return [
        stored
        for stored, key in child.other_versions().items()
        if key in child.drafts or key not in child.stars
    ]


class VersionChooser:
    """Shows each of some other versions beside the present one, and asks which to go on with."""

    def __init__(self, tracker: Tracker, others: list[str], is_from_file: bool = False) -> None:
        self._tracker, self._others = tracker, others
        self._is_from_file = is_from_file
        self._place = 0
        self._previews: dict[tuple[str, str], tuple[Block, ...]] = {}  # a game is slow to read

    def frame(self) -> Frame | None:
        """The next question, or None if none is left."""
        if (other := self._other()) is None:
            return None
        child, key = self._tracker.child, own_key(other)
        count = _("{number} of {all}", number=self._place + 1, all=len(self._others))
        keep = Button(f"stay:{checksum(other)}", _("Carry on with this one"), icons.TICK)
        swap = Button(f"swap:{checksum(other)}", _("Carry on with the other one"), icons.TICK)
        second = _("The other one, from the file") if self._is_from_file else _("The other one")
        return Frame(
            goal=_("Which one would you like to carry on with?"),
            message=joined(
                [
                    _("You have two versions of your work in “{chapter}”.", chapter=_title(key)),
                    _("Pick one, and I’ll keep the other safe."),
                ]
            ),
            tone=Tone.HINT,
            blocks=(
                Note(_("The one you have now"), heading=True),
                *self._preview(key, child.draft(key)),
                Buttons((keep,)),
                Note(second, heading=True),
                *self._preview(key, child.drafts[other]),
                Buttons((swap,)),
                Buttons(
                    (Button("later", _("Choose later")),), count if len(self._others) > 1 else ""
                ),
            ),
            warning=self._tracker.warning,
        )

    def take(self, given: Input) -> bool:
        """Act on an answer, and say whether it has changed the present version."""
        other = self._other()
        if other is None or given == Press("later"):
            self._place = len(self._others)
        elif given == Press(f"stay:{checksum(other)}"):
            self._place += 1
        elif given == Press(f"swap:{checksum(other)}"):
            self._place += 1
            nickname = self._tracker.nickname
            with self._tracker.editing() as progress:
                progress.child(nickname).bring_back(other)
                progress.edition += 1
            return True
        return False

    def _other(self) -> str | None:
        """The version to ask about. Another tab may have brought some back meanwhile."""
        while self._place < len(self._others):
            if (other := self._others[self._place]) in self._tracker.child.drafts:
                return other
            self._place += 1
        return None

    def _preview(self, key: str, text: str | None) -> tuple[Block, ...]:
        if text is None:
            return (Note(_("A fresh start.")),)
        if (key, text) not in self._previews:
            shown: tuple[Block, ...] = ()
            if not key.startswith(CODE):
                with suppress(InputError):  # a lesson of another book, or a damaged game
                    shown = tuple(_as_its_lesson_shows(key, text, self._tracker.child))
            self._previews[key, text] = shown or (Note(text[:LONGEST_TEXT], code=True),)
        return self._previews[key, text]


def _title(key: str) -> Words:
    """The title of the chapter that a draft belongs to."""
    slug = key.removeprefix(CODE).removeprefix(LOBBY).partition("/")[0]
    try:
        return catalogue.outline(slug).title
    except InputError:
        return slug[:40]


def _as_its_lesson_shows(key: str, text: str, child: Child) -> Iterator[Block]:
    """What tells a version from another: its lesson is opened on it, with a store of its own."""
    context = Context(key.removeprefix(LOBBY))
    tracker = Tracker(context.store)
    with tracker.editing_child() as stand_in:
        stand_in.stars.update(child.stars)  # an outfit shows only the prizes that they earn
    tracker.revise(key, text)
    frame = catalogue.find(context.lesson_id).open(context).frame()
    if is_record(text):
        steps = len(Record.parse(text).actions)
        told = _("Moves and rolls so far: {count}.", count=steps)
        yield Note(joined([told, frame.goal]))
    elif key.startswith(LOBBY):
        rows = (block.buttons for block in frame.blocks if isinstance(block, Buttons))
        settings = (each.label for row in rows for each in row if each.key.startswith("set:"))
        yield Note(joined(list(settings), " · "))
    else:
        yield Note(frame.goal)
    tables = [block for block in frame.blocks if isinstance(block, Table)]
    yield from tables
    if frame.scene and not tables:
        yield Figure(frame.scene)
