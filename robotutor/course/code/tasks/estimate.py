"""The dice lab's tasks: many tries of a set experiment, or of the child's own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise, permutations
from math import sqrt
from typing import Any

from robotutor.charts import averages
from robotutor.course.code.tasks.draws import Draws, recorded_draws
from robotutor.course.code.tasks.experiment import Experiment, Rule, Tries, matched_tries
from robotutor.course.code.tasks.results import growing_line, results_in
from robotutor.course.code.tasks.rolled_dice import Column, RolledDice
from robotutor.i18n import Message, Words, _, joined
from robotutor.picture import charts
from robotutor.runner import limits
from robotutor.runner.program import Program
from robotutor.tutor.exercises.report import Playback, Verdict

FEW_TRIES = 10_000
TRIES = 100_000
# The average of TRIES has a standard error of 0.0025 at most in these exercises, and the share of
# one result has less, so a right answer misses by this much less than once in a hundred million
# runs.
NEAR_ENOUGH = 0.015
LONGEST_PATTERN = 216  # tries: all the throws of three dice
LEAST_CHANGE = 0.1  # of tries that differ from the one before; even sixes do so in 0.28 of them
SECONDS = 2 * limits.SECONDS  # noting each roll slows a plain loop down
LEAST_MISCOUNT = 0.05  # of the tries; right code may throw a few of its rolls away

_UNANSWERED = _(
    "You rolled enough, but most of the rolls have no answer in {name}. Each one "
    "needs its own answer, even if that is False."
)


@dataclass(frozen=True)
class Estimate:
    """The task of making ``tries`` tries of an experiment, or more.

    The code must leave one result for each try in the variable ``name``. Each is judged by its own
    dice, if those can be found. In any case each result must come up as often as it should.
    ``mix_ups`` are the rules that known mistakes follow, each with what to say about it.
    ``fault_in_variables`` may still object to code whose results are right.
    """

    name: str
    experiment: Experiment
    title: Words
    because: Words
    mix_ups: Mapping[Rule, Message] = field(default_factory=dict)
    tries: int = TRIES
    fault_in_variables: Callable[[Mapping[str, Any]], Words] = lambda _variables: ""

    def judge(self, program: Program) -> Verdict:
        with recorded_draws(program.parsed()) as draws:
            variables = program.run({})
        results = results_in(variables, self.name)
        if isinstance(results, Message):
            return Verdict(False, results)
        program.replay = averages(results)
        count, average = program.replay[-1]
        if count < self.tries:
            if len(set(results)) == 1 and any(len(each.numbers) >= self.tries for each in draws):
                return Verdict(False, _UNANSWERED.with_values(name=self.name))
            return Verdict(False, _too_few(count, self.tries))
        rolled = RolledDice(draws, variables, count)
        tries = matched_tries(self.experiment, results, rolled)
        if (not tries or tries.wrong) and (fault := self._miscount(results, draws)):
            return Verdict(False, fault)
        settles = _settles(average)
        looks_right = self._is_near(average, self.experiment.exact)
        if tries and (fault := self._fault_in(tries)):
            is_on_the_line = abs(average - self.experiment.exact) <= NEAR_ENOUGH
            hidden = _("Your line looks right, but a mistake is hiding in the code!")
            return Verdict(False, joined([hidden if is_on_the_line else settles, fault]))
        if not looks_right:
            said = _("Can you get it to settle on the dashed line?")
            return Verdict(False, joined([settles, said]))
        fault = self._fault_in_shares(results)
        if not fault and not tries and _goes_round(results):
            fault = _("But your answers repeat in a pattern, and dice don't. Ask about the rolls!")
        if not fault and not tries and self._is_made_up(results, rolled.columns):
            fault = _("But your answers come in long runs, and dice don't. Ask about the rolls!")
        fault = fault or self.fault_in_variables(variables)
        return Verdict(not fault, joined([settles, fault or self.because]))

    def _miscount(self, results: Sequence[float], draws: Sequence[Draws]) -> Words:
        """What to say if only the number of False answers is wrong, as when an else is left out."""
        dice = [each.numbers for each in draws if len(each.numbers) >= self.tries]
        if len(dice) != len(self.experiment.dice) or len(set(map(len, dice))) > 1:
            return ""
        made, answers = len(dice[0]), len(results)
        if abs(answers - made) <= LEAST_MISCOUNT * made:
            return ""
        if sum(results) not in {sum(map(self.experiment.rule, *way)) for way in permutations(dice)}:
            return ""
        if answers < made / 2:
            return _UNANSWERED.with_values(name=self.name)
        said = _("Tries: {tries}. Answers in {name}: {answers}. Each try needs exactly one answer.")
        return said.with_values(tries=made, name=self.name, answers=answers)

    def _fault_in(self, tries: Tries) -> Words:
        """What is wrong with these tries, or "" if nothing is."""
        if not tries.wrong:
            return tries.faulty_die
        known = (why for rule, why in self.mix_ups.items() if not tries.against(rule))
        parts = [tries.faulty_die, next(known, ""), tries.example()]
        return joined(parts) if any(parts) else _("Can you get it to settle on the dashed line?")

    def _fault_in_shares(self, results: Sequence[float]) -> Words:
        """A result that comes up too often or too seldom, in words; or "" if none does."""
        counts, chances = Counter(results), self.experiment.chances
        for result in counts:
            if result not in chances:
                return _("But one try gives {result}, and that can't happen.", result=str(result))
        for result, chance in chances.items():
            if not self._is_near(counts[result] / len(results), chance):
                return _(
                    "But {result} comes up in {share} of your tries, and it should be {chance}.",
                    result=str(result),
                    share=charts.percent(counts[result] / len(results)),
                    chance=charts.percent(float(chance)),
                )
        return ""

    def _is_made_up(self, results: Sequence[float], columns: Sequence[Column]) -> bool:
        """Whether the results hardly ever change, and are not those of the dice, sorted."""
        if sum(one != after for one, after in pairwise(results)) > LEAST_CHANGE * len(results):
            return False
        counts, dice = Counter(results), len(self.experiment.dice)
        for order in permutations(columns[: dice + 2], dice):
            rolled: Counter[float] = Counter()
            for throw, times in Counter(zip(*order, strict=True)).items():
                rolled[self.experiment.rule(*throw)] += times
            if rolled == counts:
                return False
        return True

    def _is_near(self, found: float, exact: Fraction) -> bool:
        return abs(found - exact) <= NEAR_ENOUGH * sqrt(TRIES / self.tries)

    def show(self, replay: Any) -> Playback:
        return growing_line(replay, self.title, self.experiment.exact)


@dataclass(frozen=True)
class OwnExperiment:
    """The task of leaving the results of any experiment in the variable ``name``."""

    name: str

    def judge(self, program: Program) -> Verdict:
        results = results_in(program.run({}), self.name)
        if isinstance(results, Message):
            return Verdict(False, results)
        program.replay = averages(results)
        count, average = program.replay[-1]
        if count < FEW_TRIES:
            return Verdict(False, _too_few(count, FEW_TRIES))
        if len(set(results)) == 1:
            said = _("Every try gives {result}. Ask something that the dice can change!")
            return Verdict(False, said.with_values(result=str(results[0])))
        return Verdict(True, joined([_settles(average), _("Was your guess close?")]))

    def show(self, replay: Any) -> Playback:
        return growing_line(replay, _("Your experiment"))


def _goes_round(results: Sequence[float]) -> bool:
    """Whether the results are one short pattern, over and over."""
    return any(
        all(results[at] == results[at - length] for at in range(length, len(results)))
        for length in range(1, LONGEST_PATTERN + 1)
    )


def _too_few(tries: int, enough: int) -> Message:
    said = _("The line is still wobbly, because {tries} is too few. Try {enough}!")
    return said.with_values(tries=tries, enough=str(enough))  # as it is typed, with no comma


def _settles(average: float) -> Message:
    return _("Your line settles on {average}.", average=round(average, 2))
