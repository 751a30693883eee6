"""The versions of one draft: the keys that they are kept under, and how two sets are merged."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from robotutor.files.former_keys import FORMER_KEYS
from robotutor.tutor.progress.lineage import Lineage, checksum

ASIDE = "aside:"
CODE = "code:"  # before the key of an editable cell, or the id of an exercise
LOBBY = "lobby:"  # before the id of a game's lesson

_FORMER = {CODE + key: CODE + former for key, former in FORMER_KEYS.items()}
_RENAMED = {former: key for key, former in _FORMER.items()}

# Far more than a child makes. It keeps the merging of a spoilt file quick, and drops nothing.
_MOST_COMPARED = 100


class Version(NamedTuple):
    """One version of a draft.

    A draft that was dropped has no text, but keeps its lineage, so an old file cannot revive it.
    """

    text: str | None
    lineage: Lineage
    is_present: bool  # False if it is put aside

    def including(self, other: Version) -> Version:
        """This version in the place of both."""
        is_present = self.is_present or other.is_present
        return Version(self.text, self.lineage.including(other.lineage), is_present)


def aside_key(key: str, text: str) -> str:
    """The key of a version that is put aside. It comes from the text, so all devices agree."""
    return f"{ASIDE}{key}:{checksum(text)}"


def own_key(stored: str) -> str:
    """The key of the draft whose version is stored under this key."""
    key = stored[len(ASIDE) :].rpartition(":")[0] if stored.startswith(ASIDE) else stored
    return _RENAMED.get(key, key)


def present_keys(key: str) -> tuple[str, ...]:
    """The keys under which a draft's present version may be. It is saved under the first."""
    return (key, _FORMER[key]) if key in _FORMER else (key,)


def merged_versions(ours: Sequence[Version], theirs: Sequence[Version]) -> list[Version]:
    """The versions of both sides, less each that another follows from.

    Our present version stays present, or gives way to one that follows from it.
    """
    kept = list(ours)
    has_work = any(version.is_present and version.text is not None for version in ours)
    for version in theirs:
        _add(kept, version._replace(is_present=version.is_present and not has_work))
    # Work on one side outweighs its dropping on the other, unless the dropping came after it.
    dropped = [version for version in kept if version.text is None]
    work = [version for version in kept if version.text is not None]
    for place, version in enumerate(work):
        if version.is_present and dropped:
            work[place] = version.including(dropped.pop())
    return [*work, *(version._replace(is_present=True) for version in dropped)]


def _add(kept: list[Version], new: Version) -> None:
    """Put a version in the place of those that it repeats or follows from, or else at the end."""
    compared = kept[:_MOST_COMPARED]
    for place, old in enumerate(compared):
        if old.lineage.follows(new.lineage):
            kept[place] = old.including(new._replace(is_present=False))
            return
    outdated = [old for old in compared if old.text == new.text or new.lineage.follows(old.lineage)]
    place = kept.index(outdated[0]) if outdated else len(kept)
    for old in outdated:
        is_repeat = not new.lineage.follows(old.lineage)
        new = old.including(new) if is_repeat else new.including(old)
        kept.remove(old)
    kept.insert(place, new)
