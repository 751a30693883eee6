"""The presenter that all kinds of challenge share."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING
from zlib import crc32

from robotutor.errors import InputError
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.picture.marks import marked
from robotutor.picture.scene import Mark, MarkStyle
from robotutor.tutor.celebration import Celebration
from robotutor.tutor.challenges.attempt import Attempt, Reaction
from robotutor.tutor.challenges.effort import LAST_HINT, PUZZLE_IS_NEW, Effort
from robotutor.tutor.frame import Button, Buttons, Frame, Tone
from robotutor.tutor.inputs import Input, Press, Tap, Tick
from robotutor.tutor.prizes import PrizeNews
from robotutor.tutor.progress import Tracker
from robotutor.tutor.rolling import DIE, ROLL, DiceSetting
from robotutor.tutor.work import Work, at_once, one_piece

if TYPE_CHECKING:
    from robotutor.tutor.challenges.challenge import Challenge


class ChallengePresenter:
    """Runs any challenge, and adds undo, hints, stars and a draft that survives a reload."""

    def __init__(
        self, challenge: Challenge, lesson_id: str, tracker: Tracker, dice: DiceSetting
    ) -> None:
        self.challenge = challenge
        self.lesson_id = lesson_id
        self.tracker = tracker
        self.position_mark = crc32(f"{challenge.position}\n{challenge.opening}".encode())
        self.dice = dice
        self.effort, self.attempt = Effort(), self._new_attempt()
        self.reaction = Reaction()
        self.work: Work[Reaction] | None = None
        self._last_input: Input | None = None
        self._celebration = Celebration()
        self._prizes = PrizeNews(challenge.game, tracker, lesson_id)
        try:
            if draft := tracker.draft(lesson_id):
                self._resume(draft)
        except InputError as error:
            self.explain_fresh_start(error.message)

    def explain_fresh_start(self, reason: Words) -> None:
        """Say, until the next input, why the child's last try is not on the board."""
        stars = _("You keep your stars.") if self.tracker.stars(self.lesson_id) else ""
        self.reaction = Reaction(joined([reason, stars, self.attempt.prompt()]), Tone.HINT)

    def _resume(self, draft: str) -> None:
        """Go on with the try in a draft. Raises InputError if it is damaged or no longer fits."""
        effort, choices = Effort.from_draft(draft, self.position_mark)
        attempt = self._attempt_after(choices)
        if len(attempt.choices()) != len(choices):
            raise InputError(PUZZLE_IS_NEW)
        self.effort, self.attempt = effort, attempt

    def frame(self) -> Frame:
        attempt, reaction = self.attempt, self.reaction
        return Frame(
            goal=self.challenge.goal,
            scene=reaction.scene or attempt.scene(),
            message=reaction.message or attempt.prompt(),
            tone=reaction.tone,
            rule=reaction.rule,
            blocks=(*attempt.blocks(), *self._die(), self._tools()),
            stars=self.tracker.stars(self.lesson_id),
            solved=attempt.solved,
            busy=self.work is not None,
            warning=self.tracker.warning,
        )

    def handle(self, given: Input) -> Frame:
        return self._celebration.added_to(self._prizes.added_to(self._answer(given)))

    def _answer(self, given: Input) -> Frame:
        before = self.effort, self.attempt.choices()
        if isinstance(given, Tick):
            self._work_on()
            return self.frame()
        if self.attempt.solved and given not in (Press("undo"), Press("restart")):
            return self.frame()
        self.work = None
        self.reaction, self._last_input = self._react(given), given
        beats = self.reaction.beats
        self._work_on()
        now = self.effort, self.attempt.choices()
        if now != before and not self.attempt.solved:
            self.tracker.keep_draft(self.lesson_id, self.effort.draft(now[1], self.position_mark))
        return replace(self.frame(), beats=beats)

    def _react(self, given: Input) -> Reaction:
        match given:
            case Press("undo"):
                return self._go_back_to(self.attempt.choices()[:-1])
            case Press("restart"):
                if self.attempt.solved:
                    self.effort = Effort()
                return self._go_back_to([])
            case Press("hint"):
                self.effort = self.effort.with_hint()
                self.work = self._hint(self.effort.hints)
                return Reaction(_("Let me think…"), Tone.HINT)
            case Press("cancel"):
                return Reaction()
        if self.dice.switched_by(given):
            self.attempt.taps_dice, given = not self.dice.is_automatic, ROLL
        reaction = self.attempt.take(given)
        self.work = reaction.later
        if reaction.mistake and not self._is_same_slip(given, reaction):
            self.effort = self.effort.with_mistake()
            belief = reaction.misreading.name if reaction.misreading else None
            rule = reaction.missed_rule or reaction.rule or self.challenge.teaches[0]
            self.tracker.slip(self.lesson_id, rule, belief)
        return self._finish(reaction) if self.attempt.solved else reaction

    def _is_same_slip(self, given: Input, reaction: Reaction) -> bool:
        """Whether the child has only tapped the same wrong thing again, which counts once."""
        last = self._last_input
        if isinstance(given, Tap) and isinstance(last, Tap):
            return given.spot == last.spot and reaction.message == self.reaction.message
        return given == last and self.reaction.mistake

    def _work_on(self) -> None:
        if self.work and (done := one_piece(self.work)):
            self.work, self.reaction = None, done.result

    def _go_back_to(self, choices: list[str]) -> Reaction:
        self.attempt = self._attempt_after(choices)
        return Reaction()

    def _new_attempt(self) -> Attempt:
        attempt = self.challenge.attempt()
        attempt.taps_dice = not self.dice.is_automatic
        return attempt

    def _attempt_after(self, choices: list[str]) -> Attempt:
        attempt = self._new_attempt()
        try:
            for choice in choices:
                attempt.repeat(choice)
        except InputError:  # a draft from a book in which this challenge was different
            return self._new_attempt()
        return self._new_attempt() if attempt.solved else attempt

    def _hint(self, level: int) -> Work[Reaction]:
        challenge = self.challenge
        if level == LAST_HINT:
            return self.attempt.next_step()
        if level == 1:
            return at_once(self.attempt.first_hint())
        lit = [Mark(place, MarkStyle.HINT) for place in challenge.look_at.split()]
        return at_once(Reaction(challenge.look, Tone.HINT, scene=marked(self.attempt.scene(), lit)))

    def _finish(self, reaction: Reaction) -> Reaction:
        # The sure stars are kept at once; the one for par follows when the solver has looked.
        self.tracker.finish(self.lesson_id, self.effort.stars(True), self.challenge.teaches)
        said = joined([_("Well done!"), reaction.message, self.challenge.because])
        praise = replace(reaction, message=said, tone=Tone.GOOD)
        self.work = self._count_stars(praise)
        return praise

    def _count_stars(self, praise: Reaction) -> Work[Reaction]:
        above_par = yield from self.attempt.above_par()
        self.tracker.award(self.lesson_id, self.effort.stars(above_par))
        advice: Words = ""
        if above_par:
            advice = _("There's a shorter way. Can you find it?")
        elif self.tracker.stars(self.lesson_id) < Effort().stars(above_par):
            advice = _("Want three stars? Start again, with no mistakes and two hints at most.")
        return replace(praise, message=joined([praise.message, advice]))

    def _die(self) -> tuple[Buttons, ...]:
        """The die while it waits, and the switch wherever it could be turned on or off."""
        if self.attempt.waits_for_throw:
            return (Buttons((DIE, self.dice.button)),)
        can_turn_off = self.attempt.has_dice and self.dice.is_automatic and not self.attempt.solved
        return (Buttons((self.dice.button,)),) if can_turn_off else ()

    def _tools(self) -> Buttons:
        solved, begun = self.attempt.solved, bool(self.attempt.choices())
        hints = (_("Hint"), _("Another hint"), _("Show the next step"))
        hint = Button("hint", hints[min(self.effort.hints, 2)], icons.HINT, enabled=not solved)
        if self.work is not None and not solved:
            hint = Button("cancel", _("Stop thinking"), icons.CROSS)
        return Buttons(
            (
                Button("undo", _("Undo"), icons.UNDO, enabled=begun),
                Button("restart", _("Start again"), icons.RESTART),
                hint,
            )
        )
