"""The expert bot: before every action it plans the rest of its turn, and takes the first step."""

from __future__ import annotations

from robotutor.bots.chance import check_not_over
from robotutor.bots.tanks.chances import (
    RAM_DIE,
    Futures,
    WinEstimator,
    after_fire,
    hit_chances,
    total,
)
from robotutor.bots.tanks.plans import Plan, Planner, Search
from robotutor.bots.tanks.rookie import rookie
from robotutor.dice import FACES
from robotutor.tanks import (
    Action,
    Battle,
    EndTurn,
    Fire,
    Match,
    Phase,
    Pick,
    Reroll,
    Weapon,
)
from robotutor.tanks.match import battle_of, check_position
from robotutor.tanks.pieces import is_hit


def expert(state: Battle | Match) -> Action:
    """Choose the action with the best estimated chance to win the battle."""
    check_position("state", state)
    check_not_over(state)
    battle = battle_of(state)
    if battle.phase is Phase.LOCATOR or len(battle.sides) == 1:
        return rookie(state)  # there is nothing to weigh: rolling a miss again cannot do harm
    if battle.phase is Phase.ACT:
        return first_action(battle, best_plan(battle))
    return max(state.actions(), key=lambda action: value_of(state, action))


def best_plan(battle: Battle, futures: Futures | None = None) -> Plan:
    """The best plan for the rest of the picked tank's turn.

    ``futures`` is what a shot that is still in the air may leave.
    """
    planner = Planner(battle, battle.active.name)
    return Search(planner, unfired(battle), futures or planner.now, battle.steps).best(battle.steps)


def unfired(battle: Battle) -> tuple[Weapon, ...]:
    """The picked tank's weapons that have not fired this turn, with its locator if it has one."""
    weapons = enumerate(battle.active.weapons)
    return tuple(weapon for index, weapon in weapons if index not in battle.fired)


def first_action(battle: Battle, plan: Plan) -> Action:
    """The next action that carries out a plan."""
    tank = battle.active
    if plan.spot == tank.at and plan.target is not None:
        biggest = max(battle.ready_weapons(), key=lambda index: tank.weapons[index].dice)
        return Fire(biggest, battle.tanks[plan.target].name)
    if plan.spot == tank.at and plan.rammed is not None:
        return battle.towards(battle.tanks[plan.rammed].name)
    goal = plan.rest if plan.spot == tank.at else plan.spot
    if goal == tank.at:
        return EndTurn()
    routes = Planner(battle, tank.name).finder.routes
    return routes.step(tank.at, routes.grid.place(goal), goal) or EndTurn()


def value_of(state: Battle | Match, action: Action) -> float:
    """The expert's guess at the chance to win the battle after any legal choice, from 0 to 1.

    Between battles, it is the chance to win the next one.
    """
    after, _events = state.apply(action)
    battle, before = battle_of(after), battle_of(state)
    if len(battle.sides) == 1:
        return 1.0
    if before.phase is Phase.OVER:
        return _value_of_break(after, str(state.decider))
    planner = Planner(before, action.tank if isinstance(action, Pick) else before.active.name)
    if isinstance(action, Pick):
        search = Search(planner, battle.active.weapons, planner.now, max(FACES))
        return total(search.best(roll).value for roll in FACES) / len(FACES)
    if isinstance(action, EndTurn):
        return planner.estimator.prospects(planner.now).value(planner.factor(before.active.at))
    if battle.phase is Phase.RAM:
        futures = planner.now
        for name in battle.rolling:
            futures = after_fire(futures, _index(battle, name), RAM_DIE)
        return planner.estimator.prospects(futures).value(planner.factor(battle.active.at))
    if before.shot:
        target = _index(before, before.shot.target)
        return best_plan(before, after_fire(planner.now, target, _settling(before, action))).value
    if battle.shot:
        tank = battle.active
        locators = [weapon for weapon in tank.weapons if weapon.is_locator]
        firing = (tank.weapons[battle.shot.weapon], *locators)
        damage = hit_chances(firing, battle.shot.modifier)
        target = _index(battle, battle.shot.target)
        return best_plan(battle, after_fire(planner.now, target, damage)).value
    return best_plan(battle).value


def _settling(battle: Battle, action: Action) -> list[float]:
    """T7: the chance of each damage, once the dice are kept or one is rolled again."""
    assert battle.shot is not None
    struck = [is_hit(face, battle.shot.modifier) for face in battle.faces]
    if not isinstance(action, Reroll):
        return [0.0] * sum(struck) + [1.0]
    one_die = hit_chances((Weapon("", 1, 0),), battle.shot.modifier)
    return [*[0] * (sum(struck) - struck[action.die]), *one_die]


def _value_of_break(state: Battle | Match, side: str) -> float:
    battle = battle_of(state)
    if battle.phase is Phase.OVER:  # a trophy is taken, and has yet to be mounted
        return max(value_of(state, action) for action in state.actions())
    estimator = WinEstimator(battle.tanks, side, battle.rules.all_tanks_act)
    return estimator.chance(tuple(tank.armour for tank in battle.tanks))


def _index(battle: Battle, name: str) -> int:
    return battle.tanks.index(battle.tank(name))
