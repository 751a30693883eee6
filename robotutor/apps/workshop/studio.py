"""The studio: one design, and a tab for each thing that can be done with it."""

from __future__ import annotations

from dataclasses import replace

from robotutor.apps.workshop.board_tab import Shaping
from robotutor.apps.workshop.design import Bench
from robotutor.apps.workshop.fairness_tab import Fairness
from robotutor.apps.workshop.page import Tab
from robotutor.apps.workshop.paint_tab import Painting
from robotutor.apps.workshop.puzzle_tab import Puzzling
from robotutor.apps.workshop.share_tab import Sharing
from robotutor.tutor.frame import Button, Buttons, Frame
from robotutor.tutor.inputs import Input, Press
from robotutor.tutor.lesson import Context


class Studio:
    def __init__(self, context: Context) -> None:
        self.bench = Bench(context.store)
        self.puzzling = Puzzling(self.bench)
        self.tabs: dict[str, Tab] = {
            "tab:paint": Painting(self.bench),
            "tab:board": Shaping(self.bench),
            "tab:test": Fairness(self.bench),
            "tab:puzzle": self.puzzling,
            "tab:share": Sharing(self.puzzling),
        }
        self.tab = self.tabs["tab:paint"]

    def frame(self) -> Frame:
        return self._with_tabs(self.tab.frame())

    def handle(self, given: Input) -> Frame:
        match given:
            case Press(key) if key in self.tabs:
                self.tab, self.puzzling.trying = self.tabs[key], None
            case Press("undo") if not self.puzzling.trying:
                self.bench.undo()
            case _:
                return self._with_tabs(self.tab.handle(given))
        return self.frame()

    def _with_tabs(self, frame: Frame) -> Frame:
        tabs = (Button(key, tab.title, pressed=tab is self.tab) for key, tab in self.tabs.items())
        blocks = (Buttons(tuple(tabs)), *frame.blocks)
        return replace(frame, blocks=blocks, warning=self.bench.warning)
