"""The studio, where a child designs a board and a puzzle."""

from __future__ import annotations

from dataclasses import replace

from robotutor.apps.workshop.board_tab import BoardTab
from robotutor.apps.workshop.design import DesignStore
from robotutor.apps.workshop.fairness_tab import FairnessTab
from robotutor.apps.workshop.page import Tab
from robotutor.apps.workshop.paint_tab import PaintTab
from robotutor.apps.workshop.puzzle_tab import PuzzleTab
from robotutor.apps.workshop.share_tab import ShareTab
from robotutor.i18n import _
from robotutor.tutor.frame import Button, Buttons, Frame
from robotutor.tutor.inputs import Input, Press
from robotutor.tutor.lesson import Context


class Studio:
    """The presenter that holds one design, and a tab for each thing that can be done with it."""

    def __init__(self, context: Context) -> None:
        self.design_store = DesignStore(context.store)
        self.puzzle_tab = PuzzleTab(self.design_store)
        self.tabs: dict[str, Tab] = {
            "tab:paint": PaintTab(self.design_store),
            "tab:board": BoardTab(self.design_store),
            "tab:test": FairnessTab(self.design_store),
            "tab:puzzle": self.puzzle_tab,
            "tab:share": ShareTab(self.puzzle_tab, context.has_addresses),
        }
        self.tab = self.tabs["tab:paint"]

    def frame(self) -> Frame:
        return self._with_tabs(self.tab.frame())

    def handle(self, given: Input) -> Frame:
        match given:
            case Press(key) if key in self.tabs:
                self.tab, self.puzzle_tab.open_puzzle = self.tabs[key], None
            case Press("undo") if not self.puzzle_tab.open_puzzle:
                self.design_store.undo()
            case Press("other-board"):
                self.design_store.open_other()
                self.tab, self.puzzle_tab.open_puzzle = self.tabs["tab:paint"], None
            case _:
                return self._with_tabs(self.tab.handle(given))
        return self.frame()

    def _with_tabs(self, frame: Frame) -> Frame:
        tabs = (Button(key, tab.title, pressed=tab is self.tab) for key, tab in self.tabs.items())
        blocks = (Buttons(tuple(tabs)), *frame.blocks)
        if self.design_store.has_other:
            blocks += (Buttons((Button("other-board", _("My other board")),)),)
        return replace(frame, blocks=blocks, warning=self.design_store.warning)
