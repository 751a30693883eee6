"""The small pieces of which the teacher's and the projector's pages are made."""

from __future__ import annotations

from robotutor.club.site.theme import Assets
from robotutor.hosts.html.tags import DOCTYPE, Attribute, tag, text
from robotutor.i18n import Words, _, language

EVERYONE_HERE = _("Everyone here")
ON_THE_PROJECTOR = _("On the projector")
OPEN_TOURNAMENT = _("Open the tournament")
HOW_TO_JOIN = _("Point your camera at the code, or type this address:")


def whole_page(assets: Assets, title: Words, script: str, head: str, body: str) -> str:
    """A page in the book's look. It has no inline script, which the room would forbid."""
    runtime, theme = f"../{assets.runtime}", f"../{assets.theme}"
    styles = f"{theme}/book.css", f"{runtime}/fonts.css", f"{runtime}/teacher.css"
    head = (
        tag("meta", charset="utf-8")
        + tag("meta", name="viewport", content="width=device-width, initial-scale=1")
        + tag("title", text(title))
        + head
        + tag("script", type="module", src=f"{runtime}/{script}.js")
        + "".join(tag("link", rel="stylesheet", href=href) for href in styles)
        + tag("link", rel="icon", href=f"{theme}/logo.svg")
    )
    inside = tag("head", head) + tag("body", body, class_=f"room-{script}")
    return DOCTYPE + tag("html", inside, lang=language())


def button(label: Words, *, primary: bool = False, **attributes: Attribute) -> str:
    kind = "button primary" if primary else "button"
    return tag("button", text(label), **{"type": "button", "class_": kind} | attributes)


def paragraph(words: Words = "", **attributes: Attribute) -> str:
    return tag("p", text(words), **attributes)


def row(*parts: str) -> str:
    return tag("div", "".join(parts), class_="row")


def book_link(label: Words, address: str, *, is_button: bool = False) -> str:
    """A link to a page of the book, which the script opens on the projector's origin."""
    return tag("a", text(label), data_book=address, class_="button" if is_button else None)


def qr_code() -> str:
    return tag("img", id="qr", alt=_("The QR code for joining"), hidden=True)
