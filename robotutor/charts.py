"""Charts for a child's own experiments. Leave one on a cell's last line, and it is drawn.

>>> bar_chart([1, 2, 2, 6])
1: 1
2: 2
6: 1
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate, islice
from numbers import Real
from typing import Any

from robotutor.arguments import check_text, number, plain, wrong
from robotutor.errors import InputError
from robotutor.i18n import Message, _
from robotutor.picture import charts
from robotutor.picture.scene import Scene
from robotutor.picture.svg import to_svg

__all__ = ["bar_chart", "settling_chart"]

MOST_BARS = 60
MOST_RESULTS = 2_000_000
POINTS = 150


class Picture:
    """A chart or a marked board. It shows as a picture in a notebook, and prints as text."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def __repr__(self) -> str:
        return str(self.scene.text)

    def _repr_svg_(self) -> str:
        return to_svg(self.scene)


def bar_chart(results: Iterable[Any] | Mapping[Any, Any], title: str = "") -> Picture:
    """A bar chart of how often each result came up. A dictionary gives each bar's height itself.

    A dictionary of up to four such dictionaries compares them, with their bars side by side.
    """
    if not isinstance(results, Mapping):
        counts = Counter(_listed(results))
        in_order = sorted(counts, key=lambda result: (isinstance(result, str), result))
        results = {result: counts[result] for result in in_order}
    is_grouped = bool(results) and all(isinstance(each, Mapping) for each in results.values())
    rows: list[Any] = list(results.values()) if is_grouped else [results]
    if len(rows) * len({outcome for row in rows for outcome in row}) > MOST_BARS:
        raise InputError(_("A chart has room for {most} bars at most.", most=MOST_BARS))
    _check_numbers([height for row in rows for height in row.values()])
    if is_grouped:
        return Picture(charts.grouped_bars(dict(zip(results, rows, strict=True)), _title(title)))
    return Picture(charts.distribution(results, _title(title)))


def settling_chart(
    results: Iterable[Any], exact: Fraction | float | None = None, title: str = ""
) -> Picture:
    """A line chart of the average after 1 try, after 2, and so on, beside the exact answer.

    True counts as 1.
    """
    exact = None if exact is None else number("exact", exact)
    return Picture(charts.lines({"": averages(results)}, _title(title), exact=exact, log_x=True))


def averages(results: Iterable[Any]) -> list[tuple[float, float]]:
    """Some of the points (tries, average so far), closer together at the start."""
    numbers = _listed(results)
    _check_numbers(numbers)
    totals = list(accumulate(numbers))
    picked = sorted({round(len(totals) ** (step / POINTS)) for step in range(POINTS + 1)})
    return [(tries, float(totals[tries - 1] / tries)) for tries in picked]


def _listed(results: Any) -> list[Any]:
    if isinstance(size := getattr(results, "size", None), int) and size <= MOST_RESULTS:
        results = results.tolist()  # numpy's own numbers are slow one by one
    found = list(islice(results, MOST_RESULTS + 1)) if isinstance(results, Iterable) else []
    if len(found) > MOST_RESULTS:
        raise InputError(_("A chart takes {most} results at most.", most=MOST_RESULTS))
    if not found or not all(issubclass(kind, Real | str) for kind in set(map(type, found))):
        raise wrong("results", results, _("a row of results, such as simulate.shots(2) gives"))
    return found


def _check_numbers(values: list[Any]) -> None:
    if not all(issubclass(kind, Real) for kind in set(map(type, values))):
        other = next(value for value in values if not isinstance(value, Real))
        raise wrong("results", other, _("numbers"))


def _title(title: object) -> str:
    if title is None:
        return ""
    is_names = isinstance(title, list | tuple) and all(isinstance(each, str) for each in title)
    if not is_names and not isinstance(plain(title), Message | Real):
        check_text("title", title)
    return str(title)
