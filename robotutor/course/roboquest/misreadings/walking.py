"""Misreadings of steps, rocks, bases and teleports: R4-R8."""

from __future__ import annotations

from collections.abc import Mapping

from robotutor.course.roboquest.rulebook import RoboQuestRulebook, open_cells
from robotutor.i18n import _
from robotutor.roboquest import Action, Ending, Kind, Phase, State, Stop
from robotutor.roboquest.cells import offset
from robotutor.roboquest.walking import Walker
from robotutor.rule import Rule
from robotutor.tutor.challenges import Misreading

Endings = Mapping[str, Ending]


class _DiagonalWalker(Walker):
    """A walker that may also step diagonally."""

    def ways_on(self, cell: str, came_from: str | None) -> list[str]:
        corners = [there for there in open_cells(self.board) if offset(cell, there) == (1, 1)]
        return super().ways_on(cell, came_from) + [there for there in corners if there != came_from]


class DiagonalSteps(Misreading, RoboQuestRulebook):
    name, rule, walks_like = "diagonal-steps", Rule.EXACT_MOVE, _DiagonalWalker
    belief = _("A robot can step diagonally.")
    reply = _("Did you cut a corner? A robot steps only up, down, left or right.")


class UpToTheRoll(Misreading, RoboQuestRulebook):
    name, rule = "up-to-the-roll", Rule.EXACT_MOVE
    belief = _("A robot may take fewer steps than it rolled.")
    reply = _("You have to take all your steps, unless you stop on a base.")

    def endings(self, state: State) -> Endings:
        walks = (state._replace(steps_left=steps) for steps in range(1, state.steps_left + 1))
        return {cell: ending for walk in walks for cell, ending in walk.stops().items()}

    def may(self, state: State, action: Action) -> bool:
        return (state.phase is Phase.WALK and action == Stop()) or super().may(state, action)


class CountsOwnCell(Misreading, RoboQuestRulebook):
    name, rule = "counts-own-cell", Rule.EXACT_MOVE
    belief = _("The cell that the robot starts on is its first step.")
    reply = _("Don't count the cell you're standing on. Say “one” when you step off it.")

    def endings(self, state: State) -> Endings:
        return state._replace(steps_left=max(1, state.steps_left - 1)).stops()


class _StraightWalker(Walker):
    """A walker that never turns."""

    def ways_on(self, cell: str, came_from: str | None) -> list[str]:
        ways = super().ways_on(cell, came_from)
        return [there for there in ways if not came_from or 0 in offset(came_from, there)]


class NoTurning(Misreading, RoboQuestRulebook):
    name, rule, walks_like = "no-turning", Rule.EXACT_MOVE, _StraightWalker
    belief = _("A robot walks in one straight line.")
    reply = _("You don't have to walk in a straight line. You can turn after any step.")


class RobotsBlock(Misreading, RoboQuestRulebook):
    name, rule = "robots-block", Rule.EXACT_MOVE
    belief = _("Two robots cannot share a cell.")
    reply = _(
        "The other robot isn't in your way. You can walk through its cell, or even stop there."
    )

    def walker(self, state: State) -> Walker:
        class BlockedWalker(Walker):
            """A walker that may not enter the other robot's cell."""

            def ways_on(self, cell: str, came_from: str | None) -> list[str]:
                ways = super().ways_on(cell, came_from)
                return [there for there in ways if there != state.enemy_cell]

        return BlockedWalker(*state.walker)


class _BackStepWalker(Walker):
    """A walker that may step straight back."""

    def ways_on(self, cell: str, came_from: str | None) -> list[str]:
        return super().ways_on(cell, None)


class SteppingBack(Misreading, RoboQuestRulebook):
    name, rule, walks_like = "stepping-back", Rule.NO_STEPPING_BACK, _BackStepWalker
    belief = _("A robot can use up steps by going back and forth.")
    reply = _(
        "You can't go back and forth. Stepping straight back to where you just were isn't allowed."
    )


