"""Make your own. A link to ``make-your-own/shared`` may carry a board or a challenge file."""

from robotutor.i18n import _
from robotutor.lessons.lesson import Activity, Chapter
from robotutor.lessons.workshop.armoury import Armoury
from robotutor.lessons.workshop.exercises import EXERCISES
from robotutor.lessons.workshop.receiving import Receiving
from robotutor.lessons.workshop.studio import Studio

CHAPTER = Chapter(
    _("Make your own"),
    (
        Activity("studio", Studio),
        Activity("shared", Receiving),
        Activity("weapons", Armoury),
        *EXERCISES,
    ),
)
