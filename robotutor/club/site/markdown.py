"""Pieces of Markdown for the pages that Python writes."""

from __future__ import annotations

import re
from html import escape

from robotutor.club.site.theme_words import WORDS
from robotutor.hosts.html.code_cells import with_editor
from robotutor.hosts.html.first_frame import first_frame_html


def html_block(html: str) -> str:
    """Markdown that puts this HTML on the page as it is."""
    if not html:
        return ""
    fence = "`" * (max(map(len, re.findall("`+", html)), default=0) + 3)
    return f"\n{fence}{{raw}} html\n{html}\n{fence}\n"


def lesson_block(lesson_id: str, *, with_tools: bool = True) -> str:
    """A live lesson, and under it the links with which a teacher steers the room."""
    anchor = escape(lesson_id)
    share, project = WORDS["share_address"], WORDS["projector"]
    tools = (
        f'<p class="lesson-tools"><a href="#{anchor}" data-share>{share}</a> '
        f'<a href="?projector=1#{anchor}" data-project>{project}</a></p>'
    )
    lesson = with_editor(lesson_id, first_frame_html(lesson_id))
    return html_block(f'<div class="spread">{lesson}{tools if with_tools else ""}</div>')
