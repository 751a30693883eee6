"""Opening the book: start the server, tell the teacher where it is, and open a browser.

``robotutor book`` and a packed book's starter both come here.
"""

from __future__ import annotations

import io
import sys
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Thread

import segno
from platformdirs import user_data_path

from robotutor.club.room.database import Database
from robotutor.club.room.page_routes import NO_ROOM_PAGES
from robotutor.club.room.room import Room
from robotutor.club.room.route import PROJECTORS_HOST
from robotutor.club.serve.network import room_addresses
from robotutor.club.serve.open_link import link_of_open_room, noting_link, teachers_link
from robotutor.club.serve.server import USUAL_PORT, Server, open_server
from robotutor.errors import InputError
from robotutor.i18n import Words, _, joined

# Prints a line, in a style of Rich's if the terminal has any.
Say = Callable[[Words, str | None], None]
_TEACHERS_VIEW = _("The teacher's view, for this computer only: {address}")


class _RoomIsOpen(Exception):
    """The room runs in another window. The text is the link to its teacher's view."""


def launch(
    folder: Path,
    say: Say,
    *,
    classroom: bool = False,
    room_file: Path | None = None,
    port: int | None = None,
    opens_browser: bool = True,
    draws_code: bool = True,
    leads_to_open_room: bool = False,
) -> None:
    """Serve a built site until Ctrl+C. In a ``classroom`` it is shared, and has a room.

    With ``leads_to_open_room``, if that room runs in another window, its view is opened instead.
    """
    with ExitStack() as cleanup:
        try:
            room = _open_room(room_file, folder, say, leads_to_open_room) if classroom else None
        except _RoomIsOpen as found:
            _show_open_room(str(found), say, opens_browser=opens_browser)
            return
        if room:
            cleanup.callback(room.close)
        server = cleanup.enter_context(
            open_server(folder, classroom=classroom, port=port, room=room)
        )
        if room:
            cleanup.enter_context(noting_link(room_file or usual_room_file(), room, server.port))
        if port is None and server.port != USUAL_PORT:
            moved = _(
                "Port {usual} is busy, so the book has another address today. "
                "Stars won at the usual address will not show at this one.",
                usual=USUAL_PORT,
            )
            say(moved, "yellow")
        address = f"http://{PROJECTORS_HOST}:{server.port}/"
        say(_("The book is open at {address}", address=address), "bold green")
        if classroom:
            address = _show_classroom(server, say, draws_code=draws_code) or address
        say(_("Leave this window open. Press Ctrl+C to stop."), None)
        if opens_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def usual_room_file() -> Path:
    """Where the class is kept unless the teacher says otherwise: in the user's data folder."""
    return user_data_path("robotutor", appauthor=False) / "room.sqlite"


def _open_room(
    chosen: Path | None, folder: Path, say: Say, leads_to_open_room: bool = False
) -> Room | None:
    """The room. If the usual file cannot be used, the meeting goes ahead without one."""
    path = chosen or usual_room_file()
    try:
        if path.resolve().is_relative_to(folder.resolve()):
            said = _(
                "{path} is inside the book, which everyone can read. Keep the class elsewhere."
            )
            raise InputError(said.with_values(path=path))
        room = Room(Database(path))
    except InputError as error:
        if leads_to_open_room and (link := link_of_open_room(path, error)):
            raise _RoomIsOpen(link) from None
        if chosen:
            raise
        without = _("The lessons will work, but there is no teacher's view this time.")
        say(joined([error.message, without]), "yellow")
        return None
    # Resolved, since a Python from the Microsoft Store moves the data folder.
    say(_("The class is kept in {path}", path=path.resolve()), None)
    return room


def _show_open_room(link: str, say: Say, *, opens_browser: bool) -> None:
    say(_("The room is already open in another window. To restart it, close that first."), None)
    say(_TEACHERS_VIEW.with_values(address=link), "bold green")
    if opens_browser:
        webbrowser.open(link)


def _show_classroom(server: Server, say: Say, *, draws_code: bool) -> str | None:
    """Tell how children and the teacher get in, and give the address for the teacher's browser."""
    room, can_join = server.room, server.can_join
    page = "room/join" if can_join else ""
    addresses = [f"http://{host}:{server.port}/{page}" for host in room_addresses()]
    if addresses:
        likeliest, *others = addresses
        say(_("Children on the same network open {address}", address=likeliest), "bold green")
        if draws_code:
            say(qr_code(likeliest), "bright_white on black")
        if others:
            say(_("If that does not open, try: {addresses}", addresses="  ".join(others)), None)
        say(_("If a firewall asks, allow Python on this network."), None)
    else:
        say(_("This computer is on no network. Join the room's Wi-Fi and start again."), "yellow")
    if room:
        view = teachers_link(room, server.port)
        say(_TEACHERS_VIEW.with_values(address=view), "bold green")
        if can_join:
            return view
        say(NO_ROOM_PAGES, "yellow")
    # The teacher's own browser uses the room's address, so that copied links work for all.
    return next(iter(addresses), None)


def qr_code(address: str) -> str:
    """The address as a QR code in block characters, or "" if the output cannot show them."""
    code, drawn = segno.make_qr(address), io.StringIO()
    code.terminal(drawn, compact=True)
    try:
        drawn.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:  # a log file in an old code page has no block characters
        return ""
    return drawn.getvalue().rstrip("\n")
