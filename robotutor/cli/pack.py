"""``robotutor pack``: write one zip from which a teacher opens the room with a double click."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from robotutor.cli.build import build
from robotutor.cli.console import say
from robotutor.cli.options import challenges_option, notebook_option, own_board_option
from robotutor.files import gathered_remarks
from robotutor.i18n import _

HELP = _("Write one zip with the book, the paper kit and a starter to double-click.")


def run(
    out: Annotated[Path, typer.Argument(help=str(_("The zip to write, such as club.zip.")))],
    challenges: Annotated[list[Path] | None, challenges_option()] = None,
    board: Annotated[Path | None, own_board_option()] = None,
    notebooks: Annotated[list[Path] | None, notebook_option()] = None,
) -> None:
    from robotutor.club.pack.archive import write_pack
    from robotutor.club.pack.texts import READ_ME
    from robotutor.club.site.own_chapters import own_board, plan_with

    plan = plan_with(challenges or (), board, notebooks or ())
    with gathered_remarks():  # the plan has already made them
        own = own_board(board) if board else None
    write_pack(out, partial(build, plan=plan), own)
    say(_("The pack is ready in {path}.", path=str(out)), "green")
    say(_("Unpack it on the teacher's laptop, and open “{name}”.", name=READ_ME))
