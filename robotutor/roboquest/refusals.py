"""Why an illegal action is illegal: the rule, the cells, and a sentence for that very mistake."""

from __future__ import annotations

from typing import TYPE_CHECKING

from robotutor.dice import Roll
from robotutor.errors import Refusal
from robotutor.i18n import Message, _, ngettext
from robotutor.roboquest import actions as act
from robotutor.roboquest import ranges, walk_refusals
from robotutor.roboquest.cells import offset
from robotutor.roboquest.phase import Phase
from robotutor.roboquest.ranges import Weapon
from robotutor.roboquest.robot import Part
from robotutor.roboquest.tiles import GUNS, Kind
from robotutor.rule import Rule

if TYPE_CHECKING:
    from robotutor.roboquest.state import State


def why_not(state: State, action: act.Action) -> Refusal:
    """The refusal for an action that is not among ``state.actions()``."""
    if state.phase is Phase.WALK and isinstance(action, act.Step):
        return walk_refusals.why_not_step(state, state.board.cell(action.cell))
    if isinstance(action, act.UseConsole | act.SkipConsole) and state.phase not in (
        Phase.OVER,
        Phase.REBUILD,
    ):
        return _console(state)
    if state.phase is Phase.ACT:
        return _after_stopping(state, action)
    if state.phase is Phase.WALK:
        return _while_walking(state, action)
    return _out_of_order(state, action)


def _here(state: State, rule: Rule, message: Message) -> Refusal:
    return Refusal(rule, message, [state.cell])


def _out_of_order(state: State, action: act.Action) -> Refusal:
    moving = isinstance(action, act.Step | act.Stop)
    match state.phase:
        case Phase.OVER:
            return Refusal(Rule.VICTORY, _("The game is over. Somebody has two ore on their base!"))
        case Phase.OPENING_ROLL:
            return Refusal(Rule.START, _("First roll the dice to see who starts."))
        case Phase.REBUILD:
            message = _("Your robot is in pieces! You need this whole turn to put its body back.")
            return Refusal(Rule.DAMAGE, message, [state.robot.home])
        case Phase.CONSOLE:
            return _here(
                state, Rule.CONSOLE, _("Do you want to try the console? Decide that first.")
            )
        case Phase.CONSOLE_ROLL:
            return _here(state, Rule.CONSOLE, _("First roll the die for the console."))
        case Phase.DUEL_ROLL | Phase.SHELL_ROLL:
            return _here(state, Rule.GUARDS, _("You have to fight the guard first. Roll the die!"))
        case Phase.CHOOSE_ARM:
            return _here(
                state, Rule.FACTORY, _("The factory has an arm for you. Which one would you like?")
            )
        case Phase.MOVE_ROLL if moving or isinstance(action, act.EndTurn):
            return _here(
                state, Rule.EXACT_MOVE, _("Roll the die first. It tells you how far to walk.")
            )
        case Phase.MOVE_ROLL:
            message = _("You get one action a turn, after your walk. Now it's time to roll.")
            return _here(state, Rule.ONE_ACTION, message)
    message = _("You've already chosen your action. Now roll the die and see if it works!")
    return _here(state, Rule.ONE_ACTION, message)


def _console(state: State) -> Refusal:
    if not state.on_enemy_base:
        return _here(
            state, Rule.CONSOLE, _("The console is on your rival's base. Start a turn there.")
        )
    if not state.board.find(Kind.TESLA, state.side.enemy):
        return _here(state, Rule.CONSOLE, _("Your rival has no Tesla to switch off."))
    return _here(state, Rule.CONSOLE, _("You get one try at the console, before you roll to walk."))


def _rolled_already(state: State) -> Refusal:
    return _here(state, Rule.EXACT_MOVE, _("You roll to walk just once a turn."))


def _while_walking(state: State, action: act.Action) -> Refusal:
    if isinstance(action, Roll):
        return _rolled_already(state)
    if state.walker.may_stop_early(state.cell):
        return _here(state, Rule.ONE_ACTION, _("Stop on the base first. Then choose what to do."))
    if isinstance(action, act.Stop | act.EndTurn):
        return walk_refusals.stopping_early(state)
    rule = Rule.JETPACK if isinstance(action, act.Fly) else Rule.ONE_ACTION
    return _here(state, rule, _("Finish your walk first. You act only where you stop."))


