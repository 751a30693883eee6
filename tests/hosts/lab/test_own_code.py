"""Each child's code in a chapter's cells, starting from a copy that the first release made."""

import json

import nbformat
import pytest
from nbclient import NotebookClient

from robotutor.club.sources import NOTEBOOKS
from robotutor.hosts.lab.own_code import MARK, OwnCode, code_in, source_as_copied
from robotutor.hosts.page.drafts import keep_code, kept_code
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import MemoryStore
from tests.support.paths import ROOT

RELEASED = ROOT / "tests" / "samples" / "notebooks-1"
EXERCISE, PLAIN = "command/first-steps", "command/cell/variable"
LINE = f"%%exercise {EXERCISE}\n"


class Notebook:
    """The released copy of a chapter, changed as the extension changes it."""

    def __init__(self):
        self.store = MemoryStore()
        original = json.loads((NOTEBOOKS / "en" / "command.ipynb").read_bytes())["cells"]
        self.code = OwnCode("command", original, self.store)
        cells = nbformat.read(RELEASED / "command.ipynb", 4).cells
        self.cells = {cell.id: cell for cell in cells if cell.cell_type == "code"}
        self.exercise, self.plain = self.cells["680465dc"], self.cells["ce4f54f4"]
        self.switch_to("Owl", "Fox")

    def switch_to(self, *nicknames):
        with Tracker(self.store).editing() as progress:
            for nickname in nicknames:
                progress.switch_to(nickname)

    def shown(self, typing_in=None):
        for answer in self.code.bring_in_step(list(self.cells.values()), typing_in):
            cell = self.cells[answer["mark"]["cell"]]
            cell.source, cell.metadata[MARK] = answer["next"]["source"], answer["next"]["mark"]
        return self.exercise.source.removeprefix(LINE)


@pytest.fixture
def notebook():
    return Notebook()


def test_an_unedited_copy_saves_nothing(notebook):
    before = dict(notebook.store.texts)
    assert notebook.shown() == "robot.right()"
    assert notebook.store.texts == before


def test_code_follows_the_child_and_travels_to_the_book(notebook):
    notebook.shown()
    notebook.exercise.source, notebook.plain.source = LINE + "fox", "far = 9"
    notebook.switch_to("Owl")  # before the typing was saved
    assert notebook.shown() == "robot.right()"
    keep_code(notebook.store, EXERCISE, "owl")
    assert notebook.shown() == "owl"
    notebook.switch_to("Fox")
    assert notebook.shown() == "fox"
    assert kept_code(notebook.store, [EXERCISE, PLAIN]) == ["fox", "far = 9"]
    assert source_as_copied(notebook.exercise) == LINE + "robot.right()"
    notebook.exercise.source += " unsaved"
    assert source_as_copied(notebook.exercise) == LINE + "fox unsaved"


def test_code_typed_into_a_released_copy_stays_with_all_who_had_it(notebook):
    keep_code(notebook.store, EXERCISE, "from the book")
    notebook.exercise.source, notebook.plain.source = "no first line", "far = 9"
    assert notebook.shown() == "no first line"
    assert "from the book" in Tracker(notebook.store).child.drafts.values()
    notebook.switch_to("Owl")
    assert kept_code(notebook.store, [EXERCISE, PLAIN]) == ["no first line", "far = 9"]
    notebook.switch_to("New")
    assert notebook.shown() == "robot.right()"


def test_code_that_went_on_in_two_places_is_kept_twice(notebook):
    notebook.shown()
    notebook.exercise.source = LINE + "here"
    keep_code(notebook.store, EXERCISE, "there")
    assert notebook.shown() == "there"
    assert set(Tracker(notebook.store).child.drafts.values()) == {"here", "there"}


def test_code_that_cannot_be_saved_stays_in_its_cell(notebook):
    notebook.shown()
    notebook.exercise.source = LINE + "the only copy"
    notebook.switch_to("Owl")
    notebook.store.can_save = False
    assert notebook.shown() == "the only copy"


def test_the_first_line_comes_back_once_the_child_stops_typing(notebook):
    notebook.exercise.source = "a"
    notebook.shown(typing_in=notebook.exercise.id)
    assert notebook.exercise.source == "a"
    notebook.shown()
    assert notebook.exercise.source == LINE + "a"


@pytest.mark.parametrize("start", [LINE, "", LINE[1:], LINE[2:], LINE[:-1], "%%exercise comm\n"])
def test_a_damaged_first_line_is_no_part_of_the_code(start):
    assert code_in(EXERCISE, f"{start}a = 5 % 2\nb") == "a = 5 % 2\nb"


@pytest.mark.kernel
def test_notebooks_that_the_first_release_copied_still_run(tmp_path):
    notebook = nbformat.read(RELEASED / "command.ipynb", 4)
    exercise = next(cell for cell in notebook.cells if cell.source.startswith(LINE))
    exercise.source = LINE + "robot.right(2)\nrobot.down()"
    notebook.cells += nbformat.read(RELEASED / "index.ipynb", 4).cells
    NotebookClient(notebook, store_widget_state=False).execute(cwd=tmp_path)
    progress = json.loads((tmp_path / "robotutor-progress.json").read_bytes())
    assert progress["children"][""]["stars"] == {EXERCISE: 3}
