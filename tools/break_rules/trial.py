"""A broken rule, and the copy of the project in which nbval is run against it."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from enum import StrEnum
from importlib.util import cache_from_source
from pathlib import Path
from typing import NamedTuple

from robotutor.club.site.cells import lesson_called_by
from robotutor.club.sources import NOTEBOOKS, PACKAGE
from robotutor.rule import Rule

ROOT = PACKAGE.parent
MOST_SECONDS = 300


class Break(NamedTuple):
    """One change to the engine that breaks a rule, and the notebook that should notice."""

    rule: Rule
    mistake: str  # the wrong rule, in words
    file: str  # under robotutor/
    old: str  # occurs exactly once in the file
    new: str
    notebook: str  # its slug

    def applied_to(self, source: str) -> str:
        if (count := source.count(self.old)) != 1:
            raise ValueError(f"{self.rule}: {self.file} has {self.old!r} {count} times, not once")
        return source.replace(self.old, self.new)


class Verdict(StrEnum):
    """What nbval made of a notebook."""

    PASSED = "nbval passed"
    DIFFERS = "a stored output differs"
    CRASHED = "nbval failed, but not on a stored output"


class Report(NamedTuple):
    verdict: Verdict
    printed: str


class Copy:
    """The package and the English notebooks, copied to a folder where they can be changed.

    The notebooks lose their ``lesson(...)`` cells. Those are slow, and may raise when a broken rule
    leaves a challenge with no answer. So it is an example in plain sight that has to notice.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        unneeded = shutil.ignore_patterns("assets", "node_modules")
        shutil.copytree(PACKAGE, folder / "robotutor", ignore=unneeded)
        (folder / "notebooks" / "en").mkdir(parents=True)
        shutil.copy(NOTEBOOKS / "conftest.py", folder / "notebooks")
        shutil.copy(ROOT / "pyproject.toml", folder)
        for path in NOTEBOOKS.glob("en/*.ipynb"):
            _copy_without_lessons(path, folder / "notebooks" / "en" / path.name)

    def check(self, slug: str) -> Report:
        """Run nbval on one notebook, as far as the first cell that fails."""
        run = subprocess.run(
            [sys.executable, "-m", "pytest", "-q", "--color=no", f"notebooks/en/{slug}.ipynb"],
            cwd=self._folder,
            # The copy's robotutor comes first. pytest's plugin in tools/ comes from the checkout.
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (self._folder, ROOT)))},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=MOST_SECONDS,
        )
        printed = run.stdout + run.stderr
        if run.returncode == 0:
            return Report(Verdict.PASSED, printed)
        differs = run.returncode == 1 and "Cell outputs differ" in run.stdout
        return Report(Verdict.DIFFERS if differs else Verdict.CRASHED, printed)

    def check_broken(self, broken: Break) -> Report:
        """Break a rule, run nbval on its notebook, and mend the rule again."""
        path = self._folder / "robotutor" / broken.file
        source = path.read_text(encoding="utf-8")
        _rewrite(path, broken.applied_to(source))
        try:
            return self.check(broken.notebook)
        finally:
            _rewrite(path, source)


def _copy_without_lessons(source: Path, target: Path) -> None:
    notebook = json.loads(source.read_bytes())
    notebook["cells"] = [
        cell
        for cell in notebook["cells"]
        if cell["cell_type"] == "code" and not lesson_called_by("".join(cell["source"]))
    ]
    target.write_text(json.dumps(notebook), encoding="utf-8")


def _rewrite(module: Path, source: str) -> None:
    module.write_text(source, encoding="utf-8")
    # Python would trust stale bytecode for a file of the same size from the same second.
    Path(cache_from_source(str(module))).unlink(missing_ok=True)
