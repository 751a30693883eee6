"""The practice page's presenter."""

from __future__ import annotations

from dataclasses import replace

from robotutor.apps import catalogue
from robotutor.apps.emblems import emblem
from robotutor.apps.practice import topics
from robotutor.apps.practice.saved_puzzle import PuzzleTracker, SavedPuzzle
from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.tutor.challenges.effort import PUZZLE_IS_NEW
from robotutor.tutor.challenges.presenter import ChallengePresenter
from robotutor.tutor.frame import Button, Buttons, Frame, Tone
from robotutor.tutor.game import all_games
from robotutor.tutor.inputs import Input, Press, Tick
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import DraftKeeper, Tracker
from robotutor.tutor.work import Work, one_piece

TOPIC = "topic:"


class PracticePresenter:
    """Lets a child choose a topic, then solve one generated puzzle after another.

    A link may carry a topic as its shared text. With a seed too, the whole room gets the same
    puzzles.
    """

    def __init__(self, context: Context) -> None:
        self.context = context
        self.tracker = Tracker(context.store)
        self.topic, self.seed = "", context.seed
        self.puzzle: ChallengePresenter | None = None
        self.making: Work[ChallengePresenter] | None = None
        self.keeper = DraftKeeper(self.tracker, context.lesson_id, SavedPuzzle.from_draft)
        self.problem: Words = self.keeper.problem
        saved = self.keeper.work
        if saved and context.shared in ("", saved.topic):
            self._begin(saved)
        elif context.shared:
            self._next_puzzle(context.shared)

    def frame(self) -> Frame:
        if self.making:
            frame = self._thinking()
        else:
            frame = self._with_next_buttons(self.puzzle.frame()) if self.puzzle else self._menu()
        return replace(frame, warning=frame.warning or self.problem)

    def handle(self, given: Input) -> Frame:
        if not isinstance(given, Tick):
            self.problem = ""
        match given:
            case Press(key) if key.startswith(TOPIC):
                self._next_puzzle(key.removeprefix(TOPIC))
            case Press("another"):
                self._next_puzzle(self.topic)
            case Press("topics"):
                self.puzzle = self.making = None
                if self.keeper.work:
                    self.tracker.keep_draft(self.context.lesson_id, None)
            case Press("cancel") if self.making:
                self.making = None
            case _ if self.puzzle and not self.making:
                return self._with_next_buttons(self.puzzle.handle(given))
        self._work_on()
        return self.frame()

    def _next_puzzle(self, topic: str) -> None:
        child = self.tracker.child
        if makers := topics.makers_for(topic, child):
            seed = self.seed + 1
            maker = topics.pick(makers, child, seed)
            self._begin(SavedPuzzle(topic, maker, seed, maker.edition))

    def _begin(self, saved: SavedPuzzle) -> None:
        self.topic, self.seed = saved.topic, saved.seed
        self.making = self._make(saved)

    def _make(self, saved: SavedPuzzle) -> Work[ChallengePresenter]:
        challenge = yield from saved.maker.make(saved.seed)
        is_new = saved.edition != saved.maker.edition
        if is_new:
            saved = saved._replace(edition=saved.maker.edition, attempt=None)
        self.keeper.keep(saved.draft(), saved)
        tracker = PuzzleTracker(self.context.store, saved)
        puzzle = ChallengePresenter(challenge, self.context.lesson_id, tracker)
        if is_new:
            puzzle.explain_fresh_start(PUZZLE_IS_NEW)
        return puzzle

    def _work_on(self) -> None:
        if self.making and (done := one_piece(self.making)):
            self.making, self.puzzle = None, done.result

    def _thinking(self) -> Frame:
        shown = self.puzzle.frame() if self.puzzle else self._menu()
        return replace(
            shown,
            message=_("I am making up a puzzle…"),
            tone=Tone.PLAIN,
            rule=None,
            blocks=(Buttons((Button("cancel", _("Stop thinking"), icons.CROSS),)),),
            solved=False,
            busy=True,
        )

    @staticmethod
    def _with_next_buttons(frame: Frame) -> Frame:
        another = Button("another", _("New puzzle"), icons.ROLL, primary=frame.solved)
        buttons = Buttons((another, Button("topics", _("Topics"))))
        return replace(frame, blocks=(*frame.blocks, buttons))

    def _menu(self) -> Frame:
        rows = []
        if topics.makers_for(topics.TRICKY, self.tracker.child):
            tricky = Button(TOPIC + topics.TRICKY, _("My tricky rules"), icons.TARGET, primary=True)
            rows.append(Buttons((tricky,)))
        for game in all_games():
            with_puzzles = {maker.topic for maker in game.puzzle_makers()}
            chapters = (
                Button(TOPIC + slug, catalogue.chapter(slug).title, emblem(slug))
                for slug in game.chapters
                if slug in with_puzzles
            )
            mixed = Button(TOPIC + game.name, _("A bit of everything"), icons.ROLL)
            if with_puzzles:
                rows.append(Buttons((mixed, *chapters), game.title))
        return Frame(
            goal=_("What shall we practise?"),
            message=_("Pick a topic. The puzzles never run out."),
            blocks=tuple(rows),
            warning=self.tracker.warning,
        )
