"""Why an answer about armour, trophies or the end of a battle is wrong."""

from __future__ import annotations

from dataclasses import dataclass

from robotutor.course.tanks import art
from robotutor.course.tanks.playfield.words import SIDE_NAMES, sentence
from robotutor.dice import FACES
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture.marks import marked, tag, with_pieces
from robotutor.picture.scene import Mark, MarkStyle, Scene
from robotutor.rule import Rule
from robotutor.tanks import Tank, Weapon
from robotutor.tutor.challenges.reason import Reason


@dataclass(frozen=True)
class WorstRam(Reason):
    """What the worst die of a ram leaves of so many boxes."""

    boxes: int

    @property
    def left(self) -> int:
        return max(0, self.boxes - max(FACES))

    @property
    def rule(self) -> Rule:
        return Rule.RAM

    def sentence(self) -> Words:
        if self.left:
            said = _(
                "Start with {boxes}, roll a 6, and you still have {left}. But you could survive "
                "with fewer!"
            )
        else:
            said = _("With only {boxes}, a roll of 6 would knock your tank out.")
        return said.with_values(left=self.left, boxes=self.boxes)

    def drawn(self, scene: Scene) -> Scene:
        """The sum, on Red's first tank."""
        style = MarkStyle.HINT if self.left else MarkStyle.DANGER
        return marked(scene, [Mark("red1", style, f"{self.boxes} − {max(FACES)}")])


@dataclass(frozen=True)
class NextStart(Reason):
    """Who goes first after a battle that this side won, or after a draw."""

    winner: str | None

    @property
    def rule(self) -> Rule:
        return Rule.BATTLE_START

    def sentence(self) -> Words:
        if self.winner is None:
            return _("Nobody won that battle, so they roll to see who starts.")
        return _("{side} won the battle, and the winner goes first.", side=SIDE_NAMES[self.winner])

    def drawn(self, scene: Scene) -> Scene:
        """A tick on each of the winner's tanks, or a label for a draw."""
        if self.winner is None:
            label = tag(_("It is a draw"), scene.width / 2, scene.height / 6, size=36, key="draw")
            return with_pieces(scene, label)
        names = (spot.key for spot in scene.spots if spot.key[:-1] == self.winner)
        return marked(scene, [Mark(name, MarkStyle.RIGHT) for name in names])


@dataclass(frozen=True)
class StillStanding(Reason):
    """These enemy tanks have armour left, so the battle is not won."""

    left: tuple[Tank, ...]

    @property
    def rule(self) -> Rule:
        return Rule.WINNER

    def sentence(self) -> Words:
        return joined(
            ngettext(
                "{tank} still has {count} box.",
                "{tank} still has {count} boxes.",
                tank.armour,
                tank=sentence(art.tank_name(tank.name)),
            )
            for tank in self.left
        )

    def drawn(self, scene: Scene) -> Scene:
        marks = (Mark(tank.name, MarkStyle.DANGER, str(tank.armour)) for tank in self.left)
        return marked(scene, marks)


@dataclass(frozen=True)
class WeakerTrophy(Reason):
    """The child took a weapon with fewer dice than the ``best`` that could be had."""

    taken: Weapon
    best: Weapon

    @property
    def rule(self) -> Rule:
        return Rule.TROPHY

    def sentence(self) -> Words:
        return ngettext(
            "That weapon rolls {count} die, but Blue had one that rolls {best}.",
            "That weapon rolls {count} dice, but Blue had one that rolls {best}.",
            self.taken.dice,
            best=self.best.dice,
        )
