"""``robotutor lab``: open the chapters as notebooks in JupyterLab."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from robotutor.cli.options import no_browser_option, port_option
from robotutor.i18n import _

HELP = _("Open the chapters as notebooks in JupyterLab.")


def run(
    folder: Annotated[
        Path | None,
        typer.Argument(
            metavar="DIR", help=str(_("Where to copy the notebooks. Work that is there is kept."))
        ),
    ] = None,
    port: Annotated[int | None, port_option()] = None,
    no_browser: Annotated[bool, no_browser_option()] = False,
) -> None:
    from robotutor.club.serve.lab import open_lab

    open_lab(folder, open_browser=not no_browser, port=port)
