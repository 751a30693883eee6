"""The practice page's presenter."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from robotutor.apps import catalogue
from robotutor.apps.emblems import emblem
from robotutor.apps.practice import topics
from robotutor.apps.practice.saved_puzzle import PuzzleTracker, SavedPuzzle
from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.tutor.cast import GUIDE
from robotutor.tutor.challenges import PuzzleMaker
from robotutor.tutor.challenges.effort import PUZZLE_IS_NEW
from robotutor.tutor.challenges.presenter import ChallengePresenter
from robotutor.tutor.frame import Button, Buttons, Frame, Tone
from robotutor.tutor.game import all_games
from robotutor.tutor.inputs import Input, Press, Tick
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Child, DraftKeeper, Tracker
from robotutor.tutor.rolling import DiceSetting
from robotutor.tutor.work import Work, one_piece

TOPIC = "topic:"


class PracticePresenter:
    """Lets a child choose a topic, then solve one generated puzzle after another.

    A link may carry a topic as its shared text. With a seed, the whole room gets the same puzzles.
    A puzzle that the child had open before the link is put aside, and offered.
    """

    def __init__(self, context: Context) -> None:
        self.context = context
        self.tracker = Tracker(context.store)
        self.link_seed = context.seed if context.seed_is_fixed else None
        self.topic = ""
        self.last_seeds: dict[str, int] = {}  # by series
        self.puzzle: ChallengePresenter | None = None
        self.making: Work[ChallengePresenter] | None = None
        self.keeper = DraftKeeper(self.tracker, context.lesson_id, SavedPuzzle.from_draft)
        self.problem: Words = self.keeper.problem
        if context.seed_is_fixed or self._makers_for(context.shared):
            self._make_way_for_link()
        if saved := self.keeper.work:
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
            case Press("other-puzzle") if other := self.keeper.other():
                self.keeper.bring_back(other)
                if saved := self.keeper.work:
                    self._begin(saved)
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

    def _make_way_for_link(self) -> None:
        """Put aside a puzzle that the link does not lead to, and bring back one that it does."""
        saved = self.keeper.work
        if saved and self._fits_link(saved):
            return
        if other := self.keeper.other(self._fits_link):
            self.keeper.bring_back(other)
        elif saved:
            self.keeper.put_aside()

    def _fits_link(self, saved: SavedPuzzle) -> bool:
        is_on_topic = self.context.shared in ("", saved.topic)
        return is_on_topic and self.link_seed in (None, saved.link_seed)

    @property
    def _learner(self) -> Child:
        """The child whose slips choose the puzzles. Under a link's seed, that is nobody's."""
        return Child() if self.context.seed_is_fixed else self.tracker.child

    def _makers_for(self, topic: str) -> Sequence[PuzzleMaker]:
        return topics.makers_for(topic, self._learner)

    def _series(self, topic: str) -> str:
        """The run of seeds that a topic's puzzles come from.

        Under a link's seed each topic has its own, so a look at another does not shift it.
        """
        return topic if self.context.seed_is_fixed else ""

    def _next_puzzle(self, topic: str) -> None:
        if makers := self._makers_for(topic):
            seed = self.last_seeds.get(self._series(topic), self.context.seed) + 1
            maker = topics.pick(makers, self._learner, seed)
            self._begin(SavedPuzzle(topic, maker, seed, maker.edition, self.link_seed))
        else:
            self.puzzle = self.making = None

    def _begin(self, saved: SavedPuzzle) -> None:
        self.topic = saved.topic
        if self.link_seed in (None, saved.link_seed):
            self.last_seeds[self._series(saved.topic)] = saved.seed
        self.making = self._make(saved)

    def _make(self, saved: SavedPuzzle) -> Work[ChallengePresenter]:
        challenge = yield from saved.maker.make(saved.seed)
        is_new = saved.edition != saved.maker.edition
        if is_new:
            saved = saved._replace(edition=saved.maker.edition, attempt=None)
        self.keeper.keep(saved.draft(), saved)
        tracker = PuzzleTracker(self.context.store, saved)
        dice = DiceSetting(self.context.store)
        puzzle = ChallengePresenter(challenge, self.context.lesson_id, tracker, dice)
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
            message=_("Let me think up a puzzle…"),
            tone=Tone.PLAIN,
            rule=None,
            blocks=(Buttons((Button("cancel", _("Stop thinking"), icons.CROSS),)),),
            solved=False,
            busy=True,
        )

    def _other_puzzle(self) -> tuple[Button, ...]:
        """The button for a puzzle that was put aside, if there is one."""
        return (Button("other-puzzle", _("My other puzzle")),) if self.keeper.other() else ()

    def _with_next_buttons(self, frame: Frame) -> Frame:
        another = Button("another", _("New puzzle"), icons.ROLL, primary=frame.solved)
        buttons = Buttons((another, Button("topics", _("Topics")), *self._other_puzzle()))
        return replace(frame, blocks=(*frame.blocks, buttons))

    def _menu(self) -> Frame:
        rows = [Buttons(other)] if (other := self._other_puzzle()) else []
        if self._makers_for(topics.TRICKY):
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
            message=_("Pick a topic, and I’ll make up as many puzzles as you like!"),
            speaker=GUIDE.face,
            blocks=tuple(rows),
            warning=self.tracker.warning,
        )
