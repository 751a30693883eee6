"""Fuzz the parsers with atheris, under a cap on memory and on time for each input.

python -m tools.fuzz [--inputs 1000000] [PARSER ...]

It needs ``pip install atheris``. An input that fails is written to build/fuzz.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "build" / "fuzz"
CAPS = ("-rss_limit_mb=500", "-timeout=5", "-max_len=4096")
READERS = (
    "files",
    "records",
    "roboquest",
    "tanks",
    "tutor.progress",
    "apps.challenge_file",
    "tournament.entrants",
    "runner",
)


def other_modules() -> list[str]:
    """The modules that are no readers. atheris can include only whole top-level packages."""
    paths = (path.relative_to(ROOT) for path in ROOT.glob("robotutor/**/*.py"))
    names = (".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths)
    readers = tuple(f"robotutor.{reader}" for reader in READERS)
    return [name for name in names if not name.startswith(readers)]


def fuzz(name: str, inputs: int) -> None:
    """Never returns: libFuzzer ends the process."""
    import atheris  # type: ignore[import-not-found,import-untyped,unused-ignore]

    with atheris.instrument_imports(include=["robotutor"], exclude=other_modules()):
        from tools.parsers import PARSERS

    corpus = FOLDER / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, example in enumerate(PARSERS[name].examples):
        (corpus / f"example-{number}").write_bytes(example)
    options = [f"-runs={inputs}", "-seed=1", "-verbosity=0", "-print_final_stats=1", *CAPS]
    atheris.Setup([name, str(corpus), f"-artifact_prefix={corpus}-", *options], PARSERS[name].check)
    atheris.Fuzz()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--inputs", type=int, default=1_000_000)
    asked = parser.parse_args()
    if len(asked.names) == 1:
        fuzz(asked.names[0], asked.inputs)
    from tools.parsers import PARSERS

    names = asked.names or list(PARSERS)
    command = [sys.executable, "-m", "tools.fuzz", "--inputs", str(-(-asked.inputs // len(names)))]
    failed = [name for name in names if subprocess.call([*command, name])]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
