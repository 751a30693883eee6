"""Finding the known words that a misspelt one may have been meant to be."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from robotutor.files import latin, shown
from robotutor.i18n import Message, _

LIKENESS = 0.75
LONGEST_WORD = 60


class Spelling(NamedTuple):
    """A word that may have been meant, what to say of it, and how far it is from the one typed."""

    kind: str
    message: Message
    meant: str
    cost: float


def spellings(word: str, known: Iterable[str]) -> Iterator[Spelling]:
    """The known words that are nearly this one."""
    names = sorted({name for name in known if name != word and not name.startswith("_")})
    typed = word[:LONGEST_WORD].lower()
    alike = get_close_matches(typed, names, n=2, cutoff=LIKENESS)
    for name in names:
        asked = _("I do not know {word}: did you mean {name}?", word=shown(word), name=name)
        if name.lower() == typed:
            said = _("Big and small letters differ in Python: write {name}.", name=name)
            yield Spelling("letter-case", said, name, -1)
        elif latin(name.lower()) == latin(typed) and len(name) == len(word) == len(typed):
            yield Spelling("look-alike", _look_alike(word, name), name, -1)
        elif is_one_slip(typed, name.lower()):
            cost = (sorted(typed) != sorted(name.lower())) + (not is_one_slip(word, name))
            yield Spelling("misspelt", asked, name, cost)
        elif name in alike and abs(len(name) - len(word)) <= 2:
            yield Spelling("misspelt", asked, name, 3)


def is_one_slip(typed: str, name: str) -> bool:
    """Whether one letter was dropped, added or changed, or two were swapped."""
    if abs(len(typed) - len(name)) > 1 or not set(typed) & set(name):
        return False
    if typed.rstrip("0123456789") == name.rstrip("0123456789"):  # die1 is not a slip for die2
        return False
    while typed[:1] == name[:1]:
        typed, name = typed[1:], name[1:]
    swapped = typed[1:2] + typed[:1] + typed[2:]
    return name in (typed[1:], swapped) or name[1:] in (typed, typed[1:])


def _look_alike(word: str, name: str) -> Message:
    place = next(
        place
        for place, (typed, meant) in enumerate(zip(word.lower(), name.lower(), strict=True))
        if typed != meant
    )
    letter = word[place]
    pointed = f"{word[:place]}[{letter}]{word[place + 1 :]}"
    if letter.isascii():
        said = _("In {word} the letter “{letter}” is English, but it should be Russian.")
    else:
        said = _("In {word} the letter “{letter}” is Russian, but it should be English.")
    return said.with_values(word=pointed, letter=letter)
