"""The screen that steps through one game, a decision at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from robotutor.apps.workbench.draws import lasting_facts, why_drawn
from robotutor.apps.workbench.pictures import MAGNIFIER, with_line_lit
from robotutor.apps.workbench.recording import Decision, PlayedGame, Result
from robotutor.apps.workbench.watched_view import MOST_NOTED
from robotutor.i18n import Words, _, joined, pgettext
from robotutor.picture import icons
from robotutor.picture.charts import percent
from robotutor.picture.scene import MarkStyle, Scene
from robotutor.tutor.frame import Block, Button, Buttons, Frame, Note, Slider, Tone
from robotutor.tutor.inputs import Input, Press, Slide, Tick
from robotutor.tutor.play.coach import Evaluation
from robotutor.tutor.play.review import LEAST_REGRET
from robotutor.tutor.play.session import GameSession
from robotutor.tutor.play.story import Story

ALL_GAMES = Button("bench:games", _("All games"), icons.UNDO)
_LARGE = Button("bench:large", _("Bigger board"), MAGNIFIER, icon_only=True)
RESULTS = {
    Result.WON: pgettext("a bot's game", "won"),
    Result.LOST: pgettext("a bot's game", "lost"),
    Result.DRAWN: pgettext("a bot's game", "drawn"),
    Result.FORFEITED: pgettext("a bot's game", "lost by an error"),
}


def game_title(number: int, result: Result) -> Words:
    """A game's number, counted from 0, and its result, as a child reads them."""
    return _("Game {number}: {result}", number=number + 1, result=RESULTS[result])


