"""Reading a file's bytes, decoding them whatever the encoding, and splitting text into lines."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from robotutor.errors import InputError, Refusal
from robotutor.files.words import shown
from robotutor.i18n import _, joined

Source = bytes | str | PathLike[str]

MOST_BYTES = 1_000_000

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp(?:hei|mif1|avif)"
    rb"|(?:<\?xml.{,500}?)?<svg\s",
    re.DOTALL,
)
WEB_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s{,100}<(?:!doctype )?html\b", re.IGNORECASE)
XML_SHEET = re.compile(rb'(?:\xef\xbb\xbf)?<\?xml.{,200}?progid="Excel', re.DOTALL)
# Windows's and a Mac's saved addresses, and what Google Drive keeps in place of a document.
WEB_LINK = re.compile(
    rb'\[InternetShortcut]|<\?xml.{,300}?<key>URL<|\{"(?:url)?":.{,300}?"doc_id"', re.DOTALL
)
# What systems put beside a file or in its place: a Mac's “._” file, a shortcut, an alias
# and LibreOffice's lock.
STAND_IN = re.compile(
    rb"\0\x05\x16\x07|L\0\0\0\x01\x14\x02\0|book\0{4}mark|.{,300},file:///.{,300};\Z"
)
_NOT_TEXT = (b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0", b"PK\x03\x04")
_OTHER_FORMATS = (PICTURE, WEB_PAGE, XML_SHEET, WEB_LINK, STAND_IN)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_PADDING = "\x00\x1a"  # some programs leave these at the end


def check_size(content: bytes | str) -> None:
    """Raise InputError if the content is longer than MOST_BYTES."""
    if len(content) > MOST_BYTES:
        raise InputError(_("This file is too big. The limit is 1 MB."))


def read_bytes(source: Source) -> bytes:
    """The bytes at a path, or those given. Raises InputError if unreadable or too big."""
    content = source if isinstance(source, bytes) else start_of(Path(source))
    refuse_other_formats(content)
    check_size(content)
    return content


def refuse_other_formats(content: bytes) -> None:
    """Raise InputError, which names the format, for a Word document or the like."""
    is_known = any(sign.match(content) for sign in _OTHER_FORMATS)
    if is_known or content.startswith(_NOT_TEXT) or is_office_lock(content):
        from robotutor.files.other_formats import check_format  # a page fetches it only if needed

        check_format(content)


def is_office_lock(content: bytes) -> bool:
    """Whether this is the “~$” file that Word or Excel keeps beside one that is open.

    It holds its owner's name twice, each time after the name's length.
    """
    second = {162: 54, 165: 55}.get(len(content))
    return bool(second and content[1] >= 32 and content[second:].startswith(content[:1] + b"\0"))


def start_of(path: Path, most: int = MOST_BYTES) -> bytes:
    """A file's bytes, up to one more than ``most``. Raises InputError if it cannot be read."""
    name = shown(path.name or path)
    try:
        if path.is_dir():
            raise InputError(_("“{name}” is a folder. Choose a file inside it.", name=name))
        with path.open("rb") as file:
            return file.read(most + 1)
    except InputError:
        raise
    except FileNotFoundError:
        said = _("There is no file called “{name}”.", name=name)
        guesses = [_("Did you mean “{name}”?", name=shown(each)) for each in _with_endings(path)]
        raise InputError(joined([said, *guesses[:1]])) from None
    except (OSError, ValueError):
        raise InputError(
            _("“{name}” cannot be opened. Close it in other programs and try again.", name=name)
        ) from None


def _with_endings(path: Path) -> list[str]:
    """The files whose names go on with an ending, which Windows and macOS hide from people."""
    try:
        names = (each.name for each in path.parent.iterdir())
        return sorted(name for name in names if name.startswith(f"{path.name}."))
    except OSError:
        return []


def unreadable() -> InputError:
    """The error for a file that is damaged or in an unknown format."""
    return InputError(
        _("This file is damaged or of another kind. Save it as plain text, CSV or xlsx.")
    )


def decoded(content: bytes) -> str:
    """The text in some bytes, with its encoding guessed. Raises InputError if they are not text."""
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding).rstrip(_PADDING)
        except UnicodeDecodeError:
            continue
        if not _CONTROL.search(text):
            return text
        if encoding.startswith("utf-8") and len(_CONTROL.findall(text)) < len(text) / 10:
            line = len(lines_of(_CONTROL.split(text)[0]))
            said = _("Line {line} has an invisible control code in it. Type that line again.")
            raise InputError(said.with_values(line=line))
    content = content.rstrip(_PADDING.encode())
    is_marked = content.startswith(tuple(mark for mark, _encoding in _MARKS))
    if is_marked or _CONTROL.search(content.decode("latin-1")):
        raise unreadable()
    return decoded_old(content)


def decoded_old(content: bytes) -> str:
    """The text in bytes that are not Unicode, with a remark on the code page that was guessed."""
    from robotutor.files.code_pages import in_likeliest_code_page  # as above

    return in_likeliest_code_page(content)


def _likely_encodings(content: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return [encoding]
    # With no mark, UTF-16 shows by its high bytes: 0 for Latin letters and 4 for Cyrillic.
    for high_bytes, encoding in ((content[1::2], "utf-16-le"), (content[::2], "utf-16-be")):
        if high_bytes.count(0) + high_bytes.count(4) > 0.7 * len(high_bytes):
            return [encoding, "utf-8"]
    return ["utf-8"]


def lines_of(text: str) -> list[str]:
    """The lines as an editor numbers them, whichever system's line ends they have."""
    check_size(text)
    return re.split(r"\r\r\n|\r\n|[\r\n\u2028]", text.lstrip("\ufeff"))


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Add a line number to any complaint that is raised inside the ``with`` block."""
    try:
        yield
    except InputError as error:
        message = _("Line {line}: {reason}", line=number, reason=error.message)
        if isinstance(error, Refusal):
            raise Refusal(error.rule, message, error.places) from None
        raise InputError(message) from None
