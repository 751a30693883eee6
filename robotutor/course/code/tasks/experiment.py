"""An experiment with dice, and the comparison of a child's tries with it, one by one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations, permutations, product

from robotutor.course.code.tasks.rolled_dice import NOT_ROLLED, Column, RolledDice, faces_of
from robotutor.dice import FACES
from robotutor.i18n import Words, _, joined

FIRST_LOOK = 2000  # tries: enough to see each throw of three dice several times

Throw = tuple[int, ...]
Rule = Callable[..., int]  # from the dice of one try to its result


@dataclass(frozen=True)
class Experiment:
    """What one try is: its ``dice``, named as in the starter, and the ``rule`` for its result.

    ``tell`` takes the dice too, and says what they mean; or "" for a try that would make a bad
    example. With ``is_ordered`` it says which die is which.
    """

    dice: tuple[str, ...]
    rule: Rule
    tell: Callable[..., Words]
    is_ordered: bool = False

    @cached_property
    def chances(self) -> dict[int, Fraction]:
        """The exact chance of each result."""
        throws = list(product(FACES, repeat=len(self.dice)))
        counts = Counter(self.rule(*throw) for throw in throws)
        return {result: Fraction(count, len(throws)) for result, count in counts.items()}

    @property
    def exact(self) -> Fraction:
        """The exact average of the results."""
        return sum((result * chance for result, chance in self.chances.items()), Fraction())


@dataclass(frozen=True)
class Tries:
    """A child's results beside the dice that decided them, in the experiment's order.

    ``is_guess`` says that the code's names do not show which die is which.
    """

    experiment: Experiment
    columns: tuple[Column, ...]
    results: Sequence[float]
    is_guess: bool

    @cached_property
    def answers(self) -> dict[Throw, float]:
        """What the code says for each throw."""
        return dict(zip(zip(*self.columns, strict=True), self.results, strict=True))

    def against(self, rule: Rule) -> set[Throw]:
        """The throws for which the code and this rule disagree, or would on a die not rolled."""
        return {
            throw
            for throw, said in self.answers.items()
            for whole in product(*(FACES if face == NOT_ROLLED else [face] for face in throw))
            if said != rule(*whole)
        }

    @cached_property
    def wrong(self) -> set[Throw]:
        """The throws that the code gets wrong."""
        return self.against(self.experiment.rule)

    @cached_property
    def faulty_die(self) -> Words:
        """What is wrong with the faces of one of the dice, or ""."""
        for faces in filter(None, map(faces_of, self.columns)):
            if extra := set(faces) - set(FACES):
                return _("Your die can roll {face}, but a real die can't.", face=max(extra))
            if missing := set(FACES) - set(faces):
                return _("Your die never rolls a {face}.", face=max(missing))
        return ""

    def example(self) -> Words:
        """The story of the first try that goes wrong, or "" if there is none to tell."""
        experiment = self.experiment
        throws = {each for each in self.wrong if set(each) <= set(FACES) and experiment.tell(*each)}
        caution: Words = ""
        if self.is_guess and experiment.is_ordered:
            if alike := {throw for throw in throws if len(set(throw)) == 1}:
                throws = alike  # these are told truly whichever die is which
            else:
                caution = _("I had to guess which of your dice is which.")
        throws = throws or {each for each in self.wrong if NOT_ROLLED in each}
        for index, throw in enumerate(zip(*self.columns, strict=True)):
            if throw in throws:
                look = _("Look at try number {number}.", number=index + 1)
                return joined([caution, look, self._story_of(throw)])
        return ""

    def _story_of(self, throw: Throw) -> Words:
        said = str(self.answers[throw])
        if NOT_ROLLED in throw:
            return _(
                "Your code goes only by {faces} there, and says {said}. That isn't always right.",
                faces=", ".join(str(face) for face in throw if face != NOT_ROLLED),
                said=said,
            )
        ending = _(
            "So the answer is {right}, but your code says {said}.",
            right=str(self.experiment.rule(*throw)),
            said=said,
        )
        return joined([self.experiment.tell(*throw), ending])


def matched_tries(
    experiment: Experiment, results: Sequence[float], rolled: RolledDice
) -> Tries | None:
    """The reading of the code's dice that is kindest to it, or None if they cannot be matched.

    Dice are matched only if they alone decide the results: the same throw always gives the same
    one. So code that rolls in some way of its own is never blamed for dice that it did not use.
    """
    named = [rolled.named(name) for name in experiment.dice]
    steady = _fewest_deciding(rolled.columns, results, len(named))
    choices = [_with_unused(deciding, rolled.columns, named) for deciding in steady]
    readings = []
    for dice in choices or _with_occasional(rolled, results, len(named)):
        is_guess = sum(column not in named for column in dice) > 1
        for order in permutations(dice, len(named)):
            if all(own == its or its not in dice for own, its in zip(order, named, strict=True)):
                readings.append(Tries(experiment, order, results, is_guess))
    return min(readings, key=lambda each: (len(each.wrong), bool(each.faulty_die)), default=None)


def _with_occasional(
    rolled: RolledDice, results: Sequence[float], count: int
) -> Iterator[tuple[Column, ...]]:
    """The sets of true dice that decide the results, where some are not rolled in every try.

    The dice before such a one must decide whether it is rolled, or a die is missing from the set.
    """
    steady = [column for column in rolled.columns if faces_of(column) == list(FACES)]
    for dice in combinations([*steady, *rolled.occasional], count):
        if _decide(dice, results) and all(
            _decide(dice[:place], [face == NOT_ROLLED for face in die])
            for place, die in enumerate(dice)
            if NOT_ROLLED in die
        ):
            yield dice


def _fewest_deciding(
    columns: Sequence[Column], results: Sequence[float], most: int
) -> Iterator[tuple[Column, ...]]:
    for count in range(most + 1):
        if found := [dice for dice in combinations(columns, count) if _decide(dice, results)]:
            yield from found
            return


def _decide(dice: Sequence[Column], results: Sequence[float]) -> bool:
    seen: dict[Throw, float] = {}
    for index, result in enumerate(results[:FIRST_LOOK]):  # most choices fail within a few tries
        if seen.setdefault(tuple(die[index] for die in dice), result) != result:
            return False
    different = set(zip(*dice, results, strict=True))
    return len(different) == len({each[:-1] for each in different})


def _with_unused(
    deciding: Sequence[Column], columns: Sequence[Column], named: Sequence[Column]
) -> Sequence[Column]:
    """The deciding dice and those that the code ignores: NOT_ROLLED, unless it is plain which."""
    if len(deciding) == len(named):
        return deciding
    if set(deciding) <= set(named) <= set(columns):
        return list(dict.fromkeys(named))
    if len(columns) == len(named):
        return columns
    if deciding and all(faces_of(column) == list(FACES) for column in deciding):
        ignored = bytes([NOT_ROLLED]) * len(deciding[0])
        return [*deciding, *[ignored] * (len(named) - len(deciding))]
    return deciding
