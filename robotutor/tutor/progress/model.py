"""The data that is kept about each child, and how two copies of it are merged."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass, field

from robotutor.errors import InputError
from robotutor.i18n import Words, _
from robotutor.rule import RuleId

GUEST = ""
MOST_STARS = 3  # for one lesson
LONGEST_NICKNAME = 40
MOST_CHILDREN = 60


@dataclass
class Child:
    """One child's stars, mistakes and unfinished work."""

    stars: dict[str, int] = field(default_factory=dict)  # by lesson id
    slips: dict[str, int] = field(default_factory=dict)  # mistakes, by rule id
    successes: dict[str, int] = field(default_factory=dict)  # challenges solved, by rule id
    beliefs: dict[str, int] = field(default_factory=dict)  # answers given, by misreading
    drafts: dict[str, str] = field(default_factory=dict)  # unfinished work, code and games
    last: str = ""  # the lesson last worked on

    def trouble(self, rule: RuleId) -> float:
        """How much trouble the child has with a rule: from 0, for no slips, towards 1.

        Each success outweighs a slip, so trouble fades.
        """
        slips = self.slips.get(rule, 0)
        return slips / (slips + 2 * self.successes.get(rule, 0) + 1)

    def absorb(self, other: Child) -> None:
        """Merge in another copy. The higher counts are kept, so merging twice changes nothing."""
        for mine, theirs in (
            (self.stars, other.stars),
            (self.slips, other.slips),
            (self.successes, other.successes),
            (self.beliefs, other.beliefs),
        ):
            for key, count in theirs.items():
                mine[key] = max(mine.get(key, 0), count)
        self.drafts = other.drafts | self.drafts
        self.last = self.last or other.last


@dataclass
class Progress:
    """The progress of every child on a device, by nickname.

    Before anyone gives a nickname, the child is the GUEST.
    """

    children: dict[str, Child] = field(default_factory=dict)
    current: str = GUEST

    def child(self, nickname: str) -> Child:
        """The child with this nickname, who is added if new."""
        return self.children.setdefault(nickname, Child())

    def known_as(self, nickname: str) -> str:
        """The nickname as it is already spelt here, if only its letter case differs."""
        same = (known for known in self.children if known.casefold() == nickname.casefold())
        return next(same, nickname)

    def check_room_for(self, nicknames: list[str]) -> None:
        """Raise InputError if these nicknames would take the device past MOST_CHILDREN."""
        if len({*self.children, *map(self.known_as, nicknames)}) > MOST_CHILDREN:
            raise InputError(_("One device holds {most} nicknames at most.", most=MOST_CHILDREN))

    def rename(self, old: str, new: str) -> None:
        """Move all of a child's progress to another nickname. Raises InputError if it is taken."""
        if any(known != old and known.casefold() == new.casefold() for known in self.children):
            raise InputError(_("Somebody here already has this nickname. Choose another one."))
        self.children[new] = self.children.pop(old, Child())
        if self.current == old:
            self.current = new

    def absorb(self, other: Progress) -> None:
        """Merge in another copy, child by child."""
        for nickname, child in other.children.items():
            self.child(self.known_as(nickname)).absorb(child)


def checked_nickname(typed: str) -> str:
    """A typed nickname, tidied. Raises InputError if it is empty, too long or unprintable."""
    nickname = " ".join(unicodedata.normalize("NFC", typed).split())
    if not nickname:
        raise InputError(_("Type a nickname first."))
    if len(nickname) > LONGEST_NICKNAME:
        raise InputError(_("A nickname has {most} letters at most.", most=LONGEST_NICKNAME))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in nickname):
        raise InputError(_("This nickname has a sign that cannot be shown."))
    return nickname


def shown_name(nickname: str) -> Words:
    """The nickname to show, which is “Guest” for the GUEST."""
    return nickname or _("Guest")
