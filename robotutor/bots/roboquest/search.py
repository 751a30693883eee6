"""The expert bot: it tries every way to play out its turn, and weighs dice by their exact odds."""

from __future__ import annotations

from fractions import Fraction
from math import fsum

from robotutor import odds
from robotutor import roboquest as rq
from robotutor.bots.advice import Advice
from robotutor.bots.chance import check_not_over
from robotutor.bots.roboquest.forecast import faces_from
from robotutor.bots.roboquest.outlook import chance_to_win, errand, is_large
from robotutor.bots.roboquest.reasons import Reason
from robotutor.dice import FACES, ROLLS
from robotutor.game import DICE
from robotutor.roboquest import Action, Happening, Kind, Phase, State
from robotutor.roboquest.state import check_position
from robotutor.roboquest.tiles import GUARDS

BUDGET = 1500  # choices tried for one decision; the rest are guessed at, not searched
LARGE_BOARD_BUDGET = 4  # the same on a large board, where each first choice has its own

Plan = tuple[Action, ...]

_ACTION_REASONS = {
    rq.Mine: Reason.MINE,
    rq.PickUp: Reason.PICK_UP,
    rq.Shoot: Reason.SHOOT,
    rq.Fire: Reason.FIRE,
    rq.Repair: Reason.REPAIR,
    rq.UseFactory: Reason.FACTORY,
    rq.Rebuild: Reason.REBUILD,
    rq.UseConsole: Reason.CONSOLE,
    rq.SkipConsole: Reason.SKIP_CONSOLE,
    rq.EndTurn: Reason.DO_NOTHING,
}
_EVENT_REASONS = {
    Happening.WON: Reason.WIN,
    Happening.EXPLODED: Reason.BOOM,
    Happening.ZAPPED: Reason.ZAPPED,
    Happening.DELIVERED: Reason.DELIVER,
    Happening.STOLE: Reason.STEAL,
}


def expert(state: State) -> Action:
    """Choose the first action of the plan with the best chance to win."""
    return expert_plan(state)[0]


def expert_plan(state: State) -> Plan:
    """The expert's choice as a whole: one action, or all the steps of a walk."""
    check_position("state", state)
    check_not_over(state)
    if not is_large(state.board) and len(actions := state.actions()) == 1:
        return actions
    return _Search(state).best(state)


def advise(state: State) -> list[Advice]:
    """The expert's advice on every choice, best first.

    In a walk, a choice is a cell to end on, and has a plan.
    """
    if state.decider in (DICE, None):
        return []
    search = _Search(state)
    values = {plan: search.worth_of_first(state, plan) for plan in _plans(state)}
    ranked = sorted(values, key=lambda plan: -values[plan])
    return [search.explained(state, plan, values[plan]) for plan in ranked]


def _plans(state: State) -> list[Plan]:
    if state.phase is Phase.WALK:
        return list(state.walks().values())
    return [(action,) for action in state.actions()]


def _plans_to_search(state: State) -> list[Plan]:
    if not is_large(state.board):
        return _plans(state)
    from robotutor.bots.roboquest.shortlist import shortlist  # few pages need it

    return shortlist(state) or _plans(state)


def played(state: State, plan: Plan) -> tuple[State, tuple[rq.Event, ...]]:
    """The state after a plan, and its last action's events.

    Nothing happens on the way, so a walk is played from just before its last step.
    """
    *before, last = plan
    if before and isinstance(before[-1], rq.Step):
        left = state.steps_left - len(before)
        state = state.moved_to(before[-1].cell)._replace(steps_left=left, came_from=None)
    return state.apply(last)


class _Search:
    """An expectimax search to the end of this turn. The enemy's reply is in ``chance_to_win``."""

    def __init__(self, state: State) -> None:
        self.side = state.side
        self.work_left = BUDGET
        self.known: dict[State, float] = {}

    def best(self, state: State) -> Plan:
        return max(_plans_to_search(state), key=lambda plan: self.worth_of_first(state, plan))

    def worth_of_first(self, state: State, plan: Plan) -> float:
        if is_large(state.board):
            self.work_left = LARGE_BOARD_BUDGET
        return self.worth_of(state, plan)

    def worth_of(self, state: State, plan: Plan) -> float:
        self.work_left -= 1
        after, events = played(state, plan)
        if after.winner or (events and events[-1].kind is Happening.TURN_ENDED):
            return chance_to_win(after, self.side)
        if after not in self.known:
            self.known[after] = self._worth(after)
        return self.known[after]

    def _worth(self, state: State) -> float:
        if state.phase is Phase.MOVE_ROLL:
            return fsum(self.worth_of(state, (roll,)) for roll in ROLLS) / len(ROLLS)
        if state.decider == DICE:
            chance = float(_chance(state) or 0)
            success, failure = (self.worth_of(state, (ROLLS[face],)) for face in (-1, 0))
            return failure + chance * (success - failure)
        if self.work_left <= 0:
            next_side = self.side.enemy if state.enemy else self.side
            return chance_to_win(state.afresh(next_side, Phase.MOVE_ROLL), self.side)
        return max(self.worth_of(state, plan) for plan in _plans_to_search(state))

    def explained(self, state: State, plan: Plan, value: float) -> Advice:
        reason, chance, place = self._why(state, plan)
        return Advice(plan[0], value, reason, chance, plan, place)

    def _why(self, state: State, plan: Plan) -> tuple[Reason, Fraction | None, str]:
        after, events = played(state, plan)
        last = plan[-1]
        moves = isinstance(last, rq.Step | rq.Stop | rq.Fly)
        place = next((step.cell for step in plan[::-1] if hasattr(step, "cell")), state.cell)
        for kind, reason in _EVENT_REASONS.items():
            if any(event.kind is kind for event in events):
                return reason, None, place
        if not moves:
            return _ACTION_REASONS[type(last)], _chance(after), place
        if after.tile.kind in GUARDS:
            tile = after.tile
            return Reason.GUARD, odds.guard(tile.number, tile.shells, after.robot.can_shoot), place
        match self.best(after):
            case (rq.Fly(),):
                return Reason.FLY, None, place
            case (rq.EndTurn(),):
                return _reason_to_stand(after), None, place
            case action:
                return self._why(after, action)


def _chance(state: State) -> Fraction | None:
    needed = state.needed
    return None if needed is None else Fraction(faces_from(needed), len(FACES))


def _reason_to_stand(state: State) -> Reason:
    if state.tile.kind is Kind.BUNKER and state.enemy_cell:
        return Reason.SHELTER
    if state.on_enemy_base and state.robot.ore:
        return Reason.WAIT_FOR_CONSOLE
    return errand(state, state.side)
