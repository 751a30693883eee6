"""The studio's Share tab."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from robotutor.apps.challenge_file import ChallengeFile
from robotutor.apps.workshop.design import SHARED, Design, compact
from robotutor.apps.workshop.page import Tab
from robotutor.apps.workshop.puzzle_tab import PuzzleTab, picture_of
from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.tutor.frame import Block, Button, Buttons, Frame, Link, Links, TextField
from robotutor.tutor.inputs import Enter, File, Input, Press, Tick

LONGEST_LINK = 4000  # letters of text; escaped, it must fit the 8 kB that web hosts allow
_BY_LINK = (
    _("Save a file and send it. Or open a link, and copy its address from the browser."),
    _("Link to the board"),
    _("Link to the puzzle"),
)
_BY_FILE = (
    _("Save a file and send it. Your friend can open it a little further down this chapter."),
    _("See the board as your friend will"),
    _("See the puzzle as your friend will"),
)


class ShareTab(Tab):
    """The tab for giving a board or a puzzle to a friend, as a file or as a link.

    Only a puzzle that the solver has done is offered.
    """

    title = _("Share")

    def __init__(self, puzzle_tab: PuzzleTab, has_addresses: bool) -> None:
        super().__init__(puzzle_tab.design_store)
        self.puzzle_tab = puzzle_tab
        self._advice, self._board_link, self._puzzle_link = _BY_LINK if has_addresses else _BY_FILE

    def frame(self) -> Frame:
        design, search = self.design_store.design, self.puzzle_tab.search
        return Frame(
            _("Give your board or your puzzle to a friend."),
            picture_of(design),
            self._advice,
            blocks=tuple(self._blocks(design, search.succeeded)),
            busy=search.busy,
        )

    def _blocks(self, design: Design, has_puzzle: bool) -> Iterator[Block]:
        yield TextField("name", _("The name of your board"), _("Name it"), design.name)
        yield Buttons(
            (
                Button("save-board", _("Save the board"), icons.SAVE),
                Button("save-puzzle", _("Save the puzzle"), icons.SAVE, enabled=has_puzzle),
            )
        )
        links = [Link(SHARED, self._board_link, shared=compact(design.board_file()))]
        if has_puzzle:
            links.append(Link(SHARED, self._puzzle_link, shared=compact(design.puzzle_file())))
        yield Links(tuple(link for link in links if len(link.shared) <= LONGEST_LINK))

    def take(self, given: Input) -> Frame | None:
        design, search = self.design_store.design, self.puzzle_tab.search
        match given:
            case Tick():
                search.go_on()
            case Enter("name", text):
                self.design_store.change(design.named(text))
            case Press("save-board"):
                return self._with_download("my-board.txt", design.board_file())
            case Press("save-puzzle") if search.succeeded:
                return self._with_download(
                    "my-puzzle.txt", str(ChallengeFile.parse(design.puzzle_file()))
                )
        return None

    def _with_download(self, name: str, text: str) -> Frame:
        return replace(self.frame(), download=File(name, text.encode()))
