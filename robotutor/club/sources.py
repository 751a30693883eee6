"""Where the book's sources lie: inside an installed package, or at the top of a checkout."""

from __future__ import annotations

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
IN_CHECKOUT = not (PACKAGE / "content").is_dir()
_CONTENT = PACKAGE.parent if IN_CHECKOUT else PACKAGE / "content"

NOTEBOOKS = _CONTENT / "notebooks"
BOOK = _CONTENT / "book"
CONFIG = _CONTENT / "_config.yml"
