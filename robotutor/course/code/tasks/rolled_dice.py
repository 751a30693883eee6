"""Finding the dice that a child's code rolled, so that each try can be judged by its own."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, compress
from math import sqrt
from typing import Any

from robotutor.course.code.tasks.draws import Draws, as_bytes
from robotutor.dice import FACES

MOST_A_TRY = 8  # dice that one call, or one variable, may hold for each try
MOST_COLUMNS = 24
MOST_OCCASIONAL = 4  # places in the code that roll in only some tries
LOWEST_FACES, HIGHEST_FACES = range(6), range(4, 9)  # of something that was meant as a die
FAIR_WITHIN = 3  # over the root of the tries: seven standard errors of a face's share, or more
NOT_ROLLED = 255

# What one die showed in each try, a byte for each.
Column = bytes


@dataclass(frozen=True)
class RolledDice:
    """All that may be the dice of so many ``tries``, among what the code drew or kept."""

    draws: Sequence[Draws]
    variables: Mapping[str, Any]
    tries: int

    @cached_property
    def columns(self) -> list[Column]:
        """Every different way to read one die for each try."""
        rows = dict.fromkeys([*self._kept.values(), *(bytes(each.numbers) for each in self.draws)])
        found = dict.fromkeys(column for row in rows for column in _cut(row, self.tries))
        return [column for column in found if _is_die(column)][:MOST_COLUMNS]

    @cached_property
    def occasional(self) -> list[Column]:
        """The dice that were rolled in only some tries. In the others they are NOT_ROLLED."""
        found = [column for _name, column in self._spread]
        # An if and its else may each roll what is really the same die.
        both = (_merged(*pair) for pair in combinations(found, 2))
        return list(dict.fromkeys([*found, *filter(None, both)]))

    def named(self, name: str) -> Column:
        """The die that the code calls by this name. It is empty if there is none."""
        drawn = [(each.name, bytes(each.numbers)) for each in self.draws]
        for its_name, column in (name, self._kept.get(name, b"")), *drawn, *self._spread:
            if its_name == name and len(column) == self.tries:
                return column
        return b""

    @cached_property
    def _kept(self) -> dict[str, bytes]:
        return {name: as_bytes(value) for name, value in self.variables.items()}

    @cached_property
    def _spread(self) -> list[tuple[str, Column]]:
        """Each short row of rolls with its name, laid out over the tries that it may belong to."""
        short = [
            each
            for each in self.draws
            if len(each.numbers) < self.tries and set(each.numbers) == set(FACES)
        ]
        found = []
        for drawn in short[:MOST_OCCASIONAL]:
            for places in self._places_of(drawn):
                column = bytearray([NOT_ROLLED]) * self.tries
                for place, face in zip(places, drawn.numbers, strict=True):
                    column[place] = face
                if self.tries - column.count(NOT_ROLLED) == len(drawn.numbers):
                    found.append((drawn.name, bytes(column)))
        return list(dict.fromkeys(found))[:MOST_A_TRY]

    def _places_of(self, drawn: Draws) -> Iterator[Iterable[int]]:
        """Rolls made one by one follow a die that every try has. An array fills a mask's places."""
        rolls = len(drawn.numbers)
        if len(drawn.moments) == rolls:
            for steady in self.draws:
                a_try, rest = divmod(len(steady.moments), self.tries)
                if a_try and not rest and steady.moments[0] < drawn.moments[0]:
                    yield ((bisect(steady.moments, at) - 1) // a_try for at in drawn.moments)
        for mask in self._kept.values():
            if len(mask) == self.tries and mask.count(0) == self.tries - rolls:
                yield compress(range(self.tries), mask)


def _merged(one: Column, other: Column) -> Column:
    """Two occasional dice as one; or nothing, if some try has both."""
    if any(NOT_ROLLED not in pair for pair in zip(one, other, strict=True)):
        return b""
    return bytes(map(min, one, other))


def faces_of(column: Column) -> list[int]:
    """The numbers that a die showed, from the lowest up."""
    return [face for face in range(HIGHEST_FACES.stop) if face in column]


def _cut(row: bytes, tries: int) -> Iterator[Column]:
    """Several dice in one row may have been rolled try by try, or die by die."""
    dice, rest = divmod(len(row), tries)
    if not rest and dice <= MOST_A_TRY:
        for die in range(dice):
            yield row[die::dice]
            yield row[die * tries : (die + 1) * tries]
    elif dice:  # the code rolled more than it used
        yield row[:tries]


def _is_die(column: Column) -> bool:
    """Whether these are the rolls of a die, perhaps one with too many faces or too few."""
    faces = faces_of(column)
    if len(faces) < 2 or faces[0] not in LOWEST_FACES or faces[-1] not in HIGHEST_FACES:
        return False
    if len(faces) == len(FACES) and faces != list(FACES):
        return False  # 0 to 5 is a good die to code that adds 1, or that counts from 0
    counts = [column.count(face) for face in range(faces[0], faces[-1] + 1)]
    tries = len(column)
    return sum(counts) == tries and all(
        abs(count / tries - 1 / len(counts)) <= FAIR_WITHIN / sqrt(tries) for count in counts
    )
