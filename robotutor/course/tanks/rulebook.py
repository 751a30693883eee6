"""The Tank Battle rulebook: the questions that challenges ask of the rules.

A misreading is a subclass that answers some of them its own way.
"""

from __future__ import annotations

from contextlib import suppress
from fractions import Fraction
from typing import Any

from robotutor import odds
from robotutor.course.tanks.playfield.position import Flag
from robotutor.errors import Refusal
from robotutor.tanks import (
    Action,
    Army,
    Battle,
    Fire,
    Match,
    Sight,
    check_army,
)
from robotutor.tanks.geometry import Point
from robotutor.tanks.pieces import Aim
from robotutor.tutor.challenges import Rulebook


class TankRulebook(Rulebook):
    """The true rules of Tank Battle: every answer comes from the engine."""

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        """The battle after an action. Raises Refusal if it is not allowed."""
        return battle.apply(action)[0]

    def in_match(self, match: Match, action: Action) -> Match:
        """The match after an action. Raises Refusal if it is not allowed."""
        return match.apply(action)[0]

    def aim(self, battle: Battle, shooter: str, target: str) -> Aim:
        """Whether the target is close, and how much of it the shooter sees."""
        return battle.aim(shooter, target)

    def check_army(self, army: Army, budget: int) -> None:
        """Raise Refusal if the army is not allowed with this budget."""
        check_army(army, budget)

    def play(self, state: Any, action: Action) -> Any:
        if isinstance(state, Match):
            return self.in_match(state, action)
        if isinstance(state, Battle):
            return self.in_battle(state, action)
        return super().play(state, action)

    def allows_army(self, army: Army, budget: int) -> bool:
        try:
            self.check_army(army, budget)
        except Refusal:
            return False
        return True

    def armour_after(self, battle: Battle, script: str, name: str) -> int:
        """The boxes that this tank has left after the script: 0 if it is destroyed."""
        return sum(tank.armour for tank in self.after(battle, script).tanks if tank.name == name)

    def damage(self, battle: Battle, script: str, name: str) -> int:
        """The boxes that the script costs this tank."""
        return battle.tank(name).armour - self.armour_after(battle, script, name)

    def targets(self, battle: Battle) -> list[str]:
        """The tanks that the picked one may fire its first weapon at."""
        return [tank.name for tank in battle.tanks if self.allows(battle, str(Fire(0, tank.name)))]

    def _driven_at(self, battle: Battle, goal: Point) -> Battle:
        """The battle after the picked tank drives straight for a point, as far as its steps go."""
        with suppress(Refusal):
            for _step in range(battle.steps):
                battle = self.in_battle(battle, battle.towards(goal))
        return battle

    def reaches(self, battle: Battle, flag: Flag) -> bool:
        """Whether the picked tank gets to the flag by driving straight for it."""
        return flag.is_under(self._driven_at(battle, flag.at).active.at)

    def rams(self, battle: Battle, name: str) -> bool:
        """Whether the picked tank rams that one by driving straight for it."""
        return name in self._driven_at(battle, battle.tank(name).at).rolling[1:]

    def volley(self, battle: Battle, shooter: str, target: str) -> dict[int, Fraction]:
        """The chance of each damage when the shooter fires all that it carries."""
        aim = self.aim(battle, shooter, target)
        if aim.sight is Sight.HIDDEN:
            return {0: Fraction(1)}
        return odds.volley(battle.tank(shooter).weapons, aim.close, aim.sight is Sight.COVER)

    def ram(self, battle: Battle, rammer: str, other: str) -> dict[str, Fraction]:
        """The chance of each ending for the rammer: "win", "lose", "both" and "neither"."""
        return odds.ram(battle.tank(rammer).armour, battle.tank(other).armour)

    def shoots_down(self, battle: Battle, shooter: str, target: str) -> Fraction:
        """The chance to cross out all the boxes that the target has."""
        needed = battle.tank(target).armour
        chances = self.volley(battle, shooter, target)
        return sum((chances[damage] for damage in chances if damage >= needed), Fraction())
