"""Setting a battle up: by the rules for a game, or freely for a lesson."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations

from robotutor.arguments import (
    check_kind,
    check_text,
    is_left_out,
    listed,
    number,
    refused_by,
    within,
)
from robotutor.dice import Roll, checked_face
from robotutor.errors import InputError, Refusal, WrongKind
from robotutor.i18n import _
from robotutor.rule import HouseRules, Rule, checked_rules
from robotutor.tanks import turns
from robotutor.tanks.actions import Pick, tank_name
from robotutor.tanks.battle import Battle
from robotutor.tanks.geometry import SLACK, Point, Wall, checked_point, gap, listed_walls
from robotutor.tanks.house import default_table
from robotutor.tanks.pieces import ARMOUR, SIDES, Phase, Tank, checked_armour
from robotutor.tanks.table import Obstacle, Table, snapped_point
from robotutor.tanks.weapons import (
    BUDGET,
    MOST_TANKS,
    Army,
    Weapon,
    army,
    as_list,
    check_army,
    weapon,
)

START_GAP_CM = (50, 60)  # T2
SHEET_RULES = HouseRules()


def new_battle(
    armies: Sequence[Army],
    table: Table | None = None,
    *,
    budget: int = BUDGET,
    first: str | None = None,
    rules: HouseRules = SHEET_RULES,
) -> Battle:
    """T1, T2: a battle of 2-4 armies, red's first. Unless a side is ``first``, lots are drawn."""
    wanted = _('a list of armies, such as [tanks.ARMIES["pair"], tanks.ARMIES["pack"]]')
    with refused_by(Rule.ARMY), within("armies", armies, wanted):
        armies = [army(*as_list(each)) for each in listed("armies", armies, wanted, Iterable)]
    table = None if is_left_out(table) else table
    check_kind("table", table, Table | None, _('a table, such as tanks.TABLES["fort"]'))
    rules = checked_rules(rules)
    if not 2 <= len(armies) <= len(SIDES):
        raise Refusal(Rule.ARMY, _("Tank Battle is for two, three or four players."))
    for side, loads in zip(SIDES, armies, strict=False):
        check_army(loads, budget, side)
    return lined_up(armies, table or default_table(len(armies)), first, rules)


def lined_up(armies: Sequence[Army], table: Table, first: str | None, rules: HouseRules) -> Battle:
    """T2: a new battle with the armies on their starting places, and with whole armour."""
    if len(table.starts) != len(armies) or any(
        len(places) < len(loads) for places, loads in zip(table.starts, armies, strict=True)
    ):
        raise Refusal(Rule.BATTLE_START, _("This table has no starting places for these armies."))
    sides = SIDES[: len(armies)]
    tanks = tuple(
        Tank(f"{side}{index + 1}", side, places[index], tuple(weapons))
        for side, loads, places in zip(sides, armies, table.starts, strict=True)
        for index, weapons in enumerate(loads)
    )
    check_room(table, tanks)
    battle = Battle(table, tanks, sides, rules, Phase.LOTS, sides[0], rolling=sides)
    _check_start_gaps(battle)
    return (
        battle if first is None else turns.begin_turn(battle, _checked_side("first", first, sides))
    )


def _check_start_gaps(battle: Battle) -> None:
    """T2: every tank starts 50-60 cm from its nearest enemy, hull to hull."""
    least, most = (centimetres / battle.table.step_cm for centimetres in START_GAP_CM)
    for own in battle.tanks:
        nearest = min(battle.enemies_of(own.side), key=lambda enemy: gap(own.at, enemy.at))
        if not least - SLACK <= gap(own.at, nearest.at) <= most + SLACK:
            fewest, furthest = f"{least:.3g}", f"{most:.3g}"
            reason = _(
                "Rival tanks start {least} to {most} steps apart.",
                least=fewest,
                most=furthest,
            )
            raise Refusal(Rule.BATTLE_START, reason, [own.name, nearest.name])


