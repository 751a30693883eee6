"""Play Tank Battle. A link to ``tanks-play/game`` may carry a weapon table, or a record."""

from robotutor.course.tanks.play.lobby import TanksLobby
from robotutor.i18n import _
from robotutor.tutor.lesson import Activity, Chapter
from robotutor.tutor.play.presenter import PlayPresenter

CHAPTER = Chapter(
    _("Play Tank Battle"), (Activity("game", lambda context: PlayPresenter(TanksLobby(), context)),)
)
