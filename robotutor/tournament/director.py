"""Runs a tournament on a pool of workers, and carries on if any of them dies.

A worker that dies or falls silent is replaced, and its game is played again with each line traced.
Games are seeded, so the same thing happens again, and this time the bot and its line are known. If
it does not happen again, the machine was only busy, and the game counts as usual.
"""

from __future__ import annotations

import json
from collections import deque
from dataclasses import dataclass, field
from itertools import count
from time import monotonic
from typing import Protocol

from robotutor.i18n import Message, _, language
from robotutor.tournament.bot import OUT_OF_TIME, SECONDS_OF_SILENCE
from robotutor.tournament.referee import other_side
from robotutor.tournament.schedule import Fixture, Schedule
from robotutor.tournament.standings import Forfeit, Result, Standings

SECONDS_TO_START = 180
SECONDS_TO_IMPORT = 60
MOST_AHEAD = 1000  # games handed out but not yet counted: this keeps memory flat
_CRASHED = _("The bot made Python stop here.")
_worker_numbers = count(1)

News = tuple[int, str | None]  # a worker's number, and what it said; None if it has died


class WorkerPool(Protocol):
    """The processes or browser workers that play a director's games, each known by a number.

    Each feeds what it is sent to a ``worker.Worker``. A number is never used twice.
    """

    @property
    def size(self) -> int:
        """How many workers may run at once."""

    def send(self, worker: int, text: str) -> None:
        """Send an order to a worker. The first one for a number starts that worker."""

    def end(self, worker: int) -> None:
        """Stop a worker at once, whatever it is doing."""

    def listen(self) -> list[News]:
        """All that the workers have said since the last call. It may wait a moment for some."""


@dataclass
class _WorkerSlot:
    """One worker's place in the pool, with its games, which pass to any worker that replaces it.

    If ``traced``, the first of its games is being played again.
    """

    number: int = 0
    deadline: float = 0
    is_ready: bool = False
    awaited: int = 0  # games sent and not yet answered
    games: deque[Fixture] = field(default_factory=deque)
    traced: bool = False
    place: tuple[str, int | None] | None = None


class Director:
    """Hands a schedule's games to the workers, and counts their results in ``standings``.

    Call ``advance`` for as long as ``is_running``.
    """

    def __init__(self, schedule: Schedule, pool: WorkerPool) -> None:
        self.standings = Standings(schedule)
        self._schedule, self._pool = schedule, pool
        self._patience = schedule.seconds or SECONDS_OF_SILENCE
        self._batches = schedule.batches()
        self._uncounted: deque[Fixture] = deque()
        self._results: dict[int, Result] = {}
        self._slots = [_WorkerSlot() for _worker in range(pool.size)]
        self.is_running = True
        self.trouble: Message | None = None  # why it could not go on

    def advance(self) -> None:
        """Read the workers' news, count the finished games, and hand out more."""
        for number, text in self._pool.listen():
            if slot := next((slot for slot in self._slots if slot.number == number), None):
                self._handle_news(slot, text)
        for slot in self._slots:
            if slot.number and (slot.awaited or not slot.is_ready) and monotonic() > slot.deadline:
                self._handle_lost_worker(slot, OUT_OF_TIME)
        self._count()
        for slot in () if self.trouble else self._slots:
            self._give_work(slot)
        if self.trouble or self.standings.is_finished:
            self.stop()

    def stop(self) -> None:
        """End the tournament and its workers. The standings so far are kept."""
        self.is_running = False
        for slot in self._slots:
            self._end_worker(slot)

    def _handle_news(self, slot: _WorkerSlot, text: str | None) -> None:
        slot.deadline = monotonic() + self._patience
        match text and json.loads(text):
            case None:
                self._handle_lost_worker(slot, _CRASHED)
            case ["ready"]:
                slot.is_ready = True
            case ["loading", side]:
                slot.place, slot.deadline = (side, None), monotonic() + SECONDS_TO_IMPORT
            case ["at", side, line]:
                slot.place = side, line
            case ["played", winner, forfeit, moves, feats]:
                slot.awaited -= 1
                forfeit, feats = forfeit and Forfeit(*forfeit), tuple(map(tuple, feats))
                self._store_result(slot, Result(winner, forfeit, moves, feats))

    def _store_result(self, slot: _WorkerSlot, result: Result) -> None:
        fixture = slot.games.popleft()
        slot.traced, slot.place = False, None
        if fixture.number >= self.standings.played:
            self._results[fixture.number] = result

    def _handle_lost_worker(self, slot: _WorkerSlot, reason: Message) -> None:
        if not slot.is_ready:
            self.trouble = _("Python could not start for the bots. Try again.")
        if slot.traced and slot.awaited:
            # With no line told, no bot's code has run, so neither bot is to blame.
            forfeit = slot.place and Forfeit(*slot.place, str(reason), stalled=True)
            self._store_result(slot, Result(forfeit and other_side(forfeit.side), forfeit))
        else:
            slot.traced = bool(slot.awaited)
        self._end_worker(slot)

    def _end_worker(self, slot: _WorkerSlot) -> None:
        if slot.number:
            self._pool.end(slot.number)
        slot.number, slot.is_ready, slot.awaited, slot.place = 0, False, 0, None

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

    def _give_work(self, slot: _WorkerSlot) -> None:
        if slot.awaited or not self._find_games(slot):
            return
        if not slot.number:
            self._start_worker(slot)
        elif slot.is_ready:
            games = list(slot.games)[: 1 if slot.traced else None]
            slot.awaited, slot.deadline = len(games), monotonic() + self._patience
            self._pool.send(slot.number, json.dumps({"games": games, "traced": slot.traced}))

    def _find_games(self, slot: _WorkerSlot) -> bool:
        """Whether the slot has games to play, once it drops those of withdrawn bots and refills."""
        while not slot.games or self.standings.is_off(slot.games[0]):
            slot.games.clear()
            slot.traced = False
            batch = next(self._batches, None) if len(self._uncounted) < MOST_AHEAD else None
            if batch is None:
                return False
            slot.games += batch
            self._uncounted += batch
            self._count()
        return True

    def _start_worker(self, slot: _WorkerSlot) -> None:
        slot.number, slot.deadline = next(_worker_numbers), monotonic() + SECONDS_TO_START
        setup = {
            "game": self._schedule.game,
            "sources": [entrant.source for entrant in self._schedule.entrants],
            "seed": str(self._schedule.seed),
            "seconds": self._schedule.seconds,
            "language": language(),
        }
        self._pool.send(slot.number, json.dumps({"setup": setup}))
