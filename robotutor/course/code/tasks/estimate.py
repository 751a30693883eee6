"""The dice lab's task: make many tries whose average settles on an exact answer."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from robotutor.charts import averages
from robotutor.i18n import Message, Words, _, joined
from robotutor.picture import charts
from robotutor.picture.scene import Beat, Scene
from robotutor.runner.program import Program
from robotutor.tutor.exercises.report import Playback, Verdict

TRIES = 100_000
# The average of TRIES has a standard error of 0.0025 at most in these exercises, so a right
# answer misses by this much less than once in a hundred million runs.
NEAR_ENOUGH = 0.015
GROWING_STEPS = 8


@dataclass(frozen=True)
class Estimate:
    """The task of estimating the value ``exact`` from many random tries.

    The code must leave one result for each try in the variable ``name``. ``mix_ups`` are the
    averages to which known mistakes lead, each with what to say about it.
    """

    name: str
    exact: Fraction
    title: Words
    because: Words
    mix_ups: Mapping[Fraction, Message] = field(default_factory=dict)

    def judge(self, program: Program) -> Verdict:
        results = program.run({}).get(self.name)
        if not isinstance(results, Collection) or isinstance(results, str):
            said = _("Put the results in the variable {name}, one for each try.", name=self.name)
            return Verdict(False, said)
        program.replay = averages(results)
        tries, average = program.replay[-1]
        if tries < TRIES:
            said = _(
                "The line is still wobbly, because {tries} is too few. Try 100000!", tries=tries
            )
            return Verdict(False, said)
        settles = _("Your line settles on {average}.", average=round(average, 2))
        if abs(average - self.exact) <= NEAR_ENOUGH:
            return Verdict(True, joined([settles, self.because]))
        near = (why for at, why in self.mix_ups.items() if abs(average - at) <= NEAR_ENOUGH)
        otherwise = _("Can you get it to settle on the dashed line?")
        return Verdict(False, joined([settles, next(near, otherwise)]))

    def show(self, replay: Any) -> Playback:
        points = [(float(tries), float(average)) for tries, average in replay or ()]
        ends = [len(points) * step // GROWING_STEPS for step in range(1, GROWING_STEPS)]
        beats = tuple(Beat(self._chart(points[:end])) for end in ends if end)
        return Playback(self._chart(points), beats)

    def _chart(self, points: Sequence[tuple[float, float]]) -> Scene:
        exact = self.exact if points else None  # until the first run, the child may guess
        return charts.lines({"": points}, self.title, exact=exact, log_x=True)
