"""``robotutor build``"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from robotutor.cli.console import say, working
from robotutor.i18n import _

HELP = _("Write the book as a folder for any web host.")


def run(
    out: Annotated[Path, typer.Argument(help=str(_("The folder to write to.")))],
) -> None:
    build(out)
    say(_("The site is ready in {path}.", path=str(out)), "green")
    say(_('To look at it, run: robotutor book "{path}"', path=str(out)))


def build(out: Path) -> None:
    with working(_("Building the book…")):
        from robotutor.club.site import build_site

        build_site(out)
