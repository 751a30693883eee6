"""A whole game as a draft, which tells whether the game is over without being played through."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache

from robotutor.errors import InputError
from robotutor.records import Record, is_record

# These are comments to the reader of records, so every release opens a draft that ends in one.
_OVER, _GOES_ON = "# game over\n", "# game goes on\n"


def draft_of(record: Record) -> str:
    """The text to save for a game."""
    return f"{record}{_OVER if record.state.decider is None else _GOES_ON}"


def is_finished_game(draft: str) -> bool:
    """Whether a draft, of any lesson, is a game that has ended."""
    return draft.endswith(_OVER) or (not draft.endswith(_GOES_ON) and _replays_to_an_end(draft))


@lru_cache(maxsize=1)
def _replays_to_an_end(draft: str) -> bool:
    """The slow way, for a game that an older release saved."""
    with suppress(InputError):  # the lesson itself will say what is wrong with it
        return is_record(draft) and Record.parse(draft).state.decider is None
    return False
