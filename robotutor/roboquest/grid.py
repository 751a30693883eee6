"""A board as a grid of words: reading it from a file, and writing it out."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from robotutor.files import Source
from robotutor.roboquest.cells import COLUMNS
from robotutor.roboquest.tiles import Tile, read_tile

Rows = tuple[tuple[Tile, ...], ...]


def parse_tiles(text: str) -> Rows:
    rows = [line.split() for line in text.splitlines() if line.strip()]
    if rows[0][0] == "a":
        rows = [row[1:] for row in rows[1:]]
    return tuple(tuple(map(read_tile, row)) for row in rows)


def load_tiles(source: Source) -> Rows:
    return parse_tiles(source.decode() if isinstance(source, bytes) else Path(source).read_text())


def written(rows: Sequence[Sequence[str]]) -> str:
    """The words in columns, with letters above and numbers beside."""
    table = [["", *COLUMNS[: len(rows[0])]]]
    table += [[str(number), *row] for number, row in enumerate(rows, 1)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)
