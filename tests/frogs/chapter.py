"""The one chapter of Frog Race, with its misreading and its maker of puzzles."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import Any

from robotutor.errors import Refusal
from robotutor.i18n import Words, _
from robotutor.tutor.challenges import (
    Challenge,
    Do,
    MarkAll,
    Misreading,
    PuzzleMaker,
    Referee,
    Rulebook,
    when,
)
from robotutor.tutor.challenges.puzzles import one_of
from robotutor.tutor.challenges.reason import Reason
from robotutor.tutor.lesson import Chapter
from robotutor.tutor.play.presenter import play_lesson
from tests.frogs import GAME
from tests.frogs.rules import LAST, WET, FrogRule, Jump, Race


class FrogsSwim(Misreading):
    name, rule = "frogs-swim", FrogRule.WET
    belief = _("A frog may land on a wet stone.")
    reply = _("Even a frog slips off a wet stone.")

    def play(self, state: Race, action: Any) -> Any:
        if isinstance(action, Jump) and action.stone in state.reach:
            return state.landed_on(action.stone)
        return super().play(state, action)


def _landings(book: Rulebook, state: Race) -> list[str]:
    return [str(stone) for stone in range(LAST + 1) if book.may(state, Jump(stone))]


@dataclass(frozen=True)
class Landing(Reason):
    """Why a frog may land on a stone, or may not."""

    race: Race
    spot: str

    @property
    def rule(self) -> FrogRule:
        is_wet = int(self.spot) in self.race.reach and int(self.spot) in WET
        return FrogRule.WET if is_wet else FrogRule.JUMP

    def sentence(self) -> Words:
        try:
            self.race.apply(Jump(int(self.spot)))
        except Refusal as refusal:
            return refusal.message
        return _("Stone {stone} is dry, and your roll gets there.", stone=self.spot)


def _where_to_land(state: Race) -> Challenge:
    return Challenge(
        "landings",
        _("You rolled {roll}. Mark every stone where you may land.", roll=state.roll),
        state,
        MarkAll(_landings, Landing),
        teaches=[FrogRule.WET],
        look=_("The blue stones are wet."),
        look_at="3 6",
    )


def _made_up(chance: Random) -> Challenge:
    return _where_to_land(Race(one_of(chance, (0, 1, 2, 4)), roll=one_of(chance, (2, 3, 4))))


MISREADINGS = (FrogsSwim(),)
MAKERS = (PuzzleMaker("frog-landings", "frogs", [FrogRule.WET], _made_up),)
CHAPTER = Chapter(
    _("Frog Race"),
    (
        Challenge(
            "to-the-flag",
            _("Get to the flag before Yellow does."),
            Race(green=2, yellow=1, roll=4),
            Do(
                when(lambda race: race.winner == "green"),
                dice=[1, 4],
                opponent=GAME.bots()["rookie"],
                dice_shown=True,
                wrong=["jump 6", "jump 4; jump 8"],
            ),
            teaches=[FrogRule.JUMP, FrogRule.FINISH],
            look=_("Jump as far as you can, but keep dry."),
            flags=["9"],
        ),
        _where_to_land(Race(green=1, roll=3)),
        Challenge(
            "referee",
            _("Green rolled 3. Be the referee."),
            Race(roll=3),
            Referee("jump 3", [FrogRule.JUMP]),
            teaches=[FrogRule.WET],
            look=_("Look at the stone's colour."),
        ),
        play_lesson(GAME),
    ),
)
