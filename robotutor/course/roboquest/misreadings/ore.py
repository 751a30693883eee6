"""Misreadings of ore, and of the cells that take it away: R2, R9 and R11-R15."""

from __future__ import annotations

from collections.abc import Mapping

from robotutor.course.roboquest.rulebook import RoboQuestRulebook
from robotutor.i18n import _
from robotutor.roboquest import Action, Ending, Kind, Mine, Phase, PickUp, Roll, State, Step
from robotutor.roboquest.walking import Walker
from robotutor.rule import Rule
from robotutor.tutor.challenges import Misreading


class MineAlwaysPays(Misreading, RoboQuestRulebook):
    name, rule = "mine-always-pays", Rule.MINE
    belief = _("A mine gives ore whatever the die shows.")
    reply = _("Digging doesn't always work. You only find ore with a 4, 5 or 6.")

    def play(self, state: State, action: Action) -> State:
        return super().play(state, Roll(6) if state.phase is Phase.MINE_ROLL else action)


class TwoOreAtOnce(Misreading, RoboQuestRulebook):
    name, rule = "two-ore-at-once", Rule.ROBOT
    belief = _("A robot can carry more than one ore.")
    reply = _("The free arm holds just one ore. Take it home before you get another.")

    def may(self, state: State, action: Action) -> bool:
        if action in (Mine(), PickUp()):
            state = state.with_robot(state.side, state.robot._replace(ore=False))
        return super().may(state, action)


class DeliversInPassing(Misreading, RoboQuestRulebook):
    name, rule = "delivers-in-passing", Rule.VICTORY
    belief = _("Walking through the base puts the ore down.")
    reply = _("Walking through isn't enough. You have to stop on your base to drop off your ore.")

    def play(self, state: State, action: Action) -> State:
        after = super().play(state, action)
        if isinstance(action, Step) and after.on_own_base and after.robot.ore:
            after = after._replace(ore=(*after.ore, after.cell))
            return after.with_robot(after.side, after.robot._replace(ore=False))
        return after


class _HarmOnlyOnStopping(Misreading, RoboQuestRulebook):
    """A base for misreadings in which one kind of cell harms only a robot that stops on it."""

    ignores: Kind

    def endings(self, state: State) -> Mapping[str, Ending]:
        ignored = self.ignores

        class PassingWalker(Walker):
            """A walker that the ignored kind of cell does not harm."""

            def mishap(self, cell: str) -> Ending | None:
                return None if self.board.tiles[cell].kind is ignored else super().mishap(cell)

        ends = PassingWalker(*state.walker).walks(state.cell, state.came_from, state.steps_left)
        return {cell: state.walker.mishap(cell) or Ending.STOP for cell in ends}


class ReactorOnlyOnStopping(_HarmOnlyOnStopping):
    name, rule, ignores = "reactor-only-on-stopping", Rule.REACTOR, Kind.REACTOR
    belief = _("Ore is safe on a reactor if the robot keeps walking.")
    reply = _("You can't just run across! Ore explodes the moment you step on a reactor.")


class _AnyReactorWalker(Walker):
    """A walker that every reactor blows up, even with no ore."""

    def mishap(self, cell: str) -> Ending | None:
        return Ending.BOOM if self.board.tiles[cell].kind is Kind.REACTOR else super().mishap(cell)


class ReactorAlwaysHurts(Misreading, RoboQuestRulebook):
    name, rule, walks_like = "reactor-always-hurts", Rule.REACTOR, _AnyReactorWalker
    belief = _("A reactor hurts a robot that has no ore.")
    reply = _("It's the ore that explodes. If you aren't carrying any, a reactor can't hurt you.")


class TeslaOnlyOnStopping(_HarmOnlyOnStopping):
    name, rule, ignores = "tesla-only-on-stopping", Rule.TESLA, Kind.TESLA
    belief = _("A robot can walk through its rival's Tesla.")
    reply = _("You can't sneak across your rival's Tesla. It zaps you as soon as you step on it.")


class _AnyTeslaWalker(Walker):
    """A walker that its own Tesla zaps too."""

    def mishap(self, cell: str) -> Ending | None:
        return Ending.ZAPPED if self.board.tiles[cell].kind is Kind.TESLA else super().mishap(cell)


class OwnTeslaZaps(Misreading, RoboQuestRulebook):
    name, rule, walks_like = "own-tesla-zaps", Rule.TESLA, _AnyTeslaWalker
    belief = _("A robot's own Tesla zaps it too.")
    reply = _("Look at its colour. Your own Tesla never zaps you.")


class OreFliesHome(Misreading, RoboQuestRulebook):
    name, rule = "ore-flies-home", Rule.DROPPING
    belief = _("A zapped robot takes its ore home with it.")
    reply = _("The Tesla sends you home, but not your ore. The ore stays on the Tesla.")

    def play(self, state: State, action: Action) -> State:
        after = super().play(state, action)
        zapped = isinstance(action, Step) and state.walker.mishap(action.cell) is Ending.ZAPPED
        if zapped and state.robot.ore:
            return after._replace(ore=(*state.ore, state.robot.home))
        return after


MISREADINGS: tuple[Misreading, ...] = (
    MineAlwaysPays(),
    TwoOreAtOnce(),
    DeliversInPassing(),
    ReactorOnlyOnStopping(),
    ReactorAlwaysHurts(),
    TeslaOnlyOnStopping(),
    OwnTeslaZaps(),
    OreFliesHome(),
)
