"""The characters of the story: what a guide and a rival are, and the guide of the whole course."""

from __future__ import annotations

from dataclasses import dataclass

from robotutor.i18n import Message, Words, _, joined, pgettext
from robotutor.picture import faces
from robotutor.picture.palette import GOLD, INK, LEMON, ORANGE, PAPER, TEAL
from robotutor.picture.scene import Group, Scene
from robotutor.picture.shapes import box, circle, ellipse, flat, inked, line, put


@dataclass(frozen=True)
class _Quoted:
    """Somebody's line in quotes. Each language says on which side of them a full stop goes."""

    name: Words
    line: Words

    def __str__(self) -> str:
        line = str(self.line)
        quoted = _("{name}: “{line}.”") if line.endswith(".") else _("{name}: “{line}”")
        return str(quoted.with_values(name=self.name, line=line.removesuffix(".")))


@dataclass(frozen=True)
class Character:
    """Somebody in the story, with a name and a face of about 100 by 100."""

    name: Words
    face: Scene

    @property
    def key(self) -> str:
        """The English name, by which stored text refers to this character."""
        return self.name.key if isinstance(self.name, Message) else str(self.name)

    def says(self, line: Words) -> Message:
        return joined([line]).with_values(part0=_Quoted(self.name, line))


@dataclass(frozen=True)
class Rival(Character):
    """A character who plays against the child, with a line for the start and for each end.

    The lines name no goal, so that they are true in every contest.
    """

    hello: Words
    on_winning: Words
    on_losing: Words
    corporation: Words = ""


def _pip(name: str, features: Group) -> Scene:
    """The face of Pip, a small yellow scout who flies by a propeller."""
    return faces.portrait(
        name,
        line("M0-24V-37", INK, 4),
        inked(ellipse(-15, -38, 14, 5) + ellipse(15, -38, 14, 5), TEAL, 3),
        inked(circle(0, -38, 4), ORANGE, 3),
        inked(box(-45, -1, 90, 22, 8), ORANGE, 3.5),
        inked(ellipse(0, 9, 38, 35), GOLD),
        flat(ellipse(0, 13, 30, 24), PAPER),
        line("M-21-13Q-14-19-6-20", LEMON, 3.5),
        put(features, 0, 10),
    )


GUIDE = Character(pgettext("name", "Pip"), _pip("pip", faces.SMILING))
GUIDE_CHEERING = _pip("pip-cheering", faces.CHEERING)
