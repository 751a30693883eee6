"""The buttons for RoboQuest actions that are not taps on the board."""

from __future__ import annotations

from robotutor import roboquest as rq
from robotutor.course.roboquest import art
from robotutor.course.roboquest.playfield.commands import label
from robotutor.picture import icons
from robotutor.picture.scene import Scene
from robotutor.roboquest.tiles import GUNS
from robotutor.tutor.frame import Button

PREFIX = "field:"


def legal(state: rq.State) -> list[rq.Action]:
    """The legal actions that get a button: all but steps, flights and rolls."""
    on_the_board = rq.Step | rq.Fly | rq.Roll
    return [action for action in state.actions() if not isinstance(action, on_the_board)]


def plausible(state: rq.State) -> list[rq.Action]:
    """The ``legal`` actions and those that only look possible.

    With these on offer, the buttons give no answer away.
    """
    kind = state.tile.kind
    in_sight: dict[rq.Action, bool] = {}
    if state.phase is rq.Phase.WALK and state.came_from:
        in_sight = {rq.Stop(): True, rq.Mine(): kind is rq.Kind.MINE}
    elif state.phase is rq.Phase.ACT:
        in_sight = {
            rq.Mine(): kind is rq.Kind.MINE,
            rq.Fire(): kind in GUNS and state.enemy is not None,
            rq.PickUp(): state.cell in state.ore and not state.on_own_base,
            rq.Shoot(): state.enemy is not None,
        }
    return list(dict.fromkeys([*filter(in_sight.__getitem__, in_sight), *legal(state)]))


def button(state: rq.State, action: rq.Action) -> Button:
    return Button(f"{PREFIX}{action}", label(state, action), _icon(state, action))


def _icon(state: rq.State, action: rq.Action) -> Scene:
    match action:
        case rq.Repair(arm):
            return art.arm_icon(arm)
        case rq.Shoot():
            return art.arm_icon(rq.Part.WEAPON_ARM)
        case rq.PickUp():
            return art.ORE_ICON
        case rq.Rebuild():
            return art.robot_icon(state.side, state.robot)
        case rq.Stop():
            return icons.STOP
        case rq.UseConsole():
            return icons.ROLL
        case rq.EndTurn() | rq.SkipConsole():
            return icons.LAST
    return art.tile_icon(state.tile)
