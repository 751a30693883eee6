"""Where the tests find the checkout and their stored files."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
CASES = ROOT / "tests" / "cases"
