"""Options that several commands share.

Each is a function, so that its help is worded only once the language has been chosen.
"""

from __future__ import annotations

import typer

from robotutor.i18n import _


def port_option() -> object:
    about = _("The port, from 1 to 65535. Without it, a free one is found.")
    return typer.Option("--port", metavar="N", min=1, max=65535, help=str(about))


def no_browser_option() -> object:
    return typer.Option("--no-browser", help=str(_("Do not open a browser.")))


def challenges_option() -> object:
    about = _("Your own challenge file, to be a chapter. Give it again for each further file.")
    return typer.Option("--challenges", metavar="FILE", help=str(about))


def notebook_option() -> object:
    about = _("Your own notebook, to be a chapter. Give it again for each further notebook.")
    return typer.Option("--notebook", metavar="FILE", help=str(about))


def own_board_option() -> object:
    about = _("Your own RoboQuest board, to play on and to set challenges on.")
    return typer.Option("--board", metavar="FILE", help=str(about))
