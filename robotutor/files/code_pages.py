"""Reading text that is not Unicode, in the code page that makes the likeliest words of it.

This also runs in the browser, which has only the standard library.
"""

from __future__ import annotations

import re
from contextlib import suppress
from importlib import import_module

from robotutor.files.remarks import remark
from robotutor.files.words import shown
from robotutor.i18n import _

_USUAL = "cp1251"
_NAMES = {
    _USUAL: "Windows-1251",
    "cp1252": "Windows-1252",
    "koi8_r": "KOI8-R",
    "mac_cyrillic": "Mac Cyrillic",
    "cp866": "DOS 866",
    "mac_roman": "Mac Roman",
}
_HEAD_START = 2
_MOST_WORDS = 300
_ODD = 5  # what a thing that people do not write takes from a word's score

_RUSSIAN = {
    **dict.fromkeys("оеаинтс", 2.0),
    **dict.fromkeys("рвлкмдпу", 1.3),
    **dict.fromkeys("яыьгзбчй", 0.5),
    **dict.fromkeys("хжшюцщэфъёіїєґў", 0.0),
}
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_LOOK_ALIKES = "аеорсухАВЕКМНОРСТХ"
_UNSPEAKABLE = re.compile("^[ьъый]|[аеиоуыэюяьй][ьъы]|[^аеёиоуыэюяії]й|[^аеёиоуыэюяіїьй]{5}")
_ODD_SIGN = re.compile(r"[^\w\s\x00-\x7f«»„“”‘’–—…№°×·•€£§©]|(?<!\w)[’”…•–—№°€](?=[а-я])")


def in_likeliest_code_page(content: bytes) -> str:
    """The text in these bytes, with a remark that names the code page and quotes a word."""
    words = dict.fromkeys(word[:40] for word in content.split() if not word.isascii())
    sample = b" ".join(list(words)[:_MOST_WORDS])
    scores = {}
    for code_page in _NAMES:
        import_module(f"encodings.{code_page}")  # so that a page's failed download is told as one
        with suppress(UnicodeDecodeError):
            content.decode(code_page)
            scores[code_page] = _score(sample.decode(code_page))
            scores[code_page] += _HEAD_START * (code_page == _USUAL)
    best = max(scores, key=scores.__getitem__)
    text = content.decode(best)
    guessed = (word for word in re.split(r'[\s,;"]+', text) if not word.isascii())
    said = _(
        "This file is not in UTF-8, so it is read as {encoding}. "
        "If “{word}” looks wrong, save the file as UTF-8."
    )
    remark(said.with_values(encoding=_NAMES[best], word=shown(next(guessed, " "))))
    return text


def _score(text: str) -> float:
    words = {word for word in re.findall(r"[^\W\d_]{2,}", text) if not word.isascii()}
    return sum(map(_word_score, sorted(words))) - _ODD * len(_ODD_SIGN.findall(text))


def _word_score(word: str) -> float:
    guessed = [letter for letter in word if not letter.isascii()]
    plain = len(word) - len(guessed)
    score = 0.0 if word.isupper() or word[1:].islower() else -_ODD
    if not _CYRILLIC.search(word):  # accents are few among plain letters
        return score + (len(guessed) if len(guessed) <= plain + 1 else -2 * len(guessed))
    if plain >= len(guessed):  # a slip of the keyboard, or a misread accent
        return score + sum(1 if letter in _LOOK_ALIKES else -_ODD for letter in guessed)
    russian = "".join(guessed).lower()
    score += sum(_RUSSIAN.get(letter, -_ODD) + 0.3 for letter in russian)
    return score - word.isupper() - _ODD * len(_UNSPEAKABLE.findall(russian))
