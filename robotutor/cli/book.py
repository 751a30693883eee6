"""``robotutor book``: serve the book on this computer, or to a whole classroom."""

from __future__ import annotations

from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from robotutor.cli.build import build
from robotutor.cli.console import say
from robotutor.cli.options import (
    challenges_option,
    no_browser_option,
    notebook_option,
    own_board_option,
    port_option,
)
from robotutor.cli.program import program
from robotutor.errors import InputError
from robotutor.i18n import _

HELP = _("Open the book in a browser, building it first if need be.")


def run(
    site: Annotated[
        Path | None,
        typer.Argument(
            help=str(_("A folder from “{program} build”, to serve instead.", program=program()))
        ),
    ] = None,
    classroom: Annotated[
        bool,
        typer.Option(
            "--classroom",
            help=str(_("Share the book with every device in the room, and see the class live.")),
        ),
    ] = False,
    port: Annotated[int | None, port_option()] = None,
    no_browser: Annotated[bool, no_browser_option()] = False,
    challenges: Annotated[list[Path] | None, challenges_option()] = None,
    board: Annotated[Path | None, own_board_option()] = None,
    notebooks: Annotated[list[Path] | None, notebook_option()] = None,
    room: Annotated[
        Path | None,
        typer.Option(
            "--room",
            metavar="FILE",
            help=str(_("Where --classroom keeps the class, if not in the usual file.")),
        ),
    ] = None,
) -> None:
    from robotutor.club.serve.launch import launch
    from robotutor.club.serve.site_cache import cached_site
    from robotutor.club.site.own_chapters import plan_with

    if site and not (site / "service-worker.js").is_file():
        raise InputError(
            _(
                "{path} holds no book. Make one with “{program} build”.",
                path=site,
                program=program(),
            )
        )
    if site and (challenges or board or notebooks):
        raise InputError(
            _(
                "That book is already built. Give your own files to “{program} build”.",
                program=program(),
            )
        )
    if room and not classroom:
        raise InputError(_("--room needs --classroom."))
    plan = plan_with(challenges or (), board, notebooks or ())
    cached = cached_site(partial(build, plan=plan), plan.own_material)
    with nullcontext(site) if site else cached as folder:
        launch(
            folder,
            say,
            classroom=classroom,
            room_file=room,
            port=port,
            opens_browser=not no_browser,
        )
