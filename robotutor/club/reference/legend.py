"""The reference's two tables: what each cell is, and what each weapon costs."""

from __future__ import annotations

from robotutor.course.roboquest.art import tile_icon
from robotutor.course.tanks.art import weapon_icon
from robotutor.hosts.html.addresses import rule_address
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.hosts.html.tags import header_row, table_rows, tag, text
from robotutor.i18n import _, pgettext
from robotutor.roboquest.tiles import read_tile
from robotutor.rule import Rule
from robotutor.tanks import WEAPONS

# By the cell's word in a board file.
CELLS = {
    ".": (Rule.EXACT_MOVE, _("Just walk.")),
    "base-red": (Rule.BASES, _("Bring your ore here, and get repairs.")),
    "rock": (Rule.ROCKS, _("No way through.")),
    "teleport": (Rule.TELEPORTS, _("Hop to any other teleport.")),
    "jetpack3": (Rule.JETPACK, _("Fly up to that many steps.")),
    "mine": (Rule.MINE, _("You can dig for ore here.")),
    "tesla-blue": (Rule.TESLA, _("It zaps the rival robot home.")),
    "reactor": (Rule.REACTOR, _("Ore explodes here.")),
    "cannon2": (Rule.CANNONS, _("It hits on 4, 5 or 6.")),
    "rocket5": (Rule.ROCKETS, _("It hits on 5 or 6, but not right next to it.")),
    "bunker": (Rule.BUNKER, _("No shot can reach you.")),
    "turret3x2": (Rule.GUARDS, _("A guard. Its armour is on the shield.")),
    "tank4x3": (Rule.GUARDS, _("A guard. Its shells are in the circle.")),
    "factory5": (Rule.FACTORY, _("Roll for a new arm.")),
}


def legend_html(renderer: SceneRenderer) -> str:
    """A list of RoboQuest's kinds of cell, each with its picture, meaning and link to its rule."""
    cards = []
    for word, (rule, meaning) in CELLS.items():
        icon = tile_icon(read_tile(word))
        words = tag("span", tag("b", text(icon.name)) + f" {text(meaning)}")
        card = tag("a", renderer.picture(icon, spoken=False) + words, href=rule_address(rule))
        cards.append(tag("li", card))
    return tag("ul", "".join(cards), class_="legend wide")


def weapons_html(renderer: SceneRenderer) -> str:
    """The table of the house weapons, with their dice and points."""
    titles = (
        pgettext("weapon table", "Weapon"),
        pgettext("weapon table", "Dice"),
        pgettext("weapon table", "Points"),
    )
    rows = table_rows(
        (
            renderer.picture(weapon_icon(weapon), spoken=False) + text(weapon.title),
            str(weapon.dice or "—"),
            str(weapon.points),
        )
        for weapon in WEAPONS
    )
    inside = tag("thead", header_row(titles)) + tag("tbody", rows)
    return tag("table", inside, class_="docutils weapons")
