"""The editor for a Tank Battle weapon table."""

from __future__ import annotations

from dataclasses import replace

from robotutor.apps.workshop.page import Page
from robotutor.errors import InputError
from robotutor.files import MOST_BYTES
from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.tanks import WEAPONS, Weapon, load_weapons, parse_weapons, written_weapons
from robotutor.tutor.frame import Button, Buttons, FileField, Frame, Link, Links, Table, TextField
from robotutor.tutor.inputs import Enter, File, Input, Press, Upload
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import DraftKeeper, Tracker


def table_of(weapons: tuple[Weapon, ...]) -> Table:
    rows = tuple((row.title, str(row.dice or "—"), str(row.points)) for row in weapons)
    return Table((_("Weapon"), _("Dice"), _("Points")), rows)


def _kept_table(draft: str) -> tuple[Weapon, ...]:
    try:
        return parse_weapons(draft)
    except InputError:
        raise InputError(_("Sorry, I can't open your saved table.")) from None


class WeaponEditor(Page):
    """The page where the weapon table of a real box is typed in or opened, and taken to a game."""

    def __init__(self, context: Context) -> None:
        self.tracker = Tracker(context.store)
        self.keeper = DraftKeeper(self.tracker, context.lesson_id, _kept_table)
        self.typing = False
        self.refused = ""  # what was typed stays in its box until it is mended

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return self.keeper.work or WEAPONS

    def frame(self) -> Frame:
        weapons = self.weapons
        text = written_weapons(weapons)
        label, submit = _("A line for each weapon: name, dice, points"), _("Use this table")
        tools = (
            Button("typing", _("Type it"), icons.PENCIL, pressed=self.typing),
            Button("save", _("Save the table"), icons.SAVE),
            *[Button("other-table", _("My other table"))] * bool(self.keeper.other()),
        )
        play = Link("tanks-play/game", _("Play with these weapons"), shared=text, primary=True)
        return Frame(
            _("Have you got a real Tank Battle box? Copy its weapon table here."),
            message=_("We made this table up. You can type over it, or open a file.")
            if weapons == WEAPONS
            else _("This is your table. It's saved on this device."),
            blocks=(
                TextField("weapons", label, submit, self.refused or text, lines=8)
                if self.typing
                else table_of(weapons),
                Buttons(tools),
                FileField("weapons", _("Open a file"), most_bytes=MOST_BYTES),
                Links((play,)),
            ),
            warning=self.tracker.warning or self.keeper.problem,
        )

    def take(self, given: Input) -> Frame | None:
        match given:
            case Press("typing"):
                self.typing, self.refused = not self.typing, ""
            case Press("save"):
                content = written_weapons(self.weapons).encode("utf-8-sig")
                return replace(self.frame(), download=File("weapons.csv", content))
            case Press("other-table") if other := self.keeper.other():
                self.keeper.bring_back(other)
            case Enter("weapons", text):
                self.refused = text[:MOST_BYTES]
                self._keep(parse_weapons(text))
            case Upload("weapons", (file, *_others)):
                self._keep(load_weapons(file.content))
        return None

    def _keep(self, weapons: tuple[Weapon, ...]) -> None:
        self.typing, self.refused = False, ""
        self.keeper.keep(written_weapons(weapons), weapons)
