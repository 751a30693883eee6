"""The keys of a challenge file in both languages, and the plain values that they take."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from robotutor.dice import checked_face
from robotutor.errors import InputError
from robotutor.files import Row, closest, cyrillic, folded, latin, on_line, shown, whole_number
from robotutor.i18n import Message, _
from robotutor.rule import RuleId
from robotutor.tutor.game import Game

MOST_DICE = 20
LONGEST_TEXTS = {
    "title": 80,
    "about": 1000,
    "challenge": 80,
    "goal": 300,
    "hint": 300,
    "because": 300,
}
LONGEST_VALUE = 300


def vocabulary(words: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """From each spelling to the English word that it stands for."""
    return {folded(spelling): word for word in words for spelling in (word, *words[word])}


KEYS = vocabulary(
    {
        "title": ("название", "заголовок"),
        "about": ("описание", "вступление"),
        "challenge": ("puzzle", "задание", "задача"),
        "game": ("игра",),
        "goal": ("цель",),
        "board": ("поле",),
        "red": ("красный", "красные"),
        "blue": ("синий", "синие"),
        "ore": ("руда",),
        "turn": ("ход",),
        "table": ("стол",),
        "wall": ("стена",),
        "flag": ("флажок", "флаг"),
        "dice": ("roll", "rolls", "кубики", "кубик", "броски", "бросок"),
        "done": ("готово", "сделать"),
        "avoid": ("нельзя",),
        "teaches": ("rules", "rule", "правила", "правило"),
        "hint": ("подсказка",),
        "because": ("объяснение",),
    }
)


def one_line(text: str) -> str:
    """With nothing in it that cannot be seen, but for the joiners inside some emoji."""
    kept = (mark for mark in text if mark.isprintable() or mark.isspace() or mark == "\u200d")
    return " ".join("".join(kept).split())


def meaning(typed: str, words: Mapping[str, str]) -> str | None:
    word = folded(typed[:100])
    return words.get(word) or words.get(latin(word)) or words.get(cyrillic(word))


def chosen(typed: str, words: Mapping[str, str]) -> str:
    if word := meaning(typed, words):
        return word
    raise unknown(typed, words)


def unknown(typed: str, words: Mapping[str, str]) -> InputError:
    if guess := closest(typed, words):
        said = _("“{word}” is not known here. Did you mean “{guess}”?", guess=guess)
    else:
        known = ", ".join(dict.fromkeys(words.values()))
        said = _("“{word}” is not known here. Choose from: {known}.", known=known)
    return InputError(said.with_values(word=shown(typed)))


class Field(NamedTuple):
    """``cell`` is where a spreadsheet has the value. ``grid`` is a board that is written out."""

    key: str
    value: str
    line: int
    cell: str = ""
    grid: tuple[Row, ...] = ()

    @contextmanager
    def blamed(self) -> Iterator[str]:
        """Gives the value, and adds its place to any complaint inside the ``with`` block."""
        if not self.cell:
            with on_line(self.line):
                yield self.value
            return
        try:
            yield self.value
        except InputError as error:
            place = _("Line {line}, cell {cell}: {reason}", line=self.line, cell=self.cell)
            raise InputError(place.with_values(reason=error.message)) from None

    def refuse(self, reason: Message) -> None:
        with self.blamed():
            raise InputError(reason)


class Fields:
    """Those of one challenge, or of the top of the file. One left empty counts as not given."""

    def __init__(self, line: int, fields: Iterable[Field]) -> None:
        self.line = line
        self._fields = [field for field in fields if field.value or field.grid]

    def keep_to(self, keys: Collection[str], reason: Message) -> None:
        for field in self._fields:
            longest = LONGEST_TEXTS.get(field.key, LONGEST_VALUE)
            if field.key not in keys:
                field.refuse(reason.with_values(key=field.key))
            if len(field.value) > longest and not field.grid:
                field.refuse(_("This is too long. The limit is {most} letters.", most=longest))

    def every(self, key: str) -> list[Field]:
        return [field for field in self._fields if field.key == key]

    def get(self, key: str) -> Field | None:
        found = self.every(key)
        if found[1:]:
            found[1].refuse(_("“{name}” is given twice.", name=key))
        return found[0] if found else None

    def text(self, key: str) -> str:
        field = self.get(key)
        return field.value if field else ""

    def needed(self, key: str, model: str) -> Field:
        if field := self.get(key):
            return field
        line = f"{key}: {model}"
        with on_line(self.line):
            raise InputError(_("This challenge needs a line such as “{model}”.", model=line))

    def dice(self) -> list[int]:
        if (field := self.get("dice")) is None:
            return []
        with field.blamed():
            words = _listed(field.value)
            if len(words) > MOST_DICE:
                raise InputError(_("A challenge has {most} dice at most.", most=MOST_DICE))
            return [checked_face(whole_number(word) or word) for word in words]

    def rules(self, game: Game) -> list[RuleId]:
        """The rules of this game that the challenge says it teaches."""
        if (field := self.get("teaches")) is None:
            return []
        rules = {str(rule): rule for rule in game.rule_words}
        words = {folded(name): name for name in rules}
        with field.blamed():
            return list(dict.fromkeys(rules[chosen(word, words)] for word in _listed(field.value)))


def _listed(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text.rstrip("."))
