"""The RoboQuest contest for children's bots: its start and built-in rivals, weakest first."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from textwrap import indent

from robotutor import roboquest
from robotutor.bots.contest import Contest, Rival, bot_of, if_can
from robotutor.bots.roboquest.search import expert_plan
from robotutor.bots.views import RobotView
from robotutor.course.roboquest.play.feats import feat_of
from robotutor.i18n import pgettext

DIG, REPAIR, SHOOT = map(if_can, ("dig", "repair", "shoot"))
TO_BASE = "return game.towards(game.me.base)"
TO_MINE = 'return game.towards("mine")'
CARRY = f"if game.me.has_ore:\n    {TO_BASE}"
CARRY_OR_LIMP = f"if game.me.has_ore or not game.me.has_free_arm:\n    {TO_BASE}"
HUNT = "for cell in game.stops:\n    if game.can_shoot_from(cell):\n        return cell"
CAREFUL = """\
for move in ["dig", "repair", "shoot"]:
    if game.can(move):
        return move
goal = "mine"
if game.me.has_ore or not game.me.has_free_arm:
    goal = game.me.base
safe = []
for cell in game.stops:
    if game.look(cell) != "guard":
        far = game.steps(cell, goal)
        safe.append((far, cell))
if safe:
    far, cell = min(safe)
    return cell
return game.towards(goal)"""

# The parts of a bot that gives points to each stop.
MINES = 'game.find("mine")'
LOOT = 'game.find("mine") + game.find("ore")'
NEARNESS = "total = -game.steps(cell, goal)\nif cell in goal:\n    total = 20"
GUARDS = "total = total - 12 * game.danger(cell)"
REACH = "total = total + 12 * game.chance_to_reach(cell, goal)"
AIM = """\
if game.enemy.has_ore:
    total = total + 30 * game.chance_to_hit(cell)
elif game.enemy.has_free_arm:
    total = total + 15 * game.chance_to_hit(cell)"""
LOOK_AHEAD = """\
if game.look(cell) == "jetpack":
    for landing in game.after(cell).stops:
        best.append((points(game, landing, goal), cell))"""
SCOUTING = NEARNESS, GUARDS, REACH
RAIDING = NEARNESS, GUARDS, AIM
_SCORING = """\
def points(game, cell, goal):
{terms}
    return total

def bot(game):
    for move in ["pick up", "dig", "repair", "shoot"]:
        if game.can(move):
            return move
    goal = {goals}
    if game.me.has_ore or not game.me.has_free_arm:
        goal = [game.me.base]
    best = []
    for cell in game.stops:
{loop}
    if best:
        total, cell = max(best)
        return cell
    return game.towards(goal)"""


def scoring_bot(terms: Sequence[str], *in_loop: str, goals: str = MINES) -> str:
    """The code of a bot that adds up these terms for each stop, and goes to the best one."""
    loop = "\n".join(["best.append((points(game, cell, goal), cell))", *in_loop])
    added = indent("\n".join(terms), " " * 4)
    return _SCORING.format(terms=added, goals=goals, loop=indent(loop, " " * 8))


SLEEPY = Rival(pgettext("bot", "Sleepy"), bot_of(TO_BASE))
DIGGER = Rival(pgettext("bot", "Digger"), bot_of(DIG, CARRY, TO_MINE))
MENDER = Rival(pgettext("bot", "Mender"), bot_of(DIG, REPAIR, CARRY_OR_LIMP, TO_MINE))
CHAMPION = Rival(pgettext("bot", "Champion"), bot_of(CAREFUL))
SCOUT = Rival(pgettext("bot", "Scout"), scoring_bot(SCOUTING, LOOK_AHEAD))
PIRATE = Rival(pgettext("bot", "Pirate"), scoring_bot(RAIDING, goals=LOOT))
# The games of a duel begin alike, so the expert meets many positions again.
EXPERT = Rival(pgettext("bot", "Expert"), planner=lru_cache(maxsize=4096)(expert_plan))


def quest(first: str = "red", board: str = "") -> roboquest.State:
    """A game's first position, on the house's board unless another is written out."""
    return roboquest.start(roboquest.Board.parse(board) if board else None, first)


CONTEST = Contest(
    quest,
    RobotView,
    (DIGGER, MENDER),
    (SLEEPY, DIGGER, MENDER, CHAMPION, SCOUT, PIRATE, EXPERT),
    feat_of=feat_of,
)
