"""The practice page's presenter."""

from __future__ import annotations

from dataclasses import replace

from robotutor.apps import catalogue
from robotutor.apps.emblems import emblem
from robotutor.apps.practice import topics
from robotutor.apps.practice.saved_puzzle import PuzzleTracker, SavedPuzzle
from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.tutor.challenges import PuzzleMaker
from robotutor.tutor.challenges.presenter import ChallengePresenter
from robotutor.tutor.frame import Button, Buttons, Frame, Tone
from robotutor.tutor.game import all_games
from robotutor.tutor.inputs import Input, Press
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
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
        saved = SavedPuzzle.from_draft(self.tracker.draft(context.lesson_id))
        if saved and context.shared in ("", saved.topic):
            self._begin(saved)
        elif context.shared:
            self._next_puzzle(context.shared)

    def frame(self) -> Frame:
        if self.making:
            return self._thinking()
        return self._with_next_buttons(self.puzzle.frame()) if self.puzzle else self._menu()

    def handle(self, given: Input) -> Frame:
        match given:
            case Press(key) if key.startswith(TOPIC):
                self._next_puzzle(key.removeprefix(TOPIC))
            case Press("another"):
                self._next_puzzle(self.topic)
            case Press("topics"):
                self.puzzle = self.making = None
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
            self._begin(SavedPuzzle(topic, topics.pick(makers, child, seed).name, seed))

    def _begin(self, saved: SavedPuzzle) -> None:
        named = (maker for maker in topics.all_makers() if maker.name == saved.maker)
        if maker := next(named, None):
            self.topic, self.seed = saved.topic, saved.seed
            self.making = self._make(maker, saved)

    def _make(self, maker: PuzzleMaker, saved: SavedPuzzle) -> Work[ChallengePresenter]:
        challenge = yield from maker.make(saved.seed)
        self.tracker.keep_draft(self.context.lesson_id, saved.draft())
        tracker = PuzzleTracker(self.context.store, saved)
        return ChallengePresenter(challenge, self.context.lesson_id, tracker)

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
