"""The buttons that toys share."""

from robotutor.i18n import _
from robotutor.lessons.frame import Button
from robotutor.picture import icons

MOST_UNDOS = 50

UNDO = Button("undo", _("Undo"), icons.UNDO)
RESTART = Button("restart", _("Start again"), icons.RESTART)
ROLL = Button("roll", _("Roll the die"), icons.ROLL, primary=True)
