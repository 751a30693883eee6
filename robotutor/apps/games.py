"""The list of games. This is the only place that knows which games exist."""

from robotutor.course import roboquest, tanks
from robotutor.tutor.game import register

register(roboquest.GAME)
register(tanks.GAME)
