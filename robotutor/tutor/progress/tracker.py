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
from robotutor.tutor.progress.format import MOST_BYTES, NewerProgress, read_progress, written
from robotutor.tutor.progress.model import Child, Progress
from robotutor.tutor.store import Store

KEY = "progress"
SPARE_KEY = "progress-spare"  # used while KEY holds a newer version, which must not be touched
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

    def refresh(self, store: Store) -> Progress:
        texts = store.read(KEY), store.read(SPARE_KEY) if self.key == SPARE_KEY else None
        if texts != self.texts:
            self.key, self.damaged, self.problem = KEY, None, ""
            try:
                self.progress = self._loaded(texts[0])
            except NewerProgress as newer:
                self.key, self.problem = SPARE_KEY, newer.message
                texts = texts[0], store.read(SPARE_KEY)
                self.progress = _readable(texts[1]) or Progress()
            self.texts = texts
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
        text = written(self.progress)
        self.is_full = len(text) > MOST_BYTES // 2  # a Cyrillic letter takes two bytes
        if self.is_full:
            return
        if self.damaged:
            store.write(DAMAGED_KEY, self.damaged)
            self.damaged = None
        store.write(self.key, text)
        self.texts = (text, None) if self.key == KEY else (self.texts[0], text)


_caches: WeakKeyDictionary[Store, _CachedProgress] = WeakKeyDictionary()


class Tracker:
    """Reads and saves one child's stars, slips and drafts.

    It stays with the child who was current when it was made, even if another tab switches.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._cache = _caches.setdefault(store, _CachedProgress())
        self._nickname = self.progress.current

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
    def warning(self) -> Words:
        """What is wrong with saving or with the saved progress, or "". For ``Frame.warning``."""
        if not self._store.can_save:
            return CANNOT_SAVE
        return _NO_ROOM if self._cache.is_full else self._cache.problem

    @contextmanager
    def editing(self) -> Iterator[Progress]:
        """Give everyone's progress to a ``with`` block to change, and then save it."""
        yield self.progress
        self._cache.save(self._store)

    @contextmanager
    def _working_on(self, lesson_id: str) -> Iterator[Child]:
        nickname = self.nickname
        with self.editing() as progress:
            progress.child(nickname).last = lesson_id
            yield progress.child(nickname)

    def stars(self, lesson_id: str) -> int:
        return self.child.stars.get(lesson_id, 0)

    def award(self, lesson_id: str, stars: int) -> None:
        """Save a lesson's stars, if they are more than the child has for it."""
        if stars > self.stars(lesson_id):
            with self._working_on(lesson_id) as child:
                child.stars[lesson_id] = stars

    def finish(self, lesson_id: str, stars: int, rules: Iterable[RuleId]) -> None:
        """Save a solved challenge: award its stars, credit its rules and drop its draft."""
        with self._working_on(lesson_id) as child:
            if stars > child.stars.get(lesson_id, 0):
                child.stars[lesson_id] = stars
            child.drafts.pop(lesson_id, None)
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
        return self.child.drafts.get(lesson_id)

    def keep_draft(self, lesson_id: str, text: str | None) -> None:
        """Save a lesson's unfinished work, or with None drop it."""
        if text != self.child.drafts.get(lesson_id):
            with self._working_on(lesson_id) as child:
                if text is None:
                    child.drafts.pop(lesson_id, None)
                else:
                    child.drafts[lesson_id] = text


def _readable(text: str | None) -> Progress | None:
    try:
        return read_progress(text or "")
    except InputError:
        return None


def merged(ours: str, theirs: str) -> str:
    """Two progress texts merged into one.

    A host stores this when another tab wrote between our reading and our writing.
    """
    mine, other = _readable(ours), _readable(theirs)
    if mine is None or other is None:
        return ours if mine is None else theirs
    mine.absorb(other)
    return written(mine)
