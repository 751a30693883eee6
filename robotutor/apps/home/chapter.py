"""The front page's lessons."""

from robotutor.apps.home.course_map import CourseMap
from robotutor.apps.home.players import PlayersPresenter
from robotutor.apps.home.prize_shelf import PrizeShelf
from robotutor.i18n import _
from robotutor.tutor.lesson import Activity, Chapter

CHAPTER = Chapter(
    _("Front page"),
    (
        Activity("map", CourseMap, shows_stars=True),
        Activity("prizes", PrizeShelf, shows_stars=True),
        Activity("players", PlayersPresenter),
    ),
)
