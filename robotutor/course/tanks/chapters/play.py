"""The chapter with a whole match of Tank Battle.

A link to ``tanks-play/game`` may carry a weapon table, or a record.
"""

from robotutor.course.tanks import GAME
from robotutor.i18n import _
from robotutor.tutor.lesson import Chapter
from robotutor.tutor.play.presenter import play_lesson

CHAPTER = Chapter(_("Play Tank Battle"), (play_lesson(GAME),))
