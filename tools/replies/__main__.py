"""Counts the wrong answers to the course and its practice, by the source of their reply.

    python -m tools.replies [--seeds N]

Every wrong option is chosen, every single mark is changed, and every end of a try is reached, in
each challenge and in N puzzles from each maker. Each reply's facts are checked against the rules.
It exits with 1 if any is false or not drawn, or if under 95% of a kind have their own reason.
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Iterator

from rich.console import Console
from rich.table import Table

from robotutor.apps import catalogue
from robotutor.apps.practice.topics import all_makers
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.work import finished
from tools.replies.facts import check_facts
from tools.replies.sources import Source, source_of
from tools.replies.wrong_answers import Coverage, Kind, wrong_replies

COVERAGE = Coverage(positions=3000, random_tries=60, drags=30)
LEAST_OWN = 0.95
FALSE, UNDRAWN = "false", "not drawn"


def challenges(seeds: int) -> Iterator[tuple[str, Challenge]]:
    """The course's challenges, and so many puzzles from each maker."""
    for slug in catalogue.modules():
        for lesson_id, lesson in catalogue.lessons_of(slug):
            if isinstance(lesson, Challenge):
                yield lesson_id, lesson
    for maker in all_makers():
        for seed in range(seeds):
            yield f"{maker.name}, seed {seed}", finished(maker.make(seed))


def counted(seeds: int) -> dict[Kind, Counter[str]]:
    """The replies to each kind of wrong answer, by source. False ones are also printed."""
    counts = {kind: Counter[str]() for kind in Kind}
    for name, challenge in challenges(seeds):
        for reply in wrong_replies(challenge, COVERAGE):
            counts[reply.kind].update([source_of(reply), *[UNDRAWN] * (not reply.is_drawn)])
            try:
                check_facts(reply)
            except AssertionError:
                counts[reply.kind][FALSE] += 1
                print(f"False in {name}: {reply.did} -> {reply.reaction.message}")
    return counts


def own_share(count: Counter[str]) -> float:
    return 1 - count[Source.GENERAL] / sum(count[source] for source in Source)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--seeds", type=int, default=10)
    counts = counted(parser.parse_args().seeds)
    rows = {kind.value: count for kind, count in counts.items()}
    rows["all"] = sum(counts.values(), Counter[str]())
    table = Table("wrong answers", "count", *Source, "own reason", FALSE, UNDRAWN)
    for kind, count in rows.items():
        sources = [count[source] for source in Source]
        cells = (
            kind,
            sum(sources),
            *sources,
            f"{own_share(count):.1%}",
            count[FALSE],
            count[UNDRAWN],
        )
        table.add_row(*map(str, cells))
    Console(width=140).print(table)
    return any(
        count[FALSE] or count[UNDRAWN] or own_share(count) < LEAST_OWN for count in rows.values()
    )


if __name__ == "__main__":
    sys.exit(main())
