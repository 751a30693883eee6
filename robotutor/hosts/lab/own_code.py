"""Keeping the code in a chapter's cells with each child's progress, under the book's keys.

A cell only shows the code of whoever is playing. Its ``Mark`` tells such a copy, which may be
replaced, from typing that is saved nowhere else.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from typing import Any

from robotutor.hosts.page.drafts import cell_key, save_typing
from robotutor.tutor.exercises.exercise import MAGIC
from robotutor.tutor.progress import Tracker
from robotutor.tutor.progress.lineage import checksum
from robotutor.tutor.progress.versions import CODE
from robotutor.tutor.store import Store

Json = Mapping[str, Any]
MARK = "robotutor"  # its name in a cell's metadata
_MAGIC_LINE = re.compile(rf"\s*%%{MAGIC} +(\S+)")


def is_exercise(key: str) -> bool:
    """Whether this is an exercise's key, which is its lesson id, and not a plain cell's."""
    return key.count("/") == 1


def source_of(key: str, code: str) -> str:
    """A cell's whole text. An exercise's begins with the line that has it checked."""
    return f"%%{MAGIC} {key}\n{code}" if is_exercise(key) else code


def code_in(key: str, source: str) -> str:
    """A cell's text less an exercise's first line, which may be moved, damaged or gone."""
    if not is_exercise(key):
        return source
    whole = rf"%%{MAGIC} +{re.escape(key)} *\n?"
    damaged = rf"\A\s*(%+\w* *[\w/-]*|\w* *{re.escape(key)}) *\n?"
    return re.sub(whole if re.search(whole, source) else damaged, "", source, count=1)


@dataclass(frozen=True)
class Mark:
    """What a cell's metadata says of its code. ``kept`` is the checksum of what ``child`` has."""

    cell: str  # the cell's id, so that a pasted copy is not taken for it
    key: str
    starter: str
    child: str | None = None  # None until the cell has first been seen
    kept: int = 0

    @classmethod
    def of(cls, cell: Json) -> Mark | None:
        """A notebook cell's own mark, if it has a sound one."""
        match cell.get("metadata", {}).get(MARK):
            case {
                "cell": str(own),
                "key": str(key),
                "starter": str(starter),
                "child": str(child),
                "kept": int(kept),
            } if own == cell.get("id"):
                return cls(own, key, starter, child, kept)
        return None


def source_as_copied(cell: Json) -> str:
    """A cell's text, with the starting code in place of any that is safe in a child's progress."""
    source, mark = "".join(cell["source"]), Mark.of(cell)
    if mark and checksum(code_in(mark.key, source)) == mark.kept:
        return source_of(mark.key, mark.starter)
    return source


class OwnCode:
    """The cells of one chapter that a child can edit. ``original`` is the book's own notebook."""

    def __init__(self, slug: str, original: Sequence[Json], store: Store) -> None:
        self._slug, self._store = slug, store
        self._starters: dict[str, str] = {}
        self._keys: dict[str, str] = {}  # by the original cell's id
        self.exercises: dict[str, str] = {}  # each exercise's id, by the id of its open cell
        for cell in original:
            if "editable" in cell["metadata"].get("tags", ()):
                key = self._keys[cell["id"]] = self._named_key(cell)
                self._starters[key] = code_in(key, "".join(cell["source"]))

    def bring_in_step(self, cells: Sequence[Json], typing_in: str | None = None) -> list[Json]:
        """Save what has been typed in these code cells, and say what each should now hold.

        An answer has the ``mark`` for the cell as it came, and the ``next`` source and mark.
        """
        marks = self._marks(cells)
        self.exercises = {mark.cell: mark.key for mark in marks if is_exercise(mark.key)}
        is_new = all(mark.child is None for mark in marks)
        sources = {cell["id"]: "".join(cell["source"]) for cell in cells}
        tracker, answers = Tracker(self._store), list[Json]()
        for mark in marks:
            source = sources[mark.cell]
            code = code_in(mark.key, source)
            if tracker.is_saving and checksum(code) != mark.kept:
                self._save(mark, code, for_everyone=is_new)
            draft = tracker.draft(CODE + mark.key)
            if not tracker.is_saving:  # so the notebook may have the only copy
                break
            wanted = mark.starter if draft is None else draft
            if wanted != code or mark.cell != typing_in:
                source = source_of(mark.key, wanted)
            author = tracker.nickname if mark.child is None else mark.child
            shown = replace(mark, child=tracker.nickname, kept=checksum(wanted))
            answers.append(
                {
                    "mark": asdict(replace(mark, child=author, kept=checksum(code))),
                    "next": {"source": source, "mark": asdict(shown), "isOther": wanted != code},
                }
            )
        return answers

    def _save(self, mark: Mark, code: str, for_everyone: bool) -> None:
        """Save typed code. If the child has gone on elsewhere too, both versions are kept."""
        key, author = CODE + mark.key, Tracker(self._store, mark.child)
        with self._store.locked():
            rival = save_typing(author, mark.key, None if code == mark.starter else code, mark.kept)
            if rival and mark.child is not None:  # a notebook's file lags behind progress
                with author.editing_child() as child:
                    child.bring_back(rival)
            if for_everyone:  # nothing tells whose it is, and all of them have had it till now
                for nickname in list(author.progress.children):
                    if (other := Tracker(self._store, nickname)).draft(key) is None:
                        other.revise(key, code)

    def _marks(self, cells: Sequence[Json]) -> list[Mark]:
        """One mark for each key: that of the cell which has it already, or else a new one."""
        marks: dict[str, Mark] = {}
        for find in (Mark.of, self._mark_by_id, self._mark_by_name):
            for cell in cells:
                mark = find(cell)
                is_free = all(known.cell != cell["id"] for known in marks.values())
                if mark and is_free and mark.key in self._starters:
                    marks.setdefault(mark.key, mark)
        return list(marks.values())

    def _mark_by_id(self, cell: Json) -> Mark | None:
        return self._new_mark(cell, self._keys.get(cell["id"], ""))

    def _mark_by_name(self, cell: Json) -> Mark | None:
        return self._new_mark(cell, self._named_key(cell))

    def _new_mark(self, cell: Json, key: str) -> Mark | None:
        if key not in self._starters:
            return None
        # An older copy may start from other code. A cell's id is a digest of that.
        source = "".join(cell["source"])
        is_unedited = sha256(f"1 {source}".encode(errors="replace")).hexdigest()[:8] == cell["id"]
        starter = code_in(key, source) if is_unedited else self._starters[key]
        return Mark(cell["id"], key, starter, kept=checksum(starter))

    def _named_key(self, cell: Json) -> str:
        magic = _MAGIC_LINE.match("".join(cell["source"]))
        return magic[1] if magic else cell_key(self._slug, cell["metadata"].get("name", ""))
