"""The ids of the rules, and the switches for what the rule sheets leave open."""

from enum import StrEnum
from typing import NamedTuple, Self

from robotutor.arguments import switch, wrong
from robotutor.i18n import _

# Any string enum serves as a game's rule ids. ``Rule`` has those of the book's own two games.
RuleId = StrEnum


class Rule(StrEnum):
    """The built-in games' rule ids: R is RoboQuest and T is Tank Battle. They never change."""

    START = "R1"
    VICTORY = "R2"
    ROBOT = "R3"
    EXACT_MOVE = "R4"
    NO_STEPPING_BACK = "R5"
    ROCKS = "R6"
    BASES = "R7"
    TELEPORTS = "R8"
    ONE_ACTION = "R9"
    JETPACK = "R10"
    MINE = "R11"
    LOOSE_ORE = "R12"
    TESLA = "R13"
    REACTOR = "R14"
    DROPPING = "R15"
    OWN_WEAPON = "R16"
    CANNONS = "R17"
    ROCKETS = "R18"
    BUNKER = "R19"
    GUARDS = "R20"
    DAMAGE = "R21"
    REPAIR = "R22"
    FACTORY = "R23"
    CONSOLE = "R24"

    ARMY = "T1"
    BATTLE_START = "T2"
    TURN = "T3"
    STEPS = "T4"
    WHEN_TO_FIRE = "T5"
    SHOT = "T6"
    LOCATOR = "T7"
    CLOSE = "T8"
    COVER = "T9"
    ARMOUR = "T10"
    RAM = "T11"
    IN_CONTACT = "T12"
    WINNER = "T13"
    TROPHY = "T14"
    MATCH = "T15"


class _Switches(NamedTuple):
    shoot_through_teleports: bool = False  # R8
    straight_lines_only: bool = False  # R17
    all_tanks_act: bool = False  # T3


class HouseRules(_Switches):
    """Other readings of the sheets that a club may prefer. All are off unless switched on."""

    __slots__ = ()

    def __new__(
        cls,
        shoot_through_teleports: bool = False,
        straight_lines_only: bool = False,
        all_tanks_act: bool = False,
    ) -> Self:
        given = shoot_through_teleports, straight_lines_only, all_tanks_act
        return super().__new__(cls, *map(switch, cls._fields, given))


def checked_rules(rules: object) -> HouseRules:
    """The argument ``rules`` as a HouseRules. None stands for the rules of the sheets."""
    if rules is None:
        return HouseRules()
    if not isinstance(rules, HouseRules):
        raise wrong("rules", rules, _("house rules, such as roboquest.HouseRules()"))
    return rules
