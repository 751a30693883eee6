"""What the extension of ``robotutor lab`` calls in each notebook's kernel."""

from __future__ import annotations

from functools import cache

from robotutor.club.sources import NOTEBOOKS
from robotutor.hosts.lab.notebook_link import NotebookLink


@cache
def link() -> NotebookLink:
    """Start answering the extension, once for each kernel."""
    return NotebookLink(NOTEBOOKS)
