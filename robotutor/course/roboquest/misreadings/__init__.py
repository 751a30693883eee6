"""The ways in which children misread RoboQuest, each as a rulebook that plays it that way.

They may use this game's rules and its true rulebook.
"""

from robotutor.course.roboquest.misreadings import fighting, ore, shooting, walking

MISREADINGS = (
    *walking.MISREADINGS,
    *ore.MISREADINGS,
    *shooting.MISREADINGS,
    *fighting.MISREADINGS,
)
