"""What an explored function gave back or printed, as the parts of a frame."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from numbers import Number
from typing import Any

from robotutor.charts import Picture
from robotutor.errors import InputError
from robotutor.files import shown
from robotutor.i18n import Message, _
from robotutor.picture.scene import Scene
from robotutor.runner.screen import MOST_LETTERS
from robotutor.tutor.frame import Table
from robotutor.tutor.game import game_or_none

MOST_PARTS = 6
MOST_ROWS = 100


@dataclass
class Result:
    """The pictures, texts and tables of one call. ``str()`` gives them all as text."""

    scenes: list[Scene] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)

    def __str__(self) -> str:
        rows = (row for table in self.tables for row in (table.header, *table.rows) if row)
        lines = ("  ".join(map(str, row)).strip() for row in rows)
        return "\n".join([*(str(scene.text) for scene in self.scenes), *self.texts, *lines])


def result_of(returned: object, printed: str) -> Result:
    """Sort what a function gave back, which may be several things. Raises InputError."""
    result = Result(texts=[printed.rstrip()] if printed.strip() else [])
    if returned is None and not result.texts:
        raise InputError(_("The function gave nothing back. Is its return missing?"))
    is_several = type(returned) in (tuple, list) and not _is_plain(returned)
    parts: Any = returned if is_several else [] if returned is None else [returned]
    if len(parts) > MOST_PARTS:
        raise InputError(_("There is room for {most} results at most.", most=MOST_PARTS))
    for part in parts:
        if scene := scene_of(part):
            result.scenes.append(scene)
        elif _is_plain(part):
            result.texts.append(_text(part)[:MOST_LETTERS])
        elif isinstance(part, Mapping) and (table := _table(part)):
            result.tables.append(table)
        else:
            said = _(
                "The function gave back a “{kind}”, which I can't show. "
                "Return a board, a position, a chart or some text."
            )
            raise InputError(said.with_values(kind=shown(type(part).__name__)))
    return result


def scene_of(thing: object) -> Scene | None:
    """The picture of a position, a board, a marked board or a chart; None for anything else."""
    if isinstance(thing, Picture):
        return thing.scene
    game = game_or_none(thing)
    return game.draw(thing) if game else None


def _is_word(thing: object) -> bool:
    return isinstance(thing, str | Number | Message) or getattr(thing, "ndim", None) == 0


def _is_plain(thing: Any) -> bool:
    """Whether it is a text or a number, or a row of those."""
    is_row = type(thing) in (list, tuple, set, frozenset) or getattr(thing, "ndim", None) == 1
    return _is_word(thing) or (is_row and all(map(_is_word, islice(thing, MOST_LETTERS))))


def _text(thing: Any) -> str:
    if _is_word(thing):
        return f"{thing:.6g}" if isinstance(thing, float) else str(thing)
    words = [_text(each) for each in islice(thing, MOST_LETTERS)]
    return ", ".join(sorted(words) if isinstance(thing, set | frozenset) else words) or "—"


def _table(found: Mapping[Any, Any]) -> Table | None:
    """A row for each key. A dictionary of dictionaries has a column for each of them."""
    is_wide = bool(found) and all(isinstance(each, Mapping) for each in found.values())
    columns: Sequence[Mapping[Any, Any]] = list(found.values()) if is_wide else [found]
    keys = list(dict.fromkeys(key for column in columns for key in column))
    if max(len(keys), len(columns)) > MOST_ROWS:
        raise InputError(_("There is room for {most} results at most.", most=MOST_ROWS))
    rows = [(key, *(column.get(key, "") for column in columns)) for key in keys]
    if not all(_is_plain(cell) for row in rows for cell in row):
        return None
    header = ("", *map(shown, found)) if is_wide else ()
    return Table(header, tuple(tuple(shown(_text(cell)) for cell in row) for row in rows))
