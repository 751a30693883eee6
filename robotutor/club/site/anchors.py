"""The anchors of a page's headings.

A heading's own anchor is made of its words, so the language switch needs another: ``part-N``, which
is the same in every language. Sphinx also numbers a Russian heading, as ``idN``. Either would come
to mean another heading when one is added or moved. So for each page where that has happened,
released_anchors.json lists the anchors that its headings had, and they keep them.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from robotutor.club.site.notebook.file import is_teachers_notebook
from robotutor.i18n import language

RELEASED = Path(__file__).with_name("released_anchors.json")


def add_anchors(app: Sphinx, document: nodes.document) -> None:
    """Give each section of a page its numbered anchor, and any that it was released with."""
    page = f"{language()}/{app.env.docname}"
    released = json.loads(RELEASED.read_bytes()).get(page, {})
    sections = list(document.findall(nodes.section))
    # A teacher's heading may be "Step 2", whose own anchor the stage needs.
    keeps_own = not is_teachers_notebook(app.env.docname)
    headings = [(section[0].astext(), section["ids"] * keeps_own) for section in sections]
    for section, anchors in zip(sections, anchors_of(headings, released), strict=True):
        section["ids"] = anchors
    for lost in released.keys() - {heading for heading, _own in headings}:
        logging.getLogger(__name__).warning("%s has no “%s”: see %s", page, lost, RELEASED.name)


def anchors_of(
    headings: Sequence[tuple[str, Sequence[str]]], released: Mapping[str, Sequence[str]]
) -> list[list[str]]:
    """The anchors for each heading, given its text and Sphinx's own anchors for it."""
    taken = {anchor for anchors in released.values() for anchor in anchors}
    numbered = (anchor for number in count() if (anchor := f"part-{number}") not in taken)
    return [
        [
            *(anchor for anchor in own if anchor not in taken),
            *(released.get(text) or [next(numbered)]),
        ]
        for text, own in headings
    ]
