"""The page of the rules reference. Every refusal in the book links to an anchor here, as #r5."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from robotutor.apps.catalogue import parts
from robotutor.apps.rule_lessons import lesson_on
from robotutor.club.reference import roboquest_rules, tank_rules
from robotutor.club.reference.entry import Entry
from robotutor.club.reference.legend import legend_html, weapons_html
from robotutor.club.site.figures import link, rule_link, sprites_block
from robotutor.club.site.markdown import html_block
from robotutor.hosts.html.addresses import address
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.hosts.html.tags import tag, text
from robotutor.i18n import Words, _, pgettext
from robotutor.rule import Rule
from robotutor.tanks import BUDGET
from robotutor.tutor.game import all_rules

ENTRIES = roboquest_rules.ENTRIES | tank_rules.ENTRIES

# Whose words these are: each field of an Entry with its label, and what the label means.
_SOURCES = {
    "sheet": (pgettext("source", "Sheet"), _("What the game's own rule sheet says, in our words.")),
    "ruling": (pgettext("source", "Ruling"), _("The sheet doesn't say, so we decided.")),
    "house": (
        pgettext("source", "House"),
        _("The sheet mentions something we don't have, so we made our own."),
    ),
    "switch": (
        pgettext("source", "Switch"),
        _("Another way to play. Only use it if you all agree."),
    ),
}
_PARTS = {
    "roboquest": parts()["roboquest"].title,
    "cells": _("What the cells mean"),
    "tanks": parts()["tanks"].title,
    "weapons": _("Our weapon table"),
    "switches": _("Other ways to play"),
    "authors": _("Who made the games"),
}
_INTRODUCTION = _(
    "Not sure what's allowed? Look it up here. The games' printed rules leave a few questions "
    "open, and we have settled those ourselves. The labels show which answers are ours."
)
_ROBOQUEST = _(
    "Two robots race to dig ore on a far-off junk planet. On your turn, you roll, walk, and "
    "take one action."
)
_TANKS = _(
    "Toy tanks fight on an open table. On your turn, you pick a tank, roll, and then drive and "
    "fire."
)
_WEAPONS = _(
    "We don't have the real table, so we made this one up. You have {budget} points to spend.",
    budget=BUDGET,
)
_OWN_WEAPONS = _("Do you own the game? Load its table.")
_ZOD = _(
    "The sheet ends by naming ZOD, its maker's bigger game system, but gives none of its rules."
)
_SWITCHES = _(
    "There's another way to read three of the rules. You can switch any of them on when you set "
    "up a game in this book."
)
_CREDIT = _(
    "RoboQuest («Робоквестик») and Tank Battle («Танковый бой», variant 3, by "
    "Tehnolog) are the work of their authors and publishers. Thank you for the games! "
    "They did not make this book or approve it. Its words, pictures, boards, weapon "
    "table and rulings are our own."
)


def rules_page() -> str:
    """The page's Markdown, in the current language."""
    renderer = SceneRenderer()
    parts = [
        _heading(1, _("All the rules")),
        str(_INTRODUCTION),
        html_block(
            "".join(_labelled(name, text(meaning)) for name, (_label, meaning) in _SOURCES.items())
        ),
        _contents(),
        _part(2, "roboquest"),
        str(_ROBOQUEST),
        _index(roboquest_rules.ENTRIES),
        _part(3, "cells"),
        html_block(legend_html(renderer)),
        *_rules(roboquest_rules.ENTRIES, renderer),
        _part(2, "tanks"),
        str(_TANKS),
        _index(tank_rules.ENTRIES),
        *_rules(tank_rules.ENTRIES, renderer),
        _part(3, "weapons"),
        html_block(_labelled("house", f"{text(_WEAPONS)} {link('make-your-own', _OWN_WEAPONS)}")),
        html_block(weapons_html(renderer)),
        str(_ZOD),
        _part(2, "switches"),
        str(_SWITCHES),
        html_block(
            "".join(
                _labelled("switch", f"{rule_link(rule)}. {text(entry.switch)}")
                for rule, entry in ENTRIES.items()
                if entry.switch
            )
        ),
        _part(2, "authors"),
        str(_CREDIT),
        sprites_block(renderer),
    ]
    return "\n\n".join(parts)


def _heading(level: int, title: Words, anchor: str = "") -> str:
    return (f"{{#{anchor}}}\n" if anchor else "") + f"{'#' * level} {title}"


def _part(level: int, anchor: str) -> str:
    return _heading(level, _PARTS[anchor], anchor)


def _contents() -> str:
    links = (
        tag("a", text(title), class_="button", href=f"#{anchor}")
        for anchor, title in _PARTS.items()
    )
    return html_block(tag("p", "".join(links), class_="row wide"))


def _labelled(source: str, html: str) -> str:
    label = tag("b", text(_SOURCES[source][0]))
    return tag("p", f"{label} {html}", class_="source", data_source=source)


def _index(entries: Mapping[Rule, Entry]) -> str:
    links = (
        tag(
            "li",
            tag("a", f"{tag('b', rule)} {text(all_rules()[rule].title)}", href=f"#{rule.lower()}"),
        )
        for rule in entries
    )
    return html_block(tag("ul", "".join(links), class_="rule-index wide"))


def _rules(entries: Mapping[Rule, Entry], renderer: SceneRenderer) -> Iterator[str]:
    for rule, entry in entries.items():
        yield _heading(3, f"{rule}. {all_rules()[rule].title}", rule.lower())
        yield html_block(_rule_html(rule, entry, renderer))


def _rule_html(rule: Rule, entry: Entry, renderer: SceneRenderer) -> str:
    said = "".join(
        _labelled(name, text(words)) for name in _SOURCES if (words := getattr(entry, name))
    )
    try_it = tag("a", text(_("Try this rule")), class_="button", href=address(lesson_on(rule)))
    scenes, told, _refused_by = entry.example.drawn()
    pictures = tag("span", "→", aria_hidden="true").join(map(renderer.picture, scenes))
    figure = tag("figure", tag("div", pictures) + tag("figcaption", text(told)))
    return tag("div", tag("div", said + try_it) + figure, class_="rule wide")
