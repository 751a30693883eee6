"""The notebooks guard the rules. That they pass as they stand is checked in notebooks/."""

import os
import shutil
import subprocess
import sys

import pytest

from robotutor.club.sources import NOTEBOOKS, PACKAGE

NO_STEPPING_BACK = "if there != came_from]"


@pytest.mark.kernel
def test_changing_a_rule_makes_nbval_fail(tmp_path):
    ignored = shutil.ignore_patterns("node_modules", "assets", "__pycache__")
    shutil.copytree(PACKAGE, tmp_path / "robotutor", ignore=ignored)
    shutil.copytree(NOTEBOOKS, tmp_path / "notebooks", ignore=ignored)
    rules = tmp_path / "robotutor" / "roboquest" / "walking.py"
    source = rules.read_text(encoding="utf-8")
    assert source.count(NO_STEPPING_BACK) == 1
    rules.write_text(source.replace(NO_STEPPING_BACK, "]"), encoding="utf-8")

    checked = subprocess.run(
        [sys.executable, "-m", "pytest", "notebooks/en/movement.ipynb"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert checked.returncode == 1
    assert "Cell outputs differ" in checked.stdout
