"""Charts of chances and counts. A series differs from the next in its pattern as well as colour."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from robotutor.errors import InputError
from robotutor.i18n import Words, _, joined
from robotutor.picture.palette import BAD, CLOUD, ORANGE, PAPER, SLATE, TEAL, VIOLET
from robotutor.picture.scene import Group, Label, Scene
from robotutor.picture.shapes import (
    Part,
    Point,
    box,
    fitted,
    flat,
    inked,
    line,
    number,
    polyline,
    text_width,
)

WIDTH = 520
_FLOOR = 270
_LINES = ((TEAL, ()), (VIOLET, (12, 9)), (ORANGE, (0.1, 9)), (SLATE, (18, 9, 0.1, 9)))
_MOST_POINTS = 400


class Bar(NamedTuple):
    """One bar of a chart.

    ``written`` stands by the bar in place of its value. ``mark`` is a level to compare with.
    """

    label: Words
    value: Fraction | float
    colour: str = TEAL
    written: Words = ""
    mark: Fraction | float | None = None


def percent(chance: Fraction | float) -> str:
    """A chance as a whole percentage, never rounded so that a doubt reads as a certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{math.floor(chance * 100 + 0.5)}%"


def chance_bars(
    chances: Iterable[Bar | tuple[Words, Fraction | float]], title: Words = ""
) -> Scene:
    """A chart with a horizontal bar for each outcome, on a track whose whole length is 100%."""
    rows = [row if isinstance(row, Bar) else Bar(*row) for row in chances]
    if not all(0 <= _finite(row.value) <= 1 for row in rows):
        raise InputError(_("A chance is a number from 0 to 1."))
    top = 50 if title else 12
    left = 24 + min(230, max((text_width(row.label, 21) for row in rows), default=0))
    track = WIDTH - left - 106
    parts: list[Part] = []
    for index, row in enumerate(rows):
        y = top + 44 * index + 22
        size = fitted(row.label, 0, 0, 21, left - 24).size
        parts += (
            Label(row.label, left - 10, y, size, anchor="end"),
            flat(box(left, y - 14, track, 28, 7), CLOUD),
        )
        if row.value:
            parts.append(
                inked(box(left, y - 14, max(3, track * float(row.value)), 28, 7), row.colour, 3)
            )
        parts.append(fitted(row.written or percent(row.value), WIDTH - 55, y, 22, 92))
    said = [_said(row.label, row.written or percent(row.value)) for row in rows]
    return _chart(top + 44 * len(rows) + 12, title, parts, said)


def bars(columns: Sequence[Bar], title: Words = "") -> Scene:
    """A chart of vertical bars, scaled to the tallest.

    Fractions are written exactly and as a percentage.
    """
    scale = _scale(columns, title)
    gap = min(120, (WIDTH - 40) / max(len(columns), 1))
    parts: list[Part] = []
    for index, bar in enumerate(columns):
        x = WIDTH / 2 + (index - (len(columns) - 1) / 2) * gap
        parts += _column(bar, x, gap, scale, isinstance(bar.value, Fraction) and not bar.written)
        parts += _label_below(bar.label, index, x, gap)
    parts.append(line(f"M16 {_FLOOR}H{WIDTH - 16}"))
    return _chart(_FLOOR + 46, title, parts, [_said(bar.label, _written(bar)) for bar in columns])


