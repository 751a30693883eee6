"""Why an answer about RoboQuest is right or wrong: as facts, words and drawings.

It may use this game's rules, art and playfield, and ``tutor.challenges.reason``.
"""

from robotutor.course.roboquest.reasons.ranges import why_flight, why_target
from robotutor.course.roboquest.reasons.walks import why_stop

__all__ = ["why_flight", "why_stop", "why_target"]
