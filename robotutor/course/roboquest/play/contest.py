"""The RoboQuest contest for children's bots: its start and built-in rivals, weakest first."""

from __future__ import annotations

from robotutor import roboquest
from robotutor.bots.contest import Contest, Rival, bot_of, if_can
from robotutor.bots.views import RobotView
from robotutor.i18n import pgettext

DIG, REPAIR, SHOOT = map(if_can, ("dig", "repair", "shoot"))
TO_BASE = "return game.towards(game.me.base)"
TO_MINE = 'return game.towards("mine")'
CARRY = f"if game.me.has_ore:\n    {TO_BASE}"
CARRY_OR_LIMP = f"if game.me.has_ore or not game.me.has_free_arm:\n    {TO_BASE}"
HUNT = "for cell in game.stops:\n    if game.can_shoot_from(cell):\n        return cell"

SLEEPY = Rival(pgettext("bot", "Sleepy"), bot_of(TO_BASE))
DIGGER = Rival(pgettext("bot", "Digger"), bot_of(DIG, CARRY, TO_MINE))
MENDER = Rival(pgettext("bot", "Mender"), bot_of(DIG, REPAIR, CARRY_OR_LIMP, TO_MINE))


def quest(first: str = "red", board: str = "") -> roboquest.State:
    """A game's first position, on the house's board unless another is written out."""
    return roboquest.start(roboquest.Board.parse(board) if board else None, first)


CONTEST = Contest(quest, RobotView, (DIGGER, MENDER))
