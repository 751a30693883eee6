"""Opening a board or puzzles from a friend.

Anyone may have written them, so they are only shown. Nothing is kept unless the child asks.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from robotutor.apps.challenge_file import ChallengeFile, Entry, is_challenge_file
from robotutor.apps.challenge_file.proof import proof_of
from robotutor.apps.workshop.design import Design, DesignStore
from robotutor.apps.workshop.page import STOP, Page, SolverRun, link_to_play, why_unplayable
from robotutor.apps.workshop.puzzle_tab import open_without_progress
from robotutor.course.roboquest import art
from robotutor.errors import InputError
from robotutor.files import MOST_BYTES
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.tutor.frame import Block, Button, Buttons, FileField, Frame, Links, Tone
from robotutor.tutor.inputs import Input, Press, Tick, Upload
from robotutor.tutor.lesson import Context, Presenter
from robotutor.tutor.work import Work

_GOAL = _("Open a board or a puzzle from a friend.")
_OPEN = FileField("gift", _("Open a file"), most_bytes=MOST_BYTES)


class FromAFriend(Page):
    """The page that opens a friend's board or challenge file, from a link or an upload."""

    def __init__(self, context: Context) -> None:
        self.design_store = DesignStore(context.store)
        self.shared_page: Page | None = None
        self.trouble: Words = ""
        try:
            if context.shared:
                self._open(context.shared.encode("utf-8", "replace"))
        except InputError as error:
            self.trouble = joined([_("Sorry, this link won't open."), error.message])

    def _open(self, content: bytes) -> None:
        if is_challenge_file(content):
            self.shared_page = SharedPuzzles(ChallengeFile.parse(content).entries)
        else:
            self.shared_page = SharedBoard(Design.of_file(content), self.design_store)

    def frame(self) -> Frame:
        if self.shared_page:
            return self._with_field(self.shared_page.frame())
        message = self.trouble or _("A friend's link opens right here. Your own board stays safe.")
        tone = Tone.WRONG if self.trouble else Tone.PLAIN
        return Frame(_GOAL, message=message, tone=tone, blocks=(_OPEN,))

    def take(self, given: Input) -> Frame | None:
        match given:
            case Upload("gift", (file, *_others)):
                self._open(file.content)
            case _ if self.shared_page:
                return self._with_field(self.shared_page.handle(given))
        return None

    def _with_field(self, frame: Frame) -> Frame:
        return replace(frame, blocks=(*frame.blocks, _OPEN))


class SharedBoard(Page):
    """Shows a friend's board, and offers to play on it or to copy it into the studio."""

    def __init__(self, design: Design, design_store: DesignStore) -> None:
        self.design, self.design_store = design, design_store
        self.fault = why_unplayable(design.board)
        self.asking = False

    def frame(self) -> Frame:
        message = self.fault or _("Either robot can win on this board.")
        if self.asking:
            message = _("This will replace your own board. Have you saved yours to a file?")
        return Frame(
            self.design.name or _("A friend's board"),
            art.draw(self.design.board),
            message,
            Tone.HINT if self.fault or self.asking else Tone.PLAIN,
            blocks=tuple(self._blocks()),
            warning=self.design_store.warning,
        )

    def _blocks(self) -> Iterator[Block]:
        if self.asking:
            keep = Button("keep-mine", _("Keep my board"), primary=True)
            yield Buttons((keep, Button("replace", _("Replace my board"))))
            return
        yield Buttons((Button("adopt", _("Paint on this board"), icons.PENCIL),))
        if not self.fault:
            yield Links((link_to_play(self.design.board),))

    def take(self, given: Input) -> Frame | None:
        has_nothing_to_lose = self.design_store.design in (Design.fresh(), self.design)
        agreed = given == Press("replace") and self.asking
        self.asking = given == Press("adopt") and not has_nothing_to_lose
        if agreed or (given == Press("adopt") and has_nothing_to_lose):
            self.design_store.change(self.design)
            return replace(self.saying(_("It's in your studio now.")), reopen_others=True)
        return None


class SharedPuzzles(Page):
    """Shows a friend's puzzles one at a time. The solver checks each before the child tries it."""

    def __init__(self, entries: tuple[Entry, ...]) -> None:
        self.entries = entries
        self._turn_to(0)

    def _turn_to(self, index: int) -> None:
        self.index = index % len(self.entries)
        self.open_puzzle: Presenter | None = None
        self.search = SolverRun(self._checked())

    def _checked(self) -> Work[Words]:
        challenge = self.entries[self.index].challenge
        proof = yield from proof_of(challenge)
        self.open_puzzle = open_without_progress(challenge)
        return proof

    def frame(self) -> Frame:
        if self.open_puzzle:
            return self._framed(self.open_puzzle.frame())
        challenge, search = self.entries[self.index].challenge, self.search
        blocks = (Buttons((STOP,)),) if search.busy else ()
        waiting = Frame(challenge.goal, challenge.attempt().scene(), search.message, search.tone)
        return self._framed(replace(waiting, blocks=blocks, busy=search.busy))

    def _framed(self, frame: Frame) -> Frame:
        goal, blocks = joined([self.entries[self.index].title, frame.goal], " — "), frame.blocks
        if self.entries[1:]:
            number = (self.index + 1) % len(self.entries) + 1
            label = _("To puzzle {number} of {all}", number=number, all=len(self.entries))
            blocks += (Buttons((Button("next", label, primary=frame.solved),)),)
        return replace(frame, goal=goal, blocks=blocks)

    def take(self, given: Input) -> Frame | None:
        if given == Press("next"):
            self._turn_to(self.index + 1)
        elif self.open_puzzle:
            return self._framed(self.open_puzzle.handle(given))
        elif isinstance(given, Tick):
            self.search.go_on()
        elif given == Press("cancel"):
            self.search.stop()
        return None
