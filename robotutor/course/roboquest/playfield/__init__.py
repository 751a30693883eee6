"""How RoboQuest looks and answers to taps, in challenges, toys and whole games.

Start at ``field``. It may use this game's rules and art, ``picture`` and ``tutor``.
"""

from robotutor.course.roboquest.playfield.field import RoboQuestField

__all__ = ["RoboQuestField"]
