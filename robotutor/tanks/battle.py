"""One battle: the position, the questions that it answers, and which rule takes which action."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple

from robotutor.dice import ROLLS, Roll
from robotutor.errors import Refusal
from robotutor.game import DICE, svg_of
from robotutor.i18n import _
from robotutor.rule import HouseRules, Rule
from robotutor.tanks import driving, geometry, shooting, timing, turns, view
from robotutor.tanks.actions import Action, Drive, EndTurn, Fire, Keep, Pick, Reroll, tank_name
from robotutor.tanks.events import Events
from robotutor.tanks.geometry import Point
from robotutor.tanks.pieces import Aim, Phase, Shot, Tank
from robotutor.tanks.table import Table
from robotutor.tanks.text import notation


class Battle(NamedTuple):
    """An immutable position in one battle.

    Make one with ``new_battle``, ``position`` or ``parse_state``.
    """

    table: Table
    tanks: tuple[Tank, ...]  # wrecks are gone
    sides: tuple[str, ...]  # in the order of play, the beaten ones too
    rules: HouseRules
    phase: Phase
    side: str  # whose turn it is
    picked: str | None = None
    acted: tuple[str, ...] = ()  # tanks that have had their go, when all tanks act
    steps: int = 0  # steps left
    fired: tuple[int, ...] = ()  # the picked tank's weapons that have fired
    shot: Shot | None = None
    rolling: tuple[str, ...] = ()  # the sides that draw lots, or the tanks in a ram
    faces: tuple[int, ...] = ()  # the dice so far of those lots, that ram, or the shot

    @property
    def decider(self) -> str | None:
        """The side that decides next, or "dice", or None when the battle is over."""
        if self.phase in _DICE_PHASES:
            return DICE
        return None if self.phase is Phase.OVER else self.side

    @property
    def winner(self) -> str | None:
        """The side that has won; None in a draw or while the battle goes on."""
        return self.tanks[0].side if self.phase is Phase.OVER and self.tanks else None

    @property
    def roller(self) -> str:
        """The side that throws the next die. In a ram, that is each tank's owner in turn."""
        if self.phase is Phase.RAM:
            return self.tank(self.rolling[len(self.faces)]).side
        return self.side

    def actions(self) -> Sequence[Action]:
        """The legal actions. Any heading is legal too; only a few sensible steps are listed."""
        phase = self.phase
        if phase in _DICE_PHASES:
            return ROLLS
        if phase is Phase.ACT:
            tank = self.active
            shots = shooting.possible_shots(self, tank)
            if not self.steps:
                return [*shots, _END_TURN]
            steps = driving.sensible_steps(tank, self.tanks)
            return [*shots, *steps, _END_TURN]
        if phase is Phase.PICK:
            return [
                Pick(own.name) for own in self.tanks_of(self.side) if own.name not in self.acted
            ]
        if phase is Phase.LOCATOR:
            return [Keep(), *map(Reroll, range(len(self.faces)))]
        return ()

    def apply(self, action: Action) -> Outcome:
        """The next position and what happened. Raises Refusal for an illegal action."""
        rule = _RULES.get((self.phase, type(action)))
        if rule is None:
            raise timing.untimely(self, action)
        return rule(self, action)

    def tank(self, name: str) -> Tank:
        """The tank with this name, such as "red1". Raises Refusal if it is not on the table."""
        if type(name) is not str:
            tank_name("name", name)
        for tank in self.tanks:
            if tank.name == name:
                return tank
        reason = _("There is no tank “{name}” on the table.", name=name[:40])
        raise Refusal(Rule.ARMOUR, reason)

    @property
    def active(self) -> Tank:
        """The tank that was picked for this turn."""
        picked = self.picked
        for tank in self.tanks:
            if tank.name == picked:
                return tank
        raise Refusal(*timing.WAITING_FOR[self.phase])

    def tanks_of(self, side: str) -> list[Tank]:
        return [tank for tank in self.tanks if tank.side == side]

    def enemies_of(self, side: str) -> list[Tank]:
        return [tank for tank in self.tanks if tank.side != side]

    def ready_weapons(self) -> list[int]:
        """The indexes of the picked tank's weapons that can still fire this turn."""
        return list(shooting.ready_weapons(self.active.weapons, self.fired))

    def gap(self, one: str, other: str) -> float:
        """Steps between two tanks, from hull to hull."""
        if not type(one) is type(other) is str:
            one, other = tank_name("one", one), tank_name("other", other)
        return max(geometry.gap(self.tank(one).at, self.tank(other).at), 0.0)

    def touching(self, name: str) -> list[str]:
        """T12: the tanks that this one is in contact with."""
        tank = self.tank(name)
        return [
            other.name
            for other in self.tanks
            if other is not tank and geometry.touching(tank.at, other.at)
        ]

    def aim(self, shooter: str, target: str) -> Aim:
        """T8, T9: whether the target is close and how much of it is seen, and so the modifier."""
        if not type(shooter) is type(target) is str:
            shooter, target = tank_name("shooter", shooter), tank_name("target", target)
        start, end, others = self._line(shooter, target)
        seen = view.line_of_sight(start, end, self.table.walls, others)
        return Aim(geometry.is_close(start, end), seen)

    def wedges(self, shooter: str, target: str) -> tuple[view.Wedge, ...]:
        """The seen and unseen parts of the target, for drawing."""
        start, end, others = self._line(shooter, target)
        return view.wedges(start, end, self.table.walls, others)

    def towards(self, goal: Point | str) -> Drive:
        """The picked tank's step straight for a point, or for the tank with this name."""
        point = (
            self.tank(goal).at if isinstance(goal, str) else geometry.checked_point(goal, "goal")
        )
        return driving.step_towards(self.active.at, point)

    def driven(self, tanks: tuple[Tank, ...]) -> Battle:
        """The battle with its tanks moved and one step used up. ``_replace`` is slower."""
        table, _tanks, sides, rules, phase, side, picked, acted, steps, *rest = self
        return Battle._make(
            (table, tanks, sides, rules, phase, side, picked, acted, steps - 1, *rest)
        )

    def afresh(
        self, phase: Phase, side: str, picked: str | None = None, acted: tuple[str, ...] = ()
    ) -> Battle:
        """The same tanks at this phase and side's turn, with the last go's facts cleared."""
        return Battle(self.table, self.tanks, self.sides, self.rules, phase, side, picked, acted)

    def _line(self, shooter: str, target: str) -> tuple[Point, Point, list[Point]]:
        if shooter == target:
            raise Refusal(Rule.WHEN_TO_FIRE, shooting.OWN_TANK, [target])
        others = [tank.at for tank in self.tanks if tank.name != shooter and tank.name != target]
        return self.tank(shooter).at, self.tank(target).at, others

    def __str__(self) -> str:
        return notation.written_battle(self)

    def __repr__(self) -> str:
        return str(self)

    def _repr_svg_(self) -> str:
        return svg_of(self)


Outcome = tuple[Battle, Events]

_END_TURN: Final = EndTurn()
_RULES: Final[dict[tuple[Phase, type], Callable[[Battle, Any], Outcome]]] = {
    (Phase.LOTS, Roll): turns.draw_lot,
    (Phase.PICK, Pick): turns.pick,
    (Phase.STEPS, Roll): turns.roll_steps,
    (Phase.ACT, Drive): driving.drive,
    (Phase.ACT, Fire): shooting.fire,
    (Phase.ACT, EndTurn): turns.end_turn,
    (Phase.SHOT, Roll): shooting.roll_shot,
    (Phase.LOCATOR, Reroll): shooting.reroll,
    (Phase.LOCATOR, Keep): shooting.keep,
    (Phase.REROLL, Roll): shooting.roll_again,
    (Phase.RAM, Roll): driving.roll_ram,
}
_DICE_PHASES: Final = frozenset(phase for phase, kind in _RULES if kind is Roll)
