"""``Store``: the storage in which a host keeps text between visits."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

# What is written under such a key is only for coming Back to the same page, and goes with its tab.
VISIT = "visit-"


class Store(Protocol):
    """Texts by key, kept between visits.

    Keys are short and made of a-z, 0-9 and "-". Another tab or kernel may write at any time.
    """

    @property
    def can_save(self) -> bool:
        """False while storage is blocked or full. What is written then lasts for this visit."""

    def read(self, key: str) -> str | None:
        """The text under this key, or None if there is none."""

    def write(self, key: str, text: str) -> None:
        """Put this text under this key, in place of any other."""

    def locked(self) -> AbstractContextManager[None]:
        """Keep other writers out for a ``with`` block that reads and then writes. It may nest."""


class MemoryStore:
    """A store that keeps its texts in memory only: for first frames, answer keys and tests."""

    def __init__(self) -> None:
        self.can_save = True
        self.texts: dict[str, str] = {}

    def read(self, key: str) -> str | None:
        return self.texts.get(key)

    def write(self, key: str, text: str) -> None:
        self.texts[key] = text

    def locked(self) -> AbstractContextManager[None]:
        return nullcontext()