def tank(x: float, y: float, *weapons: str | Weapon, armour: int = ARMOUR) -> Tank:
    """A tank for ``position``, which gives it a side: ``tank(1, 3, "cannon", armour=4)``."""
    at = snapped_point((number("x", x), number("y", y)))
    return Tank("", "", at, tuple(map(weapon, weapons)), checked_armour(armour))


def position(
    *,
    size: Point = (9, 6),
    walls: Iterable[Wall] = (),
    red: Tank | Sequence[Tank] = (),
    blue: Tank | Sequence[Tank] = (),
    green: Tank | Sequence[Tank] = (),
    yellow: Tank | Sequence[Tank] = (),
    turn: str | None = None,
    picked: str | None = None,
    roll: int | None = None,
    rules: HouseRules = SHEET_RULES,
) -> Battle:
    """Make any battle position, with no budget and no starting gap. One side may practise alone.

    It is the first side's turn, unless ``turn`` or ``picked`` says otherwise. With a ``roll``,
    the steps are already rolled, for the ``picked`` tank or else the side's first.
    """
    rules = checked_rules(rules)
    if not is_left_out(turn):
        check_text("turn", turn)
    picked = None if is_left_out(picked) else tank_name("picked", picked)
    roll = None if roll is None else checked_face(roll, "roll")
    tanks: list[Tank] = []
    for side, given in zip(SIDES, (red, blue, green, yellow), strict=True):
        own = as_list(given)
        if not all(isinstance(each, Tank) for each in own):
            raise WrongKind(_('Place a tank like this: {side}=tank(1, 3, "cannon").', side=side))
        if len(own) > MOST_TANKS:
            raise Refusal(Rule.ARMY, _("An army has three tanks at most."))
        tanks += [
            each._replace(name=f"{side}{place}", side=side) for place, each in enumerate(own, 1)
        ]
    if not tanks:
        raise Refusal(Rule.ARMY, _("An army needs at least one tank."))
    table = Table.of(checked_point(size, "size"), listed_walls(walls))
    check_room(table, tanks)
    sides = tuple(dict.fromkeys(each.side for each in tanks))
    battle = Battle(table, tuple(tanks), sides, rules, Phase.PICK, sides[0])
    side = _checked_side("turn", turn or (battle.tank(picked).side if picked else sides[0]), sides)
    if picked or roll is not None:
        battle = battle._replace(side=side).apply(Pick(picked or f"{side}1"))[0]
        return battle if roll is None else battle.apply(Roll(roll))[0]
    return turns.begin_turn(battle, side)


def rearranged(
    battle: Battle,
    name: str | None = None,
    at: Point | None = None,
    *,
    walls: Iterable[Wall] | None = None,
) -> Battle:
    """For toys: the battle with a tank lifted to another place, or with other walls."""
    if name is not None and at is not None:
        moved = battle.tank(name)._replace(at=snapped_point(at))
        tanks = tuple(moved if each.name == name else each for each in battle.tanks)
        battle = battle._replace(tanks=tanks)
    if walls is not None:
        width, height, _walls, starts, step_cm = battle.table
        battle = battle._replace(table=Table.of((width, height), walls, starts, step_cm))
    check_room(battle.table, battle.tanks)
    return battle


def check_room(table: Table, tanks: Sequence[Tank]) -> None:
    """T4: raise Refusal unless every tank is on the table, clear of walls and of other tanks."""
    for each in tanks:
        obstacle = table.in_the_way(each.at)
        if obstacle is Obstacle.EDGE:
            raise Refusal(Rule.STEPS, _("The whole tank must be on the table."), [each.name])
        if obstacle is Obstacle.WALL:
            raise Refusal(Rule.STEPS, _("A tank can't stand on a wall."), [each.name])
    for one, other in combinations(tanks, 2):
        if gap(one.at, other.at) < -SLACK:
            reason = _("One tank can't stand on top of another.")
            raise Refusal(Rule.STEPS, reason, [one.name, other.name])


def _checked_side(argument: str, side: str, sides: Sequence[str]) -> str:
    check_text(argument, side)
    if side not in sides:
        raise InputError(
            _(
                "No side here is called “{side}”. Choose from: {known}.",
                side=side[:40],
                known=", ".join(sides),
            )
        )
    return side
