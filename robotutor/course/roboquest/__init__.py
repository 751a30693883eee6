"""All that is taught of RoboQuest: its art, playfield, chapters, puzzles, toys and whole games.

It exports one ``Game``. It may use its own rules and bots, ``picture`` and ``tutor``.
"""

from robotutor.course.roboquest.game import RoboQuest

__all__ = ["GAME"]

GAME = RoboQuest()