class NoLoops(Misreading, RoboQuestRulebook):
    name, rule = "no-loops", Rule.NO_STEPPING_BACK
    belief = _("A walk can never end where it began.")
    reply = _("You can get back to where you started! Just go round in a loop.")

    def endings(self, state: State) -> Endings:
        stays = state.walker.may_stop_early(state.cell)
        return {cell: end for cell, end in state.stops().items() if stays or cell != state.cell}


class _RockWalker(Walker):
    """A walker that may step on rocks."""

    def ways_on(self, cell: str, came_from: str | None) -> list[str]:
        rocks = [rock for rock in self.board.find(Kind.ROCK) if sum(offset(cell, rock)) == 1]
        return super().ways_on(cell, came_from) + [rock for rock in rocks if rock != came_from]


class OverRocks(Misreading, RoboQuestRulebook):
    name, rule, walks_like = "over-rocks", Rule.ROCKS, _RockWalker
    belief = _("A robot can cross a rock if it does not stop there.")
    reply = _("Robots can't climb over rocks. Count the steps it takes to go round.")

    def endings(self, state: State) -> Endings:
        rocks = state.board.find(Kind.ROCK)
        return {cell: end for cell, end in super().endings(state).items() if cell not in rocks}


class _ExactRollWalker(Walker):
    """A walker that may not stop early, even on a base."""

    def may_stop_early(self, cell: str) -> bool:
        return False


class ExactRollForBase(Misreading, RoboQuestRulebook):
    name, rule, walks_like = "exact-roll-for-base", Rule.BASES, _ExactRollWalker
    belief = _("A base needs an exact roll, like any other cell.")
    reply = _("A base is special. You can stop there even if you have steps left.")


class _OwnBaseWalker(Walker):
    """A walker that may stop early only on its own base."""

    def may_stop_early(self, cell: str) -> bool:
        return super().may_stop_early(cell) and self.board.tiles[cell].side is self.side


class OwnBaseOnly(Misreading, RoboQuestRulebook):
    name, rule, walks_like = "own-base-only", Rule.BASES, _OwnBaseWalker
    belief = _("Only a robot's own base lets it stop early.")
    reply = _("Your rival's base counts too. You can stop early on either one.")


class _FreeHopWalker(Walker):
    """A walker whose hops between teleports cost no step."""

    def ways_on(self, cell: str, came_from: str | None) -> list[str]:
        teleports = self.board.find(Kind.TELEPORT)
        if cell not in teleports:
            return super().ways_on(cell, came_from)
        ways = [there for teleport in teleports for there in self.board.neighbours[teleport]]
        return [there for there in dict.fromkeys(ways) if there not in (came_from, *teleports)]


class FreeHop(Misreading, RoboQuestRulebook):
    name, rule, walks_like = "free-hop", Rule.TELEPORTS, _FreeHopWalker
    belief = _("A hop between teleports costs no step.")
    reply = _("A hop isn't free. Going from one teleport to another takes one step.")


class _ForcedHopWalker(Walker):
    """A walker that must hop when it walks on from a teleport that it did not hop to."""

    def ways_on(self, cell: str, came_from: str | None) -> list[str]:
        teleports, ways = self.board.find(Kind.TELEPORT), super().ways_on(cell, came_from)
        if cell in teleports and came_from not in teleports:
            return [there for there in ways if there in teleports]
        return ways


class ForcedHop(Misreading, RoboQuestRulebook):
    name, rule, walks_like = "forced-hop", Rule.TELEPORTS, _ForcedHopWalker
    belief = _("A robot on a teleport has to hop.")
    reply = _("You don't have to hop. You can walk across a teleport like any other cell.")


MISREADINGS: tuple[Misreading, ...] = (
    DiagonalSteps(),
    UpToTheRoll(),
    CountsOwnCell(),
    NoTurning(),
    RobotsBlock(),
    SteppingBack(),
    NoLoops(),
    OverRocks(),
    ExactRollForBase(),
    OwnBaseOnly(),
    FreeHop(),
    ForcedHop(),
)
