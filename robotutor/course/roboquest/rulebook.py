"""The RoboQuest rulebook: the questions that challenges ask of the rules.

A misreading is a subclass that answers one of them its own way.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import ClassVar

from robotutor import roboquest as rq
from robotutor.dice import ROLLS
from robotutor.game import DICE
from robotutor.roboquest import ranges, turn
from robotutor.roboquest.tiles import GUNS
from robotutor.roboquest.walking import Walker
from robotutor.tutor.challenges import Rulebook


def weapon_at(state: rq.State) -> rq.Weapon:
    """The cannon or rocket that the robot stands on, or else its own arm."""
    return rq.Weapon(state.tile.kind) if state.tile.kind in GUNS else rq.Weapon.ARM


def open_cells(board: rq.Board) -> list[str]:
    """Every cell that is not a rock."""
    return [cell for cell, tile in board.tiles.items() if tile.kind is not rq.Kind.ROCK]


class RoboQuestRulebook(Rulebook):
    """The true rules of RoboQuest: every answer comes from the engine."""

    walks_like: ClassVar[type[Walker]] = Walker

    def walker(self, state: rq.State) -> Walker:
        """The ``Walker`` that decides where the robot may step. Its class is ``walks_like``."""
        return self.walks_like(*state.walker)

    def endings(self, state: rq.State) -> Mapping[str, rq.Ending]:
        """Each cell where this walk can end, and what happens to the robot there."""
        walker = self.walker(state)
        ends = walker.walks(state.cell, state.came_from, state.steps_left)
        return {cell: walker.mishap(cell) or rq.Ending.STOP for cell in sorted(ends)}

    def is_armed(self, state: rq.State, weapon: rq.Weapon) -> bool:
        """Whether the robot has this weapon at hand, and an arm that can work it."""
        if weapon is rq.Weapon.ARM:
            return state.robot.can_shoot
        return weapon is weapon_at(state) and state.robot.can_work_guns

    def can_hit(self, state: rq.State, weapon: rq.Weapon, cell: str) -> bool:
        """Whether this weapon, fired from the robot's cell, could hit a robot on ``cell``."""
        return ranges.can_hit(state.board, weapon, state.cell, cell, state.rules)

    def flights(self, state: rq.State) -> list[str]:
        """The cells that the jetpack under the robot can fly to."""
        return state.board.flights(state.cell, state.rules)

    def may(self, state: rq.State, action: rq.Action) -> bool:
        """Whether the action is allowed now."""
        match state.phase, action:
            case rq.Phase.WALK, rq.Step(cell):
                walker = self.walker(state)
                return cell in walker.steps(state.cell, state.came_from, state.steps_left)
            case rq.Phase.WALK, rq.Stop():
                return self.walker(state).may_stop_early(state.cell)
            case rq.Phase.ACT, rq.Shoot() | rq.Fire():
                weapon = rq.Weapon.ARM if action == rq.Shoot() else weapon_at(state)
                target = state.enemy_cell
                aimed = target is not None and self.can_hit(state, weapon, target)
                working = action == rq.Shoot() or weapon is not rq.Weapon.ARM
                return aimed and working and self.is_armed(state, weapon)
        return action in state.actions()

    def play(self, state: rq.State, action: rq.Action) -> rq.State:
        """The state after an action that ``may`` has allowed."""
        return turn.play(state, action, [])

    # The rest follows from the answers above.

    def next_state(self, state: rq.State, action: rq.Action) -> rq.State | None:
        return self.play(state, action) if self.may(state, action) else None

    def is_dead_end(self, state: rq.State, action: rq.Action) -> bool:
        if state.phase is not rq.Phase.WALK or not isinstance(action, rq.Step):
            return False
        ways = self.walker(state).ways_on(state.cell, state.came_from)
        return action.cell in ways and not self.may(state, action)

    def stops(self, state: rq.State) -> list[str]:
        """The cells where this walk can end with no mishap."""
        return [cell for cell, ending in self.endings(state).items() if ending is rq.Ending.STOP]

    def targets(self, state: rq.State) -> list[str]:
        """The cells where the robot's best weapon could hit an enemy."""
        weapon = weapon_at(state)
        return [cell for cell in open_cells(state.board) if self.can_hit(state, weapon, cell)]

    def chance(self, state: rq.State, test: Callable[[rq.State], bool]) -> Fraction:
        """How likely the test is to hold once the dice that are now due have been rolled."""
        if state.decider != DICE or state.phase is rq.Phase.MOVE_ROLL:
            return Fraction(test(state))
        outcomes = [self.play(state, roll) for roll in ROLLS]
        shares = {outcome: Fraction(outcomes.count(outcome), len(ROLLS)) for outcome in outcomes}
        return sum((share * self.chance(end, test) for end, share in shares.items()), Fraction())
