"""Misreadings of ranges and shots: R10 and R16-R19."""

from __future__ import annotations

from robotutor.course.roboquest.rulebook import RoboQuestRulebook, open_cells, weapon_at
from robotutor.i18n import _
from robotutor.roboquest import Action, Kind, Phase, Roll, State, Weapon, ranges
from robotutor.roboquest.cells import offset
from robotutor.roboquest.robot import DEFENCE
from robotutor.rule import Rule
from robotutor.tutor.challenges import Misreading


def _in_square(state: State, weapon: Weapon, cell: str) -> bool:
    near = max(offset(state.cell, cell)) <= ranges.reach(state.board, state.cell, weapon)
    return near and not ranges.is_sheltered(state.board, cell)


def _walk_within(state: State, steps: int) -> set[str]:
    walks = (state.board.moves(state.cell, roll) for roll in range(1, min(steps, 6) + 1))
    return {state.cell, *(cell for walk in walks for cell in walk)}


class ArmAcrossCorners(Misreading, RoboQuestRulebook):
    name, rule = "arm-across-corners", Rule.OWN_WEAPON
    belief = _("The weapon arm can shoot diagonally.")
    reply = _("A cell across a corner is two steps away, and your weapon arm only reaches one.")

    def can_hit(self, state: State, weapon: Weapon, cell: str) -> bool:
        if weapon is Weapon.ARM:
            return _in_square(state, weapon, cell)
        return super().can_hit(state, weapon, cell)


class NotOwnCell(Misreading, RoboQuestRulebook):
    name, rule = "not-own-cell", Rule.OWN_WEAPON
    belief = _("A robot on the same cell cannot be shot.")
    reply = _(
        "Don't forget your own cell! Your rival can stand there too, and you can shoot at them."
    )

    def can_hit(self, state: State, weapon: Weapon, cell: str) -> bool:
        return cell != state.cell and super().can_hit(state, weapon, cell)


class EqualHits(Misreading, RoboQuestRulebook):
    name, rule = "equal-hits", Rule.OWN_WEAPON
    belief = _("A die equal to the defence hits.")
    reply = _("A 3 only matches the defence. To hit, you have to roll higher.")

    def play(self, state: State, action: Action) -> State:
        shot = state.phase in (Phase.SHOOT_ROLL, Phase.FIRE_ROLL, Phase.SHELL_ROLL)
        return super().play(
            state, Roll(DEFENCE + 1) if shot and action == Roll(DEFENCE) else action
        )


class BaseProtects(Misreading, RoboQuestRulebook):
    name, rule = "base-protects", Rule.OWN_WEAPON
    belief = _("A robot on a base is safe from fire.")
    reply = _("A base is no shelter. Only a bunker keeps a robot safe.")

    def can_hit(self, state: State, weapon: Weapon, cell: str) -> bool:
        return state.board[cell].kind is not Kind.BASE and super().can_hit(state, weapon, cell)


class ShotsThroughTeleports(Misreading, RoboQuestRulebook):
    name, rule = "shots-through-teleports", Rule.TELEPORTS
    belief = _("A shot can go through a teleport.")
    reply = _("Shots can't go through teleports. They have to fly the whole way.")

    def can_hit(self, state: State, weapon: Weapon, cell: str) -> bool:
        rules = state.rules._replace(shoot_through_teleports=True)
        return super().can_hit(state._replace(rules=rules), weapon, cell)


class SquareZone(Misreading, RoboQuestRulebook):
    name, rule = "square-zone", Rule.CANNONS
    belief = _("A cannon's zone is a square: a diagonal counts as one step.")
    reply = _(
        "The cells in range make a diamond, not a square. A cell across a corner is two steps away."
    )

    def can_hit(self, state: State, weapon: Weapon, cell: str) -> bool:
        if weapon is Weapon.CANNON:
            return _in_square(state, weapon, cell)
        return super().can_hit(state, weapon, cell)


class ExactRange(Misreading, RoboQuestRulebook):
    name, rule = "exact-range", Rule.CANNONS
    belief = _("A cannon hits only at exactly its range.")
    reply = _("A shot doesn't have to go the whole way. A cannon can hit closer cells, too.")

    def can_hit(self, state: State, weapon: Weapon, cell: str) -> bool:
        short = weapon is Weapon.CANNON and sum(offset(state.cell, cell)) < state.tile.number
        return not short and super().can_hit(state, weapon, cell)


