"""A board as each side sees it, so that bots can play both sides of it in just the same way."""

from __future__ import annotations

from robotutor.roboquest import Board, Side, Tile


def views_from(side: Side, board: Board) -> list[Board]:
    """The board in each of its mirror images and turns, with ``side`` painted as Red.

    The rules are the same in all of them, but a bot that breaks a tie by a cell's name plays them
    differently. The two sides get equal lists if, and only if, the board is symmetric.
    """
    rows = tuple(tuple(_repainted(tile, side) for tile in row) for row in board.rows)
    grids = [rows, tuple(zip(*rows, strict=True))] if board.width == board.height else [rows]
    views = (
        Board(tuple(row[::across] for row in grid[::down]))
        for grid in grids
        for across in (1, -1)
        for down in (1, -1)
    )
    return sorted(views, key=repr)


def _repainted(tile: Tile, as_red: Side) -> Tile:
    if tile.side is None:
        return tile
    return tile._replace(side=Side.RED if tile.side == as_red else Side.BLUE)
