"""Stars, slips and unfinished work, for each child who uses this device. Start at ``tracker``.

Of ``tutor`` it uses only ``store``, and beyond that only ``errors``, ``files``, ``i18n``, ``rule``.
"""

from robotutor.tutor.progress.crossing import merged
from robotutor.tutor.progress.format import MOST_BYTES, read_progress, written
from robotutor.tutor.progress.keeper import DraftKeeper
from robotutor.tutor.progress.model import MOST_STARS, Child, Progress
from robotutor.tutor.progress.tracker import Tracker

__all__ = [
    "MOST_BYTES",
    "MOST_STARS",
    "Child",
    "DraftKeeper",
    "Progress",
    "Tracker",
    "merged",
    "read_progress",
    "written",
]
