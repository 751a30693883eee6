"""The robots of the rival corporations, who race the child for ore. They always play Blue."""

from robotutor.course.roboquest.art import robot_icon
from robotutor.i18n import _, pgettext
from robotutor.tutor.cast import Rival

RUSTY = Rival(
    pgettext("name", "Rusty"),
    robot_icon("blue"),
    hello=_("Shall we race? I creak a little, but I never give up."),
    on_winning=_("What luck I had! Shall we play again?"),
    on_losing=_("Well played! You are quicker than me."),
)
