"""The classroom page's one lesson."""

from robotutor.i18n import _
from robotutor.lessons.classroom.presenter import Classroom
from robotutor.lessons.lesson import Activity, Chapter

CHAPTER = Chapter(_("Who needs help?"), (Activity("report", lambda _context: Classroom()),))
