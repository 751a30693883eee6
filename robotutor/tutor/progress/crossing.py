"""Merging two writes of progress that crossed: both tabs read the same text, and both wrote."""

from __future__ import annotations

from robotutor.tutor.progress.format import readable_progress, written
from robotutor.tutor.progress.model import Child, Progress


def merged(ours: str, theirs: str, before: str | None = None, for_spare: bool = False) -> str:
    """The text that holds the changes of both tabs. ``before`` is the one that we had read."""
    mine, other = readable_progress(ours), readable_progress(theirs)
    if mine is None or other is None:
        return ours if mine is None else theirs
    base = readable_progress(before) or Progress()
    if mine.current == base.current:
        mine.current = other.current
    if mine.spare_taken == base.spare_taken:
        mine.spare_taken = other.spare_taken
    if mine.edition == other.edition:  # else one tab has brought in work from elsewhere
        for nickname in mine.children.keys() & other.children.keys():
            first = base.children.get(nickname, Child())
            _save_over(mine.children[nickname], other.children[nickname], first)
    for nickname, child in other.children.items():
        mine.child(mine.known_as(nickname)).absorb(child)
    mine.edition = max(mine.edition, other.edition)
    return written(mine, for_spare=for_spare)


def _save_over(ours: Child, theirs: Child, before: Child) -> None:
    """Where both tabs saved one draft, let ours follow theirs, as it would a moment later."""
    for key in ours.drafts.keys() & theirs.drafts.keys():
        if before.drafts.get(key) not in (ours.drafts[key], theirs.drafts[key]):
            mine, other = ours.version(key).lineage, theirs.version(key).lineage
            ours.revisions[key] = str(mine.including(other))
