"""The RoboQuest board: its cells, and the walks, shots and flights that it allows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import MappingProxyType

from robotutor.arguments import check_kind, check_source, check_text, number, switch, wrong
from robotutor.dice import checked_face
from robotutor.errors import InputError, WrongKind
from robotutor.files import Source, folded, parse_rows, read_rows, shown
from robotutor.game import svg_of
from robotutor.i18n import _, joined
from robotutor.roboquest import ranges
from robotutor.roboquest.cells import (
    Side,
    cell_at,
    checked_cell,
    checked_side,
    in_latin_letters,
    position,
)
from robotutor.roboquest.ranges import Weapon
from robotutor.roboquest.text import grid
from robotutor.roboquest.tiles import GUNS, Kind, Tile
from robotutor.roboquest.walking import Ending, Walker
from robotutor.rule import HouseRules, checked_rules

HOUSE_BOARDS = ("full", "short")
AS_RULED = HouseRules()


@dataclass(frozen=True, repr=False, slots=True)
class Board:
    """An immutable grid of tiles, with no robots or ore. ``board["c3"]`` is the tile on c3.

    ``neighbours`` gives, for each cell, the cells that a robot can step to from it. ``letters``
    are the column labels in the file that it came from, by which a name such as ``в1`` is read.
    """

    rows: tuple[tuple[Tile, ...], ...]
    letters: str = field(default="", compare=False)
    tiles: Mapping[str, Tile] = field(init=False, compare=False)
    neighbours: Mapping[str, tuple[str, ...]] = field(init=False, compare=False)
    _by_kind: Mapping[Kind, tuple[str, ...]] = field(init=False, compare=False)
    _hash: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.rows, tuple) or not all(
            isinstance(row, tuple) and all(isinstance(tile, Tile) for tile in row)
            for row in self.rows
        ):
            error = wrong("rows", self.rows, _("tuples of tiles"))
            advice = _('To make a board from words, write Board.parse("rock . mine").')
            raise WrongKind(joined([error.message, advice]))
        tiles = {
            cell_at(x, y): tile for y, row in enumerate(self.rows) for x, tile in enumerate(row)
        }
        by_kind = {kind: tuple(cell for cell in tiles if tiles[cell].kind is kind) for kind in Kind}
        object.__setattr__(self, "tiles", MappingProxyType(tiles))
        object.__setattr__(self, "_by_kind", MappingProxyType(by_kind))
        object.__setattr__(self, "_hash", hash(self.rows))
        neighbours = {cell: self._neighbours_of(cell) for cell in tiles}
        object.__setattr__(self, "neighbours", MappingProxyType(neighbours))

    def _neighbours_of(self, cell: str) -> tuple[str, ...]:
        """R4: across cell sides. R6: never a rock. R8: and from teleport to teleport."""
        x, y = position(cell)
        beside = [
            cell_at(column, row)
            for column, row in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1))
            if 0 <= column < self.width and 0 <= row < self.height
        ]
        if self.tiles[cell].kind is Kind.TELEPORT:
            beside += [far for far in self.find(Kind.TELEPORT) if far not in (cell, *beside)]
        return tuple(there for there in beside if self.tiles[there].kind is not Kind.ROCK)

    @classmethod
    def parse(cls, text: str) -> Board:
        """The board that a grid of words describes."""
        check_text("text", text)
        return cls(*grid.read_grid(parse_rows(text)))

    @classmethod
    def load(cls, source: Source) -> Board:
        """The board in a text, CSV or xlsx file, given as a path or as its bytes."""
        check_source(source)
        return cls(*grid.read_grid(read_rows(source)))

    @staticmethod
    def house(name: str = "full") -> Board:
        """One of the built-in boards: ``"full"`` or ``"short"``."""
        check_text("name", name)
        if folded(name) not in HOUSE_BOARDS:
            raise InputError(
                _("The house boards are “full” and “short”, not “{name}”.", name=shown(name))
            )
        return _house_board(folded(name))

    @property
    def width(self) -> int:
        """The number of columns."""
        return len(self.rows[0])

    @property
    def height(self) -> int:
        """The number of rows."""
        return len(self.rows)

    @property
    def cells(self) -> tuple[str, ...]:
        """Every cell's name, row by row."""
        return tuple(self.tiles)

    def cell(self, name: object, argument: str = "cell") -> str:
        """The standard name of a cell, however it was typed. Raises InputError if off the board."""
        if isinstance(name, str) and name in self.tiles:
            return name
        if isinstance(name, str) and not name.isascii():
            name = in_latin_letters(name, self.letters, self.width)
        cell = checked_cell(name, argument)
        if cell not in self.tiles:
            last = cell_at(self.width - 1, self.height - 1)
            raise InputError(
                _(
                    "There is no cell {cell}. This board goes from a1 to {last}.",
                    cell=cell,
                    last=last,
                )
            )
        return cell

    def open_cell(self, name: object, argument: str = "cell") -> str:
        """The standard name of a cell for a robot or some ore. Raises InputError for a rock."""
        cell = self.cell(name, argument)
        if self.tiles[cell].kind is Kind.ROCK:
            raise InputError(_("Nothing can stand on {cell}: it is a rock.", cell=cell))
        return cell

    def find(self, kind: Kind, side: Side | None = None) -> tuple[str, ...]:
        """The cells of one kind, row by row; with ``side``, only that side's."""
        cells = self._by_kind[kind]
        return tuple(cell for cell in cells if self.tiles[cell].side == side) if side else cells

    def base(self, side: str) -> str | None:
        """The cell of a side's base, or None if the board has none."""
        return next(iter(self.find(Kind.BASE, checked_side(side))), None)

    def moves(
        self, start: str, roll: int, side: str = "red", ore: bool = False, tesla_off: bool = False
    ) -> dict[str, Ending]:
        """Every cell where a walk from ``start`` can end, and how: stop, zapped or boom."""
        walker = Walker(
            self, checked_side(side), switch("ore", ore), switch("tesla_off", tesla_off)
        )
        ends = walker.walks(self.open_cell(start, "start"), None, checked_face(roll, "roll"))
        return {cell: walker.mishap(cell) or Ending.STOP for cell in sorted(ends)}

    def zone(self, centre: str, reach: int, rules: HouseRules = AS_RULED) -> list[str]:
        """R17: every cell within ``reach`` of the centre, whatever is on it."""
        centre, reach = self.cell(centre, "centre"), number("reach", reach, 0)
        rules = checked_rules(rules)
        return sorted(cell for cell in self.tiles if ranges.distance(centre, cell, rules) <= reach)

    def targets(self, start: str, rules: HouseRules = AS_RULED) -> list[str]:
        """The cells where the cannon or rocket on ``start`` can hit a robot."""
        start = self.cell(start, "start")
        rules = checked_rules(rules)
        if self.tiles[start].kind not in GUNS:
            raise InputError(_("There is no cannon or rocket on {cell}.", cell=start))
        return self._targets(Weapon(self.tiles[start].kind), start, rules)

    def arm_targets(self, start: str, rules: HouseRules = AS_RULED) -> list[str]:
        """The cells where a robot on ``start`` can hit another with its weapon arm."""
        return self._targets(Weapon.ARM, self.open_cell(start), checked_rules(rules))

    def flights(self, start: str, rules: HouseRules = AS_RULED) -> list[str]:
        """The cells to which the jetpack on ``start`` can fly."""
        start = self.cell(start, "start")
        rules = checked_rules(rules)
        if self.tiles[start].kind is not Kind.JETPACK:
            raise InputError(_("There is no jetpack on {cell}.", cell=start))
        return sorted(cell for cell in self.tiles if ranges.can_fly(self, start, cell, rules))

    def _targets(self, weapon: Weapon, start: str, rules: HouseRules) -> list[str]:
        return sorted(
            cell for cell in self._open_cells() if ranges.can_hit(self, weapon, start, cell, rules)
        )

    def _open_cells(self) -> Iterable[str]:
        return (cell for cell, tile in self.tiles.items() if tile.kind is not Kind.ROCK)

    def __getitem__(self, cell: str) -> Tile:
        return self.tiles[self.cell(cell)]

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type[Board], tuple[object]]:
        return Board, (self.rows,)

    def __repr__(self) -> str:
        return grid.written([[str(tile) for tile in row] for row in self.rows])

    def _repr_svg_(self) -> str:
        return svg_of(self)


@cache
def _house_board(name: str) -> Board:
    return Board.load(Path(__file__).parent / "boards" / f"{name}.txt")


def check_board(board: object) -> None:
    """Raise WrongKind unless the argument ``board`` is a Board."""
    check_kind("board", board, Board, _("a board, such as roboquest.Board.house()"))
