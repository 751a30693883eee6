"""Checks on what a caller passes to the public API. Each error names the argument and its kind.

A public function checks its arguments in its first lines, and what it calls trusts them.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from inspect import isroutine, signature
from math import inf
from numbers import Real
from os import PathLike
from types import UnionType
from typing import TYPE_CHECKING, Any, Final

from robotutor.errors import InputError, RefusedKind, WrongKind
from robotutor.files import shown
from robotutor.i18n import Message, _, joined, ngettext

if TYPE_CHECKING:
    from robotutor.rule import RuleId

MOST_DICE: Final = 100


def wrong(name: str, value: object, wanted: Message) -> WrongKind:
    """The error for an argument that is not what is ``wanted``, such as "a number"."""
    said = _asking(name, value, wanted)
    if isroutine(value) and "function" not in wanted.key and _can_take(value, 0):
        said = joined([said, _("Are the brackets after it missing?")])
    return WrongKind(said)


def wrong_action(name: str, value: object, wanted: Message) -> WrongKind:
    """As ``wrong``, for what a game does not know as an action. It may be the other game's."""
    error = wrong(name, value, wanted)
    if type(value).__module__ in ("robotutor.roboquest.actions", "robotutor.tanks.actions"):
        return WrongKind(joined([error.message, _("That action belongs to the other game.")]))
    return error


def _asking(name: str, value: object, wanted: Message) -> Message:
    # A function's own text is an address, and a position's is many lines of a grid.
    written = getattr(value, "__name__", None) or repr(value)
    if "\n" in str(written) or " at 0x" in str(written):
        written = type(value).__name__
    return _("Give “{name}” {wanted}, not {value}.", name=name, wanted=wanted, value=shown(written))


@contextmanager
def within(name: str, value: object, wanted: Message) -> Iterator[None]:
    """Blame the whole argument ``name`` for a part of it that is of the wrong kind."""
    try:
        yield
    except WrongKind:
        raise wrong(name, value, wanted) from None


@contextmanager
def refused_by(rule: RuleId) -> Iterator[None]:
    """Make a WrongKind in the ``with`` block a Refusal too, for callers who catch only that."""
    try:
        yield
    except WrongKind as error:
        raise RefusedKind(rule, error.message) from None


def check_kind(name: str, value: object, kind: type | UnionType, wanted: Message) -> None:
    """Raise WrongKind unless the argument ``name`` is of this kind."""
    if not isinstance(value, kind):
        raise wrong(name, value, wanted)


def check_text(name: str, value: object) -> None:
    """Raise WrongKind unless the argument ``name`` is a string."""
    if not isinstance(value, str):
        raise wrong(name, value, _("a text in quotes"))


def check_source(source: object) -> None:
    """Raise WrongKind unless the argument ``source`` is a path or a file's bytes."""
    check_kind("source", source, str | bytes | PathLike, _("a file's name in quotes"))


def check_function(name: str, value: object, takes: int | None = None) -> None:
    """Raise WrongKind unless the argument ``name`` can be called, with so many arguments."""
    if not callable(value):
        raise wrong(name, value, _("a function's name, with no brackets after it"))
    if takes is not None and not _can_take(value, takes):
        wanted = ngettext(
            "a function of {count} argument", "a function of {count} arguments", takes
        )
        raise wrong(name, value, wanted)


def _can_take(function: Any, count: int) -> bool:
    try:
        signature(function, follow_wrapped=False).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # some of Python's own functions do not tell
        pass
    return True


def listed(name: str, value: Any, wanted: Message, kind: type | UnionType = object) -> list[Any]:
    """The argument ``name`` as a list of things of this kind. A string is not a list."""
    if isinstance(value, str) and not value:
        return []
    if isinstance(value, Iterable) and not isinstance(plain(value), str | bytes | Real):
        items = list(value)
        if all(isinstance(item, kind) for item in items):
            return items
    raise wrong(name, value, wanted)


def number(name: str, value: object, least: float = -inf) -> Any:
    """The argument ``name`` as a plain number, whole or not, that is at least ``least``."""
    found = plain(value)
    is_number = isinstance(found, int | Real) and found == found  # NaN equals nothing
    if is_number and found >= least:
        return found
    wanted = _("a number") if least == -inf else _("a number from {least} up", least=least)
    raise (InputError if is_number else WrongKind)(_asking(name, value, wanted))


def whole(
    name: str, value: object, least: float = -inf, most: float = inf, *, floats: bool = False
) -> int:
    """The argument ``name`` as an int in the range. With ``floats``, 4.0 will do for 4."""
    found = plain(value)
    is_whole = type(found) is int or (
        isinstance(found, Real)
        and not isinstance(value, bool if floats else bool | float)
        and not isinstance(found, bool)
        and found % 1 == 0
    )
    if is_whole and least <= found <= most:
        return int(found)
    if most < inf:
        wanted = _("a whole number from {least} to {most}", least=least, most=most)
    elif least > -inf:
        wanted = _("a whole number from {least} up", least=least)
    else:
        wanted = _("a whole number")
    raise (InputError if is_whole else WrongKind)(_asking(name, value, wanted))


def counted(name: str, value: object, least: float = -inf, *, floats: bool = False) -> int:
    """As ``whole``, but True is 1 and False is 0, as in ``record.rewound(was_a_slip)``."""
    found = plain(value)
    return whole(name, int(found) if isinstance(found, bool) else value, least, floats=floats)


def yes_or_no(name: str, value: object) -> bool:
    """The argument ``name`` as a bool. Raises WrongKind unless it is True or False."""
    # 0, 1 and numpy's own True will do; the word "False" would count as yes, so it will not.
    found = plain(value)
    if isinstance(found, int | Real) and found in (True, False):
        return bool(found)
    raise WrongKind(
        _(
            "Write {name}=True or {name}=False, with no quotes. {value} will not do.",
            name=name,
            value=shown(repr(value)),
        )
    )


def switch(name: str, value: object) -> bool:
    """As ``yes_or_no``, but also a whole number or something empty, which counts as in an ``if``.

    ``ore=len(carried)`` and ``ore=state.enemy and state.enemy.ore`` give such values.
    """
    found = plain(value)
    if isinstance(found, Real) and found % 1 == 0:
        return bool(found)
    return not is_left_out(value) and yes_or_no(name, value)


def is_left_out(value: object) -> bool:
    """Whether an optional argument says "none": ``first=is_rematch and "red"`` may be False."""
    found = plain(value)
    return found is None or (isinstance(found, int | str | list | tuple | dict) and not found)


def plain(value: Any) -> Any:
    """Python's own number or bool for one of numpy's. Any other value is left as it is."""
    return value.item() if getattr(value, "ndim", None) == 0 else value
