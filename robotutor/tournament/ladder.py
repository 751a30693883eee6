"""The house's own simple bots, written as a child would write them, from the weakest up."""

from __future__ import annotations

from typing import NamedTuple

from robotutor.i18n import Message, pgettext


class Rival(NamedTuple):
    name: Message
    source: str


def bot_of(*tips: str) -> str:
    """The code of a bot that follows the first of these tips that fits."""
    return "\n    ".join(["def bot(game):", *"\n".join(tips).split("\n")])


def if_can(move: str) -> str:
    return f'if game.can("{move}"):\n    return "{move}"'


DIG, REPAIR, SHOOT = map(if_can, ("dig", "repair", "shoot"))
TO_BASE = "return game.towards(game.me.base)"
TO_MINE = 'return game.towards("mine")'
CARRY = f"if game.me.has_ore:\n    {TO_BASE}"
CARRY_OR_LIMP = f"if game.me.has_ore or not game.me.has_free_arm:\n    {TO_BASE}"
HUNT = "for cell in game.stops:\n    if game.can_shoot_from(cell):\n        return cell"

SLEEPY = Rival(pgettext("bot", "Sleepy"), bot_of(TO_BASE))
DIGGER = Rival(pgettext("bot", "Digger"), bot_of(DIG, CARRY, TO_MINE))
MENDER = Rival(pgettext("bot", "Mender"), bot_of(DIG, REPAIR, CARRY_OR_LIMP, TO_MINE))

FIRE, CLOSER, RAM = map(if_can, ("fire", "closer", "ram"))
END = 'return "end"'

DUMMY = Rival(pgettext("bot", "Dummy"), bot_of(END))
HASTY = Rival(pgettext("bot", "Hasty"), bot_of(FIRE, CLOSER, END))
BRUISER = Rival(pgettext("bot", "Bruiser"), bot_of(CLOSER, FIRE, END))

# Those that a teacher can add to a tournament.
HOUSE_BOTS = {"roboquest": (DIGGER, MENDER), "tanks": (HASTY, BRUISER)}
