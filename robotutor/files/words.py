"""Comparing and quoting words as people type them: in any case, in two alphabets, or misspelt."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

_LONGEST_SHOWN = 40
# Letters that look alike as capitals or as small letters.
_CYRILLIC, _LATIN = "авсенкмортхуіј", "abcehkmoptxyij"
_TO_LATIN = str.maketrans(_CYRILLIC, _LATIN)
_TO_CYRILLIC = str.maketrans(_LATIN, _CYRILLIC)
_PLAINER = str.maketrans("ё‐‑‒–—−", "е------", "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")


def folded(text: str) -> str:
    """The text in a standard form for comparing.

    It has small letters, single spaces, plain dashes, е for ё, and nothing invisible.
    """
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).lower().translate(_PLAINER)
    return " ".join(text.lower().split())


def latin(word: str) -> str:
    """A folded word with its Cyrillic look-alikes made Latin."""
    return word.translate(_TO_LATIN)


def cyrillic(word: str) -> str:
    """A folded word with its Latin look-alikes made Cyrillic."""
    return word.translate(_TO_CYRILLIC)


def closest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """For "did you mean": the known word most like this one, if any is near enough."""
    from difflib import get_close_matches

    matches = get_close_matches(folded(word[:100]), list(known), n=1, cutoff=likeness)
    return matches[0] if matches else None


def shown(value: object) -> str:
    """A user's value, made short and printable for quoting in a message."""
    text = str(value)
    if len(text) > _LONGEST_SHOWN:
        text = text[: _LONGEST_SHOWN - 1] + "…"
    return printable(text)


def printable(text: str) -> str:
    """The text with a space for each line end, control code or other unprintable sign."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def whole_number(text: str) -> int | None:
    """The number in ``3``, ``3.0`` or ``3,00``. ``3,000`` could be two things, and is not read."""
    digits = re.fullmatch(r"'?([+-]?[0-9]{1,9})(?:[.,]0{1,2})?", folded(text))
    return int(digits[1]) if digits else None
