"""The tournament page's one lesson."""

from robotutor.i18n import _
from robotutor.lessons.lesson import Activity, Chapter
from robotutor.lessons.tournament.presenter import Hall

CHAPTER = Chapter(_("The tournament"), (Activity("run", Hall),))
