"""The classroom page's one lesson."""

from robotutor.apps.classroom.presenter import ClassroomPresenter
from robotutor.i18n import _
from robotutor.tutor.lesson import Activity, Chapter

CHAPTER = Chapter(
    _("Who needs help?"),
    (Activity("report", ClassroomPresenter, is_shared=True),),
)
