"""``challenge``: one challenge, written in a cell in the words of a challenge file."""

from __future__ import annotations

import sys
from dataclasses import replace
from os import PathLike
from pathlib import Path
from textwrap import dedent

from robotutor.apps.challenge_file import ChallengeFile
from robotutor.apps.challenge_file.proof import proof_of
from robotutor.apps.challenge_file.roboquest import within_limits
from robotutor.arguments import check_kind, wrong
from robotutor.errors import InputError
from robotutor.files import shown
from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.roboquest import Board
from robotutor.roboquest.board import check_board
from robotutor.tutor.frame import Button, Buttons, Frame
from robotutor.tutor.inputs import File, Input, Press
from robotutor.tutor.lesson import Context, Presenter
from robotutor.tutor.work import finished

_SAVE = Button("save", _("Save as a file"), icons.SAVE, icon_only=True)
_FILE_NAME = "challenge.txt"


class WrittenChallenge:
    """The lesson for one challenge from a cell, which has been read and proved."""

    has_stars = True

    def __init__(self, text: object, board: Board | None) -> None:
        if not isinstance(text, str):
            raise wrong("text", text, _("a challenge's lines, between three quotes"))
        if board is not None:
            check_board(board)
        self.file = ChallengeFile.parse_snippet(dedent(text), board and within_limits(board))
        if len(self.file.entries) > 1:
            raise InputError(_("Write one challenge in each cell. Save them to gather them."))
        self._challenge = self.file.entries[0].challenge
        finished(proof_of(self._challenge))
        self.name = self._challenge.name

    def open(self, context: Context) -> Presenter:
        return _WithSaveButton(self._challenge.open(context), str(self.file))

    def answer(self) -> Frame:
        return self._challenge.answer()

    def save(self, path: str | PathLike[str]) -> None:
        """Write a challenge file, or add to one that was written in this way. Raises InputError.

        A challenge in it that has the same title, or the same task, is replaced.
        """
        if sys.platform == "emscripten":
            raise InputError(_("In the book, save a challenge with the button beside it."))
        check_kind("path", path, str | PathLike, _("a file's name in quotes"))
        target = Path(path)
        try:
            file = self._added_to(target) if target.exists() else self.file
            target.write_text(str(file), encoding="utf-8", newline="\n")
        except OSError as error:
            said = _("“{name}” could not be saved: {reason}")
            raise InputError(said.with_values(name=target.name, reason=error.strerror)) from None

    def _added_to(self, target: Path) -> ChallengeFile:
        try:
            old: ChallengeFile | None = ChallengeFile.load(target)
        except InputError:
            old = None
        # Writing any other file again would drop its comments, or worse.
        if old is None or str(old).encode() != target.read_bytes().replace(b"\r\n", b"\n"):
            said = _("“{name}” holds other work, which I won't write over. Choose another name.")
            raise InputError(said.with_values(name=shown(target.name)))
        (new,) = self.file.entries
        entries = [
            new
            if each.challenge.name == self.name or (new.title and each.title == new.title)
            else each
            for each in old.entries
        ]
        title, about = self.file.title or old.title, self.file.about or old.about
        whole = ChallengeFile(title, about, tuple(dict.fromkeys([*entries, new])))
        return ChallengeFile.parse(str(whole))  # which holds it to a file's limits


class _WithSaveButton:
    """A challenge's presenter, with one more button, which hands over its file."""

    def __init__(self, presenter: Presenter, text: str) -> None:
        self._presenter, self._text = presenter, text

    def frame(self) -> Frame:
        return self._with_button(self._presenter.frame())

    def handle(self, given: Input) -> Frame:
        if given == Press(_SAVE.key):
            return replace(self.frame(), download=File(_FILE_NAME, self._text.encode()))
        return self._with_button(self._presenter.handle(given))

    def _with_button(self, frame: Frame) -> Frame:
        *others, tools = frame.blocks
        assert isinstance(tools, Buttons)
        return replace(frame, blocks=(*others, Buttons((*tools.buttons, _SAVE))))