class CannonNeedsWeaponArm(Misreading, RoboQuestRulebook):
    name, rule = "cannon-needs-weapon-arm", Rule.ROBOT
    belief = _("Only the weapon arm can work a cannon.")
    reply = _("The cannon does the shooting, so either arm can work it.")

    def is_armed(self, state: State, weapon: Weapon) -> bool:
        return state.robot.can_shoot and super().is_armed(state, weapon)


class RocksStopShots(Misreading, RoboQuestRulebook):
    name, rule = "rocks-stop-shots", Rule.ROCKS
    belief = _("Shots and jetpacks have to go round rocks.")
    reply = _("Rocks only get in the way when you walk. Shots and jetpacks go right over them.")

    def can_hit(self, state: State, weapon: Weapon, cell: str) -> bool:
        reach = ranges.reach(state.board, state.cell, weapon)
        return super().can_hit(state, weapon, cell) and cell in _walk_within(state, reach)

    def flights(self, state: State) -> list[str]:
        walkable = _walk_within(state, state.tile.number)
        return [cell for cell in super().flights(state) if cell in walkable]


class ExactFlight(Misreading, RoboQuestRulebook):
    name, rule = "exact-flight", Rule.JETPACK
    belief = _("A jetpack flies exactly its number of cells.")
    reply = _("You don't have to fly the whole way. You can land closer, too.")

    def flights(self, state: State) -> list[str]:
        cells = open_cells(state.board)
        return [cell for cell in cells if sum(offset(state.cell, cell)) == state.tile.number]


class RocketsHitNextDoor(Misreading, RoboQuestRulebook):
    name, rule = "rockets-hit-next-door", Rule.ROCKETS
    belief = _("A rocket can hit the cells beside it.")
    reply = _(
        "A rocket goes up before it comes down. It misses its own cell and the four beside it."
    )

    def can_hit(self, state: State, weapon: Weapon, cell: str) -> bool:
        return super().can_hit(state, Weapon.CANNON if weapon is Weapon.ROCKET else weapon, cell)


class RocketsBlindAtCorners(Misreading, RoboQuestRulebook):
    name, rule = "rockets-blind-at-corners", Rule.ROCKETS
    belief = _("A rocket cannot hit any of the eight cells round it.")
    reply = _("A cell across a corner is two steps away. That's far enough for a rocket.")

    def can_hit(self, state: State, weapon: Weapon, cell: str) -> bool:
        corner = weapon is Weapon.ROCKET and offset(state.cell, cell) == (1, 1)
        return not corner and super().can_hit(state, weapon, cell)


class RocketsHitOnFour(Misreading, RoboQuestRulebook):
    name, rule = "rockets-hit-on-four", Rule.ROCKETS
    belief = _("A rocket hits as easily as a cannon.")
    reply = _("A 4 is enough for an arm or a cannon. A rocket needs a 5 or a 6.")

    def play(self, state: State, action: Action) -> State:
        rocket = state.phase is Phase.FIRE_ROLL and weapon_at(state) is Weapon.ROCKET
        return super().play(state, Roll(6) if rocket and action == Roll(4) else action)


class BunkerStopsOwnShots(Misreading, RoboQuestRulebook):
    name, rule = "bunker-stops-own-shots", Rule.BUNKER
    belief = _("A robot in a bunker cannot shoot out.")
    reply = _("A bunker stops shots coming in. The robot inside can still shoot out.")

    def is_armed(self, state: State, weapon: Weapon) -> bool:
        return state.tile.kind is not Kind.BUNKER and super().is_armed(state, weapon)


MISREADINGS: tuple[Misreading, ...] = (
    ArmAcrossCorners(),
    NotOwnCell(),
    EqualHits(),
    BaseProtects(),
    ShotsThroughTeleports(),
    SquareZone(),
    ExactRange(),
    CannonNeedsWeaponArm(),
    RocksStopShots(),
    ExactFlight(),
    RocketsHitNextDoor(),
    RocketsBlindAtCorners(),
    RocketsHitOnFour(),
    BunkerStopsOwnShots(),
)
