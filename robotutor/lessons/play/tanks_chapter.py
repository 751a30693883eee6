"""Play Tank Battle. A link to ``tanks-play/game`` may carry a weapon table, or a record."""

from robotutor.i18n import _
from robotutor.lessons.lesson import Activity, Chapter
from robotutor.lessons.play.room import Room
from robotutor.lessons.play.tanks_lobby import TanksLobby

CHAPTER = Chapter(
    _("Play Tank Battle"), (Activity("game", lambda context: Room(TanksLobby(), context)),)
)
