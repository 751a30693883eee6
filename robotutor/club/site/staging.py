"""Lay out the current language's pages in a folder, the way that Jupyter Book wants them."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from robotutor.club.site.cells import LESSON_IMPORT, lesson_called_by
from robotutor.club.site.contents import FRONT_PAGE, Page, Section
from robotutor.club.site.markdown import html_block, lesson_block
from robotutor.hosts.html.code_cells import cell_html
from robotutor.hosts.page.drafts import cell_key
from robotutor.tutor.exercises.exercise import MAGIC


def stage(pages: list[Page], sections: tuple[Section, ...], folder: Path) -> None:
    """Write the pages' sources and their table of contents into a new folder.

    ``pages`` are those to build, front page first; ``sections`` say where each belongs.
    """
    folder.mkdir()
    for page in pages:
        _stage_page(page, folder)
    contents = json.dumps(_contents(pages, sections), ensure_ascii=False)  # JSON is YAML too
    (folder / "_toc.yml").write_text(contents, encoding="utf-8")


def _stage_page(page: Page, folder: Path) -> None:
    if page.markdown:
        (folder / f"{page.slug}.md").write_text(page.markdown(), encoding="utf-8")
    elif source := page.source:
        text = source.read_text(encoding="utf-8")
        if source.suffix == ".ipynb":
            text = json.dumps(_for_the_book(json.loads(text), page))
        (folder / source.name).write_text(text, encoding="utf-8")


def _for_the_book(notebook: dict[str, Any], page: Page) -> dict[str, Any]:
    """The notebook with a first frame for each lesson cell, and an editor for each editable one."""
    cells: list[dict[str, Any]] = []
    earlier_code: list[str] = []
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] != "code":
            cells.append(cell)
        elif lesson_id := lesson_called_by(source):
            cells.append(_as_prose(cell, lesson_block(lesson_id, with_tools=page != FRONT_PAGE)))
        elif source.strip() != LESSON_IMPORT:
            if source.startswith(f"%%{MAGIC}"):
                cells.append(_as_prose(cell, ""))  # its editor is in the exercise's card
            elif "editable" in cell["metadata"].get("tags", ()):
                key = cell_key(page.slug, cell["metadata"]["name"])
                editor = cell_html(source, cell["outputs"], key, earlier=earlier_code)
                cells.append(_as_prose(cell, html_block(editor)))
            else:
                cells.append(cell)
            earlier_code.append(source)
    return notebook | {"cells": cells}


def _as_prose(cell: dict[str, Any], markdown: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "id": cell["id"], "metadata": {}, "source": markdown}


def _contents(pages: list[Page], sections: tuple[Section, ...]) -> dict[str, object]:
    front, *rest = pages
    parts = [
        {"caption": str(section.title), "chapters": chapters}
        for section in sections
        if (chapters := [{"file": page.slug} for page in section.pages if page in rest])
    ]
    return {"format": "jb-book", "root": front.slug} | ({"parts": parts} if parts else {})
