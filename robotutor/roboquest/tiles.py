"""What is printed on a cell, and the words for it in a board file."""

from __future__ import annotations

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from robotutor.errors import InputError
from robotutor.files import closest, cyrillic, folded, latin, shown
from robotutor.i18n import _
from robotutor.roboquest.cells import Side


class Kind(StrEnum):
    """A kind of cell. Its value is its word in a board file."""

    GROUND = "."
    ROCK = "rock"
    MINE = "mine"
    TELEPORT = "teleport"
    BUNKER = "bunker"
    REACTOR = "reactor"
    BASE = "base"
    TESLA = "tesla"
    JETPACK = "jetpack"
    CANNON = "cannon"
    ROCKET = "rocket"
    FACTORY = "factory"
    TURRET = "turret"
    TANK = "tank"


OWNED = (Kind.BASE, Kind.TESLA)
GUARDS = (Kind.TURRET, Kind.TANK)
GUNS = (Kind.CANNON, Kind.ROCKET)


class Tile(NamedTuple):
    """What is printed on one cell: its kind, its numbers and its owner.

    ``number`` is a range, the roll that a factory needs, or a guard's armour. Only a guard has
    ``shells``, and only a base or a Tesla has a ``side``.
    """

    kind: Kind
    number: int = 0
    shells: int = 0
    side: Side | None = None

    def __str__(self) -> str:
        owner = f"-{self.side}" if self.side else ""
        shells = f"x{self.shells}" if self.shells else ""
        return f"{self.kind}{owner}{self.number or ''}{shells}"


# For each word: a model of it, and the most that each of its numbers may be.
_NUMBERS = {
    Kind.JETPACK: ("3", (50,)),
    Kind.CANNON: ("2", (50,)),
    Kind.ROCKET: ("5", (50,)),
    Kind.FACTORY: ("5", (6,)),
    Kind.TURRET: ("3x2", (6, 9)),
    Kind.TANK: ("4x3", (6, 9)),
}
_OTHER_NAMES = {
    Kind.ROCK: ("скала",),
    Kind.MINE: ("шахта",),
    Kind.TELEPORT: ("телепорт",),
    Kind.BUNKER: ("бункер",),
    Kind.REACTOR: ("реактор",),
    Kind.BASE: ("база",),
    Kind.TESLA: ("тесла", "башня-тесла"),
    Kind.JETPACK: ("ранец", "реактивный-ранец"),
    Kind.CANNON: ("орудие", "пушка"),
    Kind.ROCKET: ("ракета", "ракетная-установка"),
    Kind.FACTORY: ("фабрика",),
    Kind.TURRET: ("турель",),
    Kind.TANK: ("танк",),
}
_COLOURS = {
    Side.RED: ("red", "красная", "красный", "красных"),
    Side.BLUE: ("blue", "синяя", "синий", "синих"),
}


def _vocabulary() -> dict[str, Tile]:
    words = {}
    for kind, russian in _OTHER_NAMES.items():
        for name in (kind.value, *russian):
            if kind not in OWNED:
                words[name] = Tile(kind)
                continue
            for side, colours in _COLOURS.items():
                for colour in colours:
                    words[f"{name}-{colour}"] = words[f"{colour}-{name}"] = Tile(kind, side=side)
    return words


_WORDS = _vocabulary()
_WORD_AND_NUMBERS = re.compile(r"(\D+?)-?(?:([0-9]{1,4})(?:-?[xх×*]-?([0-9]{1,4}))?)?")
_LONGEST_WORD = 60
DOTS = (".", "·", "-")


@lru_cache(maxsize=256)
def read_tile(word: str) -> Tile:
    """The tile that a word stands for, in either language. A blank is open ground."""
    if not word or folded(word) in DOTS:
        return Tile(Kind.GROUND)
    name, numbers = _name_and_numbers(word)
    tile = _tile_named(name)
    if tile is None:
        raise _unknown(word, name, numbers)
    model, most = _NUMBERS.get(tile.kind, ("", ()))
    if len(numbers) != len(most):
        raise InputError(
            _("“{word}” should look like “{model}”.", word=shown(word), model=name + model)
        )
    for number, limit in zip(numbers, most, strict=True):
        if not 1 <= number <= limit:
            raise InputError(
                _(
                    "In “{word}”, {number} should be from 1 to {limit}.",
                    word=shown(word),
                    number=number,
                    limit=limit,
                )
            )
    number, shells = [*numbers, 0, 0][:2]
    return tile._replace(number=number, shells=shells)


def _name_and_numbers(word: str) -> tuple[str, list[int]]:
    tidy = re.sub(r"[ _-]+", "-", folded(word[:_LONGEST_WORD]))
    parts = _WORD_AND_NUMBERS.fullmatch(tidy)
    if parts is None:
        return tidy, []
    return parts[1], [int(digits) for digits in parts.groups()[1:] if digits]


def _tile_named(name: str) -> Tile | None:
    return _WORDS.get(name) or _WORDS.get(latin(name)) or _WORDS.get(cyrillic(name))


@lru_cache(maxsize=256)
def is_tile(word: str) -> bool:
    """Whether the word names a kind of cell, be its numbers right or wrong."""
    return folded(word) in DOTS or _tile_named(_name_and_numbers(word)[0]) is not None


def resembles_tile(word: str) -> bool:
    """Whether the word names a kind of cell, or looks like a misspelling of one."""
    name = _name_and_numbers(word)[0]
    return is_tile(word) or closest(name, [*_WORDS, *OWNED], likeness=0.75) is not None


def _unknown(word: str, name: str, numbers: list[int]) -> InputError:
    guess = closest(name, (known for known in _WORDS if known.isascii() or not name.isascii()))
    if guess is None and re.fullmatch(r"[^\W\d]+", name):
        names = (kind if name.isascii() else other[0] for kind, other in _OTHER_NAMES.items())
        said = _("There is no kind of cell called “{word}”. The kinds are: {known}.")
        return InputError(said.with_values(word=shown(word), known=", ".join(names)))
    if guess is None:
        return InputError(_("There is no kind of cell called “{word}”.", word=shown(word)))
    model, most = _NUMBERS.get(_WORDS[guess].kind, ("", ()))
    guess += "x".join(map(str, numbers)) if len(numbers) == len(most) else model
    return InputError(
        _(
            "There is no kind of cell called “{word}”. Did you mean “{guess}”?",
            word=shown(word),
            guess=guess,
        )
    )
