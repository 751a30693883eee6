"""Several children on one device: nicknames, progress as a file, and a reset that asks first."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto

from robotutor.apps.home.version_chooser import VersionChooser, open_choices
from robotutor.errors import InputError
from robotutor.files import remarks_about
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture import icons
from robotutor.tutor.frame import Block, Button, Buttons, FileField, Frame, TextField, Tone
from robotutor.tutor.inputs import Enter, File, Input, Press, Upload
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import MOST_BYTES, Child, Progress, Tracker, read_progress, written
from robotutor.tutor.progress.model import GUEST, checked_nickname, shown_name
from robotutor.tutor.progress.tracker import DAMAGED_KEY
from robotutor.tutor.room_notes import has_joined, leave_note


class Question(Enum):
    """What the panel may ask in place of showing its controls."""

    ERASE = auto()
    NEW_NAME = auto()
    WHOSE_WORK = auto()  # whether the guest's work goes to a new nickname


def nicknames_by_button(progress: Progress) -> dict[str, str]:
    """Everyone's nickname, in order and with the guest last, by the key of its button."""
    named = sorted(filter(None, progress.children), key=str.casefold)
    return {f"child:{nickname.encode().hex()}": nickname for nickname in (*named, GUEST)}


def nickname_buttons(tracker: Tracker) -> tuple[Button, ...]:
    """A button for each child on the device. The present child's is pressed."""
    return tuple(
        Button(key, shown_name(nickname), icons.CHILD, pressed=nickname == tracker.nickname)
        for key, nickname in nicknames_by_button(tracker.progress).items()
    )


