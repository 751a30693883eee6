"""A small table with starting places, for lessons that go on from one battle to the next."""

from __future__ import annotations

from collections.abc import Sequence

from robotutor.course.tanks.playfield.words import SIDE_NAMES
from robotutor.course.tanks.reasons.endings import NextStart
from robotutor.course.tanks.rulebook import TankRulebook
from robotutor.i18n import _
from robotutor.tanks import Match, Phase, Table, Tank, match_from, position
from robotutor.tutor.challenges import Option, Predict

ARENA = Table.of(
    (8, 4), starts=([(0.9, 2), (0.9, 0.7), (0.9, 3.3)], [(7.1, 2), (7.1, 3.3), (7.1, 0.7)])
)


def match_point(
    red: Tank | Sequence[Tank],
    blue: Tank | Sequence[Tank],
    wins: int = 3,
    score: Sequence[int] = (0, 0),
) -> Match:
    """A match on ARENA in the middle of a battle, where Red has rolled 1 for its first tank.

    ``wins`` is how many wins take the match, and ``score`` is each side's wins so far.
    """
    battle = position(size=(ARENA.width, ARENA.height), red=red, blue=blue, roll=1)
    return match_from(battle._replace(table=ARENA), wins, score)


def who_starts(script: str) -> Predict:
    """The task of predicting who starts the next battle, to which the script leads."""

    def first(book: TankRulebook, match: Match) -> str:
        battle = book.after(match, script).battle
        return "lots" if battle.phase is Phase.LOTS else battle.side

    sides = [Option(side, SIDE_NAMES[side]) for side in ("red", "blue")]
    return Predict(
        first,
        [*sides, Option("lots", _("They roll for it"))],
        script,
        reason=lambda match, _key: NextStart(match.battle.winner),
    )
