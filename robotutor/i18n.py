"""Messages that are written in English and translated when they are shown.

``_("You rolled {roll}.", roll=3)`` makes a Message; ``str()`` says it in the current language.
"""

from __future__ import annotations

import gettext
import locale
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "ru": "Русский"}
LOCALE_FOLDER = Path(__file__).parent / "locale"

_chosen: str | None = None
_added: list[str] = []


@dataclass(frozen=True, slots=True)
class Message:
    """A gettext key with named values. Values may be messages themselves."""

    key: str
    values: tuple[tuple[str, object], ...] = ()
    plural: str | None = None
    context: str | None = None

    def __str__(self) -> str:
        catalog = _catalog(language())
        values = dict(self.values)
        count = values.get("count")
        if self.plural is not None and isinstance(count, int):
            template = catalog.ngettext(self.key, self.plural, count)
        elif self.context is not None:
            template = catalog.pgettext(self.context, self.key)
        else:
            template = catalog.gettext(self.key)
        return template.format_map(values)

    def __bool__(self) -> bool:
        return self.key != _NOTHING.key

    def with_values(self, **values: object) -> Message:
        """The same sentence with its blanks filled in."""
        return replace(self, values=tuple({**dict(self.values), **values}.items()))


# A plain string is a number, a cell name or a user's own text, and is never translated.
Words = Message | str
_NOTHING = Message("{nothing}", (("nothing", ""),))


def _(key: str, /, **values: object) -> Message:
    """A message to translate. ``key`` is its English, and ``values`` fill its {blanks}."""
    return Message(key, tuple(values.items()))


def ngettext(one: str, many: str, count: int, /, **values: object) -> Message:
    """A message whose form depends on ``count``, which it may show as ``{count}``."""
    return Message(one, (("count", count), *values.items()), plural=many)


def pgettext(context: str, key: str, /, **values: object) -> Message:
    """A message whose English is the same as another's but whose translation is not."""
    return Message(key, tuple(values.items()), context=context)


def joined(parts: Iterable[Words], separator: str = " ") -> Message:
    """Several sentences or names as one message. Empty ones are left out."""
    kept = filter(None, parts)
    values = tuple((f"part{index}", part) for index, part in enumerate(kept))
    template = separator.join(f"{{{name}}}" for name, _part in values)
    return Message(template, values) if values else _NOTHING


def parts_of(words: object) -> list[object]:
    """The messages that were ``joined`` to make these words, or else the words themselves."""
    if isinstance(words, Message) and words.key.startswith("{part0}"):
        return [part for _name, value in words.values for part in parts_of(value)]
    return [words]


def language() -> str:
    """The chosen language; until one is chosen, the one that the surroundings suggest."""
    global _chosen
    if _chosen is None:
        _chosen = _suggested_language()
    return _chosen


def use_language(code: str) -> None:
    """Speak ``"en"`` or ``"ru"`` from now on."""
    global _chosen
    if code not in LANGUAGES:
        raise ValueError(str(no_such_language(code)))
    _chosen = code


def no_such_language(code: str) -> Message:
    known = ", ".join(LANGUAGES)
    return _("There is no language “{code}”. Choose from: {known}.", code=code, known=known)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Speak another language for the length of a ``with`` block."""
    before = language()
    use_language(code)
    try:
        yield
    finally:
        use_language(before)


def _suggested_language() -> str:
    # The folder comes first: notebooks/en and notebooks/ru hold the very same code.
    if Path.cwd().name in LANGUAGES:
        return Path.cwd().name
    settings = [os.environ.get(name) for name in ("ROBOTUTOR_LANG", "LC_ALL", "LANG")]
    setting = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    code = setting[:2].lower()  # also fits Windows, which says "Russian_Russia"
    return code if code in LANGUAGES else "en"


def add_translations(name: str) -> None:
    """Also look in ``<language>.<name>.mo``. In a browser, each archive brings its own words."""
    _added.append(name)
    _catalog.cache_clear()


@cache
def _catalog(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    catalog = _read(f"{code}.mo")
    for name in _added:
        catalog.add_fallback(_read(f"{code}.{name}.mo"))
    return catalog


def _read(name: str) -> gettext.GNUTranslations:
    with (LOCALE_FOLDER / name).open("rb") as compiled:
        return gettext.GNUTranslations(compiled)
