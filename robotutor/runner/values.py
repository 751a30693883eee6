"""A child's values as short texts, to be shown beside the code."""

from __future__ import annotations

import reprlib
from itertools import islice
from types import ModuleType
from typing import Any

MOST_ITEMS = 12
LONGEST_TEXT = 120


def is_variable(name: object, value: object) -> bool:
    """Whether a child would call this a variable: it is no function, class or module."""
    is_hidden = not isinstance(name, str) or name.startswith(("__", "."))
    return not (is_hidden or callable(value) or isinstance(value, ModuleType))


def short_text(value: object) -> str:
    """The value as Python writes it, on one line and cut short. None of the child's code is run."""
    text = _ShortRepr().repr(value)
    return text if len(text) <= LONGEST_TEXT else f"{text[: LONGEST_TEXT - 1]}…"


class _ShortRepr(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.fillvalue = 3, "…"
        self.maxlist = self.maxtuple = self.maxset = MOST_ITEMS
        self.maxstring = self.maxother = LONGEST_TEXT

    def repr_dict(self, x: dict[Any, Any], level: int) -> str:
        """A dictionary in its own order, where reprlib would sort it."""
        shown = islice(x.items(), MOST_ITEMS if level > 0 else 0)
        pairs = [": ".join(self.repr1(part, level - 1) for part in pair) for pair in shown]
        return "{" + ", ".join(pairs + ["…"] * (len(x) > len(pairs))) + "}"

    def repr_int(self, x: int, level: int) -> str:
        return "…" if x.bit_length() > 10_000 else super().repr_int(x, level)

    def repr_instance(self, x: Any, level: int) -> str:
        code = getattr(type(x).__repr__, "__code__", None)
        if (code and code.co_filename.startswith("<code ")) or hasattr(type(x), "_repr_svg_"):
            return f"<{type(x).__name__}>"
        return " ".join(super().repr_instance(x, level).split())
