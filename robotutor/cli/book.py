"""``robotutor book``: serve the book on this computer, or to a whole classroom."""

from __future__ import annotations

import io
import sys
import webbrowser
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path
from threading import Thread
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
        typer.Option("--classroom", help=str(_("Share the book with every device in the room."))),
    ] = False,
    port: Annotated[int | None, port_option()] = None,
    no_browser: Annotated[bool, no_browser_option()] = False,
    challenges: Annotated[list[Path] | None, challenges_option()] = None,
    board: Annotated[Path | None, own_board_option()] = None,
    notebooks: Annotated[list[Path] | None, notebook_option()] = None,
) -> None:
    from robotutor.club.serve.server import USUAL_PORT, open_server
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
    plan = plan_with(challenges or (), board, notebooks or ())
    cached = cached_site(partial(build, plan=plan), plan.own_material)
    with (
        nullcontext(site) if site else cached as folder,
        open_server(folder, classroom=classroom, port=port) as server,
    ):
        if port is None and server.port != USUAL_PORT:
            moved = _(
                "Port {usual} is busy, so the book has another address today. "
                "Stars won at the usual address will not show at this one.",
                usual=USUAL_PORT,
            )
            say(moved, "yellow")
        address = f"http://localhost:{server.port}/"
        say(_("The book is open at {address}", address=address), "bold green")
        if classroom:
            # The teacher's own browser uses the room's address, so that copied links work for all.
            address = _show_room_address(server.port) or address
        say(_("Leave this window open. Press Ctrl+C to stop."))
        if not no_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _show_room_address(port: int) -> str | None:
    from robotutor.club.serve.network import room_addresses

    addresses = [f"http://{host}:{port}/" for host in room_addresses()]
    if not addresses:
        say(_("This computer is on no network. Join the room's Wi-Fi and start again."), "yellow")
        return None
    likeliest, *others = addresses
    say(_("Children on the same network open {address}", address=likeliest), "bold green")
    say(qr_code(likeliest), "bright_white on black")
    if others:
        say(_("If that does not open, try: {addresses}", addresses="  ".join(others)))
    say(_("If a firewall asks, allow Python on this network."))
    return likeliest


def qr_code(address: str) -> str:
    """The address as a QR code in block characters, or "" if the output cannot show them."""
    import segno

    code, drawn = segno.make_qr(address), io.StringIO()
    code.terminal(drawn, compact=True)
    try:
        drawn.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:  # a log file in an old code page has no block characters
        return ""
    return drawn.getvalue().rstrip("\n")