class PlayersPresenter:
    """The "Who is playing?" panel: add, rename or switch a child; save, open or erase progress."""

    def __init__(self, context: Context) -> None:
        self.store = context.store
        self.tracker = Tracker(self.store)
        self.asking: Question | None = None
        self.typed = ""
        self.chooser: VersionChooser | None = None

    def frame(self) -> Frame:
        if self.chooser and (choice := self.chooser.frame()):
            return choice
        if self.asking:
            message, blocks = self._question(self.asking)
        elif self.tracker.nickname:
            message, blocks = (
                _(
                    "It’s you, {name}! If somebody else wants a go, "
                    "they can pick their own nickname.",
                    name=self.tracker.nickname,
                ),
                self._controls(),
            )
        else:
            message = _(
                "Does anyone else play here? Pick a nickname, so your stars don’t get mixed up."
            )
            blocks = self._controls()
        return Frame(
            goal=_("Who is playing?"),
            message=message,
            tone=Tone.HINT if self.asking else Tone.PLAIN,
            blocks=blocks,
            warning=self.tracker.warning,
        )

    def handle(self, given: Input) -> Frame:
        if self.chooser and self.chooser.frame():
            return self._choose(self.chooser, given)
        self.chooser = None
        asked, self.asking = self.asking, None
        typed, self.typed = self.typed, ""
        try:
            match given:
                case Press(key) if key in (nicknames := nicknames_by_button(self.tracker.progress)):
                    return self._switch_to(nicknames[key])
                case Enter("nickname", text):
                    self.typed = text[:200]
                    return self._add(checked_nickname(text))
                case Press("mine") if asked is Question.WHOSE_WORK:
                    return self._rename(GUEST, typed)
                case Press("not-mine") if asked is Question.WHOSE_WORK:
                    self.tracker.progress.check_room_for([typed])
                    return self._switch_to(self.tracker.progress.known_as(typed))
                case Press("rename") if self.tracker.nickname:
                    self.asking, self.typed = Question.NEW_NAME, self.tracker.nickname
                case Enter("new-name", text) if asked is Question.NEW_NAME:
                    self.asking, self.typed = asked, text[:200]
                    return self._rename(self.tracker.nickname, checked_nickname(text))
                case Press("export"):
                    return self._export([self.tracker.nickname])
                case Press("export-all"):
                    return self._export(list(self.tracker.progress.children))
                case Press("export-damaged") if damaged := self.store.read(DAMAGED_KEY):
                    copy = File("robotutor-damaged.txt", damaged.encode("utf-8", "replace"))
                    return replace(self.frame(), download=copy)
                case Upload("import", files) if files:
                    return self._import(files)
                case Press("versions"):
                    self.chooser = VersionChooser(self.tracker, open_choices(self.tracker.child))
                case Press("reset"):
                    self.asking = Question.ERASE
                case Press("erase") if asked is Question.ERASE:
                    return self._erase()
        except InputError as error:
            return self._saying(error.message, Tone.WRONG)
        return self.frame()

    def _choose(self, chooser: VersionChooser, given: Input) -> Frame:
        has_swapped = chooser.take(given)
        done = _("Both are safe. If you change your mind, tap “My other versions”.")
        return replace(chooser.frame() or self._saying(done), reopen_others=has_swapped)

    def _saying(self, message: Words, tone: Tone = Tone.GOOD) -> Frame:
        return replace(self.frame(), message=message, tone=tone)

    def _controls(self) -> tuple[Block, ...]:
        children = nickname_buttons(self.tracker)
        files = [Button("export", _("Save my progress to a file"), icons.SAVE)]
        if len(self.tracker.progress.children) > 1:
            files.append(Button("export-all", _("Save everyone's"), icons.SAVE))
        if self.store.read(DAMAGED_KEY):
            files.append(Button("export-damaged", _("Save the damaged copy"), icons.WARNING))
        if open_choices(self.tracker.child):
            files.insert(0, Button("versions", _("My other versions"), icons.UNDO))
        erase = Button("reset", _("Erase my progress"), icons.BIN)
        rename = Button("rename", _("Change my nickname"), icons.PENCIL)
        return (
            *([Buttons(children)] if len(children) > 1 else []),
            TextField("nickname", _("A new nickname"), _("Add"), self.typed),
            Buttons((*[rename] * bool(self.tracker.nickname), *files, erase)),
            FileField("import", _("Open a progress file"), many=True, most_bytes=MOST_BYTES),
        )

    def _question(self, question: Question) -> tuple[Words, tuple[Block, ...]]:
        """The words of a question, and the controls that answer it."""
        if question is Question.NEW_NAME:
            field = TextField("new-name", _("Your new nickname"), _("Change"), self.typed)
            leave = Button("keep", _("Keep my nickname"), icons.UNDO)
            return _("Your stars, games and code will stay with you."), (field, Buttons((leave,)))
        if question is Question.WHOSE_WORK:
            mine = Button("mine", _("Yes, that was me"), icons.CHILD)
            not_mine = Button("not-mine", _("No, that was somebody else"))
            return self._whose_work(), (Buttons((mine, not_mine)),)
        keep = Button("keep", _("No, keep them"), primary=True)
        asked = _(
            "{name}, do you really want to erase all your stars, games and code? "
            "You can’t get them back.",
            name=shown_name(self.tracker.nickname),
        )
        if has_joined(self.store, self.tracker.nickname):
            asked = joined([asked, _("Your teacher’s copy goes too, and you leave the club.")])
        return asked, (Buttons((keep, Button("erase", _("Yes, erase"), icons.BIN))),)

    def _whose_work(self) -> Words:
        stars = sum(self.tracker.child.stars.values())
        won = ngettext(
            "Somebody with no nickname has won {count} star here.",
            "Somebody with no nickname has won {count} stars here.",
            stars,
        )
        played = _("Somebody with no nickname has already played here.")
        return joined([won if stars else played, _("Was that you, {name}?", name=self.typed)])

    def _switch_to(self, nickname: str, message: Words = "") -> Frame:
        with self.tracker.editing() as progress:
            progress.switch_to(nickname)
        self.tracker, self.asking, self.typed = Tracker(self.store), None, ""
        return replace(self._saying(message) if message else self.frame(), reopen_others=True)

    def _add(self, nickname: str) -> Frame:
        progress = self.tracker.progress
        progress.check_room_for([nickname])
        nickname = progress.known_as(nickname)
        if nickname in progress.children or self.tracker.nickname != GUEST:
            return self._switch_to(nickname)
        if self.tracker.child == Child():
            return self._rename(GUEST, nickname)
        self.asking, self.typed = Question.WHOSE_WORK, nickname
        return self.frame()

    def _rename(self, old: str, new: str) -> Frame:
        with self.tracker.editing() as progress:
            progress.rename(old, new)
        leave_note(self.store, old, renamed=new)
        return self._switch_to(new)

    def _export(self, nicknames: list[str]) -> Frame:
        everyone = self.tracker.progress.children
        children = {nickname: everyone.get(nickname, Child()) for nickname in nicknames}
        text = written(Progress(children, self.tracker.nickname), indent=1)
        whose = re.findall(r"\w+", nicknames[0]) if len(nicknames) == 1 else []
        saved = File("-".join(["robotutor-progress", *whose]) + ".json", f"{text}\n".encode())
        message = _("Here’s your file! Open it on another computer or tablet, and carry on there.")
        return replace(self._saying(message), download=saved)

    def _import(self, files: Iterable[File]) -> Frame:
        faults: list[Words] = []
        taken: list[Progress] = []
        everyone = self.tracker.progress.children
        known = {nickname: set(child.drafts.values()) for nickname, child in everyone.items()}
        for file in files:
            try:
                with remarks_about(file.name):
                    found = read_progress(file.content)
                with self.tracker.editing() as progress:
                    progress.check_room_for(list(found.children))
                    progress.absorb(found)
                taken.append(found)
            except InputError as error:
                faults.append(joined([file.name[:60], error.message], ": "))
        if faults:
            said = joined([*faults, _("Don’t worry, your stars are safe.")])
            return replace(self._saying(said, Tone.WRONG), reopen_others=bool(taken))
        nickname = self.tracker.progress.known_as(taken[-1].current)
        message = _("Welcome back, {name}! Your stars are here.", name=shown_name(nickname))
        choices = self._new_choices(known)
        own = choices.pop(nickname, None)
        if choices:
            names = joined([shown_name(name) for name in choices], ", ")
            told = _(
                "These players now have two versions of their work: {names}. "
                "They can choose with “My other versions”.",
                names=names,
            )
            message = joined([message, told])
        frame = self._switch_to(nickname, message)
        if own:
            self.chooser = VersionChooser(self.tracker, own, is_from_file=True)
            frame = replace(self.frame(), reopen_others=True)
        return frame

    def _new_choices(self, known: dict[str, set[str]]) -> dict[str, list[str]]:
        """The other versions that an import has brought to children who had these texts before."""
        children = self.tracker.progress.children
        new = {
            nickname: [
                stored
                for stored in open_choices(children[nickname])
                if children[nickname].drafts[stored] not in texts
            ]
            for nickname, texts in known.items()
            if texts
        }
        return {nickname: others for nickname, others in new.items() if others}

    def _erase(self) -> Frame:
        nickname = self.tracker.nickname
        with self.tracker.editing() as progress:
            progress.children.pop(nickname, None)
            progress.edition += 1
        leave_note(self.store, nickname, erased=True)
        return self._switch_to(GUEST, _("It’s all erased. You can start again from the beginning."))
