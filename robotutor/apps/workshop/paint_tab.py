"""The studio's Paint tab."""

from __future__ import annotations

from collections.abc import Iterator

from robotutor.apps.workshop.design import DesignStore
from robotutor.apps.workshop.page import Tab, why_unplayable
from robotutor.course.roboquest import art
from robotutor.errors import InputError
from robotutor.i18n import _, joined
from robotutor.roboquest import Board, Kind, Side, Tile
from robotutor.roboquest.cells import cell_at, position
from robotutor.roboquest.tiles import GUARDS, read_tile
from robotutor.tutor.frame import Button, Buttons, Frame, Tone
from robotutor.tutor.inputs import Input, Press, Tap

PALETTE = """. rock mine teleport bunker reactor base-red tesla-red base-blue tesla-blue
jetpack3 cannon2 rocket5 factory4 turret3x2 tank4x3"""
MOST_NUMBER = 6
MOST_SHELLS = 4

_RANGE, _ARMOUR = _("Range: {number}"), _("Armour: {number}")
_NUMBERS = {
    Kind.JETPACK: _RANGE,
    Kind.CANNON: _RANGE,
    Kind.ROCKET: _RANGE,
    Kind.FACTORY: _("Roll needed: {number}"),
    Kind.TURRET: _ARMOUR,
    Kind.TANK: _ARMOUR,
}


def painted(board: Board, cell: str, tile: Tile, mirror: bool = False) -> Board:
    """The board with this tile painted on a cell.

    With ``mirror``, the other side gets the same in the opposite place. Painting a base moves it.
    """
    strokes = {cell: tile}
    if mirror:
        x, y = position(cell)
        opposite = cell_at(board.width - 1 - x, board.height - 1 - y)
        strokes.setdefault(opposite, tile._replace(side=tile.side and Side(tile.side).enemy))
    bases = [new for new in strokes.values() if new.kind is Kind.BASE]
    tiles = [
        strokes.get(name, Tile(Kind.GROUND) if old in bases else old)
        for name, old in board.tiles.items()
    ]
    starts = range(0, len(tiles), board.width)
    return Board(tuple(tuple(tiles[start : start + board.width]) for start in starts))


class PaintTab(Tab):
    """The tab for painting cells of the board, with a palette, a brush and a mirror."""

    title = _("Paint")

    def __init__(self, design_store: DesignStore) -> None:
        super().__init__(design_store)
        self.palette = {f"brush:{word}": read_tile(word) for word in PALETTE.split()}
        self.chosen = "brush:mine"
        self.mirror = True

    @property
    def brush(self) -> Tile:
        return self.palette[self.chosen]

    def frame(self) -> Frame:
        board = self.design_store.design.board
        palette = tuple(
            Button(key, art.tile_name(tile), art.tile_icon(tile), True, pressed=key == self.chosen)
            for key, tile in self.palette.items()
        )
        fault = why_unplayable(board)
        brush = _("Your brush: {name}.", name=art.tile_name(self.brush))
        return Frame(
            _("Choose a picture, and tap the board to paint it."),
            art.draw(board),
            joined([brush, fault or _("Either robot can win on this board.")]),
            Tone.HINT if fault else Tone.GOOD,
            blocks=(Buttons(palette), Buttons(tuple(self._tools()))),
        )

    def _tools(self) -> Iterator[Button]:
        yield self.undo_button()
        yield Button("mirror", _("Mirror"), pressed=self.mirror)
        if label := _NUMBERS.get(self.brush.kind):
            yield Button("number", label.with_values(number=self.brush.number))
        if self.brush.kind in GUARDS:
            yield Button("shells", _("Shells: {number}", number=self.brush.shells))

    def take(self, given: Input) -> Frame | None:
        design, brush = self.design_store.design, self.brush
        match given:
            case Tap(cell) if cell in design.board.tiles:
                self.design_store.change(design.on(painted(design.board, cell, brush, self.mirror)))
            case Tap():
                raise InputError(_("Tap a cell of the board."))
            case Press(key) if key in self.palette:
                self.chosen = key
            case Press("number") if brush.number:
                self.palette[self.chosen] = brush._replace(number=brush.number % MOST_NUMBER + 1)
            case Press("shells") if brush.shells:
                self.palette[self.chosen] = brush._replace(shells=brush.shells % MOST_SHELLS + 1)
            case Press("mirror"):
                self.mirror = not self.mirror
                if self.mirror:
                    said = _("Now each tap paints the opposite cell too, for the other robot.")
                    return self.saying(said, Tone.PLAIN)
        return None
