"""The results of a child's experiment: reading them from the code, and drawing their average."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from fractions import Fraction
from numbers import Real
from typing import Any

from robotutor.charts import MOST_RESULTS
from robotutor.i18n import Message, Words, _
from robotutor.picture import charts
from robotutor.picture.scene import Beat, Scene
from robotutor.tutor.exercises.report import Playback

LARGEST_RESULT = 10**12
GROWING_STEPS = 8


def results_in(variables: Mapping[str, Any], name: str) -> list[Any] | Message:
    """The results in this variable as plain numbers, or else what is wrong with them."""
    value: Any = variables.get(name)
    is_row = isinstance(value, Collection) and not isinstance(value, str | Mapping)
    if not is_row or getattr(value, "ndim", 1) == 0:
        return _("Put the results in the variable {name}, one for each try.", name=name)
    if len(value) == 0:
        return _("{name} is empty. It needs one result for each try.", name=name)
    if len(value) > MOST_RESULTS:
        return _("A chart takes {most} results at most.", most=MOST_RESULTS)
    nested = _("Each try needs just one result, but {name} has lists in it.", name=name)
    if getattr(value, "ndim", 1) > 1:
        return nested
    results = value.tolist() if hasattr(value, "tolist") else list(value)
    kinds = set(map(type, results))
    if any(hasattr(kind, "tolist") for kind in kinds):  # numpy's values, gathered in a loop
        results = [each.tolist() if hasattr(each, "tolist") else each for each in results]
        kinds = set(map(type, results))
    if any(issubclass(kind, str) for kind in kinds):
        said = _("{name} has text in it. Write True, False and numbers with no quotes.")
        return said.with_values(name=name)
    if any(issubclass(kind, Collection) for kind in kinds):
        return nested
    if not all(issubclass(kind, Real) for kind in kinds):
        return _("Each result in {name} must be True, False or a number.", name=name)
    if not all(abs(result) <= LARGEST_RESULT for result in set(results)):  # nan is not, either
        said = _("{name} has nan, inf or a huge number in it. Are you dividing by 0?")
        return said.with_values(name=name)
    return results


def growing_line(replay: Any, title: Words, exact: Fraction | None = None) -> Playback:
    """The chart of a replay's (tries, average) points, drawn a part at a time."""
    points = [(float(tries), float(average)) for tries, average in replay or ()]

    def chart(end: int) -> Scene:
        level = exact if end else None  # until the first run, the child may guess
        return charts.lines({"": points[:end]}, title, exact=level, log_x=True)

    ends = [len(points) * step // GROWING_STEPS for step in range(1, GROWING_STEPS)]
    return Playback(chart(len(points)), tuple(Beat(chart(end)) for end in ends if end))
