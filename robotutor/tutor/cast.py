"""The characters of the story: what a guide and a rival are, and the guide of the whole course."""

from __future__ import annotations

from dataclasses import dataclass

from robotutor.i18n import Message, Words, _, pgettext
from robotutor.picture import icons
from robotutor.picture.scene import Scene


@dataclass(frozen=True)
class Character:
    """Somebody in the story, with a name and a face of about 100 by 100."""

    name: Words
    face: Scene

    def says(self, line: Words) -> Message:
        return _("{name}: “{line}”", name=self.name, line=line)


@dataclass(frozen=True)
class Rival(Character):
    """A character who plays against the child, with a line for the start and for each end."""

    hello: Words
    on_winning: Words
    on_losing: Words


GUIDE = Character(pgettext("name", "Pip"), icons.HINT)
