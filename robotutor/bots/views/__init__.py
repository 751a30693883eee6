"""The read-only views that a child's bot is handed as ``game``. A move is a word: "dig", "c3".

A view holds one immutable position and nothing else. The referee never reads it back, so nothing
that a bot does to it reaches the game. Views may use the rest of ``bots`` and all that it may use.
"""

from robotutor.bots.views.robot import RobotView
from robotutor.bots.views.tank import TankView

__all__ = ["RobotView", "TankView"]
