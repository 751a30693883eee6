"""Pieces of Markdown for the pages that Python writes."""

from __future__ import annotations

import re

from robotutor.club.site.openings import opening_html
from robotutor.club.site.theme_words import WORDS
from robotutor.hosts.html.code_cells import exercise_editor_html
from robotutor.hosts.html.first_frame import first_frame_html
from robotutor.hosts.html.tags import tag, text


def html_block(html: str) -> str:
    """Markdown that puts this HTML on the page as it is."""
    if not html:
        return ""
    fence = "`" * (max(map(len, re.findall("`+", html)), default=0) + 3)
    return f"\n{fence}{{raw}} html\n{html}\n{fence}\n"


def lesson_block(lesson_id: str, *, with_tools: bool = True) -> str:
    """Markdown for a live lesson. ``with_tools`` adds a teacher's links to share and project it."""
    share = tag("a", text(WORDS["share_address"]), href=f"#{lesson_id}", data_share=True)
    project = tag(
        "a", text(WORDS["projector"]), href=f"?projector=1#{lesson_id}", data_project=True
    )
    tools = tag("p", f"{share} {project}", class_="lesson-tools") if with_tools else ""
    lesson = first_frame_html(lesson_id, exercise_editor_html(lesson_id))
    lesson += opening_html(lesson_id)
    return html_block(tag("div", lesson + tools, class_="spread"))