def grouped_bars(series: Mapping[Any, Mapping[Any, Fraction | float]], title: Words = "") -> Scene:
    """A chart with a group of bars for each outcome: one bar from each of the named series.

    Beside exact chances, shares are written as percentages too, so that the two can be compared.
    """
    if len(series) > len(_LINES):
        raise InputError(_("A chart can compare {most} dictionaries at most.", most=len(_LINES)))
    styled = list(zip(series.items(), _LINES, strict=False))
    groups = {
        outcome: [
            Bar(str(name), row.get(outcome, 0), colour) for (name, row), (colour, _dash) in styled
        ]
        for row in series.values()
        for outcome in row
    }
    columns = [bar for group in groups.values() for bar in group]
    scale = _scale(columns, title)
    are_chances = all(bar.value <= 1 for bar in columns) and any(
        isinstance(bar.value, Fraction) for bar in columns
    )
    gap = min(60 * len(series) + 16, (WIDTH - 32) / max(len(groups), 1))
    room = 0.9 * gap / len(series)
    parts: list[Part] = []
    for index, (outcome, group) in enumerate(groups.items()):
        middle = WIDTH / 2 + (index - (len(groups) - 1) / 2) * gap
        for place, (bar, (_colour, dash)) in enumerate(zip(group, _LINES, strict=False)):
            x, height = middle + (place - (len(group) - 1) / 2) * room, float(bar.value) * scale
            parts += _column(bar, x, room, scale, are_chances)
            if dash and height > 16:
                path = polyline(((x, _FLOOR - 8), (x, _FLOOR + 8 - height)))
                parts.append(line(path, PAPER, min(4.5, room / 4), *dash))
        parts += _label_below(str(outcome), index, middle, gap)
    parts.append(line(f"M16 {_FLOOR}H{WIDTH - 16}"))
    for index, ((name, _row), (colour, dash)) in enumerate(styled):
        x, y = _key_place(index)
        parts.append(inked(box(x, y - 10, 42, 20, 5), colour, 3))
        parts += [line(f"M{x + 7} {y}h30", PAPER, 4.5, *dash)] if dash else []
        parts.append(_key_label(str(name), x, y))
    said = [
        _said(str(outcome), joined((joined((bar.label, _written(bar))) for bar in group), ", "))
        for outcome, group in groups.items()
    ]
    return _chart(_height_with_keys(len(series)), title, parts, said)


def _scale(columns: Sequence[Bar], title: Words) -> float:
    """The height of one unit, at which the tallest bar leaves room for its words."""
    values = [_finite(size) for bar in columns for size in (bar.value, bar.mark or 0)]
    if min(values, default=0) < 0:
        raise InputError(_("A bar cannot be lower than zero."))
    return (_FLOOR - (104 if title else 66)) / (max(values, default=0) or 1)


def _column(bar: Bar, x: float, room: float, scale: float, with_percent: bool) -> Iterator[Part]:
    height, marked = float(bar.value) * scale, float(bar.mark or 0) * scale
    if height:
        shape = box(x - 0.38 * room, _FLOOR - height, 0.76 * room, height, 5)
        yield inked(shape, bar.colour, min(3, room / 10))
    if bar.mark is not None:
        ends = ((x + way * 0.46 * room, _FLOOR - marked) for way in (-1, 1))
        yield line(polyline(ends), BAD, 4, 7, 7)
    above = _FLOOR - max(height, marked) - 16
    if room > 24:
        yield fitted(_written(bar), x, above, 20, room - 4)
        if with_percent:
            yield fitted(percent(bar.value), x, above - 23, 16, room - 4, SLATE)


def _label_below(label: Words, index: int, x: float, gap: float) -> Iterator[Part]:
    """A bar's label, unless the bars are so crowded that this one must go without."""
    if index % (skip := math.ceil(30 / gap)) == 0:
        yield fitted(label, x, _FLOOR + 22, 22, gap * skip - 4)


def distribution(
    shares: Mapping[Any, Fraction | float],
    title: Words = "",
    exact: Mapping[Any, Fraction] | None = None,
) -> Scene:
    """A bar chart of outcomes, such as ``odds.shot()`` gives. ``exact`` is marked over the bars."""
    marks = exact or {}
    columns = [
        Bar(str(outcome), shares.get(outcome, 0), mark=marks.get(outcome))
        for outcome in {**marks, **shares}
    ]
    return bars(columns, title)


