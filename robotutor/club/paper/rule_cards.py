"""A card for each game: a turn in three steps, then every rule beside its picture."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from robotutor.apps.emblems import emblem
from robotutor.club.paper.booklet import HEIGHT, TEXT, TOP, WIDTH, Booklet, outlined
from robotutor.club.paper.card_figures import Figures, range_figures, table_figures
from robotutor.club.paper.card_words import DETAILS, ROBOQUEST_TURN, TANKS_TURN
from robotutor.club.paper.lettering import height_of
from robotutor.course.roboquest.art import ORE_ICON, arm_icon, robot_icon, tile_icon
from robotutor.course.tanks.art import weapon_icon
from robotutor.course.tanks.art.scenery import wall
from robotutor.course.tanks.art.weapons import LOCATOR
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture import icons
from robotutor.picture.effects import BOOM
from robotutor.picture.palette import LEMON
from robotutor.picture.scene import Scene
from robotutor.picture.shapes import box
from robotutor.roboquest import Part, Robot
from robotutor.roboquest.tiles import read_tile
from robotutor.rule import Rule
from robotutor.tanks import Weapon
from robotutor.tutor.game import all_rules

_GUTTER = 6
_COLUMN = (WIDTH - _GUTTER) / 2
_FIGURE = (WIDTH - 2 * _GUTTER) / 3
_PICTURE = 16
_BESIDE = _PICTURE + 3
_TITLE = 5.5


class _Entry(NamedTuple):
    """One rule or weapon on a card: its title, its text and the pictures beside them."""

    title: Words
    text: Words
    pictures: Sequence[Scene]

    @property
    def height(self) -> float:
        written = _TITLE + height_of(self.text, TEXT, _COLUMN - _BESIDE)
        return max(written, len(self.pictures) * (_PICTURE + 1)) + 4.5


def add_roboquest_card(booklet: Booklet) -> None:
    pictures = {
        Rule.START: [icons.ROLL],
        Rule.VICTORY: _tiles("base-red"),
        Rule.ROBOT: [robot_icon("red", Robot("", ore=True))],
        Rule.EXACT_MOVE: [emblem("movement")],
        Rule.NO_STEPPING_BACK: [icons.UNDO],
        Rule.ROCKS: _tiles("rock"),
        Rule.BASES: _tiles("base-blue"),
        Rule.TELEPORTS: _tiles("teleport"),
        Rule.ONE_ACTION: [icons.die(1)],
        Rule.JETPACK: _tiles("jetpack3"),
        Rule.MINE: _tiles("mine"),
        Rule.LOOSE_ORE: [ORE_ICON],
        Rule.TESLA: _tiles("tesla-blue"),
        Rule.REACTOR: _tiles("reactor"),
        Rule.DROPPING: [arm_icon(Part.FREE_ARM)],
        Rule.OWN_WEAPON: [arm_icon(Part.WEAPON_ARM)],
        Rule.CANNONS: _tiles("cannon2"),
        Rule.ROCKETS: _tiles("rocket5"),
        Rule.BUNKER: _tiles("bunker"),
        Rule.GUARDS: _tiles("turret3x2", "tank4x3"),
        Rule.DAMAGE: [robot_icon("blue", Robot("", free_arm=False, weapon_arm=False))],
        Rule.REPAIR: [robot_icon("blue")],
        Rule.FACTORY: _tiles("factory5"),
        Rule.CONSOLE: [emblem("heist")],
    }
    aim = _("For two players. Be the first to have two ore on your base.")
    _add_card(
        booklet, _("RoboQuest: the rules"), aim, ROBOQUEST_TURN, _rules(pictures), range_figures()
    )


def add_tanks_card(booklet: Booklet, weapons: Sequence[Weapon], budget: int, step: float) -> None:
    pictures = {
        Rule.ARMY: [emblem("army")],
        Rule.BATTLE_START: [icons.FLAG],
        Rule.TURN: [icons.ROLL],
        Rule.STEPS: [emblem("driving")],
        Rule.WHEN_TO_FIRE: [emblem("tank-shooting")],
        Rule.SHOT: [icons.die(4)],
        Rule.LOCATOR: [icons.icon(LOCATOR)],
        Rule.CLOSE: [icons.TARGET],
        Rule.COVER: [icons.icon(wall(88, 60))],
        Rule.ARMOUR: [icons.CROSS],
        Rule.RAM: [emblem("ramming")],
        Rule.IN_CONTACT: [icons.WARNING],
        Rule.WINNER: [icons.icon(BOOM, 0.85)],
        Rule.TROPHY: [icons.STAR],
        Rule.MATCH: [icons.TROPHY],
    }
    aim = _(
        "For two to four players, with a budget of {budget} each. "
        "Knock out all your rivals' tanks.",
        budget=budget,
    )
    entries = [*_rules(pictures), *map(_weapon, weapons)]
    _add_card(booklet, _("Tank Battle: the rules"), aim, TANKS_TURN, entries, table_figures(step))


def _tiles(*words: str) -> list[Scene]:
    return [tile_icon(read_tile(word)) for word in words]


def _rules(pictures: Mapping[Rule, Sequence[Scene]]) -> list[_Entry]:
    return [
        _Entry(
            joined((rule, all_rules()[rule].title), " · "),
            joined((all_rules()[rule].gist, DETAILS.get(rule, ""))),
            scenes,
        )
        for rule, scenes in pictures.items()
    ]


def _weapon(weapon: Weapon) -> _Entry:
    cost = ngettext("It costs {count} point.", "It costs {count} points.", weapon.points)
    use = ngettext("A shot rolls {count} die.", "A shot rolls {count} dice.", weapon.dice)
    return _Entry(
        weapon.title,
        joined((cost, use)) if weapon.dice else cost,
        [weapon_icon(weapon)],
    )


def _add_card(
    booklet: Booklet,
    title: Words,
    aim: Words,
    turn: Sequence[Words],
    entries: Sequence[_Entry],
    figures: Figures,
) -> None:
    booklet.page(title, aim)
    booklet.draw(outlined(box(0, TOP, WIDTH, 20, 4), LEMON))
    booklet.label(_("On your turn"), 5, TOP + 6, 4.6)
    steps = (joined((str(number), words), ". ") for number, words in enumerate(turn, 1))
    booklet.label(joined(steps, " " * 6), 5, TOP + 14, 4.2, WIDTH - 10)
    y: float = TOP + 26

    def room_for(height: float) -> float:
        nonlocal y
        if y + height > HEIGHT:
            booklet.page(title, _("Continued from the page before."))
            y = TOP
        y += height
        return y - height

    for first in range(0, len(entries), 2):
        row = entries[first : first + 2]
        top = room_for(max(entry.height for entry in row))
        for column, entry in enumerate(row):
            _add_entry(booklet, entry, column * (_COLUMN + _GUTTER), top)
    for first in range(0, len(figures), 3):
        shown = figures[first : first + 3]
        height = max(_FIGURE * scene.height / scene.width for _caption, scene in shown)
        top = room_for(height + 14)
        for column, (caption, scene) in enumerate(shown):
            x = column * (_FIGURE + _GUTTER)
            booklet.place(scene, x, top + 2, _FIGURE, height)
            booklet.write(caption, x, top + height + 4, _FIGURE, bold=True, centred=True)


def _add_entry(booklet: Booklet, entry: _Entry, x: float, y: float) -> None:
    for index, picture in enumerate(entry.pictures):
        booklet.place(picture, x, y + index * (_PICTURE + 1), _PICTURE, _PICTURE)
    booklet.label(entry.title, x + _BESIDE, y + 2.4, 4.2, _COLUMN - _BESIDE)
    booklet.write(entry.text, x + _BESIDE, y + _TITLE, _COLUMN - _BESIDE)
