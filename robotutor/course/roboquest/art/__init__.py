"""Pictures of RoboQuest: a board or a position, and the things on it one by one.

Start at ``board.draw``. It uses ``picture``, ``roboquest`` and ``i18n``, and may not use ``apps``
or any layer above it.
"""

from robotutor.course.roboquest.art.board import centre, draw, robot_key
from robotutor.course.roboquest.art.cards import (
    ORE_ICON,
    arm_icon,
    robot_card,
    robot_icon,
    tile_icon,
)
from robotutor.course.roboquest.art.names import robot_name, tile_name
from robotutor.course.roboquest.art.robots import Mood

__all__ = [
    "ORE_ICON",
    "Mood",
    "arm_icon",
    "centre",
    "draw",
    "robot_card",
    "robot_icon",
    "robot_key",
    "robot_name",
    "tile_icon",
    "tile_name",
]
