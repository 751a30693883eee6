"""All that is taught of Tank Battle, in the same folders as RoboQuest, and the army builder.

It exports one ``Game``. It may use its own rules and bots, ``picture`` and ``tutor``.
"""

from robotutor.course.tanks.game import TankBattle

__all__ = ["GAME"]

GAME = TankBattle()
