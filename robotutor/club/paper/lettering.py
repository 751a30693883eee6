"""The kit's font, and how much room words take in it."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from robotutor.i18n import Words

LEADING = 1.28


@cache
def _font(bold: bool) -> TTFont:
    name = "Nunito-Bold" if bold else "Nunito-Regular"
    font = TTFont(name, Path(__file__).parent / "fonts" / f"{name}.ttf")
    registerFont(font)
    return font


def font_name(bold: bool) -> str:
    return _font(bold).fontName


def width_of(words: Words, size: float, bold: bool = True) -> float:
    return stringWidth(str(words), font_name(bold), size)


def wrapped(words: Words, size: float, width: float, bold: bool = False) -> list[str]:
    """The words broken into lines that fit ``width``."""
    return list(simpleSplit(str(words), font_name(bold), size, width))


def height_of(words: Words, size: float, width: float, bold: bool = False) -> float:
    """The height of the words once they are wrapped to ``width``."""
    return len(wrapped(words, size, width, bold)) * size * LEADING


def missing_letters(words: Words) -> list[str]:
    """The characters of these words that the font cannot print."""
    known = _font(True).face.charToGlyph
    return [letter for letter in str(words) if ord(letter) not in known]
