"""Small boards, thrown together at random."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from robotutor.roboquest import Board, Kind
from robotutor.roboquest.tiles import read_tile

ItemT = TypeVar("ItemT")


def pick(chance: Random, items: Sequence[ItemT]) -> ItemT:
    # Only random() is promised to give the same puzzle on every Python.
    return items[int(chance.random() * len(items))]


def shuffled(chance: Random, items: Sequence[ItemT]) -> list[ItemT]:
    return sorted(items, key=lambda _item: chance.random())


def random_board(
    chance: Random, words: str, width: int = 4, height: int = 3
) -> tuple[Board, list[str]]:
    """A board with these words scattered on it, and its open ground in a random order."""
    placed = words.split()
    tiles = shuffled(chance, [*map(read_tile, placed + ["."] * (width * height - len(placed)))])
    board = Board(tuple(tuple(tiles[row * width : (row + 1) * width]) for row in range(height)))
    return board, shuffled(chance, board.find(Kind.GROUND))
