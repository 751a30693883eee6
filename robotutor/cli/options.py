"""Options that several commands share. They are functions, so as to be worded once asked for."""

from __future__ import annotations

import typer

from robotutor.i18n import _


def port_option() -> object:
    about = _("The port, from 1 to 65535. Without it, a free one is found.")
    return typer.Option("--port", metavar="N", min=1, max=65535, help=str(about))


def no_browser_option() -> object:
    return typer.Option("--no-browser", help=str(_("Do not open a browser.")))
