"""The tournament page's one lesson."""

from robotutor.apps.tournament.presenter import TournamentPresenter
from robotutor.i18n import _
from robotutor.tutor.lesson import Activity, Chapter

CHAPTER = Chapter(_("The tournament"), (Activity("run", TournamentPresenter, is_shared=True),))
