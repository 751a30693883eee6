"""The teacher's page and the projector's, which hold nothing of the class until a script runs."""

from __future__ import annotations

from robotutor.apps.room_view.misreadings import lessons_against
from robotutor.club.site.join_page import robot_pictures
from robotutor.club.site.plan import Plan
from robotutor.club.site.teacher_view.markup import (
    EVERYONE_HERE,
    HOW_TO_JOIN,
    ON_THE_PROJECTOR,
    book_link,
    button,
    paragraph,
    qr_code,
    row,
    whole_page,
)
from robotutor.club.site.teacher_view.panels import panels
from robotutor.club.site.teacher_view.places import chapters
from robotutor.club.site.theme import Assets
from robotutor.hosts.html.head import json_html, settings_html
from robotutor.hosts.html.tags import tag, text
from robotutor.i18n import LANGUAGES, _, language, pgettext
from robotutor.tutor.game import all_games
from robotutor.tutor.progress.model import LONGEST_NICKNAME

_TITLE = _("Teacher's view")
_CLOSE = pgettext("room", "Close")
# The script fills in the values.
_WORDS = {
    "count": _("Here: {here} of {all}", here="{here}", all="{all}"),
    "away": pgettext("room", "Not here"),
    "elsewhere": _("Another page"),
    "asks": _("Asks for help."),
    "drawing": _("Drawing…"),
    "cannotDraw": _("This board cannot be drawn."),
    "nothingToDraw": _("There is no board here."),
    "board": pgettext("room", "The board as it stands"),
    "offered": _("Offered to everyone: {place}", place="{place}"),
    "closeJoining": _("Close joining"),
    "openJoining": _("Open joining"),
    "known": _("Is this the same child as before, and does their screen show this code?"),
    "inUse": _("This nickname is at work on another device now. Let in only that same child."),
    "removed": _("You removed this nickname, and it asks to come back with this code."),
    "remove": _(
        "This erases {nickname}, with their stars, code and bots, from this laptop. "
        "It cannot be undone.",
        nickname="{nickname}",
    ),
    "newKey": _("The key is new. Old links no longer work."),
    "stopped": _(
        "The room has stopped. Start it again, and this page will carry on. "
        "Meanwhile children can work in the chapter that they have open."
    ),
    "noKey": _(
        "This page has no key, or an old one. Double-click the starter again. If you started "
        "the room with a command, stop it and run it again."
    ),
    "noPython": _(
        "Python did not start in this browser, so this page cannot tell who is stuck. "
        "It will try again."
    ),
}


def teacher_page(plan: Plan, assets: Assets) -> str:
    """The teacher's view, in the current language."""
    book = {
        "words": {name: str(words) for name, words in _WORDS.items()},
        "chapters": chapters(),
        "lessonsAgainst": lessons_against(),
        "games": [game.name for game in all_games()],
        "robots": robot_pictures(),
    }
    tabs, sections = "", ""
    for name, (title, inside) in panels().items():
        tabs += button(title, data_tab=name)
        sections += tag(
            "div", inside, role="region", data_panel=name, aria_label=title, hidden=True
        )
    body = (
        _bar(plan, assets, tabs)
        + tag("main", _needs() + sections, hidden=True)
        + _foot()
        + _dialogs()
        + _templates()
    )
    head = settings_html(plan.chapters) + json_html("room-book", book)
    return whole_page(assets, _TITLE, "teacher", head, body)


def projector_page(_plan: Plan, assets: Assets) -> str:
    """The page that shows everyone where to join. Its address brings the link and its code."""
    title = _("Join the club!")
    words = tag("h1", text(title)) + paragraph(HOW_TO_JOIN) + paragraph(id="link")
    return whole_page(assets, title, "projector", "", tag("main", qr_code() + tag("div", words)))


