"""The ways in which children misread RoboQuest, each as a wrong variant of the rulebook."""

from robotutor.course.roboquest.misreadings import fighting, ore, shooting, walking
from robotutor.tutor.challenges import Misreading

BELIEVERS = tuple(
    believer()
    for believer in (*walking.BELIEVERS, *ore.BELIEVERS, *shooting.BELIEVERS, *fighting.BELIEVERS)
)
MISREADINGS = tuple(
    Misreading(book.name, book.rule, book.belief, book.reply, book) for book in BELIEVERS
)
