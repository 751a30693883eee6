"""Why a walk can, or cannot, end safely on a cell."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

from robotutor import roboquest as rq
from robotutor.course.roboquest.playfield.pointing import with_walk
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture.marks import marked
from robotutor.picture.scene import Mark, MarkStyle, Scene
from robotutor.roboquest.cells import offset
from robotutor.roboquest.walking import Path, Walker
from robotutor.rule import Rule
from robotutor.tutor.challenges.reason import Reason


def why_stop(state: rq.State, cell: str) -> Reason:
    """The walk that ends safely on this cell, or else the first thing that rules the cell out."""
    start, roll, walker = state.cell, state.steps_left, state.walker
    if state.board[cell].kind is rq.Kind.ROCK:
        return IsRock(cell)
    path = walker.walks(start, state.came_from, roll).get(cell)
    if path is not None and not walker.mishap(cell):
        return Walks(start, path, roll)
    unharmed = Walker(state.board, state.side, ore=False, tesla_off=True)
    shortest = _shortest_way(unharmed, start, cell)
    if shortest is None:
        return ShutOff(cell)
    if len(shortest) > roll:
        return TooFar(start, shortest, roll)
    if path := path or unharmed.walks(start, state.came_from, roll).get(cell):
        return _sent_home(walker, start, path)
    safe = _shortest_way(walker, start, cell)
    if safe is None or len(safe) > roll:
        return _sent_home(walker, start, shortest)
    return StepsLeft(start, safe, roll)


def _shortest_way(walker: Walker, start: str, end: str) -> Path | None:
    """A shortest way that meets no mishap, whatever the roll."""
    ways: dict[str, Path] = {start: ()}
    waiting = [start]
    for cell in waiting:
        for there in walker.board.neighbours[cell]:
            if there not in ways and not walker.mishap(there):
                ways[there] = (*ways[cell], there)
                waiting.append(there)
    return ways.get(end)


def _sent_home(walker: Walker, start: str, path: Path) -> SentHome:
    """The reason that shows a way as far as its first mishap. The way must have one."""
    return next(
        SentHome(start, path[:count], ending, path[-1])
        for count, cell in enumerate(path, 1)
        if (ending := walker.mishap(cell))
    )


@dataclass(frozen=True)
class IsRock(Reason):
    """The cell is a rock."""

    cell: str

    @property
    def rule(self) -> Rule:
        return Rule.ROCKS

    def sentence(self) -> Words:
        return _("There's a rock on {cell}, and robots can't stand on rocks.", cell=self.cell)


@dataclass(frozen=True)
class ShutOff(Reason):
    """No walk of any length gets to the cell."""

    cell: str

    @property
    def rule(self) -> Rule:
        return Rule.ROCKS

    def sentence(self) -> Words:
        return _("You can't walk to {cell}, because rocks block every way there.", cell=self.cell)


@dataclass(frozen=True)
class NoWalk(Reason):
    """No legal walk at all from ``start`` is as long as this roll."""

    start: str
    roll: int

    @property
    def rule(self) -> Rule:
        return Rule.EXACT_MOVE

    def sentence(self) -> Words:
        return ngettext(
            "There's no room for a walk of {count} step, so your robot would stay put.",
            "There's no room for a walk of {count} steps, so your robot would stay put.",
            self.roll,
        )

    def drawn(self, scene: Scene) -> Scene:
        return marked(scene, [Mark(self.start, MarkStyle.WRONG, str(self.roll))])


@dataclass(frozen=True)
class _Way(Reason):
    """A reason that shows a way: the cells that are stepped on after ``start``."""

    start: str
    path: Path

    @property
    def end(self) -> str:
        return self.path[-1] if self.path else self.start


@dataclass(frozen=True)
class Walks(_Way):
    """This legal walk ends safely on the cell."""

    roll: int

    @property
    def hops(self) -> bool:
        return any(sum(offset(*step)) > 1 for step in pairwise((self.start, *self.path)))

    @property
    def rule(self) -> Rule:
        if len(self.path) < self.roll:
            return Rule.BASES
        return Rule.TELEPORTS if self.hops else Rule.EXACT_MOVE

    def sentence(self) -> Words:
        if not self.path:
            return _("You're on a base, so you can stay on {cell}.", cell=self.end)
        walk = ngettext(
            "{count} step takes you to {cell}.",
            "{count} steps take you to {cell}.",
            len(self.path),
            cell=self.end,
        )
        if self.rule is Rule.BASES:
            return joined([walk, _("It's a base, so you can stop there early.")])
        return joined([walk, _("A hop between teleports is one step.") if self.hops else ""])

    def drawn(self, scene: Scene) -> Scene:
        return with_walk(scene, self.start, self.path, MarkStyle.RIGHT)


@dataclass(frozen=True)
class SentHome(_Way):
    """No safe walk ends on ``goal``. This one meets a Tesla or a reactor on its last cell."""

    ending: rq.Ending
    goal: str

    @property
    def rule(self) -> Rule:
        return Rule.TESLA if self.ending is rq.Ending.ZAPPED else Rule.REACTOR

    def sentence(self) -> Words:
        if self.rule is Rule.TESLA:
            harm = _("Your rival's Tesla on {cell} would zap you home.", cell=self.end)
        else:
            harm = _("Your ore would explode on the reactor on {cell}.", cell=self.end)
        if self.end == self.goal:
            return harm
        return joined([_("With this roll, you can't get to {cell} safely.", cell=self.goal), harm])

    def drawn(self, scene: Scene) -> Scene:
        return with_walk(scene, self.start, self.path, MarkStyle.DANGER)


@dataclass(frozen=True)
class TooFar(_Way):
    """Even the shortest way to the cell is longer than the roll."""

    roll: int

    @property
    def rule(self) -> Rule:
        only_for_rocks = sum(offset(self.start, self.end)) <= self.roll
        return Rule.ROCKS if only_for_rocks else Rule.EXACT_MOVE

    def sentence(self) -> Words:
        if self.rule is Rule.ROCKS:
            way = ngettext(
                "The way round the rocks to {cell} takes {count} step.",
                "The way round the rocks to {cell} takes {count} steps.",
                len(self.path),
            )
        else:
            way = ngettext(
                "The shortest way to {cell} takes {count} step.",
                "The shortest way to {cell} takes {count} steps.",
                len(self.path),
            )
        rolled = _("You only rolled {roll}.", roll=self.roll)
        return joined([way.with_values(cell=self.end), rolled])

    def drawn(self, scene: Scene) -> Scene:
        return with_walk(scene, self.start, self.path, MarkStyle.RIGHT, self.roll)


@dataclass(frozen=True)
class StepsLeft(_Way):
    """The cell is near enough, but no legal walk of exactly the roll ends on it."""

    roll: int

    @property
    def rule(self) -> Rule:
        # An even number of spare steps could be used up by going back and forth.
        return Rule.EXACT_MOVE if (self.roll - len(self.path)) % 2 else Rule.NO_STEPPING_BACK

    def sentence(self) -> Words:
        if self.rule is Rule.NO_STEPPING_BACK:
            why = _("To stop on {cell} you'd have to step straight back, and that's not allowed.")
        elif self.path:
            why = _("You'd get to {cell} too soon, with steps left over.")
        else:
            why = _("You can't stay on {cell}, and you can't get back there in that many steps.")
        steps = ngettext(
            "You have to take exactly {count} step.",
            "You have to take exactly {count} steps.",
            self.roll,
        )
        return joined([steps, why.with_values(cell=self.end)])

    def drawn(self, scene: Scene) -> Scene:
        return with_walk(scene, self.start, self.path, MarkStyle.WRONG)
