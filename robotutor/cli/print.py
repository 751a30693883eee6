"""``robotutor print``: write the paper kit as PDF files."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from robotutor.cli.console import say, working
from robotutor.i18n import _
from robotutor.roboquest import Board
from robotutor.tanks import BUDGET, WEAPONS, Weapon
from robotutor.tanks.table import STEP_CM
from robotutor.tanks.text.weapon_table import load_weapons

HELP = _("Write the paper kit: both games, worksheets and a certificate, as PDF files.")

_BOARD = _("Your own RoboQuest board, in place of the house boards.")
_WEAPONS = _("Your own weapon table, in place of the house one.")
_BUDGET = _("The points that an army may cost. Without it, 15.")
_STEP = _("The length of a tank's step, from 3 to 10 cm. Without it, 10.")
_SEED = _("Another number gives other puzzles on the worksheets.")


def _length(typed: str | float) -> float:
    """In Russian, seven and a half is written 7,5."""
    return float(str(typed).replace(",", "."))


def run(
    out: Annotated[Path, typer.Argument(help=str(_("The folder to write to.")))],
    board: Annotated[Path | None, typer.Option(metavar="FILE", help=str(_BOARD))] = None,
    weapons: Annotated[Path | None, typer.Option(metavar="FILE", help=str(_WEAPONS))] = None,
    budget: Annotated[int, typer.Option(metavar="N", help=str(_BUDGET))] = BUDGET,
    step: Annotated[float, typer.Option(metavar="CM", help=str(_STEP), parser=_length)] = STEP_CM,
    seed: Annotated[int, typer.Option(metavar="N", help=str(_SEED))] = 1,
) -> None:
    from robotutor.club.checking import about_file
    from robotutor.club.paper.kit import Kit, write_kit

    own_board = None
    own_weapons: tuple[Weapon, ...] = WEAPONS
    if board:
        with about_file(board):
            own_board = Board.load(board)
    if weapons:
        with about_file(weapons):
            own_weapons = load_weapons(weapons)
    kit = Kit(own_board, own_weapons, budget, step, seed)
    with working(_("Drawing the paper kit…")):
        write_kit(out, kit)
    say(_("The kit is ready in {path}, by language and paper size.", path=str(out)), "green")
    say(_("Print at 100%, not “fit to page”."))
