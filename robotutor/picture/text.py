"""The plain text that stands in for a scene's picture."""

from __future__ import annotations

from robotutor.i18n import Message


def printed(thing: object) -> Message:
    """What ``print(thing)`` shows, worked out only if somebody reads it, as few frames' text is."""
    return Message("{thing}", (("thing", thing),))
