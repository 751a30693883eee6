"""Reading and saving one child's progress in a host's store.

Every change reads the store afresh first, to keep what another tab or kernel has won meanwhile.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from robotutor.errors import InputError
from robotutor.i18n import Words, _, joined
from robotutor.rule import RuleId
from robotutor.tutor.progress.format import (
    MOST_BYTES,
    NewerProgress,
    read_progress,
    readable_progress,
    written,
)
from robotutor.tutor.progress.lineage import Reviser
from robotutor.tutor.progress.model import Child, Progress
from robotutor.tutor.progress.spare import take_in
from robotutor.tutor.store import Store

KEY = "progress"
SPARE_KEY = "progress-spare"  # where a book writes while KEY holds a version too new for it
DAMAGED_KEY = "progress-damaged"  # unreadable text is put aside here, never thrown away

CANNOT_SAVE = _("This device cannot save your progress. It lasts until you leave the page.")
_NO_ROOM = _("There is no room to save more. Remove a nickname that nobody uses.")


class _CachedProgress:
    """A store's progress, parsed again only when its text has changed."""

    def __init__(self) -> None:
        self.progress = Progress()
        self.texts: tuple[str | None, str | None] = (None, None)
        self.key = KEY
        self.damaged: str | None = None
        self.problem: Words = ""
        self.is_full = False
        self.reviser = Reviser()

    def refresh(self, store: Store) -> Progress:
        texts = store.read(KEY), store.read(SPARE_KEY)
        if texts != self.texts:
            self.texts, self.key, self.damaged, self.problem = texts, KEY, None, ""
            spare = readable_progress(texts[1])
            try:
                self.progress = self._loaded(texts[0])
            except NewerProgress as newer:
                self.key, self.problem = SPARE_KEY, newer.message
                self.progress = spare or Progress()
            else:
                if spare and take_in(self.progress, spare):
                    with store.locked():
                        if texts != (store.read(KEY), store.read(SPARE_KEY)):
                            return self.refresh(store)
                        self.save(store)
        return self.progress

    def _loaded(self, text: str | None) -> Progress:
        try:
            return read_progress(text) if text else Progress()
        except NewerProgress:
            raise
        except InputError as error:
            self.damaged = text
            self.problem = joined([error.message, _("A copy of it is kept.")])
            return self.progress

    def save(self, store: Store) -> None:
        self._erase_from_spare(store)
        text = written(self.progress, for_spare=self.key == SPARE_KEY)
        self.is_full = len(text) > MOST_BYTES // 2  # a Cyrillic letter takes two bytes
        if self.is_full:
            return
        if self.damaged:
            store.write(DAMAGED_KEY, self.damaged)
            self.damaged = None
        store.write(self.key, text)
        self.texts = (text, self.texts[1]) if self.key == KEY else (self.texts[0], text)

    def _erase_from_spare(self, store: Store) -> None:
        """Take out of the spare each child who has been erased or renamed since it was taken in."""
        progress = self.progress
        gone = [
            name
            for name in progress.spare_taken
            if progress.known_as(name) not in progress.children
        ]
        if gone and (spare := readable_progress(self.texts[1])):
            for nickname in gone:
                spare.children.pop(nickname, None)
            text = written(spare, for_spare=True)
            store.write(SPARE_KEY, text)
            self.texts = self.texts[0], text
        for nickname in gone:
            del progress.spare_taken[nickname]


_caches: WeakKeyDictionary[Store, _CachedProgress] = WeakKeyDictionary()


class Tracker:
    """Reads and saves one child's stars, slips and drafts.

    It stays with one child, even if another tab switches: by default, whoever is playing now.
    """

    def __init__(self, store: Store, nickname: str | None = None) -> None:
        self._store = store
        self._cache = _caches.setdefault(store, _CachedProgress())
        self._nickname = self.progress.current if nickname is None else nickname

    @property
    def progress(self) -> Progress:
        """Everyone's progress, to be read. Change it only inside ``editing``."""
        return self._cache.refresh(self._store)

    @property
    def nickname(self) -> str:
        progress = self.progress
        if self._nickname not in progress.children:  # renamed or removed since
            self._nickname = progress.current
        return self._nickname

    @property
    def child(self) -> Child:
        return self.progress.children.get(self.nickname) or Child()

    @property
    def is_saving(self) -> bool:
        """Whether changes outlast this visit."""
        return self._store.can_save and not self._cache.is_full

    @property
    def warning(self) -> Words:
        """What is wrong with saving or with the saved progress, or "". For ``Frame.warning``."""
        if not self._store.can_save:
            return CANNOT_SAVE
        return _NO_ROOM if self._cache.is_full else self._cache.problem

    @contextmanager
    def editing(self) -> Iterator[Progress]:
        """Give everyone's progress to a ``with`` block to change, and then save it."""
        with self._store.locked():
            yield self.progress
            self._cache.save(self._store)

    @contextmanager
    def editing_child(self) -> Iterator[Child]:
        """Give this child's progress to a ``with`` block to change, and then save it."""
        with self._store.locked():
            nickname = self.nickname
            with self.editing() as progress:
                yield progress.child(nickname)

    @contextmanager
    def _working_on(self, lesson_id: str) -> Iterator[Child]:
        with self.editing_child() as child:
            child.last = lesson_id
            yield child

    def stars(self, lesson_id: str) -> int:
        return self.child.stars.get(lesson_id, 0)

    def award(self, lesson_id: str, stars: int) -> None:
        """Save a lesson's stars, if they are more than the child has for it."""
        if stars > self.stars(lesson_id):
            with self._working_on(lesson_id) as child:
                child.stars[lesson_id] = max(stars, child.stars.get(lesson_id, 0))

    def finish(self, lesson_id: str, stars: int, rules: Iterable[RuleId]) -> None:
        """Save a solved challenge: award its stars, credit its rules and drop its draft."""
        with self._working_on(lesson_id) as child:
            if stars > child.stars.get(lesson_id, 0):
                child.stars[lesson_id] = stars
            child.revise(lesson_id, None, self._cache.reviser)
            for rule in rules:
                child.successes[rule.value] = child.successes.get(rule, 0) + 1

    def slip(self, lesson_id: str, rule: RuleId, misreading: str | None = None) -> None:
        """Count a mistake against a rule, and against the misreading behind it, if any."""
        with self._working_on(lesson_id) as child:
            child.slips[rule.value] = child.slips.get(rule, 0) + 1
            if misreading:
                child.beliefs[misreading] = child.beliefs.get(misreading, 0) + 1

    def draft(self, lesson_id: str) -> str | None:
        """A lesson's unfinished work. It may come from an imported file, so check it."""
        return self.child.draft(lesson_id)

    def keep_draft(self, lesson_id: str, text: str | None) -> None:
        """Save a lesson's unfinished work, or with None drop it."""
        if text != self.child.draft(lesson_id):
            with self._working_on(lesson_id) as child:
                child.revise(lesson_id, text, self._cache.reviser)

    def revise(self, key: str, text: str | None) -> None:
        """Save or drop a draft that is no place to carry on from, such as a cell's code."""
        with self.editing_child() as child:
            child.revise(key, text, self._cache.reviser)
