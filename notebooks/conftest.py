"""Have nbval check every notebook in a plain ``pytest`` run.

Each notebook is one test, so that pytest-xdist cannot part its cells from their kernel.
"""

import nbval.kernel
import pytest
from nbval.plugin import IPyNbFile

from robotutor.hosts.html.stored_frame import MEDIA_TYPE

# nbval lays out every message for a log that is switched off, and our widgets send hundreds.
nbval.kernel.pformat = lambda message: message


class Notebook(IPyNbFile):
    def collect(self):
        yield AllCells.from_parent(self, name="cells", cells=list(super().collect()))


class AllCells(pytest.Item):
    def __init__(self, *, cells, **kwargs):
        super().__init__(**kwargs)
        self.cells = cells
        self.running = None
        self.add_marker("kernel")

    def runtest(self):
        for cell in self.cells:
            self.running = cell
            cell.setup()
            cell.runtest()

    def repr_failure(self, excinfo):
        return (self.running or super()).repr_failure(excinfo)

    def reportinfo(self):
        return self.path, 0, self.parent.nodeid


def pytest_collect_file(file_path, parent):
    options = parent.config.option
    if file_path.suffix == ".ipynb" and not (options.nbval or options.nbval_lax):
        options.nbval_current_env = True
        return Notebook.from_parent(parent, path=file_path)
    return None


def pytest_collectstart(collector):
    if isinstance(collector, IPyNbFile):
        # Lessons, boards and charts are checked by their text, so the art is free to change.
        collector.skip_compare += ("text/html", "image/svg+xml", MEDIA_TYPE)
