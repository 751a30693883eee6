"""Where a host keeps text between visits."""

from __future__ import annotations

from typing import Protocol


class Store(Protocol):
    """Keys are short and made of a-z, 0-9 and "-". Another tab or kernel may write at any time."""

    @property
    def can_save(self) -> bool:
        """False while storage is blocked or full. What is written then lasts for this visit."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None: ...


class MemoryStore:
    """Keeps everything for as long as it lives: for first frames, answer keys and tests."""

    def __init__(self) -> None:
        self.can_save = True
        self.texts: dict[str, str] = {}

    def read(self, key: str) -> str | None:
        return self.texts.get(key)

    def write(self, key: str, text: str) -> None:
        self.texts[key] = text
