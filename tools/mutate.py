"""Mutation-test the two rules packages: ``python -m tools.mutate``.

docs/developers/measurements.md has the method.
"""

from __future__ import annotations

import argparse
import ast
import gc
import os
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache, partial
from itertools import chain
from pathlib import Path
from types import FunctionType

import coverage
import hypothesis
import pytest
from _pytest.runner import runtestprotocol

from tools.mutants import Mutant, mutants_of, switch_on

ROOT = Path(__file__).parent.parent
TESTS = {
    "robotutor/roboquest": ("tests/roboquest",),
    "robotutor/tanks": ("tests/tanks",),
}
PACKAGES = tuple(TESTS)
LEFT_OUT = "not random_play and not garbled_text"
TARGET = 0.95
MOST_MEMORY = 2 << 30
SURVIVED, BROKEN = -1, -2  # otherwise a verdict is the number of the test that failed


class Campaign:
    """A pytest plugin. It collects the tests once, then forks for each mutant."""

    def __init__(self, paths: list[Path], only: list[str] | None) -> None:
        self.paths, self.only = paths, only
        self.parent = os.getpid()
        self.controlled: set[str] = set()
        self.seconds: list[float] = []
        self.kills: defaultdict[tuple[str, str], Counter[int]] = defaultdict(Counter)

    def pytest_configure(self) -> None:
        # One failing example is enough: there is no need to shrink it.
        phases = [hypothesis.Phase.explicit, hypothesis.Phase.generate]
        hypothesis.settings.register_profile("mutate", hypothesis.settings(), phases=phases)
        hypothesis.settings.load_profile("mutate")

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            pytest.exit("The tests could not be collected.", 2)
        self.tests = session.items
        self.caches = [each for each in gc.get_objects() if _is_our_cache(each)]
        self.functions = {
            (each.__module__, each.__qualname__): each
            for each in gc.get_objects()
            if type(each) is FunctionType and "robotutor" in each.__code__.co_filename
        }
        reached = self._trace()
        gc.freeze()
        counts: Counter[str] = Counter()
        for path in self.paths:
            lines = reached.contexts_by_lineno(str(path.resolve()))
            for mutant in mutants_of(path):
                if self.only is None or _without_line(str(mutant)) in self.only:
                    counts[self._judge(mutant, lines)] += 1
        total = counts["killed"] + counts["survived"]
        share = counts["killed"] / max(total, 1)
        print(f"{counts['killed']} of {total} killed: {share:.1%}. Not counted: {counts['broken']}")
        session.testsfailed = int(share < TARGET)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        if call.excinfo and os.getpid() != self.parent:
            os._exit(0)  # the mutant is dead, and writing the report would take longest of all

    def _run(self, number: int) -> None:
        for cached in self.caches:
            cached.cache_clear()
        for report in runtestprotocol(self.tests[number], log=False):
            if not report.passed:
                pytest.exit(f"{report.nodeid} fails with no mutant:\n{report.longrepr}", 2)

    def _trace(self) -> coverage.CoverageData:
        """Which tests reach which lines. Every test must pass here, with no mutant."""
        tracer = coverage.Coverage(data_file=None, include=[f"{each}/*" for each in PACKAGES])
        with tracer.collect():
            for number in range(len(self.tests)):
                tracer.switch_context(str(number))
                began = time.process_time()
                self._run(number)
                self.seconds.append(time.process_time() - began)
        return tracer.get_data()

    def _judge(self, mutant: Mutant, lines: dict[int, list[str]]) -> str:
        function = self.functions.get((mutant.module, mutant.owner))
        reaching = {number for line in _statement_lines(mutant) for number in lines.get(line, ())}
        tests = {int(number) for number in reaching if number}
        at_import = not (function and tests)
        if at_import:  # what is worked out there may be used anywhere in the package
            package = Path(mutant.path).parent.as_posix()
            tests = {
                number
                for number, test in enumerate(self.tests)
                if test.nodeid.startswith(TESTS[package])
            }
        kills = self.kills[mutant.path, mutant.owner]
        order = sorted(tests, key=lambda number: self.seconds[number] / (1 + 20 * kills[number]))
        if at_import and mutant.path not in self.controlled:
            self.controlled.add(mutant.path)
            unchanged = partial(switch_on, mutant._replace(new=mutant.old), function, at_import)
            if self._in_a_fork(unchanged, order) != SURVIVED:
                pytest.exit(f"Merely setting the constants of {mutant.path} anew fails a test.", 2)
        verdict = self._in_a_fork(partial(switch_on, mutant, function, at_import), order)
        if verdict >= 0:
            kills[verdict] += 1
            return "killed"
        outcome = "survived" if verdict == SURVIVED else "broken"
        print(outcome, mutant, flush=True)
        return outcome

    def _in_a_fork(self, mutate: Callable[[], None], order: list[int]) -> int:
        """The child notes each test as it begins, so a crash or a hang is laid at its door."""
        with tempfile.TemporaryFile(buffering=0) as notes:
            if child := os.fork():
                os.waitpid(child, 0)
                notes.seek(0)
                return int(notes.read().split()[-1])
            try:
                notes.write(b"%d " % BROKEN)
                resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
                mutate()
                for number in order:
                    notes.write(b"%d " % number)
                    signal.setitimer(signal.ITIMER_PROF, 1 + 3 * self.seconds[number])
                    self._run(number)
                notes.write(b"%d " % SURVIVED)
            finally:
                os._exit(0)


