"""The studio's Puzzle tab."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from robotutor import roboquest as rq
from robotutor.apps.challenge_file import ChallengeFile
from robotutor.apps.challenge_file.proof import proof_of
from robotutor.apps.workshop.design import AIMS, MOST_DICE, SHARED, Design, DesignStore
from robotutor.apps.workshop.page import STOP, SolverRun, Tab
from robotutor.course.roboquest import art
from robotutor.dice import FACES
from robotutor.errors import InputError
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.picture.marks import marked
from robotutor.picture.scene import Mark, MarkStyle, Scene
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.frame import Block, Button, Buttons, Frame
from robotutor.tutor.inputs import Input, Press, Tap, Tick
from robotutor.tutor.lesson import Context, Presenter
from robotutor.tutor.work import Work

_PIECES = {
    "red": (art.robot_name("red"), art.robot_icon("red")),
    "blue": (art.robot_name("blue"), art.robot_icon("blue")),
    "ore": (_("loose ore"), art.ORE_ICON),
    "flag": (_("the flag"), icons.FLAG),
}


def puzzle_of(design: Design) -> Challenge:
    """The design's puzzle as a challenge. Raises InputError while a piece is missing."""
    return ChallengeFile.parse(design.puzzle_file()).entries[0].challenge


def prove_puzzle(design: Design) -> Work[Words]:
    """Say what it takes to do the design's puzzle. Raises InputError if it cannot be done."""
    return (yield from proof_of(puzzle_of(design)))


def open_without_progress(challenge: Challenge) -> Presenter:
    """Open a home-made challenge for the child to try.

    It gets a store of its own, so it adds nothing to the child's stars or slips.
    """
    return challenge.open(Context(SHARED))


def picture_of(design: Design) -> Scene:
    """The design's board with the puzzle's robots, ore and flag on it."""
    if design.start:
        red, blue = design.start, design.blue or None
        scene = art.draw(rq.setup(design.board, red=red, blue=blue, ore=design.ore))
    else:
        scene = art.draw(design.board)
    flagged = design.flag and design.aim == "stop on"
    return marked(scene, [Mark(design.flag, MarkStyle.GOAL)] if flagged else [])


class PuzzleTab(Tab):
    """The tab for setting a puzzle on one's own board. The solver checks every change."""

    title = _("Puzzle")

    def __init__(self, design_store: DesignStore) -> None:
        super().__init__(design_store)
        self.piece = "flag"
        self.open_puzzle: Presenter | None = None
        self._searched: tuple[Design, SolverRun] | None = None

    @property
    def search(self) -> SolverRun:
        """The solver's check of the puzzle as it is now. It starts again after any change."""
        design = self.design_store.design
        if self._searched is None or self._searched[0] != design:
            self._searched, self.open_puzzle = (design, SolverRun(prove_puzzle(design))), None
        return self._searched[1]

    def frame(self) -> Frame:
        design, search = self.design_store.design, self.search
        if self.open_puzzle:
            return self._framed(self.open_puzzle.frame())
        return Frame(
            _("Make up a puzzle! Place the pieces, then choose the dice and the goal."),
            picture_of(design),
            search.message,
            search.tone,
            blocks=tuple(self._blocks(design, search)),
            busy=search.busy,
        )

    @staticmethod
    def _framed(frame: Frame) -> Frame:
        back = Buttons((Button("edit", _("Change the puzzle"), icons.PENCIL),))
        return replace(frame, blocks=(*frame.blocks, back), stars=None, solved=False)

    def _blocks(self, design: Design, search: SolverRun) -> Iterator[Block]:
        pieces = (
            Button(f"piece:{piece}", name, icon, True, pressed=piece == self.piece)
            for piece, (name, icon) in _PIECES.items()
        )
        yield Buttons((*pieces, Button("aim", _("Goal: {aim}", aim=AIMS[design.aim]))))
        dice = (
            Button(f"die:{index}", _("Die: {face}", face=face), icons.die(face), True)
            for index, face in enumerate(design.dice)
        )
        more = Button("more", _("Add a die"), icons.PLUS, True, len(design.dice) < MOST_DICE)
        fewer = Button("fewer", _("Take a die away"), icons.MINUS, True, len(design.dice) > 1)
        yield Buttons((more, fewer, *dice), _("Tap a die to change it"))
        play = Button("try", _("Try it"), icons.PLAY, enabled=search.succeeded, primary=True)
        yield Buttons((self.undo_button(), STOP if search.busy else play))

    def take(self, given: Input) -> Frame | None:
        search = self.search
        if self.open_puzzle and given != Press("edit"):
            return self._framed(self.open_puzzle.handle(given))
        match given:
            case Tick():
                search.go_on()
            case Press("cancel"):
                search.stop()
            case Press("edit"):
                self.open_puzzle = None
            case Press("try") if search.succeeded:
                self.open_puzzle = open_without_progress(puzzle_of(self.design_store.design))
            case Press(key) if key.startswith("piece:") and key[6:] in _PIECES:
                self.piece = key[6:]
                where = _("Tap a cell to put it there. Tap again to take it off.")
                return replace(self.frame(), message=joined([where, search.message]))
            case _:
                self.design_store.change(self._changed(self.design_store.design, given))
        return None

    def _changed(self, design: Design, given: Input) -> Design:
        match given:
            case Tap(cell) if cell in design.board.tiles:
                is_there = design.pieces[self.piece] == design.board.open_cell(cell)
                placed: dict[str, Any] = {self.piece: "" if is_there else cell}
                aim = "stop on" if self.piece == "flag" else design.aim
                return replace(design, aim=aim, **placed)
            case Tap():
                raise InputError(_("Tap a cell of the board."))
            case Press("aim"):
                aims = list(AIMS)
                return replace(design, aim=aims[(aims.index(design.aim) + 1) % len(aims)])
            case Press("more"):
                return replace(design, dice=(*design.dice, max(FACES))[:MOST_DICE])
            case Press("fewer"):
                return replace(design, dice=design.dice[:-1] or design.dice)
        dice = (
            face % len(FACES) + 1 if given == Press(f"die:{index}") else face
            for index, face in enumerate(design.dice)
        )
        return replace(design, dice=tuple(dice))
