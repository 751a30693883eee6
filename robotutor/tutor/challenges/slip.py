"""Why a try at a ``Do`` challenge failed: what it lacked, and where it went wrong."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from robotutor.game import Action
from robotutor.i18n import Words, _, joined
from robotutor.picture.scene import MarkStyle, Scene
from robotutor.rule import RuleId
from robotutor.tutor.challenges.reason import Reason
from robotutor.tutor.challenges.solver import Plan, Scenario, TryState
from robotutor.tutor.playfield import Playfield
from robotutor.tutor.work import Work

MOST_TRIES = 2000  # from each position, since the child is waiting


@dataclass(frozen=True)
class Slip:
    """The child took ``taken`` as move ``number``, where ``way`` would have reached the goal.

    It is ``proven`` only if a complete search found that no way was left after that move.
    """

    field: Playfield[Any]
    before: TryState
    number: int
    taken: Action
    way: Plan
    proven: bool

    @property
    def _shows_the_way(self) -> bool:
        """After a proven wrong step, the child can look for the right one without help."""
        return not (self.proven and self.field.counts(self.taken))

    def sentence(self) -> Words:
        if self._shows_the_way:
            said, action = _("At move {number}, try this instead: “{move}”"), self.way[0]
        else:
            said = _("There was no way to finish after move {number}: “{move}”")
            action = self.taken
        move = self.field.describe(self.before.state, action)
        return said.with_values(number=self.number, move=move)

    def drawn(self, scene: Scene) -> Scene:
        if self.proven:
            scene = self.field.point_out(scene, self.before.state, self.taken, MarkStyle.WRONG)
        if self._shows_the_way:
            scene = self.field.point_out(scene, self.before.state, self.way[0], MarkStyle.HINT)
        return scene


@dataclass(frozen=True)
class Missed(Reason):
    """A try ended without the goal. Either fact is None if it is not known."""

    lacking: Reason | None
    slip: Slip | None
    taught: RuleId

    @property
    def rule(self) -> RuleId:
        return self.lacking.rule if self.lacking else self.taught

    def sentence(self) -> Words:
        lacking = self.lacking.sentence() if self.lacking else _("That didn't work.")
        return joined([lacking, self.slip.sentence() if self.slip else ""])

    def drawn(self, scene: Scene) -> Scene:
        scene = self.lacking.drawn(scene) if self.lacking else scene
        return self.slip.drawn(scene) if self.slip else scene


def find_slip(
    scenario: Scenario,
    field: Playfield[Any],
    first: TryState,
    actions: Sequence[Action],
) -> Work[Slip | None]:
    """The slip in a try that has ended without the goal. None if the solver finds no way at all."""
    positions = [first]
    for action in actions[:-1]:
        positions.append(scenario.after(positions[-1], action)[0])
    proven = True  # the try is over after its last move
    for index in reversed(range(len(actions))):
        found = yield from scenario.search(positions[index], field, most_tries=MOST_TRIES)
        if found.plan:
            before, taken = positions[index], actions[index]
            return Slip(field, before, index + 1, taken, found.plan, proven)
        proven = found.is_complete and field.tries_every_action
    return None
