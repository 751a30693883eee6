"""``robotutor build``: write the book as a static site."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robotutor.cli.console import say, working
from robotutor.cli.options import challenges_option, notebook_option, own_board_option
from robotutor.cli.program import program
from robotutor.i18n import _

if TYPE_CHECKING:
    from robotutor.club.site.plan import Plan

HELP = _("Write the book as a folder for any web host.")


def run(
    out: Annotated[Path, typer.Argument(help=str(_("The folder to write to.")))],
    challenges: Annotated[list[Path] | None, challenges_option()] = None,
    board: Annotated[Path | None, own_board_option()] = None,
    notebooks: Annotated[list[Path] | None, notebook_option()] = None,
) -> None:
    from robotutor.club.site.own_chapters import plan_with

    build(out, plan_with(challenges or (), board, notebooks or ()))
    say(_("The site is ready in {path}.", path=str(out)), "green")
    say(_('To look at it, run: {program} book "{path}"', program=program(), path=str(out)))


def build(out: Path, plan: Plan) -> None:
    """Build the site into ``out``, with a spinner meanwhile."""
    with working(_("Building the book…")):
        from robotutor.club.site.build import build_site

        build_site(out, plan)