def _after_stopping(state: State, action: act.Action) -> Refusal:
    match action:
        case act.Step(cell):
            message = _("You've finished your walk, so no more steps this turn.")
            return Refusal(Rule.EXACT_MOVE, message, [state.board.cell(cell)])
        case act.Stop():
            return _here(
                state,
                Rule.ONE_ACTION,
                _("You've already stopped. Choose an action, or end your turn."),
            )
        case act.Fly(cell):
            return _flight(state, state.board.cell(cell))
        case act.Mine() if state.tile.kind is not Kind.MINE:
            return _here(
                state, Rule.MINE, _("There's no mine here. You have to stop on one to dig.")
            )
        case act.Mine():
            return _no_room_for_ore(state, Rule.MINE)
        case act.PickUp():
            return _pick_up(state)
        case act.Shoot() if not state.robot.can_shoot:
            return _here(state, Rule.OWN_WEAPON, _("You can't shoot without your weapon arm."))
        case act.Shoot():
            return _shot(state, Weapon.ARM)
        case act.Fire():
            return _fire(state)
        case act.Repair(arm):
            return _repair(state, arm)
        case act.UseFactory() if state.tile.kind is not Kind.FACTORY:
            return _here(state, Rule.FACTORY, _("There's no factory here."))
        case act.UseFactory():
            return _here(
                state, Rule.FACTORY, _("You've got both arms already. There's no room for a third!")
            )
        case act.Rebuild():
            return _here(
                state, Rule.DAMAGE, _("Your robot doesn't need a new body. It's still got one!")
            )
    return _rolled_already(state)


def _no_room_for_ore(state: State, rule: Rule) -> Refusal:
    if state.robot.ore:
        return _here(state, rule, _("Your free arm is full. It can only carry one ore."))
    return _here(state, rule, _("You can't carry ore without your free arm."))


def _pick_up(state: State) -> Refusal:
    if state.cell not in state.ore:
        return _here(
            state,
            Rule.LOOSE_ORE,
            _("There's no ore here. Stop where some is lying, and you can pick it up."),
        )
    if state.on_own_base:
        return _here(
            state,
            Rule.LOOSE_ORE,
            _("That ore is already home! You can't take it from your own base."),
        )
    return _no_room_for_ore(state, Rule.ROBOT)


def _repair(state: State, arm: Part) -> Refusal:
    if state.tile.kind is Kind.FACTORY:
        return _here(
            state,
            Rule.FACTORY,
            _("To get an arm from a factory, you have to roll its number or more."),
        )
    if not state.on_own_base:
        return _here(state, Rule.REPAIR, _("You can only get repairs on your own base."))
    if arm is Part.FREE_ARM:
        return _here(state, Rule.REPAIR, _("You've already got your free arm."))
    return _here(state, Rule.REPAIR, _("You've already got your weapon arm."))


def _flight(state: State, cell: str) -> Refusal:
    if state.tile.kind is not Kind.JETPACK:
        return _here(
            state, Rule.JETPACK, _("There's no jetpack here. You have to stop on one to fly.")
        )
    if state.cell in state.used_jetpacks:
        return _here(
            state, Rule.JETPACK, _("You've already used this jetpack. It only works once a turn.")
        )
    if cell == state.cell:
        return _here(state, Rule.JETPACK, _("You're already here! Pick another cell to fly to."))
    if state.board.tiles[cell].kind is Kind.ROCK:
        return Refusal(Rule.ROCKS, _("You can fly over a rock, but you can't land on it."), [cell])
    away = ranges.distance(state.cell, cell, state.rules)
    return Refusal(Rule.JETPACK, _too_far(away, state.tile.number), [cell])


def _fire(state: State) -> Refusal:
    if state.tile.kind not in GUNS:
        return _here(
            state,
            Rule.CANNONS,
            _("There's no cannon or rocket here. You have to stop on one to fire it."),
        )
    if not state.robot.can_work_guns:
        return _here(
            state, Rule.ROBOT, _("You need at least one arm to fire a cannon or a rocket.")
        )
    return _shot(state, Weapon(state.tile.kind))


def _shot(state: State, weapon: Weapon) -> Refusal:
    target = state.enemy_cell
    if target is None:
        rule = Rule.DAMAGE if state.enemy else weapon.rule
        return _here(state, rule, _("There's nobody on the board to shoot at."))
    away = ranges.shot_distance(state.board, state.cell, target, state.rules)
    reach = ranges.reach(state.board, state.cell, weapon)
    rule = weapon.rule
    if weapon.is_blind_at(away):
        message = _("Too close! A rocket can't hit its own cell or the four next to it.")
    elif away <= reach:
        rule, message = Rule.BUNKER, _("That robot is safe in a bunker, so you can't shoot it.")
    elif state.tile.kind is state.board.tiles[target].kind is Kind.TELEPORT:
        rule, message = Rule.TELEPORTS, _("Robots can go through teleports, but shots can't.")
    elif weapon is not Weapon.ARM:
        message = _too_far(away, reach)
    elif offset(state.cell, target) == (1, 1):
        message = _("Your weapon arm can't shoot across a corner.")
    else:
        message = _("Too far! Your weapon arm only reaches your own cell and the four next to it.")
    return Refusal(rule, message, [target])


def _too_far(away: float, reach: int) -> Message:
    if not isinstance(away, int):
        return _("With your house rule, the range only goes along a row or a column.")
    return ngettext(
        "Too far! That is {count} step away, and the range is {reach}.",
        "Too far! That is {count} steps away, and the range is {reach}.",
        away,
        reach=reach,
    )
