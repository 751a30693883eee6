"""Options that several commands share."""

from __future__ import annotations

from typing import Annotated

import typer

from robotutor.i18n import _

Port = Annotated[
    int | None,
    typer.Option(
        "--port",
        metavar="N",
        min=1,
        max=65535,
        help=str(_("The port, from 1 to 65535. Without it, a free one is found.")),
    ),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help=str(_("Do not open a browser.")))]
