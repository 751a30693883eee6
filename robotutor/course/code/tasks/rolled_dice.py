"""Finding the dice that a child's code rolled, so that each try can be judged by its own."""

from __future__ import annotations

import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import wraps
from importlib import import_module
from math import sqrt
from typing import Any

from robotutor.dice import FACES

MOST_A_TRY = 8  # dice that one call, or one variable, may hold for each try
MOST_COLUMNS = 24
MOST_RECORDED = 16_000_000  # from one place in the code, a byte each
LOWEST_FACES, HIGHEST_FACES = range(3), range(5, 9)  # of something that was meant as a die
FAIR_WITHIN = 3  # over the root of the tries: seven standard errors of a face's share, or more

# What one die showed in each try, a byte for each.
Column = bytes
# The numbers that were drawn at each place in the code, in order.
Draws = dict[object, bytearray]


@contextmanager
def recorded_draws() -> Iterator[Draws]:
    """Note the whole numbers that ``random`` and numpy give out in a ``with`` block.

    The numbers are the same as they would have been.
    """
    draws: Draws = defaultdict(bytearray)
    with ExitStack() as undo:

        def swap(module: object, name: str, stand_in: object) -> None:
            undo.callback(setattr, module, name, getattr(module, name))
            setattr(module, name, stand_in)

        for name in ("randint", "randrange", "choice", "choices"):
            swap(random, name, _recording(getattr(random, name), draws))
        if "numpy" in sys.modules:  # code with plain loops must not make a page fetch it
            module = import_module("numpy.random")
            for name in ("randint", "choice"):
                swap(module, name, _recording(getattr(module, name), draws))
            swap(module, "default_rng", _recording_generators(module, draws))
        yield draws


def _recording(draw: Callable[..., Any], draws: Draws) -> Callable[..., Any]:
    @wraps(draw)
    def recording(*values: Any, **named: Any) -> Any:
        drawn = draw(*values, **named)
        # The caller's caller tells apart the uses of a child's own ``def roll()``.
        caller = sys._getframe(1)
        kept = draws[caller.f_lineno, caller.f_lasti, caller.f_back and caller.f_back.f_lasti]
        if len(kept) < MOST_RECORDED:
            if type(drawn) is int:
                kept.append(drawn % 256)
            else:
                kept += _as_bytes(drawn)
        return drawn

    return recording


def _recording_generators(module: Any, draws: Draws) -> Callable[..., Any]:
    plain, default_rng = module.Generator, module.default_rng
    methods = {name: _recording(getattr(plain, name), draws) for name in ("integers", "choice")}
    generator = type(plain.__name__, (plain,), methods)  # errors mention it by this name

    @wraps(default_rng)
    def recording(*values: Any, **named: Any) -> Any:
        return generator(default_rng(*values, **named).bit_generator)

    return recording


def _as_bytes(value: Any) -> bytes:
    """The whole numbers in a list or in an array of any shape; none for any other value."""
    with suppress(AttributeError, TypeError, ValueError):
        if isinstance(value, list | tuple):
            return bytes(value)
        if value.dtype.kind in "iu" and value.size <= MOST_RECORDED:
            return bytes(value.astype("uint8").tobytes())
    return b""


def columns_of(draws: Draws, variables: Mapping[str, Any], tries: int) -> list[Column]:
    """Every different way to read one die for each try out of what was drawn or kept."""
    rows = [*map(_as_bytes, variables.values()), *map(bytes, draws.values())]
    found = dict.fromkeys(column for row in dict.fromkeys(rows) for column in _cut(row, tries))
    return [column for column in found if _is_die(column)][:MOST_COLUMNS]


def columns_named(names: Iterable[str], variables: Mapping[str, Any]) -> list[Column]:
    """What each of these variables holds, as a column. It is empty if that is not numbers."""
    return [_as_bytes(variables.get(name)) for name in names]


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


def _is_die(column: Column) -> bool:
    """Whether these are the rolls of a die, perhaps one with a face too many or too few."""
    faces = faces_of(column)
    if not faces or faces[0] not in LOWEST_FACES or faces[-1] not in HIGHEST_FACES:
        return False
    if len(faces) == len(FACES) and faces != list(FACES):
        return False  # 0 to 5 is a good die to code that adds 1, or that counts from 0
    counts = [column.count(face) for face in range(faces[0], faces[-1] + 1)]
    tries = len(column)
    return sum(counts) == tries and all(
        abs(count / tries - 1 / len(counts)) <= FAIR_WITHIN / sqrt(tries) for count in counts
    )
