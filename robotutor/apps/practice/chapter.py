"""The practice page's lesson."""

from robotutor.apps.practice.presenter import PracticePresenter
from robotutor.i18n import _
from robotutor.tutor.lesson import Activity, Chapter

CHAPTER = Chapter(_("Practice"), (Activity("puzzles", PracticePresenter),))
