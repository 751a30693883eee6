"""The ways in which children misread Tank Battle, each as a rulebook that plays it that way.

They may use this game's rules and its true rulebook.
"""

from robotutor.course.tanks.misreadings import driving, matches, ramming, shooting

MISREADINGS = (
    *driving.MISREADINGS,
    *shooting.MISREADINGS,
    *ramming.MISREADINGS,
    *matches.MISREADINGS,
)
