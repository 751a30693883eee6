"""The chapter with a whole game of RoboQuest.

A link to ``roboquest-play/game`` may carry a board, or a record.
"""

from robotutor.course.roboquest import GAME
from robotutor.i18n import _
from robotutor.tutor.lesson import Chapter
from robotutor.tutor.play.presenter import play_lesson

CHAPTER = Chapter(_("Play RoboQuest"), (play_lesson(GAME),))
