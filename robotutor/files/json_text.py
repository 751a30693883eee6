"""Reading JSON that may be damaged, such as a draft from an imported file."""

from __future__ import annotations

import json


def json_or_none(text: str | bytes | None) -> object:
    """The value of a JSON text, or None if there is no text or it cannot be read."""
    try:
        return json.loads(text or "null")
    except (ValueError, RecursionError):
        return None
