"""What is in the kit, and writing it out."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from robotutor.club.output import writing
from robotutor.club.paper import army_sheets, rule_cards, tank_pieces
from robotutor.club.paper.boards import add_board
from robotutor.club.paper.booklet import PAPERS, Booklet
from robotutor.club.paper.certificate import add_certificate
from robotutor.club.paper.lettering import missing_letters
from robotutor.club.paper.robot_pieces import add_robot_pieces
from robotutor.club.paper.worksheets import add_keys, add_worksheets
from robotutor.errors import InputError
from robotutor.i18n import LANGUAGES, Message, _, speaking
from robotutor.roboquest import Board, check_playable
from robotutor.tanks import BUDGET, WEAPONS, Weapon
from robotutor.tanks.table import STEP_CM
from robotutor.tutor.certificate import CERTIFICATE

SHORTEST_STEP_CM = 3


@dataclass(frozen=True)
class Kit:
    """The choices that a paper kit is made from: board, weapons, budget, step length and seed.

    With no ``board``, it has both house boards. ``seed`` chooses the worksheets' puzzles.
    """

    board: Board | None = None
    weapons: tuple[Weapon, ...] = WEAPONS
    budget: int = BUDGET
    step_cm: float = STEP_CM
    seed: int = 1

    def __post_init__(self) -> None:
        if self.board:
            check_playable(self.board)
        if not SHORTEST_STEP_CM <= self.step_cm <= STEP_CM:
            raise InputError(
                _(
                    "On paper, a step is {least} to {most} cm long.",
                    least=SHORTEST_STEP_CM,
                    most=STEP_CM,
                )
            )
        if not any(weapon.dice and weapon.points <= self.budget for weapon in self.weapons):
            raise InputError(
                _("No weapon fits a budget of {budget}. Give a larger one.", budget=self.budget)
            )
        for weapon in self.weapons:
            if letters := missing_letters(weapon.name):
                raise InputError(
                    _(
                        "The kit cannot print “{letter}” in “{name}”. "
                        "Use Latin or Cyrillic letters.",
                        letter=letters[0],
                        name=weapon.name,
                    )
                )


class Printout(NamedTuple):
    """One PDF of the kit: its title, its description, and the function that fills its pages."""

    title: Message
    about: Message
    fill: Callable[[Booklet, Kit], None]


def _roboquest(booklet: Booklet, kit: Kit) -> None:
    rule_cards.add_roboquest_card(booklet)
    add_robot_pieces(booklet)
    if kit.board:
        add_board(booklet, kit.board, _("RoboQuest: our club's board"))
    else:
        add_board(booklet, Board.house("short"), _("RoboQuest: the short board"))
        add_board(booklet, Board.house("full"), _("RoboQuest: the full board"))


def _tanks(booklet: Booklet, kit: Kit) -> None:
    step = 10 * kit.step_cm
    rule_cards.add_tanks_card(booklet, kit.weapons, kit.budget, step)
    army_sheets.add_armour_sheets(booklet, kit.budget)
    army_sheets.add_weapon_cards(booklet, kit.weapons)
    tank_pieces.add_rulers(booklet, step)
    tank_pieces.add_walls(booklet, step)
    tank_pieces.add_tanks(booklet, step)


PRINTOUTS = {
    "roboquest": Printout(
        _("RoboQuest"),
        _("A rule card, robots with arms to take off, ore and two boards. One for each pair."),
        _roboquest,
    ),
    "tanks": Printout(
        _("Tank Battle"),
        _(
            "A rule card, armour sheets, weapon cards, rulers, walls and tanks at true size. "
            "Two players can leave out the last two pages."
        ),
        _tanks,
    ),
    "worksheets": Printout(
        _("Worksheets"),
        _(
            "For each meeting: rules and puzzles, games for two, and the exit questions. "
            "The first page says which pages to print."
        ),
        lambda booklet, kit: add_worksheets(booklet, kit.seed),
    ),
    "keys": Printout(
        _("Keys to the worksheets"),
        _("The answers, drawn and in words. One copy, for the teacher."),
        lambda booklet, kit: add_keys(booklet, kit.seed),
    ),
    "certificate": Printout(
        CERTIFICATE,
        _("One for each child, to fill in by hand."),
        lambda booklet, _kit: add_certificate(booklet),
    ),
}


def pdf(name: str, kit: Kit, paper: str) -> bytes:
    """The PDF file of one of PRINTOUTS, in the current language."""
    booklet = Booklet(PRINTOUTS[name].title, paper)
    PRINTOUTS[name].fill(booklet, kit)
    return booklet.finished()


def write_edition(folder: Path, kit: Kit) -> None:
    """Write ``<paper>/<printout>.pdf`` for every paper, in the current language."""
    for paper in PAPERS:
        (folder / paper).mkdir(parents=True, exist_ok=True)
        for name in PRINTOUTS:
            (folder / paper / f"{name}.pdf").write_bytes(pdf(name, kit, paper))


def write_kit(out: Path, kit: Kit) -> None:
    """Write the kit in every language. Files in ``out`` that we did not write are left alone."""
    with writing(out, "paper") as draft:
        for code in LANGUAGES:
            with speaking(code):
                write_edition(draft / code, kit)
