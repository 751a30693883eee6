"""The classroom page's one lesson."""

from robotutor.apps.classroom.presenter import ClassroomPresenter
from robotutor.i18n import _
from robotutor.tutor.lesson import Activity, Chapter

CHAPTER = Chapter(
    _("Who needs help?"),
    (Activity("report", lambda _context: ClassroomPresenter(), is_shared=True),),
)