def _bar(plan: Plan, assets: Assets, tabs: str) -> str:
    logo = tag("img", src=f"../{assets.theme}/logo.svg", alt="", width=40, height=40)
    switches = (
        tag("a", text(LANGUAGES[code]), class_="button", href=f"?lang={code}", lang=code)
        for code in plan.languages
        if code != language()
    )
    return tag("header", tag("h1", logo + text(_TITLE)) + tag("nav", tabs) + "".join(switches))


def _needs() -> str:
    title = text(_("Who needs you"))
    heading = tag("h2", f"{title} {tag('span', id='waiting')}", id="needs-title")
    inside = (
        tag("div", heading, aria_live="polite")
        + tag("ul", id="needs", class_="room-cards")
        + paragraph(_("Nobody is stuck or asking for help."), class_="room-empty")
    )
    return tag("div", inside, role="region", class_="room-needs", aria_labelledby="needs-title")


def _foot() -> str:
    offer = tag("span", id="offered") + button(_("Withdraw"), data_offer="")
    inside = (
        tag("b", id="count")
        + tag("b", text(_("Joining is closed.")), id="short-closed", hidden=True)
        + tag("span", id="short-link")
        + tag("div", offer, id="offer", hidden=True)
        + book_link(pgettext("room", "The book"), "index.html")
        + book_link(_("Paper kit"), "print.html")
        + paragraph(id="notice", role="status")
        + paragraph(id="trouble", role="alert")
    )
    return tag("footer", inside)


def _dialogs() -> str:
    close = button(_CLOSE, data_close=True, autofocus=True)
    nickname = tag(
        "input",
        name="nickname",
        maxlength=LONGEST_NICKNAME,
        autocomplete="off",
        required=True,
        aria_label=pgettext("room", "Nickname"),
    )
    rename = button(pgettext("room", "Rename"), type="submit")
    remove = button(_("Remove from the class"), id="remove")
    child = (
        paragraph(class_="room-place")
        + paragraph(class_="room-goal")
        + tag("div", class_="room-desk")
        + tag("form", row(nickname, rename, remove, close))
        + paragraph(role="alert")
    )
    lesson = paragraph(class_="room-goal") + row(
        button(EVERYONE_HERE, primary=True, data_offer=True, data_close=True),
        button(ON_THE_PROJECTOR, data_project=True, data_close=True),
        close,
    )
    sure = paragraph() + row(
        button("", id="yes", data_close=True),
        button(pgettext("room", "Cancel"), data_close=True, autofocus=True),
    )
    return "".join(
        tag(
            "dialog", tag("h2", id=f"{name}-title") + body, id=name, aria_labelledby=f"{name}-title"
        )
        for name, body in (("child", child), ("lesson", lesson), ("sure", sure))
    )


def _templates() -> str:
    name = tag("img", alt="") + tag("bdi")
    who = tag("button", name, type="button", class_="room-who")
    why = paragraph(class_="room-why")
    helped = row(button(_("Helped"), primary=True, data_helped=True))
    answers = row(
        button(_("Let in"), primary=True, data_accept="yes"),
        button(_("Turn away"), data_accept="no"),
    )
    lesson = row(
        button(ON_THE_PROJECTOR, data_project=True), button(EVERYONE_HERE, data_offer=True)
    )
    templates = {
        "row": tag("tr", tag("th", who, scope="row") + tag("td", class_="room-place")),
        "bots": tag("tr", tag("th", who, scope="row")),
        "tile": tag(
            "li",
            tag("div", who + why + paragraph(class_="room-place") + helped)
            + tag("div", class_="room-desk"),
        ),
        "claim": tag(
            "li",
            tag("div", tag("b", tag("bdi"), class_="room-who") + paragraph() + answers)
            + tag("b", class_="room-code"),
        ),
        "misreading": tag("li", tag("div", tag("h3") + why + tag("q")) + lesson),
    }
    return "".join(tag("template", inside, id=f"new-{key}") for key, inside in templates.items())