def _is_our_cache(thing: object) -> bool:
    return type(thing) is type(_statements) and thing.__module__.startswith("robotutor")


@cache
def _statements(path: str) -> list[range]:
    nodes = ast.walk(ast.parse(Path(path).read_text(encoding="utf-8")))
    found = [node for node in nodes if isinstance(node, ast.stmt)]
    return sorted((range(node.lineno, (node.end_lineno or 0) + 1) for node in found), key=len)


def _statement_lines(mutant: Mutant) -> range:
    around = _statements(mutant.path)
    return next(span for span in around if mutant.first_line in span and mutant.last_line in span)


def _without_line(described: str) -> str:
    place, _space, change = described.partition(" ")
    return f"{place.partition(':')[0]} {change}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", default=PACKAGES, help="files or folders to mutate")
    parser.add_argument("--again", type=Path, help="try only the survivors in this saved output")
    parser.add_argument("--in-copy", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if not given.in_copy:
        again = ["--again", str(given.again.resolve())] if given.again else []
        return _in_a_copy([*given.paths, *again])
    only = None
    if given.again:
        saved = given.again.read_text(encoding="utf-8").splitlines()
        only = [_without_line(line.partition(" ")[2]) for line in saved]
    paths = [
        file for path in map(Path, given.paths) for file in sorted(path.glob("*.py")) or [path]
    ]
    options = ["-qqs", "--assert=plain", "-k", LEFT_OUT]
    options += [f"-pno:{plugin}" for plugin in ("cacheprovider", "logging", "nbval", "xdist")]
    return pytest.main([*options, *chain(*TESTS.values())], [Campaign(paths, only)])


def _in_a_copy(arguments: list[str]) -> int:
    """So that the checkout can be edited while the run goes on."""
    with tempfile.TemporaryDirectory() as copy:
        unneeded = shutil.ignore_patterns("assets", "node_modules")
        for folder in ("robotutor", "tests", "tools"):
            shutil.copytree(ROOT / folder, Path(copy, folder), ignore=unneeded)
        for file in ("conftest.py", "pyproject.toml"):
            shutil.copy(ROOT / file, copy)
        command = [sys.executable, "-m", "tools.mutate", "--in-copy", *arguments]
        return subprocess.run(command, cwd=copy, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
