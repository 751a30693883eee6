"""The practice page's lesson."""

from robotutor.i18n import _
from robotutor.lessons.lesson import Activity, Chapter
from robotutor.lessons.practice.presenter import Practice

CHAPTER = Chapter(_("Practice"), (Activity("puzzles", Practice),))
