"""The ways in which children misread Tank Battle, each as a rulebook that plays it that way."""

from robotutor.lessons.challenges import Misreading, Rulebooks
from robotutor.lessons.tanks.misreadings import driving, matches, ramming, shooting
from robotutor.lessons.tanks.rulebook import Rulebook

MISREADINGS: tuple[Misreading, ...] = (
    *driving.MISREADINGS,
    *shooting.MISREADINGS,
    *ramming.MISREADINGS,
    *matches.MISREADINGS,
)
RULEBOOKS = Rulebooks(Rulebook(), MISREADINGS)
