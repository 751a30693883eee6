"""A pack's read-me and starters. They speak every language at once, as they cannot yet choose."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from textwrap import wrap

from robotutor.club.pack.start import UNPACK_FIRST
from robotutor.i18n import LANGUAGES, Message, _, joined, speaking

# Plain letters, since some unpackers garble any others.
READ_ME = "Read me.txt"
WINDOWS_STARTER = "Start on Windows.bat"
MAC_STARTER = "Start on Mac.command"
LINUX_STARTER = "Start on Linux.sh"

_TEMPLATES = Path(__file__).with_name("starters")
_WINDOW_WIDTH = 78
_GET_PYTHON = _(
    "Get it from {address} or, on Windows, from the Microsoft Store. "
    "On Windows it needs no administrator.",
    address="https://www.python.org/downloads/",
)
_NOTICES = {
    "unpack_first": UNPACK_FIRST,
    "no_python": _(
        "robotutor needs Python 3.11 or later, and this computer has none, or an older one. "
        "{get_it} Then start again.",
        get_it=_GET_PYTHON,
    ),
    "press_enter": _("Press Enter to close this window."),
}
_READ_ME = (
    _("robotutor: a club of RoboQuest, Tank Battle and Python"),
    joined(["1.", UNPACK_FIRST]),
    _(
        "2. The laptop needs Python 3.11 or later, and nothing else. {get_it}",
        get_it=_GET_PYTHON,
    ),
    _(
        "3. Put the laptop and the children's devices on one Wi-Fi network. "
        "A phone's hotspot will do, and no internet is needed."
    ),
    _(
        "4. Double-click “{windows}” or “{mac}”. On Linux, run “{linux}” as a program. "
        "A window with text opens: leave it open until the meeting ends.",
        windows=WINDOWS_STARTER,
        mac=MAC_STARTER,
        linux=LINUX_STARTER,
    ),
    _(
        "5. The teacher's view opens in your browser. Children scan its QR code, or type its "
        "address. If you close the view, double-click the starter again."
    ),
    _(
        "The first time, the laptop may warn that the starter is not signed. If you trust where "
        "the zip came from, choose “More info” and “Run anyway” on Windows. On a Mac, choose "
        "“Open Anyway” in System Settings, under Privacy & Security, which may need an "
        "administrator. If a firewall asks, allow Python."
    ),
    _(
        "The folder “paper” has both games and the worksheets, to print at 100%. The plans of the "
        "meetings are in the book, under “For teachers”. The class is kept in your own user "
        "folder, so you can replace this folder or pass it on."
    ),
)


def read_me() -> bytes:
    """The read-me, with the byte order mark and line ends that Notepad expects."""
    parts = []
    for code in LANGUAGES:
        with speaking(code):
            parts.append("\n\n".join([f"=== {LANGUAGES[code]} ===", *map(str, _READ_ME)]))
    text = "\n\n\n".join([" / ".join(LANGUAGES.values()), *parts])
    return f"{text}\n".replace("\n", "\r\n").encode("utf-8-sig")


def windows_starter() -> bytes:
    """The batch file. cmd misreads one that has a byte order mark or bare line feeds."""

    def echoes(text: str) -> str:
        escaped = re.sub(r"[\^&|<>]", r"^\g<0>", text).replace("%", "%%")
        return "\n".join(f"echo({line}" for line in escaped.split("\n"))

    return _filled("start.bat", echoes).replace("\n", "\r\n").encode()


def shell_starter() -> bytes:
    """The one script for both macOS and Linux."""
    return _filled("start.sh", lambda text: text.replace("'", r"'\''")).encode()


def python_starter() -> bytes:
    """The first Python file. It is plain ASCII, which every Python can read."""
    return _filled("start.py", lambda text: repr(text.encode())[2:-1].replace('"', r"\"")).encode()


def _filled(template: str, quoted: Callable[[str], str]) -> str:
    text = (_TEMPLATES / template).read_text(encoding="utf-8")
    return re.sub(r"@(\w+)@", lambda blank: quoted(_in_every_language(_NOTICES[blank[1]])), text)


def _in_every_language(notice: Message) -> str:
    paragraphs = []
    for code in LANGUAGES:
        with speaking(code):
            paragraphs.append("\n".join(wrap(str(notice), _WINDOW_WIDTH, break_on_hyphens=False)))
    return "\n\n".join(paragraphs)
