"""The ways in which children misread RoboQuest, each as a wrong variant of the rulebook."""

from robotutor.lessons.challenges import Misreading
from robotutor.lessons.roboquest.misreadings import fighting, ore, shooting, walking

MISREADINGS = tuple(
    Misreading(believer.name, believer.rule, believer.belief, believer.reply, believer())
    for topic in (walking, ore, shooting, fighting)
    for believer in topic.BELIEVERS
)
