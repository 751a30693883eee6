"""The data that is kept about each child, and how two copies of it are merged."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field

from robotutor.errors import InputError
from robotutor.i18n import Words, _
from robotutor.rule import RuleId
from robotutor.tutor.progress.lineage import Lineage, Reviser
from robotutor.tutor.progress.versions import (
    ASIDE,
    Version,
    aside_key,
    merged_versions,
    own_key,
    present_keys,
)

GUEST = ""
MOST_STARS = 3  # for one lesson
LONGEST_NICKNAME = 40
MOST_CHILDREN = 60
HIGHEST_COUNT = 10**9


@dataclass
class Child:
    """One child's stars, mistakes and unfinished work."""

    stars: dict[str, int] = field(default_factory=dict)  # by lesson id
    slips: dict[str, int] = field(default_factory=dict)  # mistakes, by rule id
    successes: dict[str, int] = field(default_factory=dict)  # challenges solved, by rule id
    beliefs: dict[str, int] = field(default_factory=dict)  # answers given, by misreading
    drafts: dict[str, str] = field(default_factory=dict)  # unfinished work, code and games
    last: str = ""  # the lesson last worked on
    revisions: dict[str, str] = field(default_factory=dict)  # each draft's Lineage, as text

    def trouble(self, rule: RuleId) -> float:
        """How much trouble the child has with a rule: from 0, for no slips, towards 1.

        Each success outweighs a slip, so trouble fades.
        """
        slips = self.slips.get(rule, 0)
        return slips / (slips + 2 * self.successes.get(rule, 0) + 1)

    def draft(self, key: str) -> str | None:
        """The text of a draft's present version, or None."""
        return self.drafts.get(self._present_key(key))

    def version(self, stored: str) -> Version:
        """The version that is stored under this very key."""
        text, revisions = self.drafts.get(stored), self.revisions.get(stored, "")
        is_bare = text is not None and not revisions  # as all of format 1 are
        lineage = Lineage.of_text(text or "") if is_bare else Lineage.parse(revisions)
        return Version(text, lineage, not stored.startswith(ASIDE))

    def other_versions(self) -> dict[str, str]:
        """The stored key of each version that is not present, oldest first, and its draft's key."""
        owners = {stored: own_key(stored) for stored in self.drafts}
        return {stored: key for stored, key in owners.items() if stored != self._present_key(key)}

    def others_of(self, key: str) -> list[str]:
        """The stored keys of one draft's other versions, oldest first."""
        present, aside = self._present_key(key), f"{ASIDE}{key}:"
        former = [each for each in present_keys(key) if each != present and each in self.drafts]
        return former + [stored for stored in self.drafts if stored.startswith(aside)]

    def revise(self, key: str, text: str | None, reviser: Reviser) -> None:
        """Save the next revision of a draft, or with None drop the draft."""
        stored = self._present_key(key)
        if text != self.drafts.get(stored):
            lineage = self.version(stored).lineage
            for former in present_keys(key)[1:]:
                if former != stored and former in self.drafts:
                    self._put_aside(key, former)
                self._take(former)
            self._put(key, Version(text, reviser.next(lineage), is_present=True))

    def put_aside(self, key: str) -> None:
        """Move a draft to a key of its own, where no later work takes its place."""
        if self.draft(key) is not None:
            self._put_aside(key, self._present_key(key))

    def bring_back(self, other: str) -> None:
        """Make the version under this stored key the present one, and put that one aside."""
        if other in self.drafts:
            key, wanted = own_key(other), self._take(other)
            self.put_aside(key)
            dropped = self._take(key).lineage
            self._put(key, Version(wanted.text, wanted.lineage.including(dropped), is_present=True))

    def absorb(self, other: Child) -> bool:
        """Merge in another copy, and say whether any draft's text has changed.

        The higher counts and the later drafts are kept, so merging twice changes nothing.
        """
        for mine, theirs in zip(
            (self.stars, *self._counts()), (other.stars, *other._counts()), strict=True
        ):
            for key, count in theirs.items():
                mine[key] = max(mine.get(key, 0), count)
        self.last = self.last or other.last
        before, our_keys = dict(self.drafts), self._stored_keys()
        for key, their_keys in other._stored_keys().items():
            if key in our_keys:
                self._merge(key, our_keys[key], other._versions(key, their_keys))
                continue
            for stored in their_keys:
                for mine_by_key, theirs_by_key in zip(self._work(), other._work(), strict=True):
                    if stored in theirs_by_key:
                        mine_by_key[stored] = theirs_by_key[stored]
        return self.drafts != before

    def add_counts(self, other: Child, less: Child) -> None:
        """Add the slips, successes and beliefs that ``other`` has beyond those of ``less``."""
        for mine, now, before in zip(self._counts(), other._counts(), less._counts(), strict=True):
            for key, count in now.items():
                if (more := count - before.get(key, 0)) > 0:
                    mine[key] = min(mine.get(key, 0) + more, HIGHEST_COUNT)

    def _counts(self) -> tuple[dict[str, int], ...]:
        return self.slips, self.successes, self.beliefs

    def _work(self) -> tuple[dict[str, str], ...]:
        return self.drafts, self.revisions

    def _present_key(self, key: str) -> str:
        return next((stored for stored in present_keys(key) if stored in self.drafts), key)

    def _stored_keys(self) -> dict[str, list[str]]:
        """The keys that hold each draft's versions."""
        keys = defaultdict(list)
        for stored in self.drafts | self.revisions:
            keys[own_key(stored)].append(stored)
        return keys

    def _versions(self, key: str, stored_keys: list[str]) -> list[Version]:
        present = self._present_key(key)
        return [self.version(each)._replace(is_present=each == present) for each in stored_keys]

    def _merge(self, key: str, stored_keys: list[str], theirs: list[Version]) -> None:
        ours = self._versions(key, stored_keys)
        if (both := merged_versions(ours, theirs)) != ours:
            for stored in stored_keys:
                self._take(stored)
            for version in both:
                self._put(key, version)

    def _take(self, stored: str) -> Version:
        version = self.version(stored)
        for table in self._work():
            table.pop(stored, None)
        return version

    def _put(self, key: str, version: Version) -> None:
        stored = key if version.is_present else aside_key(key, version.text or "")
        if version.text is None:
            self.drafts.pop(stored, None)
        else:
            self.drafts[stored] = version.text
        self.revisions[stored] = str(version.lineage)

    def _put_aside(self, key: str, stored: str) -> None:
        self._put(key, self._take(stored)._replace(is_present=False))


@dataclass
class Progress:
    """The progress of every child on a device, by nickname.

    Before anyone gives a nickname, the child is the GUEST.
    """

    children: dict[str, Child] = field(default_factory=dict)
    current: str = GUEST
    # It grows when drafts are changed from outside their lessons, which must then open afresh.
    edition: int = 0
    spare_taken: dict[str, Child] = field(default_factory=dict)  # see ``spare``

    @property
    def playing(self) -> tuple[str, int]:
        """Who is playing, and on which edition. Hosts open their lessons afresh when it changes."""
        return self.current, self.edition

    def switch_to(self, nickname: str) -> None:
        """Make this child, who is added if new, the one who is playing."""
        self.child(nickname)
        self.current = nickname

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
        changes = [
            self.child(self.known_as(nickname)).absorb(child)
            for nickname, child in other.children.items()
        ]
        self.edition += any(changes)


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
