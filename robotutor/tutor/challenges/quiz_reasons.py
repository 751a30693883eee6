"""Why an option of a quiz is wrong, where that needs no knowledge of the game."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from robotutor.i18n import Words, _, joined
from robotutor.picture.charts import percent
from robotutor.picture.marks import tag, with_pieces
from robotutor.picture.palette import GOOD
from robotutor.picture.scene import Beat, MarkStyle, Scene
from robotutor.rule import RuleId
from robotutor.tutor.challenges.attempt import Reaction
from robotutor.tutor.challenges.challenge import Challenge
from robotutor.tutor.challenges.reason import Reason
from robotutor.tutor.challenges.turn import Turn

_LABEL_TOP = 20


@dataclass(frozen=True)
class _AboutChallenge(Reason):
    """A reason about the main rule that its challenge teaches."""

    challenge: Challenge

    @property
    def rule(self) -> RuleId:
        return self.challenge.teaches[0]


@dataclass(frozen=True)
class PlayedOut(_AboutChallenge):
    """The question's script is played, and ends with the ``right`` answer and not the child's."""

    played: Reaction
    right: Words
    wrong: Words

    def sentence(self) -> Words:
        so = _("So the answer is “{right}”, not “{wrong}”.", right=self.right, wrong=self.wrong)
        return joined([self.played.message, self.challenge.because, so])

    def drawn(self, scene: Scene) -> Scene:
        return self.played.scene or scene

    def beats(self) -> tuple[Beat, ...]:
        return self.played.beats


@dataclass(frozen=True)
class Chances(_AboutChallenge):
    """The chance of each choice, side by side. The quiz draws them in a chart of their own."""

    chances: tuple[tuple[Words, Fraction], ...]

    def sentence(self) -> Words:
        if len({chance for _label, chance in self.chances}) == 1:
            same = percent(self.chances[0][1])
            return _("Whichever you pick, the chance is the same: {chance}.", chance=same)
        first = _("If you pick “{choice}”, the chance is {chance}.")
        other = _("With “{choice}”, it's {chance}.")
        return joined(
            (other if index else first).with_values(choice=label, chance=percent(chance))
            for index, (label, chance) in enumerate(self.chances)
        )


@dataclass(frozen=True)
class Verdict(_AboutChallenge):
    """The rules' own refusal of a scripted turn, or else that they allow all of it."""

    turn: Turn

    @property
    def rule(self) -> RuleId:
        return self.turn.refusal.rule if self.turn.refusal else super().rule

    def sentence(self) -> Words:
        if self.turn.refusal:
            return self.turn.refusal.message
        return joined([_("The rules allow this."), self.challenge.because])

    def drawn(self, scene: Scene) -> Scene:
        if self.turn.refusal:
            return self.turn.outcome()
        label = tag(_("Legal"), scene.width / 2, _LABEL_TOP, GOOD, key="allowed")
        return with_pieces(self.turn.pointed_out(MarkStyle.RIGHT), label)

    def beats(self) -> tuple[Beat, ...]:
        return self.turn.acted_out()


@dataclass(frozen=True)
class OtherRule(Verdict):
    """The rule that the child ``named`` does not decide the turn."""

    named: RuleId

    def sentence(self) -> Words:
        title = self.challenge.game.rule_words[self.named].title
        if self.turn.refusal:
            said = _("This turn doesn't break the rule “{title}”.", title=title)
            return joined([said, self.turn.refusal.message])
        said = _("The rule “{title}” is about something else.", title=title)
        return joined([said, self.challenge.because])


@dataclass(frozen=True)
class NotTheMistake(_AboutChallenge):
    """The turn's action at ``index`` is not the first that breaks a rule."""

    turn: Turn
    index: int

    @property
    def is_too_late(self) -> bool:
        return self.index > len(self.turn.legal_moves)

    def sentence(self) -> Words:
        if self.is_too_late:
            return _("A rule was already broken before that one.")
        return _("That one is fine. The mistake comes later.")

    def drawn(self, scene: Scene) -> Scene:
        if self.is_too_late:
            return self.turn.outcome()
        return self.turn.at(self.index, MarkStyle.HINT)
