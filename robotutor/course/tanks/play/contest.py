"""The Tank Battle contest for children's bots: its start and built-in rivals, weakest first."""

from __future__ import annotations

from robotutor import tanks
from robotutor.bots.contest import Contest, Rival, bot_of, if_can
from robotutor.bots.tanks.expert import expert
from robotutor.bots.views import TankView
from robotutor.course.tanks.play.feats import feat_of
from robotutor.i18n import pgettext

FIRE, CLOSER, RAM = map(if_can, ("fire", "closer", "ram"))
END = 'return "end"'

DUMMY = Rival(pgettext("bot", "Dummy"), bot_of(END))
SENTRY = Rival(pgettext("bot", "Sentry"), bot_of(FIRE, END))
HASTY = Rival(pgettext("bot", "Hasty"), bot_of(FIRE, CLOSER, END))
BRUISER = Rival(pgettext("bot", "Bruiser"), bot_of(CLOSER, FIRE, END))
EXPERT = Rival(pgettext("bot", "Expert"), planner=lambda battle: (expert(battle),))


def battle(first: str = "red") -> tanks.Battle:
    """A battle's first position, with one tank and one cannon a side."""
    return tanks.new_battle([tanks.army(["cannon"])] * 2, first=first)


CONTEST = Contest(
    battle, TankView, (HASTY, BRUISER), (DUMMY, SENTRY, HASTY, BRUISER, EXPERT), feat_of=feat_of
)
