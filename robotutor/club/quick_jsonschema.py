"""A quicker start for Jupyter's programs, all of which import jsonschema."""

from __future__ import annotations

import sys


def skip_iri_grammar() -> None:
    """Stop jsonschema from spending seconds, as it is imported, on a grammar that we never use."""
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
