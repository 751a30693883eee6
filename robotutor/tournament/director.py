"""Runs a tournament on a crew of workers, and outlives any of them.

A worker that dies or falls silent is replaced, and its game is played again with every line told.
Games are seeded, so the same thing happens again, and this time the bot and its line are known.
If it does not happen again, the machine was only busy, and the game counts as usual.
"""

from __future__ import annotations

import json
from collections import deque
from dataclasses import dataclass, field
from itertools import count
from time import monotonic
from typing import Protocol

from robotutor.i18n import Message, _, language
from robotutor.tournament.bot import OUT_OF_TIME
from robotutor.tournament.referee import other_side
from robotutor.tournament.schedule import Fixture, Schedule
from robotutor.tournament.standings import Forfeit, Result, Standings

SECONDS_TO_START = 180
SECONDS_TO_IMPORT = 60
MOST_AHEAD = 1000  # games handed out but not yet counted: this keeps memory flat
_CRASHED = _("The bot made Python stop here.")
_worker_numbers = count(1)

News = tuple[int, str | None]  # a worker's number, and what it said; None if it has died


class Crew(Protocol):
    """Each worker feeds what it is sent to a ``worker.Worker``. A number is never used twice."""

    @property
    def size(self) -> int: ...

    def send(self, worker: int, text: str) -> None:
        """The first text for a number starts that worker."""

    def end(self, worker: int) -> None: ...

    def listen(self) -> list[News]:
        """All that has been said since the last time. It may wait a moment for something."""


@dataclass
class _Desk:
    """The work of one worker. If ``traced``, the first of its games is being played again."""

    number: int = 0
    deadline: float = 0
    is_ready: bool = False
    awaited: int = 0  # games sent and not yet answered
    games: deque[Fixture] = field(default_factory=deque)
    traced: bool = False
    place: tuple[str, int | None] | None = None


class Director:
    def __init__(self, schedule: Schedule, crew: Crew) -> None:
        self.standings = Standings(schedule)
        self._schedule, self._crew = schedule, crew
        self._batches = schedule.batches()
        self._uncounted: deque[Fixture] = deque()
        self._results: dict[int, Result] = {}
        self._desks = [_Desk() for _worker in range(crew.size)]
        self.is_running = True
        self.trouble: Message | None = None  # why it could not go on

    def advance(self) -> None:
        """Hear the workers, and give them more to do."""
        for number, text in self._crew.listen():
            if desk := next((desk for desk in self._desks if desk.number == number), None):
                self._hear(desk, text)
        for desk in self._desks:
            if desk.number and (desk.awaited or not desk.is_ready) and monotonic() > desk.deadline:
                self._lose(desk, OUT_OF_TIME)
        self._count()
        for desk in () if self.trouble else self._desks:
            self._give_work(desk)
        if self.trouble or self.standings.played == self._schedule.total:
            self.stop()

    def stop(self) -> None:
        self.is_running = False
        for desk in self._desks:
            self._dismiss(desk)

    def _hear(self, desk: _Desk, text: str | None) -> None:
        desk.deadline = monotonic() + self._schedule.seconds
        match text and json.loads(text):
            case None:
                self._lose(desk, _CRASHED)
            case ["ready"]:
                desk.is_ready = True
            case ["loading", side]:
                desk.place, desk.deadline = (side, None), monotonic() + SECONDS_TO_IMPORT
            case ["at", side, line]:
                desk.place = side, line
            case ["played", winner, forfeit, moves]:
                desk.awaited -= 1
                self._settle(desk, Result(winner, forfeit and Forfeit(*forfeit), moves))

    def _settle(self, desk: _Desk, result: Result) -> None:
        fixture = desk.games.popleft()
        desk.traced, desk.place = False, None
        if fixture.number >= self.standings.played:
            self._results[fixture.number] = result

    def _lose(self, desk: _Desk, reason: Message) -> None:
        if not desk.is_ready:
            self.trouble = _("Python could not start for the bots. Try again.")
        if desk.traced and desk.awaited:
            # With no line told, no bot's code has run, so neither bot is to blame.
            forfeit = desk.place and Forfeit(*desk.place, str(reason), stalled=True)
            self._settle(desk, Result(forfeit and other_side(forfeit.side), forfeit))
        else:
            desk.traced = bool(desk.awaited)
        self._dismiss(desk)

    def _dismiss(self, desk: _Desk) -> None:
        if desk.number:
            self._crew.end(desk.number)
        desk.number, desk.is_ready, desk.awaited, desk.place = 0, False, 0, None

    def _count(self) -> None:
        while self._uncounted:
            fixture = self._uncounted[0]
            result = self._results.pop(fixture.number, None)
            if self.standings.is_off(fixture):
                self.standings.count_unplayed(fixture)
            elif result:
                self.standings.count(fixture, result)
            else:
                return
            self._uncounted.popleft()

    def _give_work(self, desk: _Desk) -> None:
        if desk.awaited or not self._find_games(desk):
            return
        if not desk.number:
            self._hire(desk)
        elif desk.is_ready:
            games = list(desk.games)[: 1 if desk.traced else None]
            desk.awaited, desk.deadline = len(games), monotonic() + self._schedule.seconds
            self._crew.send(desk.number, json.dumps({"games": games, "traced": desk.traced}))

    def _find_games(self, desk: _Desk) -> bool:
        """Whether the desk has games to play, once those of withdrawn bots are dropped."""
        while not desk.games or self.standings.is_off(desk.games[0]):
            desk.games.clear()
            desk.traced = False
            batch = next(self._batches, None) if len(self._uncounted) < MOST_AHEAD else None
            if batch is None:
                return False
            desk.games += batch
            self._uncounted += batch
            self._count()
        return True

    def _hire(self, desk: _Desk) -> None:
        desk.number, desk.deadline = next(_worker_numbers), monotonic() + SECONDS_TO_START
        setup = {
            "game": self._schedule.game,
            "sources": [entrant.source for entrant in self._schedule.entrants],
            "seed": str(self._schedule.seed),
            "seconds": self._schedule.seconds,
            "language": language(),
        }
        self._crew.send(desk.number, json.dumps({"setup": setup}))
