"""What nbval cannot see in the notebooks."""

import json
import re

import pytest

from robotutor import lesson
from robotutor.apps import catalogue
from robotutor.club.site.cells import lesson_called_by
from robotutor.club.site.contents import SECTIONS, pages_of
from robotutor.club.sources import NOTEBOOKS
from robotutor.i18n import LANGUAGES

MOST_BYTES = 400_000
SLUGS = sorted({path.stem for path in NOTEBOOKS.glob("*/*.ipynb")})
each_notebook = pytest.mark.parametrize("slug", SLUGS)


def text_of(slug, language):
    return (NOTEBOOKS / language / f"{slug}.ipynb").read_text(encoding="utf-8")


def cells(slug, language, kind):
    found = json.loads(text_of(slug, language))["cells"]
    return [
        cell | {"source": "".join(cell["source"])} for cell in found if cell["cell_type"] == kind
    ]


def test_every_page_in_the_contents_is_written(language):
    assert [page.slug for page in pages_of(SECTIONS) if not page.is_written] == []


def test_every_notebook_is_in_the_contents(language):
    assert sorted(page.slug for page in pages_of(SECTIONS) if page.notebook) == SLUGS


@each_notebook
def test_cells_were_run_in_order(slug, language):
    """nbval passes any cell that has no count."""
    counts = [cell["execution_count"] for cell in cells(slug, language, "code")]
    assert counts == list(range(1, len(counts) + 1))


@each_notebook
def test_no_cell_is_excused_from_nbval(slug, language):
    assert not re.search(r"nbval|raises-exception", text_of(slug, language), re.IGNORECASE)


@each_notebook
def test_no_widget_state_is_saved(slug, language):
    """It would make the page load scripts from other sites."""
    assert "application/vnd.jupyter.widget" not in text_of(slug, language)


@each_notebook
def test_all_languages_have_the_same_code(slug):
    first, *others = (
        [(cell["source"], cell["metadata"]) for cell in cells(slug, code, "code")]
        for code in LANGUAGES
    )
    assert all(other == first for other in others)


@each_notebook
def test_every_lesson_of_the_chapter_is_shown_in_order(slug):
    shown = [lesson_called_by(cell["source"]) for cell in cells(slug, "en", "code")]
    own = [lesson_id for lesson_id in shown if lesson_id and lesson_id.startswith(f"{slug}/")]
    lessons = catalogue.lessons_of(slug) if slug in catalogue.modules() else ()
    assert own == list(dict(lessons))


@each_notebook
def test_each_editable_cell_has_a_name_of_its_own(slug):
    """A child's code is kept under it. An exercise's cell goes by its lesson's id instead."""
    names = [
        cell["metadata"].get("name")
        for cell in cells(slug, "en", "code")
        if "editable" in cell["metadata"].get("tags", ()) and not cell["source"].startswith("%%")
    ]
    assert None not in names
    assert len(set(names)) == len(names)


@each_notebook
def test_each_board_is_stored_and_the_file_stays_small(slug, language):
    for cell in cells(slug, language, "code"):
        if lesson_id := lesson_called_by(cell["source"]):
            stored = "".join(cell["outputs"][0]["data"].get("image/svg+xml", ""))
            assert bool(stored) == bool(lesson(lesson_id).first_frame.scene), lesson_id
    assert len(text_of(slug, language).encode()) < MOST_BYTES
