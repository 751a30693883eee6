"""Guesses that a finger slipped: one sign or word was dropped, doubled, swapped or mistyped."""

from __future__ import annotations

import keyword
import re
from collections.abc import Collection, Iterator
from functools import partial
from itertools import pairwise

from robotutor.files import shown
from robotutor.i18n import _
from robotutor.runner.mistakes.guesses import Guess
from robotutor.runner.mistakes.lines import Line
from robotutor.runner.mistakes.scope import GAP
from robotutor.runner.mistakes.spelling import spellings

MOST_PIECES = 60
SIGNS = "()[].,:="
# For a sign, what is typed in its place: by the next key, without Shift, or as its look-alike.
_MISTYPED = {
    "(": "9*)[{", ")": "0(_]}", "[": "({]", "]": ")}[", ".": ",/>;:", ",": ".<;m", ":": ";\"'.,L",
    "=": "-+:", '"': "':", "'": '";', "_": "-", "*": "8&", "+": "=_",
}  # fmt: skip
_COSTS = {"'\"": -1, ':"': 0, "L:": 0}  # of the commonest: the typed, then the meant
_KEYWORDS = ("in", "for", "import", "from", "as", "return", "and", "or")
_blind = partial(Guess, is_blind=True)

Piece = tuple[int, int, str]  # a word, a text or a sign, with where it starts and ends


def pieces_of(line: Line) -> list[Piece]:
    """The line's words, texts and signs. If a quote is astray, no text can be told from code."""
    code = line.unmasked
    if code.count('"') % 2 or "'" in line.code:
        found = re.finditer(r"\w+|\S", code)
    else:
        found = re.finditer(r'"+|\w+|\S', line.code)
    pieces = [(*each.span(), code[slice(*each.span())]) for each in found]
    return pieces if len(pieces) <= MOST_PIECES else []


def from_slips(line: Line, words: Collection[str]) -> Iterator[Guess]:
    """Every guess that one slip spoilt the line. ``words`` are those that the code may use."""
    for guess in (doubled, swapped, _keywords, _mistyped, _dropped, _strays):
        yield from guess(line)
    yield from run_together(line, words)
    yield from strayed(line, words)


def doubled(line: Line) -> Iterator[Guess]:
    """Guesses that a sign or a word was typed twice."""
    for (_start, end, first), (start, last, second) in pairwise(pieces_of(line)):
        if first == second and (end == start or first[0].isalnum()):
            said = _("There is one “{sign}” too many here.", sign=shown(first))
            yield _blind("doubled", said, line, line.with_part(end, last, ""), -1)
    for found in re.finditer(r'(?<!")""(?!")', line.unmasked):
        said = _("There is one “{sign}” too many here.", sign='"')
        yield _blind("doubled", said, line, line.with_part(*found.span(), '"'), -1)


def swapped(line: Line) -> Iterator[Guess]:
    """Guesses that two neighbours changed places: two pieces, or a sign and the key next to it."""
    text, code = line.text, line.unmasked
    pieces = pieces_of(line)
    for (start, end, first), (after, last, second) in pairwise(pieces):
        if "," in (first, second):  # this would only hide that a value is missing
            continue
        said = _("“{first}” and “{second}” have changed places.")
        said = said.with_values(first=shown(first), second=shown(second))
        mended = line.with_part(start, last, second + text[end:after] + first)
        yield _blind("swapped", said, line, mended, 1)
    for place in range(line.depth, len(code) - 1) if pieces else ():
        pair = code[place : place + 2]
        is_in_text = line.code[place : place + 2] == '""' and '"' not in pair
        is_cut_short = re.match(r"\w\.(?![\w(.])", code[place:])  # a word is missing after the dot
        if not is_in_text and not is_cut_short and (sign := re.search(r"[^\w\s]", pair)):
            said = _("The sign “{sign}” is not quite in its place.", sign=shown(sign[0]))
            yield _blind("swapped", said, line, line.with_part(place, place + 2, pair[::-1]), 1)


def strayed(line: Line, words: Collection[str]) -> Iterator[Guess]:
    """Guesses that a sign was typed a word too early or too late, as in ``robotup.()``."""
    code = line.unmasked
    for found in re.finditer(r"\w+", code) if pieces_of(line) else ():
        word, (start, end) = found[0], found.span()
        for at in (start - 1, end):
            sign = code[at : at + 1]
            if not sign.strip() or (line.code[at] == '"' != sign):
                continue
            said = _("The sign “{sign}” is not quite in its place.", sign=shown(sign))
            for cut in {0, len(word), *_cuts(word, words)} if sign == '"' else _cuts(word, words):
                moved = word[:cut] + sign + word[cut:]
                mended = line.with_part(min(at, start), max(at + 1, end), moved)
                yield _blind("swapped", said, line, mended, -0.5 if word[cut:] in words else 0)


