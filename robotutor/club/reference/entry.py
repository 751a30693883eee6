"""What the reference says of one rule, and how its example is played and drawn."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from robotutor.errors import Refusal
from robotutor.i18n import Words, joined
from robotutor.picture.marks import marked
from robotutor.picture.scene import Mark, MarkStyle, Scene
from robotutor.rule import RuleId
from robotutor.tutor.playfield import Playfield


class DrawnExample(NamedTuple):
    """An example once played: its pictures, its caption, and the rule that refused it, if any."""

    scenes: tuple[Scene, ...]
    told: Words
    refused_by: RuleId | None


@dataclass(frozen=True)
class Example:
    """A position and a few actions that illustrate a rule.

    ``words`` set the scene. The engine plays ``script`` and tells what came of it. ``refused`` is
    then tried, and must be refused. ``zone`` gives cells to light up.
    """

    words: Words
    field: Playfield[Any]
    position: Any
    script: str = ""
    refused: str = ""
    zone: Callable[[Any], Iterable[str]] | None = None
    show_before: bool = False

    def drawn(self) -> DrawnExample:
        """Play the example, and return its pictures and caption."""
        field = self.field
        moves = field.played(self.position, self.script)
        state = moves[-1].after if moves else self.position
        scene = field.draw(state, moves)
        told = [self.words, (field.narrate(moves) if moves else None) or ""]
        if self.zone:
            scene = marked(scene, [Mark(cell, MarkStyle.ZONE) for cell in self.zone(state)])
        refusal = self._refusal(state) if self.refused else None
        if refusal:
            scene = field.show_refusal(scene, state, refusal)
            told.append(refusal.message)
        before = (field.draw(self.position),) if self.show_before else ()
        return DrawnExample((*before, scene), joined(told), refusal.rule if refusal else None)

    def _refusal(self, state: Any) -> Refusal:
        try:
            state.apply(self.field.parse_action(self.refused))
        except Refusal as refusal:
            return refusal
        raise ValueError(f"the example says that {self.refused!r} is refused, but it is legal")


@dataclass(frozen=True)
class Entry:
    """One rule's texts in the reference, and its example.

    ``sheet`` is the authors' rule, ``ruling`` our reading, and ``house`` what we made up.
    ``switch`` describes another reading that a club may turn on.
    """

    sheet: Words
    example: Example
    ruling: Words = ""
    house: Words = ""
    switch: Words = ""
