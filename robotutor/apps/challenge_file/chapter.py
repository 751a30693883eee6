"""A chapter made from a teacher's files. The build and each page's worker both call ``add``."""

from __future__ import annotations

from functools import partial

from robotutor.apps import catalogue
from robotutor.apps.challenge_file import ChallengeFile
from robotutor.course import roboquest
from robotutor.i18n import _, joined
from robotutor.tutor.lesson import Activity, Chapter, Context, Lesson, Presenter

USUAL_TITLE = _("Your teacher's chapter")
GAME = "game"


def add(slug: str, challenges: str, board: str) -> ChallengeFile:
    """Add a teacher's chapter to the catalogue, and return its parsed challenge file.

    ``challenges`` and ``board`` are the texts of the two files, and either may be empty. Both were
    checked when the book was built.
    """
    file = ChallengeFile.parse(challenges) if challenges else ChallengeFile("", "", ())
    lessons: list[Lesson] = [entry.challenge for entry in file.entries]
    if board:
        lessons.append(Activity(GAME, partial(_game_on, board)))
    catalogue.add_chapter(slug, Chapter(joined([file.title or USUAL_TITLE]), tuple(lessons)))
    return file


def _game_on(board: str, context: Context) -> Presenter:
    # Every page of the book adds this chapter, and only one needs the bots.
    from robotutor.tutor.play.presenter import PlayPresenter

    lobby = roboquest.GAME.lobby()
    lobby.take_file(board.encode())
    return PlayPresenter(lobby, context)
