"""Finding the known word that a misspelt name was meant to be."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches

from robotutor.files import latin, shown
from robotutor.i18n import Message, _
from robotutor.runner.mistakes.problem import Problem

LIKENESS = 0.72


def suggest_spelling(word: str, known: Iterable[str]) -> tuple[Problem, str] | None:
    """What is wrong with the word and what was meant, if it is nearly one of those known."""
    names = sorted(name for name in known if name != word and not name.startswith("_"))
    for name in names:
        if name.lower() == word.lower():
            said = _("Big and small letters differ in Python: write {name}.", name=name)
            return Problem("letter-case", said), name
    for name in names:
        if latin(name.lower()) == latin(word.lower()):
            return Problem("look-alike", _look_alike(word, name)), name
    for name in get_close_matches(word[:60].lower(), names, n=1, cutoff=LIKENESS):
        said = _("I do not know {word}: did you mean {name}?", word=shown(word), name=name)
        return Problem("misspelt", said), name
    return None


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
