"""The screen on which a game is set up.

Each setting is one button, which a tap moves on to its next value.
"""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from robotutor.errors import InputError
from robotutor.files import Source, json_or_none
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.picture.scene import Scene
from robotutor.records import Record
from robotutor.rule import HouseRules, RuleId
from robotutor.tutor.frame import Block, Button, Buttons, FileField, Frame, Tone
from robotutor.tutor.game import Game
from robotutor.tutor.inputs import Input, Press, Upload
from robotutor.tutor.play.menu import BACK, OPEN_RECORD, OTHER_GAME
from robotutor.tutor.play.session import PERSON, REAL_DICE, new_record

SEATS = {
    "rookie": _("rookie bot"),
    "expert": _("expert bot"),
    PERSON: _("a person"),
    "random": _("random bot"),
}
DICE_KINDS = {"page": _("on the screen"), REAL_DICE: _("I roll real ones")}
DAMAGED_SETTINGS = _("Sorry, I can't open your settings from last time.")


class Setting(NamedTuple):
    """One choice in the lobby, such as who plays a side, with its possible values."""

    key: str
    title: Words
    labels: Mapping[str, Words]  # by value; the first is the default
    icon: Scene | None = None


class Switch(NamedTuple):
    """An on/off button for the field of HouseRules that is called ``name``."""

    name: str
    rule: RuleId
    label: Words
    meaning: Words


class Lobby(ABC):
    """The screen on which a game is set up. A subclass gives at least ``sides`` and ``start``."""

    switches: Sequence[Switch] = ()
    own_file: FileField | None = None  # for ``take_file``

    def __init__(self, game: Game) -> None:
        self.game = game
        self.values: dict[str, str] = {}
        self.values[self.sides()[0]] = PERSON
        self.rules = HouseRules()
        self.more = False
        self.has_game = False  # one to go back to
        self.spares_game = False  # a new game would put that one aside, and not replace it
        self.has_other_game = False  # one that was put aside

    @abstractmethod
    def sides(self) -> Sequence[str]:
        """The sides that play with the present settings. A person plays the first by default."""

    def settings(self) -> Iterable[Setting]:
        """The game's own settings, shown beside the seats."""
        return ()

    @abstractmethod
    def start(self) -> Any:
        """The first position. Raises InputError if the settings do not make a game."""

    def preview(self) -> Scene:
        """The picture of the game as it is set up now."""
        return self.game.playfield().draw(self.start())

    def take_file(self, source: Source) -> Words:
        """Use a file of one's own, such as a board, and say so. Raises InputError."""
        raise InputError(_("You can only open saved games here."))

    def own_draft(self) -> object:
        """What the game's lobby holds besides its settings and house rules, as data for JSON."""
        return None

    def restore_own(self, kept: object) -> None:
        """Take back what ``own_draft`` gave. Raises InputError, as it may have been damaged."""
        if kept is not None:
            raise InputError(DAMAGED_SETTINGS)

    def draft(self) -> str:
        """All that has been set up, as text to keep in the child's progress."""
        rules = [switch.name for switch in self.switches if getattr(self.rules, switch.name)]
        kept = {"values": self.values, "rules": rules, "own": self.own_draft()}
        return json.dumps(kept, ensure_ascii=False)

    def restored(self, draft: str) -> Lobby:
        """A new lobby that is set up as a draft says. Raises InputError if it is damaged."""
        match json_or_none(draft):
            case {"values": dict(values), "rules": list(rules), "own": own}:
                lobby = self.game.lobby()
                lobby.values = {key: str(value) for key, value in values.items()}
                chosen = {switch.name: switch.name in rules for switch in self.switches}
                lobby.rules = HouseRules(**chosen)
                with suppress(InputError):
                    lobby.restore_own(own)
                    lobby.preview()  # a frame must never raise
                    return lobby
        raise InputError(DAMAGED_SETTINGS)

    def let_page_roll(self) -> None:
        """Go back to the page's own dice, whatever was chosen."""
        self.values.pop(self._dice().key, None)

    def value(self, setting: Setting) -> str:
        """The value that is chosen for a setting, or else its default."""
        chosen = self.values.get(setting.key, "")
        return chosen if chosen in setting.labels else next(iter(setting.labels))

    def button(self, setting: Setting) -> Button:
        label = joined([setting.title, setting.labels[self.value(setting)]], ": ")
        return Button(f"set:{setting.key}", label, setting.icon)

    def seat(self, side: str) -> Setting:
        """The setting for who plays this side: a person or one of the bots."""
        players = {name: SEATS[name] for name in SEATS if name in (PERSON, *self.game.bots())}
        return Setting(side, self.game.side_name(side), players, self.game.side_icon(side))

    @staticmethod
    def _dice() -> Setting:
        return Setting("dice", _("Dice"), DICE_KINDS, icons.ROLL)

    def record(self, seed: int) -> Record:
        """The record of a new game with the present settings. ``seed`` is for the page's dice."""
        seats = {side: self.value(self.seat(side)) for side in self.sides()}
        real = self.value(self._dice()) == REAL_DICE
        return new_record(self.start(), seats, REAL_DICE if real else f"seed {seed}")

    def main_blocks(self) -> tuple[Block, ...]:
        """The controls that are shown first: the seats and the game's own settings."""
        return (
            Buttons(tuple(map(self.button, [*map(self.seat, self.sides()), *self.settings()]))),
        )

    def more_blocks(self) -> tuple[Block, ...]:
        """The controls under “More”: the dice, the house rules and files to open."""
        switches = tuple(
            Button(f"rule:{switch.name}", switch.label, pressed=getattr(self.rules, switch.name))
            for switch in self.switches
        )
        dice = Buttons((self.button(self._dice()),))
        house_rules = Buttons(switches, _("House rules")) if switches else None
        return tuple(filter(None, (dice, house_rules, self.own_file, OPEN_RECORD)))

    def _advice(self) -> Words:
        if self.spares_game:
            return _("Tap “Play!” for the game in this link. Your own game will wait for you.")
        if self.has_game:
            return _("If you start a new game, it will replace your saved one.")
        return _("Tap anything you'd like to change. When you're ready, tap “Play!”")

    def frame(self) -> Frame:
        top = (
            Button("start", _("Play!"), icons.PLAY, primary=True),
            Button("more", _("More"), pressed=self.more),
            *[BACK] * self.has_game,
            *[OTHER_GAME] * self.has_other_game,
        )
        return Frame(
            goal=_("Set up your game."),
            scene=None if self.more else self.preview(),
            message=self._advice(),
            blocks=(Buttons(top), *(self.more_blocks() if self.more else self.main_blocks())),
        )

    def handle(self, given: Input) -> Frame:
        own_file = self.own_file and self.own_file.key
        if given == Press("more"):
            self.more = not self.more
        elif isinstance(given, Upload) and given.field == own_file and given.files:
            said = self.take_file(given.files[0].content)
            self.more = False
            return replace(self.frame(), message=said, tone=Tone.GOOD)
        for setting in [*map(self.seat, self.sides()), *self.settings(), self._dice()]:
            if given == Press(f"set:{setting.key}"):
                values = list(setting.labels)
                self.values[setting.key] = values[
                    (values.index(self.value(setting)) + 1) % len(values)
                ]
        for switch in self.switches:
            if given == Press(f"rule:{switch.name}"):
                self.rules = self.rules._replace(
                    **{switch.name: not getattr(self.rules, switch.name)}
                )
                if getattr(self.rules, switch.name):
                    return replace(self.frame(), message=switch.meaning, rule=switch.rule)
        return self.frame()
