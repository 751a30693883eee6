"""What a player is asked to do, and what each action is called."""

from __future__ import annotations

from robotutor import roboquest as rq
from robotutor.course.roboquest.playfield.narration import NAMES
from robotutor.i18n import Message, _, joined, ngettext
from robotutor.roboquest.cells import offset

# For each action with no cell: the label of its button, and the same as a sentence.
_WORDS: dict[rq.Action, tuple[Message, Message]] = {
    rq.Stop(): (_("Stop here"), _("Stop here.")),
    rq.Mine(): (_("Dig"), _("Dig for ore.")),
    rq.PickUp(): (_("Pick up ore"), _("Pick up the ore.")),
    rq.Shoot(): (_("Shoot with the arm"), _("Shoot with the arm.")),
    rq.Fire(): (_("Fire the cannon"), _("Fire the cannon.")),
    rq.Rebuild(): (_("Rebuild the body"), _("Rebuild the body.")),
    rq.UseFactory(): (_("Use the factory"), _("Use the factory.")),
    rq.UseConsole(): (_("Try the console"), _("Try the console.")),
    rq.SkipConsole(): (_("Skip the console"), _("Skip the console.")),
    rq.EndTurn(): (_("End the turn"), _("End the turn.")),
    rq.Repair(rq.Part.FREE_ARM): (_("Get the free arm"), _("Get the free arm.")),
    rq.Repair(rq.Part.WEAPON_ARM): (_("Get the weapon arm"), _("Get the weapon arm.")),
}
_ROCKET_WORDS = (_("Fire the rocket"), _("Fire the rocket."))

_PROMPTS = {
    rq.Phase.REBUILD: _("Your robot is off the board. Put its body back on your base."),
    rq.Phase.CONSOLE: _("You're on your rival's base. Do you want to try the console?"),
    rq.Phase.CHOOSE_ARM: _("Choose your new arm."),
    rq.Phase.OPENING_ROLL: _("{who} rolls to see who starts."),
    rq.Phase.MOVE_ROLL: _("{who} rolls to walk."),
    rq.Phase.CONSOLE_ROLL: _("The console needs {needed} or more."),
    rq.Phase.DUEL_ROLL: _("You shoot first. Roll {needed} or more to switch the guard off."),
    rq.Phase.SHELL_ROLL: _("The guard fires a shell. It hits on {needed} or more."),
    rq.Phase.MINE_ROLL: _("It takes {needed} or more to find ore."),
    rq.Phase.SHOOT_ROLL: _("This shot hits on {needed} or more."),
    rq.Phase.FIRE_ROLL: _("This shot hits on {needed} or more."),
    rq.Phase.FACTORY_ROLL: _("The factory needs {needed} or more."),
    rq.Phase.OVER: _("The game is over."),
}


def _words(state: rq.State, action: rq.Action) -> tuple[Message, Message]:
    rocket = action == rq.Fire() and state.tile.kind is rq.Kind.ROCKET
    return _ROCKET_WORDS if rocket else _WORDS[action]


def label(state: rq.State, action: rq.Action) -> Message:
    """The words on an action's button."""
    return _words(state, action)[0]


def _is_hop(state: rq.State, cell: str) -> bool:
    return cell in state.board.neighbours[state.cell] and sum(offset(state.cell, cell)) > 1


def command(state: rq.State, action: rq.Action) -> Message:
    """An action as a sentence that tells the player to do it."""
    match action:
        case rq.Roll(face):
            return _("Roll {face}.", face=face)
        case rq.Step(cell) if _is_hop(state, cell):
            return _("Hop to {cell}.", cell=cell)
        case rq.Step(cell):
            return _("Step to {cell}.", cell=cell)
        case rq.Fly(cell):
            return _("Fly to {cell}.", cell=cell)
    return _words(state, action)[1]


def prompt(state: rq.State, whole_walk: bool) -> Message:
    """What the player is asked to do now. With ``whole_walk``, one tap chooses where to stop."""
    if state.phase is rq.Phase.WALK:
        return _walking(state, whole_walk)
    if state.phase is not rq.Phase.ACT:
        return _PROMPTS[state.phase].with_values(who=NAMES[state.side], needed=state.needed)
    if any(isinstance(action, rq.Fly) for action in state.actions()):
        return _("You're on a jetpack! Tap a cell to fly there.")
    return _("Choose one action, or end your turn.")


def _walking(state: rq.State, whole_walk: bool) -> Message:
    actions = state.actions()
    if not any(isinstance(action, rq.Step) for action in actions):
        return _("You can't take all your steps from here, so tap “Stop here”.")
    stepping = _stepping(state, whole_walk)
    return joined([stepping, _("Or tap “Stop here”.")]) if rq.Stop() in actions else stepping


def _stepping(state: rq.State, whole_walk: bool) -> Message:
    steps = state.steps_left
    if whole_walk:
        return ngettext(
            "You have {count} step. Tap the cell where you want to stop.",
            "You have {count} steps. Tap the cell where you want to stop.",
            steps,
        )
    to_go = ngettext("You have {count} step to go.", "You have {count} steps to go.", steps)
    if state.tile.kind is rq.Kind.TELEPORT:
        return joined([to_go, _("Tap a cell next to your robot, or another teleport.")])
    return joined([to_go, _("Tap a cell next to your robot.")])
