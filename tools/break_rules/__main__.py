"""Break each rule in turn, and see that nbval fails on a stored output.

    python -m tools.break_rules            every rule
    python -m tools.break_rules R5 T12 -v  these rules, with the outputs that differ

Each notebook must first pass with no rule broken. It exits with 1 if a break goes unnoticed.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tools.break_rules import roboquest, tanks
from tools.break_rules.trial import Break, Copy, Verdict

BREAKS = (*roboquest.BREAKS, *tanks.BREAKS)


def count_noticed(copy: Copy, breaks: Sequence[Break], is_verbose: bool) -> int:
    for slug in dict.fromkeys(each.notebook for each in breaks):
        control = copy.check(slug)
        if control.verdict is not Verdict.PASSED:
            sys.exit(f"{control.printed}\n{slug} fails with no rule broken.")
    noticed = 0
    for each in breaks:
        verdict, printed = copy.check_broken(each)
        noticed += verdict is Verdict.DIFFERS
        print(f"{each.rule:<4}{each.mistake} In {each.notebook}, {verdict}.", flush=True)
        if is_verbose or verdict is Verdict.CRASHED:
            print(printed)
    return noticed


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("rules", nargs="*", type=str.upper, help="rule ids, such as R5")
    parser.add_argument("-v", "--verbose", action="store_true", help="show what nbval prints")
    given = parser.parse_args()
    if unknown := sorted(set(given.rules) - {each.rule for each in BREAKS}):
        parser.error(f"no break for: {', '.join(unknown)}")
    breaks = [each for each in BREAKS if not given.rules or each.rule in given.rules]
    with tempfile.TemporaryDirectory() as folder:
        noticed = count_noticed(Copy(Path(folder)), breaks, given.verbose)
    print(f"nbval noticed {noticed} of {len(breaks)} broken rules.")
    return int(noticed < len(breaks))


if __name__ == "__main__":
    sys.exit(main())
