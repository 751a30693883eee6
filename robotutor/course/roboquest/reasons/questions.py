"""Why an answer to a question about dice, ore, arms or who starts is wrong."""

from __future__ import annotations

from dataclasses import dataclass

from robotutor import roboquest as rq
from robotutor.course.roboquest.playfield import RoboQuestField
from robotutor.course.roboquest.playfield.narration import NAMES
from robotutor.game import Move
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture.marks import marked
from robotutor.picture.scene import Mark, MarkStyle, Scene
from robotutor.roboquest.effects import ORE_TO_WIN
from robotutor.rule import Rule, RuleId
from robotutor.tutor.challenges.reason import Reason


@dataclass(frozen=True)
class NotTheSmallest(Reason):
    """The roll that the child chose works, as ``works`` shows, but a smaller one does too."""

    works: Reason

    @property
    def rule(self) -> RuleId:
        return self.works.rule

    def sentence(self) -> Words:
        return joined([self.works.sentence(), _("But a smaller roll works too.")])

    def drawn(self, scene: Scene) -> Scene:
        return self.works.drawn(scene)


@dataclass(frozen=True)
class DieTried(Reason):
    """What comes of the roll that the child chose. It is the last of these moves."""

    moves: tuple[Move[rq.State], ...]

    @property
    def rule(self) -> RuleId:
        return self.moves[-1].events[0].rule

    def sentence(self) -> Words:
        return RoboQuestField().narrate(self.moves[-1:]) or ""

    def drawn(self, scene: Scene) -> Scene:
        return RoboQuestField().draw(self.moves[-1].after, self.moves)


@dataclass(frozen=True)
class OpeningRolls(Reason):
    """Who the two dice of a first game send first."""

    state: rq.State
    red: int
    blue: int

    @property
    def starter(self) -> rq.Side | None:
        if self.red == self.blue:
            return None
        return rq.Side.RED if self.red > self.blue else rq.Side.BLUE

    @property
    def rule(self) -> Rule:
        return Rule.START

    def sentence(self) -> Words:
        if self.starter is None:
            return _("You both rolled {face}. That's a tie, so you both roll again.", face=self.red)
        low, high = sorted((self.red, self.blue))
        said = _("{high} is more than {low}, so {who} starts.")
        return said.with_values(high=high, low=low, who=NAMES[self.starter])

    def drawn(self, scene: Scene) -> Scene:
        """Each robot with its die's number, and a tick for the one that starts."""
        marks = (
            Mark(
                self.state.robot_of(side).cell or "",
                MarkStyle.RIGHT if side is self.starter else MarkStyle.HINT,
                str(face),
            )
            for side, face in ((rq.Side.RED, self.red), (rq.Side.BLUE, self.blue))
        )
        return marked(scene, marks)


@dataclass(frozen=True)
class _AboutState(Reason):
    """A reason that is read off the position."""

    state: rq.State

    def _base_shown(self, scene: Scene, side: rq.Side) -> Scene:
        base = self.state.board.base(side) or ""
        return marked(scene, [Mark(base, MarkStyle.HINT)])


class LoserStarts(_AboutState):
    """The game is over, and its loser starts the next."""

    @property
    def winner(self) -> rq.Side:
        return rq.Side(self.state.winner or "")

    @property
    def rule(self) -> Rule:
        return Rule.START

    def sentence(self) -> Words:
        said = _(
            "{winner} won, with two ore at home. {loser} lost, so {loser} goes first next time."
        )
        return said.with_values(winner=NAMES[self.winner], loser=NAMES[self.winner.enemy])

    def drawn(self, scene: Scene) -> Scene:
        return self._base_shown(scene, self.winner)


@dataclass(frozen=True)
class OreAtHome(_AboutState):
    """How much ore a side has on its base, beside how much wins."""

    side: rq.Side = rq.Side.RED

    @property
    def to_go(self) -> int:
        return max(0, ORE_TO_WIN - self.state.score(self.side))

    @property
    def rule(self) -> Rule:
        return Rule.VICTORY

    def sentence(self) -> Words:
        counted = _(
            "{who} has {has} ore at home, and needs {needed} to win.",
            who=NAMES[self.side],
            has=self.state.score(self.side),
            needed=ORE_TO_WIN,
        )
        carries = self.to_go and self.state.robot_of(self.side).ore
        return joined([counted, _("The ore in the claw doesn't count yet.") if carries else ""])

    def drawn(self, scene: Scene) -> Scene:
        return self._base_shown(scene, self.side)


class PartsToBuild(_AboutState):
    """The robot is off the board, and gets one of its three parts a turn."""

    @property
    def turns(self) -> int:
        return len(rq.Part)

    @property
    def rule(self) -> Rule:
        return Rule.DAMAGE

    def sentence(self) -> Words:
        return ngettext(
            "You need a body and two arms, and you get one part a turn. That takes {count} turn.",
            "You need a body and two arms, and you get one part a turn. That takes {count} turns.",
            self.turns,
        )

    def drawn(self, scene: Scene) -> Scene:
        return marked(scene, [Mark(self.state.robot.home, MarkStyle.HINT, str(self.turns))])


@dataclass(frozen=True)
class NoWeaponArm(Reason):
    """The robot on this cell has lost the arm that shoots."""

    cell: str

    @property
    def rule(self) -> Rule:
        return Rule.ROBOT

    def sentence(self) -> Words:
        return _("The robot on {cell} has no weapon arm, and a claw can't shoot!", cell=self.cell)
