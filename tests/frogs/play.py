"""What a whole game of Frog Race needs besides its playfield: a bot, a coach and a lobby."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from robotutor.bots.advice import Advice
from robotutor.game import Moves
from robotutor.i18n import Message, Words, _, joined
from robotutor.tutor.play.coach import Coach, Evaluation
from robotutor.tutor.play.lobby import Lobby
from tests.frogs.rules import LAST, SIDES, Race


def rookie(state: Race) -> Any:
    """The bot that jumps as far as it can."""
    return state.actions()[-1]


def _chance_after(state: Race, action: Any) -> float:
    """A rough guess at the chance to win, from how far ahead the jump leaves the frog."""
    after = state.apply(action)[0]
    return 0.5 + (after.stone_of(state.side) - after.stone_of(after.side)) / (2 * LAST)


class FrogCoach(Coach):
    reasons: ClassVar[Mapping[str, Message]] = {"far": _("That is the longest jump you have")}

    def options(self, state: Race) -> Words:
        return joined(self.field.describe(state, action) for action in state.actions())

    def best(self, state: Race) -> Advice:
        return Advice(rookie(state), _chance_after(state, rookie(state)), "far")

    def weigh(self, decision: Moves) -> Evaluation:
        state, taken = decision[0].before, decision[0].action
        poor = _chance_after(state, state.actions()[0])
        return Evaluation(self.best(state), _chance_after(state, taken), poor)


class FrogLobby(Lobby):
    def sides(self) -> Sequence[str]:
        return SIDES

    def start(self) -> Race:
        return Race()
