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
        Reason.WIN: _("That brings your second ore home"),
        Reason.DELIVER: _("That puts your ore on your base"),
        Reason.MINE: _("The mine on {place} may give you ore"),
        Reason.PICK_UP: _("The ore on {place} is yours with no roll"),
        Reason.STEAL: _("You gain an ore, and the enemy loses one"),
        Reason.SHOOT: _("Your arm may hit the enemy from {place}"),
        Reason.FIRE: _("The gun on {place} may hit the enemy"),
        Reason.FLY: _("The jetpack on {place} takes you further"),
        Reason.REPAIR: _("Your base gives you an arm back"),
        Reason.FACTORY: _("The factory on {place} may give you an arm"),
        Reason.REBUILD: _("Your robot needs its body first"),
        Reason.CONSOLE: _("The try is free, and it may switch the Tesla off"),
        Reason.SKIP_CONSOLE: _("While the Tesla is on, it is your quick way home"),
        Reason.SHELTER: _("Nobody can shoot you in the bunker on {place}"),
        Reason.WAIT_FOR_CONSOLE: _("Here you keep the ore, and can try the console next turn"),
        Reason.TOWARDS_MINE: _("That is a good place from which to reach a mine"),
        Reason.TOWARDS_HOME: _("That is the best way to bring your ore home"),
        Reason.TOWARDS_REPAIR: _("That is on the way to getting your arm back"),
        Reason.TOWARDS_ORE: _("That is a good place from which to reach the loose ore"),
        Reason.TOWARDS_ENEMY_BASE: _("That is on the way to the enemy's ore"),
        Reason.DO_NOTHING: _("Nothing that you can do here would help you"),
        Reason.ZAPPED: _("The Tesla sends you home, and that beats the other stops"),
        Reason.BOOM: _("The ore explodes, but the other stops are worse"),
        Reason.GUARD: _("The place is worth it, though the guard on {place} may hit you"),
    }

    def options(self, state: rq.State) -> Words:
        if state.phase is rq.Phase.WALK:
            stops = state.stops()
            safe = sorted(cell for cell in stops if stops[cell] is rq.Ending.STOP)
            risky = sorted(set(stops) - set(safe))
            said = [
                (safe, _("You can stop on: {cells}.")),
                (risky, _("These send you home: {cells}.")),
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