def _cuts(word: str, words: Collection[str]) -> list[int]:
    """The places where an unknown word may be two, as one part is a known word or a number."""
    if word in words or not word.isidentifier():
        return []
    return [
        cut
        for cut in range(1, len(word))
        if (word[:cut] in words and cut > 1)
        or (word[cut:] in words and word[cut + 1 :])
        or word[cut:].isdigit()
    ]


def run_together(line: Line, words: Collection[str], signs: str = " .(") -> Iterator[Guess]:
    """Guesses that the space or the sign between two words was dropped."""
    for start, end, word in pieces_of(line):
        for cut in _cuts(word, words):
            left, right = word[:cut], word[cut:]
            for sign in signs:
                said = _("A “{sign}” is missing after “{word}”.", sign=sign, word=shown(left))
                if sign == " ":
                    said = _("A space is missing after “{word}”.", word=shown(left))
                mended = line.with_part(start, end, left + sign + right)
                yield _blind("run-together", said, line, mended, 0.5)


def _keywords(line: Line) -> Iterator[Guess]:
    for start, end, word in pieces_of(line):
        if word.isidentifier():
            for near in spellings(word, keyword.kwlist):
                if near.cost < 0 or not keyword.iskeyword(word):
                    mended = line.with_part(start, end, near.meant)
                    yield Guess(near.kind, near.message, line, mended, near.cost - 1)


def _mistyped(line: Line) -> Iterator[Guess]:
    for start, _end, piece in pieces_of(line):
        for place, typed in (
            enumerate(piece, start) if piece[0] not in "\"'" or not piece[1:] else ()
        ):
            for meant in (sign for sign, slips in _MISTYPED.items() if typed in slips):
                said = _("Write “{meant}” here in place of “{typed}”.", meant=meant, typed=typed)
                cost = _COSTS.get(typed + meant, 1)
                yield _blind("mistyped", said, line, line.with_part(place, place + 1, meant), cost)


def _dropped(line: Line) -> Iterator[Guess]:
    pieces = pieces_of(line)
    if not pieces:
        return
    start, _end, first = pieces[0]
    lost = _("Something is missing before “{word}”.", word=shown(first))
    for space in (" ",) if first[0].isalnum() else ("", " "):
        yield _blind("gap", lost, line, line.with_part(start, start, GAP + space), 1)
    for word in _KEYWORDS:
        said = _("The word {word} is missing here.", word=word)
        yield _blind("missing-word", said, line, line.with_part(start, start, f"{word} "), 1)
    for (_start, end, piece), (after, _end, _next) in pairwise([*pieces, (len(line.code), 0, "")]):
        if two_signs := re.search(r"[-+<>=!]=$", line.code[:end]):
            piece = two_signs[0]
        lost = _("Something is missing after “{word}”.", word=shown(piece))
        for filling in (GAP, f" {GAP}"):
            yield _blind("gap", lost, line, line.with_part(end, end, filling), 1)
        for sign in SIGNS:
            said = _("A “{sign}” is missing after “{word}”.", sign=sign, word=shown(piece))
            place = after if sign in "([" and not piece[-1].isalnum() else end
            yield _blind("missing-sign", said, line, line.with_part(place, place, sign), 1)
        if after > end:
            yield _blind("gap", lost, line, line.with_part(end, after, f" + {GAP} + "), 1.5)
            said = _("A “{sign}” is missing after “{word}”.", sign="=", word=shown(piece))
            yield _blind("missing-sign", said, line, line.with_part(end, after, " = "), 1)
            for word in _KEYWORDS:
                said = _("The word {word} is missing here.", word=word)
                yield _blind(
                    "missing-word", said, line, line.with_part(end, after, f" {word} "), 1.5
                )


def _strays(line: Line) -> Iterator[Guess]:
    for start, end, piece in pieces_of(line):
        if not piece[1:] and not piece.isalnum():
            said = _("The sign “{sign}” does not belong here.", sign=shown(piece))
            yield _blind("stray-sign", said, line, line.with_part(start, end, ""), 2.5)
            said = _("Something else belongs in place of “{sign}”.", sign=shown(piece))
            yield _blind("gap", said, line, line.with_part(start, end, GAP), 3)
