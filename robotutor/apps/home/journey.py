"""How far a child has come through the course, and where to go next. Nothing is locked."""

from __future__ import annotations

from robotutor.apps import catalogue
from robotutor.tutor.progress import Child
from robotutor.tutor.saved_game import is_finished_game

PRACTICE = "practice"


def slug_of(target: str) -> str:
    return target.partition("/")[0]


class Journey:
    """One child's way along the chapters."""

    def __init__(self, child: Child) -> None:
        self._child = child
        self._parts = [slugs for _title, slugs in catalogue.course()]
        self.outlines = {slug: catalogue.outline(slug) for part in self._parts for slug in part}
        self._order = [each for outline in self.outlines.values() for each in outline.lesson_ids]
        self._bonus = {each for outline in self.outlines.values() for each in outline.bonus}

    @property
    def is_new(self) -> bool:
        """Whether the child has yet to begin."""
        return self._child.last not in self._order and not any(map(self.stars, self.outlines))

    def stars(self, slug: str) -> int:
        """The stars won in a chapter, on its side road too."""
        return sum(self._child.stars.get(each, 0) for each in self.outlines[slug].starred)

    def core_stars(self, slug: str) -> list[int]:
        """The stars won in each lesson of a chapter's core that gives any."""
        core = (each for each in self.outlines[slug].starred if each not in self._bonus)
        return [self._child.stars.get(each, 0) for each in core]

    def is_done(self, slug: str) -> bool:
        """Whether a chapter has a core, and the child has finished it."""
        return min(self.core_stars(slug), default=0) > 0

    def has_played_rival(self, slug: str) -> bool:
        """Whether the child has played a chapter's contest or guided game to its end."""
        return any(self._child.stars.get(f"{slug}/{name}") for name in ("contest", "game"))

    def is_side_road(self, target: str) -> bool:
        return target in self._bonus

    def next_target(self) -> str:
        """The lesson or chapter to go to: unfinished work, the core, the bonus, then practice."""
        if self.is_new:
            return self._parts[0][0]
        if self._is_last_unfinished():
            return self._child.last
        here = self._here()
        ahead = self._order[here:] + self._order[:here]
        waiting = sorted(filter(self._is_waiting, ahead), key=self.is_side_road)
        if not waiting:
            return PRACTICE
        # A new chapter is entered at the top, where its toy and its first words are.
        return waiting[0] if self.stars(slug_of(waiting[0])) else slug_of(waiting[0])

    def _is_last_unfinished(self) -> bool:
        last = self._child.last
        if last not in self._order or last in self._child.stars or last in self._bonus:
            return False
        draft = self._child.draft(last)
        return draft is not None and not is_finished_game(draft)

    def _here(self) -> int:
        """The place in the order of lessons from which to look ahead."""
        last = self._child.last
        if last not in self._order:  # such as practice
            last = next(each for each in reversed(self._order) if self._child.stars.get(each))
        if last in self._bonus:  # a side road leads back to its own chapter
            last = self.outlines[slug_of(last)].lesson_ids[0]
        return self._order.index(last)

    def _is_waiting(self, lesson_id: str) -> bool:
        slug = slug_of(lesson_id)
        has_no_star = not self._child.stars.get(lesson_id)
        return has_no_star and lesson_id in self.outlines[slug].starred and not self._outgrew(slug)

    def _outgrew(self, slug: str) -> bool:
        """Whether a chapter is the guided game of a part in which the child has stars already."""
        outline = self.outlines[slug]
        if not outline.rival or len(outline.starred) > 1:
            return False
        return any(part[0] == slug and any(map(self.stars, part)) for part in self._parts)
