"""What the book adds to Sphinx: links that suit JupyterLab too, anchors, steps, smaller pages."""

from __future__ import annotations

import re
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from robotutor.club.site.anchors import add_anchors
from robotutor.club.site.steps import add_stage, cut_into_steps
from robotutor.hosts.html.compact import compacted

_PAGE_LINK = re.compile(r"(?P<slug>[\w-]+)\.(?:ipynb|md|html)(?P<rest>[?#].*)?")


def setup(app: Sphinx) -> dict[str, bool]:
    """Register the extension. Sphinx calls this, as _config.yml names the module."""
    app.add_config_value("book_pages", [], "env")
    app.connect("doctree-read", _point_links_at_pages)
    app.connect("doctree-read", add_anchors)
    app.connect("doctree-resolved", cut_into_steps)
    app.connect("html-page-context", add_stage)
    app.connect("html-page-context", _compact_pictures)
    return {"parallel_read_safe": True}


def _point_links_at_pages(app: Sphinx, document: nodes.document) -> None:
    for reference in document.findall(nodes.reference):
        if link := _PAGE_LINK.fullmatch(reference.get("refuri", "")):
            if link["slug"] not in app.config.book_pages:
                logger = logging.getLogger(__name__)
                logger.warning("the book has no page %s", link["slug"], location=reference)
            reference["refuri"] = f"{link['slug']}.html{link['rest'] or ''}"


def _compact_pictures(
    _app: Sphinx, _page: str, _template: str, context: dict[str, Any], _document: object
) -> None:
    if "body" in context:
        context["body"] = compacted(context["body"])
