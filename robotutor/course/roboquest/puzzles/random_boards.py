"""Small random boards for generated puzzles."""

from __future__ import annotations

from random import Random

from robotutor.roboquest import Board, Kind
from robotutor.roboquest.tiles import read_tile
from robotutor.tutor.challenges.puzzles import shuffled


def random_board(
    chance: Random, words: str, width: int = 4, height: int = 3
) -> tuple[Board, list[str]]:
    """A board with these words scattered on it, and its open ground in a random order."""
    placed = words.split()
    tiles = shuffled(chance, [*map(read_tile, placed + ["."] * (width * height - len(placed)))])
    board = Board(tuple(tuple(tiles[row * width : (row + 1) * width]) for row in range(height)))
    return board, shuffled(chance, board.find(Kind.GROUND))
