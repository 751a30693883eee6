"""The ways in which children misread Tank Battle, each as a rulebook that plays it that way."""

from robotutor.course.tanks.misreadings import driving, matches, ramming, shooting
from robotutor.course.tanks.rulebook import Rulebook
from robotutor.tutor.challenges import Misreading, Rulebooks

MISREADINGS: tuple[Misreading, ...] = (
    *driving.MISREADINGS,
    *shooting.MISREADINGS,
    *ramming.MISREADINGS,
    *matches.MISREADINGS,
)
RULEBOOKS = Rulebooks(Rulebook(), MISREADINGS)
