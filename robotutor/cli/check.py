"""``robotutor check``: check a teacher's file, and print it tidied."""

from __future__ import annotations

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from robotutor.cli.console import console
from robotutor.i18n import _

HELP = _(
    "Read a board, weapon table, challenge file, record or progress file, and print it tidied. "
    "For a notebook, say what the book will make of each cell."
)

_BOARD = _("The board that a challenge file calls “own”.")


def run(
    file: Annotated[Path, typer.Argument(help=str(_("The file to check.")))],
    board: Annotated[Path | None, typer.Option(metavar="FILE", help=str(_BOARD))] = None,
) -> None:
    from robotutor.club.checking import check_file
    from robotutor.club.site.own_chapters import own_board

    found = check_file(file, own_board(board) if board else None)
    # Only the tidy text goes to standard output, so that it can be saved as a file.
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    print(found.tidy.rstrip("\n"), flush=True)
    for remark in found.remarks:
        console(stderr=True).print(str(remark), style="green", soft_wrap=True)
    if found.caution:
        console(stderr=True).print(str(found.caution), style="yellow", soft_wrap=True)
