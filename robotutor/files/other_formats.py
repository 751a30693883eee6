"""Naming the formats that people often save by mistake, and saying how to save one that is read."""

from __future__ import annotations

from robotutor.errors import InputError
from robotutor.files.text import PICTURE, STAND_IN, WEB_LINK, WEB_PAGE, XML_SHEET, is_office_lock
from robotutor.i18n import Message, _


def check_format(content: bytes) -> None:
    """Raise InputError if this is a picture, a document or a spreadsheet other than xlsx."""
    if said := _complaint(content):
        raise InputError(said)


def _complaint(content: bytes) -> Message | None:
    document = _("This is a document ({kind}). Use “Save as”, and choose plain text (txt).")
    sheet = _("This kind of spreadsheet ({kind}) is not read. Save it as xlsx or CSV.")
    if content.startswith(b"{\\rtf"):
        return _(
            "This is rich text (rtf). Save it as plain text: in TextEdit, choose Format, "
            "then Make Plain Text. In Word or WordPad, use “Save as” and choose txt."
        )
    if is_office_lock(content):
        return _("This only marks that a file is open in Office. Choose the one with no “~$”.")
    if STAND_IN.match(content):
        return _("This is only a shortcut or a system's note on a file. Choose the file itself.")
    if WEB_LINK.match(content):
        return _("This is only a link to a file on the web. Download the file, and choose that.")
    if WEB_PAGE.match(content):
        return _("This is a web page. Copy its words into a text file or a spreadsheet.")
    if XML_SHEET.match(content):
        return sheet.with_values(kind="xml")
    if PICTURE.match(content):
        return _("This is a picture. Type what it shows into a text file or a spreadsheet.")
    if content.startswith(b"%PDF"):
        return _("This is a PDF. Copy its words into a text file or a spreadsheet.")
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        if "EncryptedPackage".encode("utf-16-le") in content:
            return _("This file has a password. Save a copy without one.")
        if "WordDocument".encode("utf-16-le") in content:
            return document.with_values(kind="doc")
        return sheet.with_values(kind="xls")
    if b"xl/workbook.xml" in content:
        return None
    in_archive = {
        b"word/document.xml": document.with_values(kind="docx"),
        b"opendocument.text": document.with_values(kind="odt"),
        b"opendocument.spreadsheet": sheet.with_values(kind="ods"),
        b"xl/workbook.bin": sheet.with_values(kind="xlsb"),
        b"ppt/presentation.xml": _("These are slides. Copy their words into a text file."),
        b"Index/Document.iwa": _("This is from Numbers or Pages. Export it as xlsx or plain text."),
    }
    return next((said for mark, said in in_archive.items() if mark in content), None)
