"""Who is in the show: every bot that was handed in, with a look and a name that fits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from robotutor.apps import looks
from robotutor.apps.tournament import praise
from robotutor.i18n import Words
from robotutor.picture.scene import Group
from robotutor.tournament.entrants import Absent, look_named_in
from robotutor.tournament.schedule import Schedule
from robotutor.tournament.standings import Standings

LONGEST_NAME = 20


class Star(NamedTuple):
    """One bot in the show. ``number`` is its index among the entrants, or later if it is absent."""

    number: int
    name: str
    look: str
    game: str

    def drawn(self, *, cheering: bool = False) -> Group:
        return looks.drawing(self.look, self.game, cheering=cheering)


def shortened(name: str, letters: int) -> str:
    """A name of at most so many letters. Its end is kept, since that may tell two bots apart."""
    tail = min(4, (letters - 1) // 2)
    return name if len(name) <= letters else f"{name[: letters - tail - 1]}…{name[-tail:]}"


def cast_of(schedule: Schedule, absent: Sequence[Absent]) -> list[Star]:
    """The entrants in their order, and then the bots that were left out."""
    wishes = [(entrant.name, look_named_in(entrant.source)) for entrant in schedule.entrants]
    wishes += [(bot.name, bot.look) for bot in absent]
    cast: list[Star] = []
    for (name, _wish), look in zip(wishes, looks.handed_out(wishes), strict=True):
        short, count = shortened(name, LONGEST_NAME), 1
        while any(star.name == short for star in cast):
            count += 1
            short = shortened(f"{name} ({count})", LONGEST_NAME)
        cast.append(Star(len(cast), short, look, schedule.game))
    return cast


def by_name(stars: Sequence[Star]) -> list[Star]:
    """The stars in the order of the alphabet, which tells nothing of how they did."""
    return sorted(stars, key=lambda star: (star.name.casefold(), star.number))


def honours(standings: Standings, absent: Sequence[Absent]) -> list[tuple[Star, Words]]:
    """Every star with its line, in the order of the alphabet."""
    lines = [*praise.lines_of(standings), *map(praise.line_of_absent, absent)]
    return [(star, lines[star.number]) for star in by_name(cast_of(standings.schedule, absent))]
