"""The front page's lessons."""

from robotutor.i18n import _
from robotutor.lessons.home.course_map import CourseMap
from robotutor.lessons.home.players import Players
from robotutor.lessons.lesson import Activity, Chapter

CHAPTER = Chapter(_("Front page"), (Activity("map", CourseMap), Activity("players", Players)))
