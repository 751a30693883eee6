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
    """A table from each spelling to the English word that it stands for."""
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
BOARDS = vocabulary(
    {"full": ("полное", "большое"), "short": ("короткое", "малое"), "own": ("своё", "моё")}
)


def one_line(text: str) -> str:
    """The text on one line, without invisible characters except the joiners inside some emoji."""
    kept = (mark for mark in text if mark.isprintable() or mark.isspace() or mark == "\u200d")
    return " ".join("".join(kept).split())


def meaning(typed: str, words: Mapping[str, str]) -> str | None:
    """The English word that a typed word stands for in a ``vocabulary``, or None.

    Latin and Cyrillic letters that look alike may be mixed up.
    """
    word = folded(typed[:100])
    return words.get(word) or words.get(latin(word)) or words.get(cyrillic(word))


def known_word(typed: str, words: Mapping[str, str]) -> str:
    """The ``meaning`` of a typed word. Raises InputError if it has none."""
    if word := meaning(typed, words):
        return word
    raise unknown_word(typed, words)


def unknown_word(typed: str, words: Mapping[str, str]) -> InputError:
    """The error for a word that is not known. It suggests the closest one, or lists them all."""
    if guess := closest(typed, words):
        said = _("“{word}” is not known here. Did you mean “{guess}”?", guess=guess)
    else:
        # Each word once, in its first spelling in the alphabet that the author is typing in.
        is_russian = bool(re.search("[а-я]", folded(typed)))
        own = {words[each]: each for each in reversed(list(words)) if not each.isascii()}
        names = dict.fromkeys(words.values())
        known = ", ".join(own.get(name, name) if is_russian else name for name in names)
        said = _("“{word}” is not known here. Choose from: {known}.", known=known)
    return InputError(said.with_values(word=shown(typed)))


class Field(NamedTuple):
    """One key of a file with its value and its line number.

    ``cell`` is where a spreadsheet has the value. ``grid`` is a board that is written out.
    ``spelt`` is the key as its author wrote it, for quoting.
    """

    key: str
    value: str
    line: int
    cell: str = ""
    grid: tuple[Row, ...] = ()
    spelt: str = ""

    @contextmanager
    def locating_errors(self) -> Iterator[str]:
        """Give the value, and add its line and cell to any InputError in the ``with`` block."""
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
        """Raise an InputError that names this field's place in the file."""
        with self.locating_errors():
            raise InputError(reason)


class Fields:
    """The fields of one challenge, or of the top of the file.

    A field that is left empty counts as not given.
    """

    def __init__(self, line: int, fields: Iterable[Field]) -> None:
        self.line = line
        self._fields = [field for field in fields if field.value or field.grid]

    def check_keys(self, keys: Collection[str], reason: Message) -> None:
        """Raise InputError for a value that is too long, or with ``reason`` for any other key."""
        for field in self._fields:
            longest = LONGEST_TEXTS.get(field.key, LONGEST_VALUE)
            if field.key not in keys:
                field.refuse(reason.with_values(key=field.spelt))
            if len(field.value) > longest and not field.grid:
                field.refuse(_("This is too long. The limit is {most} letters.", most=longest))

    def every(self, key: str) -> list[Field]:
        return [field for field in self._fields if field.key == key]

    def get(self, key: str) -> Field | None:
        """The field with this key, or None. Raises InputError if it is given twice."""
        found = self.every(key)
        if found[1:]:
            found[1].refuse(_("“{name}” is given twice.", name=found[1].spelt))
        return found[0] if found else None

    def text(self, key: str) -> str:
        field = self.get(key)
        return field.value if field else ""

    def required(self, key: str, model: str) -> Field:
        """The field with this key. If it is missing, the error shows ``model`` as an example."""
        if field := self.get(key):
            return field
        line = f"{key}: {model}"
        with on_line(self.line):
            raise InputError(_("This challenge needs a line such as “{model}”.", model=line))

    def dice(self) -> list[int]:
        """The faces listed under ``dice``, if any."""
        if (field := self.get("dice")) is None:
            return []
        with field.locating_errors():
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
        with field.locating_errors():
            return list(
                dict.fromkeys(rules[known_word(word, words)] for word in _listed(field.value))
            )


def _listed(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text.rstrip("."))
