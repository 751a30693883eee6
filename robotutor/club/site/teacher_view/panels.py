"""The panels of the teacher's view, of which one shows at a time, as they are before any news."""

from __future__ import annotations

from robotutor.apps import catalogue
from robotutor.apps.classroom.presenter import VIEWS
from robotutor.apps.classroom.views import MISREADINGS
from robotutor.club.site.teacher_view.markup import (
    EVERYONE_HERE,
    HOW_TO_JOIN,
    OPEN_TOURNAMENT,
    book_link,
    button,
    paragraph,
    qr_code,
    row,
)
from robotutor.club.site.teacher_view.meetings import meetings_panel
from robotutor.hosts.html.tags import header_row, tag, text
from robotutor.i18n import Words, _, pgettext
from robotutor.tutor.game import all_games

_CHILD = pgettext("classroom", "Child")


def panels() -> dict[str, tuple[Words, str]]:
    """Each panel's title and markup, by name."""
    return {
        "class": (pgettext("room", "Class"), _class()),
        "misreadings": (MISREADINGS, _misreadings()),
        "plan": (pgettext("room", "Plan"), meetings_panel()),
        "report": (pgettext("room", "Report"), _report()),
        "bots": (pgettext("room", "Bots"), _bots()),
        "joining": (pgettext("room", "Joining"), _joining()),
        "settings": (pgettext("room", "Settings"), _settings()),
    }


def _class() -> str:
    options = tag("option", text(_("Where most are")), value="")
    for part, slugs in catalogue.course():
        outlines = {slug: catalogue.outline(slug) for slug in slugs}
        starred = (
            tag("option", text(outline.title), value=slug)
            for slug, outline in outlines.items()
            if outline.starred
        )
        options += tag("optgroup", "".join(starred), label=part)
    chooser = tag("select", options, id="chapter", aria_label=_("The chapter to show"))
    head = tag("thead", header_row([_CHILD, pgettext("room", "Now at")]))
    return (
        row(tag("h2", id="chapter-title"), chooser, button(EVERYONE_HERE, id="offer-chapter"))
        + tag("table", head + tag("tbody"), id="grid", aria_labelledby="chapter-title")
        + paragraph(_("Nobody has joined yet."), class_="room-empty")
    )


def _misreadings() -> str:
    return (
        tag("h2", text(_("Today they have answered as if…")))
        + tag("ul", id="misreadings", class_="room-cards")
        + paragraph(_("No answer matched a known misreading."), class_="room-empty")
    )


def _report() -> str:
    views = (button(title, data_report=key) for key, (title, _view) in VIEWS.items())
    files = book_link(_("A report from progress files"), "classroom.html")
    return (
        row(*views, button(_("Save for Excel (CSV)"), id="csv"))
        + tag("div", id="report")
        + tag("p", files)
    )


def _bots() -> str:
    head = tag("thead", header_row([_CHILD, *(game.title for game in all_games())]))
    return (
        row(
            tag("h2", text(_("Handed-in bots"))),
            button(OPEN_TOURNAMENT, primary=True, data_tournament=True),
        )
        + tag("table", head + tag("tbody"), id="bots")
        + paragraph(_("Nobody has joined yet."), class_="room-empty")
    )


def _joining() -> str:
    no_network = _("This laptop is on no network. Join the room's Wi-Fi, or a phone's hotspot.")
    beside = (
        paragraph(HOW_TO_JOIN)
        + paragraph(id="link")
        + paragraph(no_network, id="no-network", hidden=True)
        + row(
            button(_("Put it on the projector"), primary=True, data_invite=True),
            button(_("Close joining"), id="joining"),
        )
        + row(tag("select", id="addresses", aria_label=_("Another address"), hidden=True))
        + paragraph(
            _("Joining is closed. Only a nickname that is already in the class can come in."),
            id="closed",
            hidden=True,
        )
    )
    return tag("div", qr_code() + tag("div", beside), class_="room-invitation") + _other_ways()


def _other_ways() -> str:
    ways = (
        text(_("If this laptop has another address, choose it from the list above.")),
        text(_("Connect this laptop and the children's devices to a phone's hotspot.")),
        text(_("Put the book on any static host, or start it on each laptop from the zip.")),
        book_link(_("Without a room, collect progress files for the report."), "classroom.html"),
        book_link(_("With no devices at all, print the paper kit."), "print.html"),
    )
    why = _(
        "A firewall may be in the way, and an administrator may have to allow Python through it "
        "once. Some school networks also keep devices apart. These ways need no administrator:"
    )
    inside = (
        tag("h2", text(_("No device has connected yet")))
        + paragraph(why)
        + tag("ul", "".join(tag("li", way) for way in ways))
    )
    return tag("div", inside, id="unreached", hidden=True)


def _settings() -> str:
    key = _(
        "The link that opened this page holds your key. A new key stops every old link. "
        "This tab goes on working, and the room shows the new link when you next start it."
    )
    forget = _(
        "This erases every nickname, with its stars, code and bots, from this laptop. "
        "It cannot be undone. The children's devices keep their own work."
    )
    cards = (
        tag("li", paragraph(words) + button(label, id=name, data_warning=words))
        for name, label, words in (
            ("new-key", _("Make a new key"), key),
            ("forget", _("Forget the class"), forget),
        )
    )
    rename = paragraph(_("To rename or remove one child, tap their nickname under Class."))
    return tag("ul", "".join(cards), class_="room-cards") + rename
