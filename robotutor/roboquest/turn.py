"""What each legal action and each die does, in the order in which a turn runs.

Every function takes a state, notes what happens in ``log``, and gives back the next state.
Whether an action is legal is settled before it gets here, in ``legal``.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from robotutor.dice import Roll
from robotutor.roboquest import actions as act
from robotutor.roboquest import legal
from robotutor.roboquest.cells import Side, offset
from robotutor.roboquest.effects import Log, damage, put_down_ore, regain, send_home
from robotutor.roboquest.events import Event, Happening
from robotutor.roboquest.phase import Phase
from robotutor.roboquest.ranges import Weapon
from robotutor.roboquest.robot import DEFENCE, Part
from robotutor.roboquest.tiles import GUARDS, Kind
from robotutor.roboquest.walking import Ending
from robotutor.rule import Rule

if TYPE_CHECKING:
    from robotutor.roboquest.state import State

MINE_NEEDS = 4
CONSOLE_NEEDS = 5


def play(state: State, action: act.Action, log: Log) -> State:
    """The state after a legal action. Its events are added to ``log``."""
    match action:
        case act.Step(cell):
            return _step(state, cell, log)
        case Roll(face):
            return _ROLLS[state.phase](state, face, log)
        case act.EndTurn():
            return _end_turn(state, log)
        case act.Stop():
            return _stop(state, Rule.BASES, log)
        case act.Fly(cell):
            return _fly(state, cell, log)
        case act.PickUp():
            return _pick_up(state, log)
        case act.Repair(arm):
            rule = Rule.FACTORY if state.phase is Phase.CHOOSE_ARM else Rule.REPAIR
            return _end_turn(regain(state, arm, rule, log), log)
        case act.Rebuild():
            return _end_turn(regain(state, Part.BODY, Rule.DAMAGE, log), log)
    return state._replace(phase=DIE_AFTER[type(action)])


def needed(state: State) -> int | None:
    """The lowest face with which the next die succeeds, if it is a die that can fail."""
    match state.phase:
        case Phase.CONSOLE_ROLL:
            return CONSOLE_NEEDS
        case Phase.DUEL_ROLL:
            return state.tile.number + 1
        case Phase.SHELL_ROLL:
            return DEFENCE + 1
        case Phase.MINE_ROLL:
            return MINE_NEEDS
        case Phase.FACTORY_ROLL:
            return state.tile.number
        case Phase.SHOOT_ROLL | Phase.FIRE_ROLL:
            return _weapon(state).needs
    return None


def begin(state: State, side: Side) -> State:
    """The state at the start of a side's turn.

    R21: a robot that is off the board rebuilds. R24: on the enemy's base, the console comes first.
    """
    state = state.afresh(side, Phase.MOVE_ROLL)
    if not state.robot.on_board:
        return state._replace(phase=Phase.REBUILD)
    if state.on_enemy_base and state.board.find(Kind.TESLA, side.enemy):
        return state._replace(phase=Phase.CONSOLE)
    return state


def _succeeds(
    state: State, kind: Happening, rule: Rule, die: int, log: Log, target: str | None = None
) -> bool:
    log.append(Event(kind, rule, state.side, state.cell, target, die, needed(state)))
    return log[-1].success


def _opening_roll(state: State, die: int, log: Log) -> State:
    """R1: the higher die goes first, and ties are rolled again."""
    log.append(Event(Happening.OPENING_ROLL, Rule.START, state.side, state.cell, die=die))
    if state.side is Side.RED:
        return state._replace(side=Side.BLUE, roll=die)
    if die == state.roll:
        log.append(Event(Happening.TIE, Rule.START, state.side, state.cell))
        return state.afresh(Side.RED, Phase.OPENING_ROLL)
    state = begin(state, Side.RED if state.roll > die else Side.BLUE)
    log.append(Event(Happening.GOES_FIRST, Rule.START, state.side, state.robot.cell))
    return state


def _console_roll(state: State, die: int, log: Log) -> State:
    """R24: 5 or 6 switches the Tesla off for this turn."""
    tesla = state.board.find(Kind.TESLA, state.side.enemy)[0]
    switched_off = _succeeds(state, Happening.CONSOLE_ROLL, Rule.CONSOLE, die, log, tesla)
    return state._replace(phase=Phase.MOVE_ROLL, tesla_off=switched_off)


def _move_roll(state: State, die: int, log: Log) -> State:
    """R4: walk exactly that many cells. With no legal walk, the turn is over."""
    log.append(Event(Happening.MOVE_ROLL, Rule.EXACT_MOVE, state.side, state.cell, die=die))
    state = state._replace(phase=Phase.WALK, roll=die, steps_left=die)
    if legal.walking_actions(state):
        return state
    log.append(Event(Happening.STUCK, Rule.EXACT_MOVE, state.side, state.cell, die=die))
    return _end_turn(state, log)


def _step(state: State, cell: str, log: Log) -> State:
    """R4, R8: a step to the next cell, or a hop between teleports, uses up one of the roll."""
    start = state.cell
    if state.tile.kind is Kind.TELEPORT and sum(offset(start, cell)) > 1:
        log.append(Event(Happening.TELEPORTED, Rule.TELEPORTS, state.side, start, cell))
    else:
        log.append(Event(Happening.STEPPED, Rule.EXACT_MOVE, state.side, start, cell))
    state = state.moved_to(cell)._replace(came_from=start, steps_left=state.steps_left - 1)
    if mishap := state.walker.mishap(cell):
        return _suffer(state, mishap, log)
    return state if state.steps_left else _stop(state, Rule.EXACT_MOVE, log)


def _fly(state: State, cell: str, log: Log) -> State:
    """R10: landing is stopping, and each jetpack works once a turn."""
    log.append(Event(Happening.FLEW, Rule.JETPACK, state.side, state.cell, cell))
    used = tuple(sorted((*state.used_jetpacks, state.cell)))
    state = state.moved_to(cell)._replace(used_jetpacks=used)
    if mishap := state.walker.mishap(cell):
        return _suffer(state, mishap, log)
    return _stop(state, Rule.JETPACK, log)


def _suffer(state: State, mishap: Ending, log: Log) -> State:
    """R13: a Tesla sends the robot home. R14: so does a reactor, with one damage and no ore."""
    if mishap is Ending.ZAPPED:
        return _end_turn(send_home(state, Happening.ZAPPED, Rule.TESLA, log), log)
    state = state.with_robot(state.side, state.robot._replace(ore=False))
    state = send_home(state, Happening.EXPLODED, Rule.REACTOR, log)
    return _end_turn(damage(state, state.side, log), log)


def _stop(state: State, rule: Rule, log: Log) -> State:
    """R2: ore is put down on your own base at once. R20: guards attack before any action."""
    log.append(Event(Happening.STOPPED, rule, state.side, state.cell))
    state = state._replace(phase=Phase.ACT, roll=0, steps_left=0, came_from=None)
    if state.robot.ore and state.on_own_base:
        return put_down_ore(state, state.side, Happening.DELIVERED, Rule.VICTORY, log)
    if state.tile.kind in GUARDS:
        return state._replace(phase=Phase.DUEL_ROLL) if state.robot.can_shoot else _shell(state)
    return state


def _duel_roll(state: State, die: int, log: Log) -> State:
    """R20: the guard is off for this turn if the die beats its armour."""
    if _succeeds(state, Happening.DUEL_ROLL, Rule.GUARDS, die, log):
        return state._replace(phase=Phase.ACT)
    return _shell(state)


def _shell(state: State) -> State:
    return state._replace(phase=Phase.SHELL_ROLL, shells_left=state.tile.shells)


def _shell_roll(state: State, die: int, log: Log) -> State:
    """R20: a die for each shell, and one damage if any of them beats the defence."""
    hit = _succeeds(state, Happening.SHELL_ROLL, Rule.GUARDS, die, log) or state.shell_hit
    if state.shells_left > 1:
        return state._replace(shells_left=state.shells_left - 1, shell_hit=hit)
    state = state._replace(phase=Phase.ACT, shells_left=0, shell_hit=False)
    if hit:
        state = damage(state, state.side, log)
    return state if state.robot.on_board else _end_turn(state, log)


def _mine_roll(state: State, die: int, log: Log) -> State:
    """R11: 4, 5 or 6 gives one ore."""
    if _succeeds(state, Happening.MINE_ROLL, Rule.MINE, die, log):
        state = state.with_robot(state.side, state.robot._replace(ore=True))
    return _end_turn(state, log)


def _pick_up(state: State, log: Log) -> State:
    """R12: take one of the ore lying here, and do nothing else."""
    kind = Happening.STOLE if state.on_enemy_base else Happening.PICKED_UP
    log.append(Event(kind, Rule.LOOSE_ORE, state.side, state.cell))
    lying = list(state.ore)
    lying.remove(state.cell)
    state = state.with_robot(state.side, state.robot._replace(ore=True))._replace(ore=tuple(lying))
    if state.walker.mishap(state.cell) is Ending.BOOM:
        return _suffer(state, Ending.BOOM, log)
    return _end_turn(state, log)


def _weapon(state: State) -> Weapon:
    return Weapon.ARM if state.phase is Phase.SHOOT_ROLL else Weapon(state.tile.kind)


def _shot_roll(state: State, die: int, log: Log) -> State:
    """R16-R18: a hit is one damage."""
    if _succeeds(state, Happening.SHOT, _weapon(state).rule, die, log, state.enemy_cell):
        state = damage(state, state.side.enemy, log)
    return _end_turn(state, log)


def _factory_roll(state: State, die: int, log: Log) -> State:
    """R23: the number on the factory, or more, gives one missing arm."""
    if _succeeds(state, Happening.FACTORY_ROLL, Rule.FACTORY, die, log):
        missing = state.robot.missing_arms
        if len(missing) > 1:
            return state._replace(phase=Phase.CHOOSE_ARM)
        state = regain(state, missing[0], Rule.FACTORY, log)
    return _end_turn(state, log)


def _end_turn(state: State, log: Log) -> State:
    """R9: one action, then the other robot goes. A robot with no enemy goes again."""
    if state.winner:
        return state
    log.append(Event(Happening.TURN_ENDED, Rule.ONE_ACTION, state.side, state.robot.cell))
    return begin(state, state.side.enemy if state.enemy else state.side)


DIE_AFTER: dict[type[act.Action], Phase] = {
    act.UseConsole: Phase.CONSOLE_ROLL,
    act.SkipConsole: Phase.MOVE_ROLL,
    act.Mine: Phase.MINE_ROLL,
    act.Shoot: Phase.SHOOT_ROLL,
    act.Fire: Phase.FIRE_ROLL,
    act.UseFactory: Phase.FACTORY_ROLL,
}
_ROLLS = {
    Phase.OPENING_ROLL: _opening_roll,
    Phase.CONSOLE_ROLL: _console_roll,
    Phase.MOVE_ROLL: _move_roll,
    Phase.DUEL_ROLL: _duel_roll,
    Phase.SHELL_ROLL: _shell_roll,
    Phase.MINE_ROLL: _mine_roll,
    Phase.SHOOT_ROLL: _shot_roll,
    Phase.FIRE_ROLL: _shot_roll,
    Phase.FACTORY_ROLL: _factory_roll,
}
