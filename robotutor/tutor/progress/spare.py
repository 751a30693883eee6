"""Taking in the spare progress, which an older copy of the book writes beside ours.

That copy starts from nothing and never sees our work, and it may write again at any time. So
``Progress.spare_taken`` remembers the spare as it last was, and only what is new is taken.
"""

from __future__ import annotations

from dataclasses import replace

from robotutor.tutor.progress.lineage import Lineage
from robotutor.tutor.progress.model import Child, Progress


def take_in(progress: Progress, spare: Progress) -> bool:
    """Add to the progress what is new in the spare, and say whether there was anything."""
    taken = {nickname: _summary(child) for nickname, child in spare.children.items()}
    if taken == progress.spare_taken:
        return False
    news = Progress()
    for nickname, child in spare.children.items():
        before = progress.spare_taken.get(nickname)
        if taken[nickname] != before:
            before = before or Child()
            ours = progress.child(progress.known_as(nickname))
            ours.add_counts(child, less=before)
            ours.last = child.last if child.last != before.last else ours.last
            news.children[nickname] = _new_work(child, before.drafts, taken[nickname].drafts)
    progress.absorb(news)
    progress.spare_taken = taken
    return True


def _summary(child: Child) -> Child:
    """A child of the spare, with each draft cut down to its lineage."""
    drafts = {key: str(Lineage.of_text(text)) for key, text in child.drafts.items()}
    return replace(child, drafts=drafts, revisions={})


def _new_work(child: Child, before: dict[str, str], now: dict[str, str]) -> Child:
    """A child's stars, and the drafts that have changed. Each follows from the one last taken."""
    work, still_kept = Child(stars=child.stars), set(now.values())
    for key, text in child.drafts.items():
        if now[key] != before.get(key):
            work.drafts[key] = text
            if key in before and before[key] not in still_kept:
                work.revisions[key] = f"{before[key]} {now[key]}"
    for key in (before.keys() - now.keys()) & child.stars.keys():  # solved, so its try is dropped
        work.revisions[key] = f"{before[key]} {Lineage.of_text(before[key])}"
    return work
