"""Frog Race as a ``Game``."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from robotutor.bots.chance import random_bot
from robotutor.bots.match import Bot
from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.picture.scene import Group, Scene
from robotutor.tutor.challenges import Misreading, PuzzleMaker
from robotutor.tutor.game import Game, RuleWords
from tests.frogs import rules
from tests.frogs.play import FrogCoach, FrogLobby, rookie
from tests.frogs.playfield import NAMES, FrogField, frog
from tests.frogs.rules import FrogRule, Race


class FrogRace(Game):
    name = "frog-race"
    title = _("Frog Race")
    rule_words: ClassVar[Mapping[Any, RuleWords]] = {
        FrogRule.JUMP: RuleWords(_("Jumping"), _("Jump forward as far as you rolled, or less.")),
        FrogRule.WET: RuleWords(_("Wet stones"), _("Never land on a wet stone.")),
        FrogRule.FINISH: RuleWords(_("The finish"), _("The first frog on the last stone wins.")),
    }
    chapters: ClassVar[Mapping[str, str]] = {"frogs": "tests.frogs.chapter"}

    def owns(self, thing: object) -> bool:
        return isinstance(thing, Race)

    def parse_state(self, text: str) -> Race:
        return rules.parse_state(text)

    def parse_action(self, text: str) -> Any:
        return rules.parse_action(text)

    def sides(self, state: Race) -> Sequence[str]:
        return rules.SIDES

    def side_name(self, side: str) -> Words:
        return NAMES[side]

    def side_icon(self, side: str) -> Scene:
        return icons.icon(frog(side))

    def piece(self, side: str) -> Group:
        return frog(side)

    def playfield(self) -> FrogField:
        return FrogField()

    def misreadings(self) -> Sequence[Misreading]:
        from tests.frogs.chapter import MISREADINGS

        return MISREADINGS

    def puzzle_makers(self) -> Sequence[PuzzleMaker]:
        from tests.frogs.chapter import MAKERS

        return MAKERS

    def bots(self) -> Mapping[str, Bot]:
        return {"rookie": rookie, "random": random_bot}

    def coach(self) -> FrogCoach:
        return FrogCoach(self.playfield())

    def lobby(self) -> FrogLobby:
        return FrogLobby(self)
