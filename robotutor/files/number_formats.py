"""A workbook's numbers as their author sees them. Dates, times and percentages are all numbers."""

from __future__ import annotations

import re

from robotutor.i18n import _

_BUILT_IN = {
    **dict.fromkeys((9, 10), "%"),
    **dict.fromkeys((*range(14, 18), *range(27, 32), 36, *range(50, 59)), "d"),
    **dict.fromkeys((*range(18, 22), *range(32, 36), 45, 46, 47), "h"),
    22: "d h",
}
_LITERAL = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general')
_MONTHS = _("January February March April May June July August September October November December")
_LAST_DAY = 2_900_000  # a little before the year 10000
_MINUTES_A_DAY = 24 * 60


def format_letters(number: int, code: str | None) -> str:
    """What a number format shows, such as ``d`` for a day. A built-in one has no ``code``."""
    return _BUILT_IN.get(number, "") if code is None else _LITERAL.sub("", code[:255].lower())


def as_date(number: float, letters: str, from_1904: bool) -> str | None:
    """The date or time that this number is under such a format, or None if it is neither."""
    from datetime import date, timedelta  # up top, it would be put in every page's snapshot

    has_time = bool(re.search("[hs]", letters))
    has_day = bool(re.search("[dy]" if has_time else "[dmy]", letters))
    if not (has_day or has_time) or not 0 <= number < _LAST_DAY:
        return None
    days, minutes = divmod(round(number * _MINUTES_A_DAY), _MINUTES_A_DAY)
    day = (date(1904, 1, 1) if from_1904 else date(1899, 12, 30)) + timedelta(days)
    parts = [f"{day.day} {str(_MONTHS).split()[day.month - 1]} {day.year}"] * has_day
    return " ".join(parts + [f"{minutes // 60}:{minutes % 60:02}"] * has_time)


def as_number(number: float, letters: str) -> str:
    """The number to a spreadsheet's 15 digits: a file holds 1.1 as 1.1000000000000001."""
    return f"{number * 100:.15g}%" if "%" in letters else f"{number:.15g}"
