"""The coach of RoboQuest."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from robotutor import roboquest as rq
from robotutor.bots.advice import Advice
from robotutor.bots.roboquest import Reason, advise
from robotutor.game import Action, Moves
from robotutor.i18n import Message, Words, _, joined
from robotutor.rule import HouseRules
from robotutor.tutor.play.calibration import Calibration
from robotutor.tutor.play.coach import Coach, Evaluation

CALIBRATIONS: Final = {  # by house board
    "short": Calibration(slope=0.513, bend=0.094, shift=-0.077),
    "full": Calibration(slope=0.481, bend=0.118, shift=-0.057),
}


class RoboQuestCoach(Coach):
    """Puts the RoboQuest expert's choices and reasons into words."""

    reasons: ClassVar[dict[str, Message]] = {
        Reason.WIN: _("That brings your second ore home, and you win"),
        Reason.DELIVER: _("That gets your ore home to your base"),
        Reason.MINE: _("You might find ore in the mine on {place}"),
        Reason.PICK_UP: _("You can pick up the ore on {place} without even rolling"),
        Reason.STEAL: _("That's one more ore for you, and one less for your rival"),
        Reason.SHOOT: _("You can take a shot at your rival from {place}"),
        Reason.FIRE: _("The big gun on {place} might hit your rival"),
        Reason.FLY: _("The jetpack on {place} takes you further"),
        Reason.REPAIR: _("You'll get an arm back on your base"),
        Reason.FACTORY: _("The factory on {place} might make you a new arm"),
        Reason.REBUILD: _("Your robot needs its body first"),
        Reason.CONSOLE: _("It costs nothing to try, and you might switch the Tesla off"),
        Reason.SKIP_CONSOLE: _("Leave the Tesla on, and it can zap you home the quick way"),
        Reason.SHELTER: _("Nobody can shoot you in the bunker on {place}"),
        Reason.WAIT_FOR_CONSOLE: _(
            "Wait here with your ore, and you can try the console next turn"
        ),
        Reason.TOWARDS_MINE: _("From there, you've got a good chance of reaching a mine"),
        Reason.TOWARDS_HOME: _("That's the best way home with your ore"),
        Reason.TOWARDS_REPAIR: _("You need your arm back, and that's the way to go"),
        Reason.TOWARDS_ORE: _("There's ore lying about, and that's a good way to get to it"),
        Reason.TOWARDS_ENEMY_BASE: _("That's on the way to your rival's ore"),
        Reason.DO_NOTHING: _("There's nothing useful to do here"),
        Reason.ZAPPED: _(
            "The Tesla will zap you home, but that's the best you can do with this roll"
        ),
        Reason.BOOM: _("Your ore will explode, but anywhere else would be even worse"),
        Reason.GUARD: _("It's worth the risk, but the guard on {place} might hit you"),
    }

    def options(self, state: rq.State) -> Words:
        if state.phase is rq.Phase.WALK:
            stops = state.stops()
            safe = sorted(cell for cell in stops if stops[cell] is rq.Ending.STOP)
            risky = sorted(set(stops) - set(safe))
            said = [
                (safe, _("You can stop on: {cells}.")),
                (risky, _("Careful, these will send you home: {cells}.")),
            ]
            return joined(
                words.with_values(cells=", ".join(cells)) for cells, words in said if cells
            )
        actions = state.actions()
        flights = any(isinstance(action, rq.Fly) for action in actions)
        others = (action for action in actions if not isinstance(action, rq.Fly))
        return joined(
            [
                _("Choose one:"),
                _("Fly to a marked cell.") if flights else "",
                *(self.field.describe(state, action) for action in others),
            ]
        )

    def best(self, state: rq.State) -> Advice:
        return advise(state)[0]

    def calibration(self, state: rq.State) -> Calibration | None:
        """Each house board has one, for two robots that play by the sheet's rules."""
        if state.enemy is None or state.rules != HouseRules():
            return None
        by_board = {rq.Board.house(name): curve for name, curve in CALIBRATIONS.items()}
        return by_board.get(state.board)

    def advised(self, state: rq.State, advice: Advice) -> Words:
        if isinstance(advice.action, rq.Step):
            return _("Walk to {cell}.", cell=_end_of(state, advice.plan))
        return super().advised(state, advice)

    def weigh(self, decision: Moves) -> Evaluation:
        state, actions = decision[0].before, tuple(move.action for move in decision)
        choices = advise(state)
        if state.phase is rq.Phase.WALK:
            end = _end_of(state, actions)
            same = (choice for choice in choices if _end_of(state, choice.plan) == end)
        else:
            same = (choice for choice in choices if choice.plan == actions)
        poor = choices[len(choices) // 2]
        return Evaluation(choices[0], next(same).value, poor.value, self.calibration(state))


def _end_of(state: rq.State, walk: Sequence[Action]) -> str:
    return next((step.cell for step in reversed(walk) if isinstance(step, rq.Step)), state.cell)