class GameViewer:
    """Shows each decision of the bot's, and then the game's end.

    ``earlier`` is the same game as the bot played it before its last change. With ``can_enlarge``,
    a button asks the book's styles to give the editor's room to the board.
    """

    def __init__(
        self,
        played: PlayedGame,
        earlier: PlayedGame | None,
        number: int,
        rival: Words,
        can_enlarge: bool,
    ) -> None:
        self._is_large = False if can_enlarge else None
        self._played, self._earlier, self._number, self._rival = played, earlier, number, rival
        self._session = GameSession(played.record)
        self._game = self._session.game
        self._field, self._coach = self._game.playfield(), self._game.coach()
        self._story = Story(self._game)
        self._evaluations: dict[int, Evaluation] = {}
        self._is_searching = False
        self._parting = played.parting_from(earlier) if earlier else None
        # A decision at which the bot broke is itself the end.
        is_cut_short = played.result is Result.FORFEITED and bool(played.decisions)
        self._last = len(played.decisions) - is_cut_short
        self._remark: Words = ""
        self._step = 0
        if played.result in (Result.DRAWN, Result.FORFEITED):
            self._step = self._last
        if self._parting is not None and not is_cut_short:
            self._step = self._parting
        elif earlier and self._parting is None and earlier.result is played.result:
            self._remark = _("Your change made no difference to this game.")

    def frame(self) -> Frame:
        step, count = self._step, self._count_at(self._step)
        decision = self._decision(step)
        scene = self._field.draw(self._session.state_after(count), self._session.past(count))
        is_end = step == self._last
        said, tone = self._ending() if is_end else (self._told(step), Tone.PLAIN)
        line = decision.line if decision else None
        if not is_end:
            scene = self._with_moves(scene, step)
        elif self._played.result is Result.FORFEITED and self._played.problem:
            line = self._played.problem.line
        if self._is_searching:
            said = _("The coach is going through the game…")
        return Frame(
            self._goal(),
            with_line_lit(scene, line),
            joined([self._remark, said]),
            tone,
            blocks=(*self._controls(), *self._details()),
            busy=self._is_searching,
        )

    def handle(self, given: Input) -> Frame:
        before = self._step
        if isinstance(given, Tick):
            if self._is_searching:
                self._search_on()
            return self.frame()
        if given == Press(_LARGE.key) and self._is_large is not None:
            self._is_large = not self._is_large
            return self.frame()
        self._remark, self._is_searching = "", given == Press("bench:costliest")
        match given:
            case Press("bench:back"):
                self._step -= 1
            case Press("bench:next"):
                self._step += 1
            case Press("bench:parting") if self._parting is not None:
                self._step = self._parting
            case Slide("bench:step", value):
                self._step = value
        self._step = min(max(self._step, 0), self._last)
        if given != Press("bench:next") or self._step == before:
            return self.frame()
        begin, end = self._count_at(before), self._count_at(self._step)
        beats = self._field.acted_out(self._session.moves[begin:end], self._session.past(begin))
        return replace(self.frame(), beats=beats)

    def _decision(self, step: int) -> Decision | None:
        return self._played.decisions[step] if step < len(self._played.decisions) else None

    def _count_at(self, step: int) -> int:
        decision = self._decision(step)
        return decision.played if decision else len(self._session.moves)

    def _evaluation(self, step: int) -> Evaluation:
        if step not in self._evaluations:
            decision = self._played.decisions[step]
            moves = self._session.moves[decision.played : decision.played + len(decision.plan)]
            self._evaluations[step] = self._coach.weigh(moves)
        return self._evaluations[step]

    def _search_on(self) -> None:
        """Weigh one more decision or, once all are weighed, go to the costliest."""
        steps = range(self._last)
        if (step := next((at for at in steps if at not in self._evaluations), None)) is not None:
            self._evaluation(step)
            return
        self._is_searching = False
        worst = max(steps, key=lambda at: self._evaluations[at].regret, default=None)
        if worst is None or self._evaluations[worst].regret < LEAST_REGRET:
            self._remark = _("The coach finds no costly move in this game.")
        else:
            self._step, self._remark = worst, _("This move cost the most.")

    def _goal(self) -> Words:
        title = game_title(self._number, self._played.result)
        if self._earlier and self._earlier.result is not self._played.result:
            was = RESULTS[self._earlier.result]
            title = _("{game} (before your change: {result})", game=title, result=was)
        side = self._game.side_name(self._played.side)
        return _("{game}. Your bot is {side}.", game=title, side=side)

    def _told(self, step: int) -> Words:
        decision = self._played.decisions[step]
        said = [_("Line {line} returned {move}.", line=decision.line, move=decision.returned)]
        if self._earlier and step == self._parting:
            if was := self._earlier.decisions[step].returned:
                said.append(_("Before your change, it was {move}.", move=was))
            else:
                said.append(_("Before your change, the bot broke here."))
        return joined([*said, self._coach_says(step)])

    def _coach_says(self, step: int) -> Words:
        evaluation = self._evaluation(step)
        state = self._session.state_after(self._count_at(step))
        if evaluation.regret < LEAST_REGRET:
            return _("The coach sees no clearly better move.")
        best, coach = evaluation.best, self._coach
        advice = _("The coach says: {advice}", advice=coach.advised(state, best))
        if (curve := evaluation.calibration) is None:
            return joined([advice, coach.reason(best)])
        chances = _(
            "With good play, the chance to win is then about {best}, not {taken}.",
            best=percent(curve.chance(best.value)),
            taken=percent(curve.chance(evaluation.taken)),
        )
        return joined([advice, coach.reason(best), chances])

    def _with_moves(self, scene: Scene, step: int) -> Scene:
        """The scene with the bot's move drawn on it and, if that is clearly better, the coach's."""
        decision, evaluation = self._played.decisions[step], self._evaluation(step)
        for move in self._session.moves[decision.played :][: len(decision.plan)]:
            scene = self._field.point_out(scene, move.before, move.action, MarkStyle.CHOSEN)
        if evaluation.regret < LEAST_REGRET:
            return scene
        state = self._session.state_after(decision.played)
        return self._coach.pointed(scene, state, evaluation.best)

    def _ending(self) -> tuple[Words, Tone]:
        played = self._played
        if played.problem and played.result is Result.FORFEITED:
            return played.problem.sentence, Tone.WRONG
        if played.problem:
            said = _("The other bot broke, so yours wins. Its mistake: {mistake}")
            return said.with_values(mistake=played.problem.sentence), Tone.HINT
        if played.result is Result.DRAWN:
            return joined(why_drawn(played, self._rival)), Tone.HINT
        score = self._game.score(played.record.state)
        if played.result is Result.WON:
            return joined([_("Your bot won!"), score]), Tone.GOOD
        return joined([_("The winner: {who}!", who=self._rival), score]), Tone.PLAIN

    def _controls(self) -> tuple[Block, ...]:
        step, last = self._step, self._last
        place = _("{number} of {total}", number=step + 1, total=last + 1)
        row = [
            Button("bench:back", _("A step back"), icons.LEFT, True, step > 0),
            Button("bench:next", _("Next step"), icons.RIGHT, True, step < last, primary=True),
            Button("bench:costliest", _("Costliest move"), icons.HINT, enabled=last > 0),
        ]
        if self._parting is not None:
            row.append(Button("bench:parting", _("First difference"), icons.FLAG, True))
        if self._is_large is not None:
            row.append(replace(_LARGE, pressed=self._is_large))
        row.append(replace(ALL_GAMES, icon_only=True))
        return Slider("bench:step", _("Step"), step, 0, last, place), Buttons(tuple(row))

    def _details(self) -> Iterator[Block]:
        """What the bot saw and printed or, where it was not asked, how the game ended."""
        decision = self._decision(self._step)
        if decision is None and self._played.record.state.decider and not self._played.problem:
            title = _("None of this changed in the last turns:")
            yield Note(joined([title, *lasting_facts(self._played)], "\n"), code=True)
            return
        if decision is None:
            yield self._story.log(self._session.moves)
            return
        lines: list[Words] = [f"{asked} → {answer}" for asked, answer in decision.seen.items()]
        if len(lines) >= MOST_NOTED:
            lines.append("…")
        lines = [_("Your bot saw:"), *lines] if lines else [_("Your bot looked at nothing.")]
        if decision.printed:
            lines = [_("It printed:"), decision.printed, *lines]
        yield Note(joined(lines, "\n"), code=True)
