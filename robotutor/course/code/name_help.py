"""One line of help for each name that can follow ``robot.`` or ``game.`` in a child's code.

The editor lists the names in this order, so the ones that a beginner needs come first.
"""

from __future__ import annotations

from robotutor.bots.views.robot import RobotFacts, RobotView
from robotutor.bots.views.tank import TankFacts, TankView
from robotutor.course.code.tasks.robot import Robot
from robotutor.i18n import Message, _

_ROBOT = {
    "up": _("Go up one step, or as many as you put in the brackets."),
    "down": _("Go down one step, or as many as you put in the brackets."),
    "left": _("Go left one step, or as many as you put in the brackets."),
    "right": _("Go right one step, or as many as you put in the brackets."),
    "pick_up": _("Pick up the ore on this cell."),
    "mine": _("Dig in the mine on this cell."),
    "paint": _('Paint this cell a colour, such as "red".'),
    "look": _('What is next to the robot: look "up", "down", "left" or "right".'),
    "has_ore": _("True if the robot is carrying ore."),
    "cell": _('The cell that the robot is on, such as "c3".'),
}
_MOVES = {
    "can": _("True if you may make this move now."),
    "moves": _("A list of the moves that you may make now."),
}
_LOOKING_AHEAD = {
    "after": _("The game as it will most likely be after this move."),
    "outcomes": _("All that this move can lead to, each with its chance."),
    "with_roll": _("The game if you began a turn here and rolled this number."),
    "as_enemy": _("The game as your rival sees it."),
}
_ROBOT_VIEW = {
    **_MOVES,
    "me": _("Your own robot. Type a dot to see more."),
    "enemy": _("Your rival's robot. Type a dot to see more."),
    "towards": _('The move that takes you nearest to a place, such as "mine".'),
    "stops": _("A list of the cells where you can stop and not be sent home."),
    "steps": _("How many steps it is from a cell to a place."),
    "look": _('What is on a cell: "ground", "rock" and so on.'),
    "find": _('A list of the cells that have a thing, such as "ore".'),
    "can_shoot_from": _("True if you could shoot at your rival from this cell."),
    "roll": _("The number that you rolled for this walk."),
    "danger": _("The chance that a guard hits you on this cell."),
    "chance_to_reach": _("The chance that one roll gets you from a cell to a place."),
    "chance_to_hit": _("The chance that your best shot from this cell hits."),
    "chance_to_be_shot": _("The chance that your rival hits you on this cell next turn."),
    **_LOOKING_AHEAD,
}
_ROBOT_FACTS = {
    "cell": _("The cell that the robot is on, or None if it is off the board."),
    "base": _("The cell of the robot's base."),
    "has_ore": _("True if the robot is carrying ore."),
    "has_free_arm": _("True if the robot still has its free arm."),
    "has_weapon_arm": _("True if the robot still has its weapon arm."),
    "score": _("How much ore is on the robot's base."),
}
_TANK_VIEW = {
    **_MOVES,
    "me": _("Your own tank. Type a dot to see more."),
    "enemy": _("Your rival's tank. Type a dot to see more."),
    "gap": _("How many steps away your rival is. Under 1 is close."),
    "sight": _('How you see your rival: "clear", "cover" or "hidden".'),
    "steps_left": _("How many steps you have left in this turn."),
    "has_fired": _("True if you have already fired in this turn."),
    "step_to": _("The move for one straight step towards the point x, y."),
    "towards": _("The move for one step towards a spot, round any walls."),
    "here": _("The spot where your tank is."),
    "spots": _("A list of spots that you can still drive to in this turn."),
    "gap_from": _("How many steps away your rival would be from this spot."),
    "sight_from": _("How you would see your rival from this spot."),
    "damage_from": _("How much damage you would do from this spot, on average."),
    "danger": _("How much damage you would take on this spot, on average."),
    "walls": _("A list of the walls: each one's left, top, right and bottom."),
    "size": _("The table's width and height, in steps."),
    **_LOOKING_AHEAD,
}
_TANK_FACTS = {
    "armour": _("How much armour the tank has left."),
    "x": _("How many steps the tank is from the left edge."),
    "y": _("How many steps the tank is from the top edge."),
    "dice": _("How many dice all the tank's weapons roll together."),
    "has_locator": _("True if the tank has a locator."),
}

HELP: dict[type, dict[str, Message]] = {
    Robot: _ROBOT,
    RobotView: _ROBOT_VIEW,
    RobotFacts: _ROBOT_FACTS,
    TankView: _TANK_VIEW,
    TankFacts: _TANK_FACTS,
}
# By a game's name, the kinds of ``game`` and of ``game.me``.
VIEWS: dict[str, tuple[type, type]] = {
    "roboquest": (RobotView, RobotFacts),
    "tanks": (TankView, TankFacts),
}