def lines(
    series: Mapping[Words, Sequence[Point]],
    title: Words = "",
    *,
    exact: Fraction | float | None = None,
    log_x: bool = False,
) -> Scene:
    """A chart of named lines through (x, y) points. ``exact`` is a level for them to settle on.

    With ``log_x`` every ten times as far takes the same room, and x must be 1 or more.
    """
    thinned = {name: _thinned(points, log_x) for name, points in series.items() if len(points)}
    points = [point for each in thinned.values() for point in each]
    across = _Axis.over([x for x, _y in points], 84, WIDTH - 44, whole=log_x)
    heights = [y for _x, y in points] + ([] if exact is None else [_finite(exact)])
    down = _Axis.over(heights, 270, 60 if title else 26)
    parts: list[Part] = []
    for tick in down.ticks:
        parts.append(line(polyline(((78, down.at(tick)), (WIDTH - 24, down.at(tick)))), CLOUD, 2))
        parts.append(fitted(_figure(tick), 42, down.at(tick), 17, 66, SLATE))
    for tick in across.ticks:
        parts.append(
            fitted(_figure(10**tick if log_x else tick), across.at(tick), 292, 17, 72, SLATE)
        )
    said: list[Words] = []
    keys: list[tuple[Words, str, tuple[float, ...]]] = []
    for index, (name, path) in enumerate(thinned.items()):
        colour, dash = _LINES[index % len(_LINES)]
        drawn = polyline((across.at(x), down.at(y)) for x, y in (path[0], *path))
        parts.append(line(drawn, colour, 4.5, *dash))
        keys += [(name, colour, dash)] if name else []
        said.append(_said(name, _figure(path[-1][1])) if name else _figure(path[-1][1]))
    if exact is not None:
        parts.append(line(f"M78 {number(down.at(float(exact)))}H{WIDTH - 24}", BAD, 3, 7, 7))
        written = str(exact) if isinstance(exact, Fraction) else _figure(exact)
        said.append(_("exactly {value}", value=written))
        keys.append((said[-1], BAD, (7, 7)))
    for index, (name, colour, pattern) in enumerate(keys):
        x, y = _key_place(index)
        parts += (line(f"M{x} {y}h40", colour, 4.5, *pattern), _key_label(name, x, y))
    return _chart(_height_with_keys(len(keys)), title, parts, said)


def _key_place(index: int) -> Point:
    return 24 + 244 * (index % 2), 324 + 28 * (index // 2)


def _key_label(name: Words, x: float, y: float) -> Label:
    return Label(name, x + 50, y, fitted(name, 0, 0, 18, 180).size, anchor="start")


def _height_with_keys(count: int) -> float:
    return 316 + 28 * math.ceil(count / 2)


class _Axis(NamedTuple):
    """A chart's axis: its ticks, and where in the scene it starts and ends."""

    ticks: tuple[float, ...]
    start: float
    end: float

    @classmethod
    def over(cls, values: Sequence[float], start: float, end: float, whole: bool = False) -> _Axis:
        """Round ticks, a handful of them, that take in all the values."""
        low, high = min(values, default=0), max(values, default=1)
        if math.isclose(low, high, abs_tol=1e-9):
            high = low + max(1, abs(low))
        power = 10 ** math.floor(math.log10((high - low) / 5))
        step = next(
            power * size for size in (1, 2, 5, 10, 20) if (high - low) / (power * size) <= 5
        )
        step = max(step, 1) if whole else step
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        return cls(
            tuple(index * step for index in range(first, max(last, first + 1) + 1)), start, end
        )

    def at(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return self.start + share * (self.end - self.start)


def _thinned(points: Sequence[Point], log_x: bool) -> list[Point]:
    last = len(points) - 1
    shares = (index / _MOST_POINTS for index in range(_MOST_POINTS + 1))
    picked = {round((last + 1) ** share) - 1 if log_x else round(last * share) for share in shares}
    kept = [(_finite(points[index][0]), _finite(points[index][1])) for index in sorted(picked)]
    return [(math.log10(max(x, 1)), y) for x, y in kept] if log_x else kept


def _finite(value: Fraction | float) -> float:
    if not -1e100 < value < 1e100:
        raise InputError(_("A chart cannot show the number {value}.", value=str(value)[:20]))
    return float(value)


def _figure(value: float) -> str:
    return f"{round(value):,}".replace(",", "\u202f") if abs(value) >= 1000 else f"{value:.4g}"


def _written(bar: Bar) -> Words:
    return bar.written or (
        str(bar.value) if isinstance(bar.value, Fraction) else _figure(bar.value)
    )


def _said(label: Words, value: Words) -> Words:
    return joined((label, value), ": ")


def _chart(height: float, title: Words, parts: Sequence[Part], said: Sequence[Words]) -> Scene:
    paper = inked(box(2, 2, WIDTH - 4, height - 4, 16), PAPER, 3)
    heading = (fitted(title, WIDTH / 2, 30, 23, WIDTH - 30),) if title else ()
    rows = (title, *said) if title else said
    return Scene(
        WIDTH,
        height,
        joined(rows, "; "),
        (Group((paper,)),),
        (Group((*heading, *parts), key="chart"),),
        text=joined(rows, "\n"),
    )
