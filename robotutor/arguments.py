"""Checks on what a child passes to ``odds`` and ``simulate``. Each error says what to write."""

from __future__ import annotations

from numbers import Integral
from typing import Any, Final

from robotutor.errors import InputError
from robotutor.files import shown
from robotutor.i18n import _

MOST_DICE: Final = 100


def whole(name: str, value: object, least: int, most: int) -> int:
    """The argument ``name`` as an int. Raises InputError unless it is whole and in the range."""
    if isinstance(value, Integral) and not isinstance(value, bool) and least <= int(value) <= most:
        return int(value)
    raise InputError(
        _(
            "Give {name} a whole number from {least} to {most}, not {value}.",
            name=name,
            least=least,
            most=most,
            value=shown(repr(value)),
        )
    )


def yes_or_no(name: str, value: Any) -> bool:
    """The argument ``name`` as a bool. Raises InputError unless it is True or False."""
    # 0, 1 and numpy's own True will do; the word "False" would count as yes, so it will not.
    if getattr(value, "ndim", 0) == 0 and value in (True, False):
        return bool(value)
    raise InputError(
        _(
            "Write {name}=True or {name}=False, with no quotes. {value} will not do.",
            name=name,
            value=shown(repr(value)),
        )
    )
