"""The tasks of exercises in which code makes a board or a weapon table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from robotutor.apps.workshop.weapon_editor import table_of
from robotutor.course.roboquest import art
from robotutor.errors import InputError
from robotutor.i18n import Words, _
from robotutor.roboquest import Board
from robotutor.runner.program import Program
from robotutor.tanks import WEAPONS, Weapon, parse_weapons, written_weapons
from robotutor.tanks.weapons import checked_weapon
from robotutor.tutor.exercises.report import Playback, Verdict


@dataclass(frozen=True)
class MakeBoard:
    """The task of writing code that leaves a Board in the variable ``board``.

    ``before`` is the board to show until the code has made one. ``fault`` says what is wrong with
    the child's board, if anything.
    """

    before: str
    fault: Callable[[Board], Words]
    because: Words

    def judge(self, program: Program) -> Verdict:
        board = program.run({}).get("board")
        if not isinstance(board, Board):
            return Verdict(
                False,
                _("Put your board in the variable board, like this: board = Board.parse(text)"),
            )
        program.replay = str(board)
        fault = self.fault(board)
        return Verdict(not fault, fault or self.because)

    def show(self, replay: Any) -> Playback:
        return Playback(art.draw(Board.parse(str(replay or self.before))))


@dataclass(frozen=True)
class MakeWeapons:
    """The task of writing code that leaves a list of Weapon in the variable ``weapons``."""

    fault: Callable[[tuple[Weapon, ...]], Words]
    because: Words

    def judge(self, program: Program) -> Verdict:
        rows = program.run({}).get("weapons")
        if not (isinstance(rows, list | tuple) and all(isinstance(row, Weapon) for row in rows)):
            return Verdict(False, _("Make a list called weapons, with a Weapon for each row."))
        try:
            weapons = parse_weapons(written_weapons(map(checked_weapon, rows)))
        except InputError as error:
            return Verdict(False, error.message)
        program.replay = written_weapons(weapons)
        fault = self.fault(weapons)
        return Verdict(not fault, fault or self.because)

    def show(self, replay: Any) -> Playback:
        return Playback(blocks=(table_of(parse_weapons(str(replay)) if replay else WEAPONS),))
