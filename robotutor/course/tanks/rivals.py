"""The tank drivers who battle the child. They always play Blue."""

from robotutor.course.tanks import GAME
from robotutor.i18n import _, pgettext
from robotutor.tutor.cast import Rival

CLANK = Rival(
    pgettext("name", "Clank"),
    GAME.side_icon("blue"),
    hello=_("Start your engine! Last tank standing wins."),
    on_winning=_("A fine battle! Shall we have another?"),
    on_losing=_("What a battle! You drive like a champion."),
)
