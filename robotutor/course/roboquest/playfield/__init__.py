"""How RoboQuest looks and answers to taps, in challenges, toys and whole games."""

from robotutor.course.roboquest.playfield.field import RoboQuestField

__all__ = ["RoboQuestField"]
