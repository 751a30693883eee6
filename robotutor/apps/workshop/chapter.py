"""The "Make your own" chapter.

A link to ``make-your-own/shared`` may carry a board or a challenge file.
"""

from robotutor.apps.workshop.exercises import EXERCISES
from robotutor.apps.workshop.from_a_friend import FromAFriend
from robotutor.apps.workshop.studio import Studio
from robotutor.apps.workshop.weapon_editor import WeaponEditor
from robotutor.i18n import _
from robotutor.tutor.lesson import Activity, Chapter

CHAPTER = Chapter(
    _("Make your own"),
    (
        Activity("studio", Studio),
        Activity("shared", FromAFriend),
        Activity("weapons", WeaponEditor),
        *EXERCISES,
    ),
)
