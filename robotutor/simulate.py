"""Dice experiments: the same throw many times over, with numpy.

Each experiment gives an array with one result for each try. ``shares`` counts them up, in the
shape that ``odds`` gives for the same arguments. A ``seed`` makes an experiment repeat.

>>> damage = shots(dice=2, times=100_000, seed=1)
>>> print(round(damage.mean(), 1), round(shares(damage)[2], 2))
1.0 0.25
"""

from __future__ import annotations

from typing import Any, Final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from robotutor.arguments import MOST_DICE, whole, wrong, yes_or_no
from robotutor.dice import FACES
from robotutor.errors import WrongKind
from robotutor.i18n import _
from robotutor.odds import RAM_ENDINGS, checked_modifier
from robotutor.roboquest.robot import DEFENCE
from robotutor.tanks.pieces import ARMOUR, is_hit

__all__ = ["guards", "rams", "rolls", "running_average", "shares", "shots"]

TIMES: Final = 100_000
MOST_TIMES: Final = 2_000_000
MOST_THROWN: Final = 20_000_000  # dice in one experiment, a byte each: a tablet can hold them


def rolls(dice: int = 1, *, times: int = TIMES, seed: int | None = None) -> NDArray[np.int64]:
    """The total of so many plain dice, for each of ``times`` throws."""
    return _totals(throw(whole("dice", dice, 1, MOST_DICE), times, seed)).astype(np.int64)


def shots(
    dice: int,
    near: bool = False,
    cover: bool = False,
    locator: bool = False,
    *,
    times: int = TIMES,
    seed: int | None = None,
) -> NDArray[np.int64]:
    """T6-T9: the damage of each shot. A locator rolls one miss again."""
    dice, locator = whole("dice", dice, 1, MOST_DICE), yes_or_no("locator", locator)
    bonus = checked_modifier(near, cover)
    lowest_hit = min(face for face in FACES if is_hit(face, bonus))
    # The locator's die is thrown every time. It counts only where it has a miss to replace.
    damage = _totals(throw(dice + locator, times, seed) >= lowest_hit)
    damage -= damage > dice
    return damage.astype(np.int64)


def rams(
    mine: int, theirs: int, *, times: int = TIMES, seed: int | None = None
) -> NDArray[np.str_]:
    """T11: how each ram ends: ``"win"``, ``"lose"``, ``"both"`` or ``"neither"``."""
    mine, theirs = whole("mine", mine, 1, ARMOUR), whole("theirs", theirs, 1, ARMOUR)
    my_die, their_die = throw(2, times, seed)
    names = np.array([name for _left, name in sorted(RAM_ENDINGS.items())])
    endings: NDArray[np.str_] = names.take((my_die < mine) * np.uint8(2) + (their_die < theirs))
    return endings


def guards(
    armour: int, shells: int, armed: bool = True, *, times: int = TIMES, seed: int | None = None
) -> NDArray[np.bool_]:
    """R20: True for each stop on a turret or a tank at which the robot takes damage."""
    armour, shells = whole("armour", armour, 1, 6), whole("shells", shells, 1, MOST_DICE)
    armed = yes_or_no("armed", armed)
    thrown = throw(armed + shells, times, seed)
    struck: NDArray[np.bool_] = thrown[-shells:].max(axis=0) > DEFENCE
    return struck & (thrown[0] <= armour) if armed else struck


def shares(results: ArrayLike) -> dict[Any, float]:
    """How often each result came up, as a share of all the tries."""
    values, counts = np.unique(_row(results, "biufU"), return_counts=True)
    return dict(zip(values.tolist(), (counts / counts.sum()).tolist(), strict=True))


def running_average(results: ArrayLike) -> NDArray[np.float64]:
    """The average after one try, after two, and so on. Of ``damage == 2``, it is the share."""
    row = _row(results, "biuf")
    averages: NDArray[np.float64] = row.cumsum(dtype=np.float64) / np.arange(1, len(row) + 1)
    return averages


def throw(dice: int, times: int, seed: int | None) -> NDArray[np.uint8]:
    """Random faces, in an array with a row for each die and a column for each try."""
    times = whole("times", times, 1, min(MOST_TIMES, MOST_THROWN // dice))
    generator = np.random.default_rng(seed if seed is None else whole("seed", seed, 0, 2**32))
    return generator.integers(FACES[0], FACES[-1], (dice, times), np.uint8, endpoint=True)


def _totals(thrown: NDArray[Any]) -> NDArray[np.int16]:
    totals: NDArray[np.int16] = thrown.sum(axis=0, dtype=np.int16)
    return totals


def _row(results: ArrayLike, kinds: str) -> NDArray[Any]:
    try:
        row = np.asarray(results)
    except ValueError:  # lists of different lengths
        row = np.empty(0)
    if row.ndim != 1 or not row.size or row.dtype.kind not in "biufU":
        raise wrong("results", results, _("a row of results, such as simulate.shots(2) gives"))
    if row.dtype.kind not in kinds:
        raise WrongKind(_('Words have no average. Ask a question first: results == "win".'))
    return row
