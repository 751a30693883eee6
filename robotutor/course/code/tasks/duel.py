"""The task of an exercise in which the child writes a bot."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from robotutor.bots.contest import Rival
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.records import Record
from robotutor.runner.program import Program
from robotutor.tournament.bot import Bot, player_of, silenced
from robotutor.tournament.referee import SIDES, BotGame, record_of
from robotutor.tutor.exercises.report import Playback, Verdict
from robotutor.tutor.play.replay import Replay

SEED = "ladder"
TURNS_SHOWN = 5
MILLISECONDS_SHOWN = 7000


@dataclass(frozen=True)
class Trick:
    """The move that a duel teaches, where a bot can also win in another way.

    ``is_use`` picks out the events of that move. A winner with less than one of them a game is
    told ``without_it``.
    """

    is_use: Callable[[Any], bool]
    without_it: Words


@dataclass(frozen=True)
class Duel:
    """The task of winning ``needed`` out of ``games`` games against a rival from the ladder.

    The child's bot plays red, and the sides take turns to start. ``start`` is given the side that
    goes first, and returns the first position.

    Choose ``games`` and ``needed`` so that the wins to be expected of the solution, and of the
    starter, are each three standard deviations or more from ``needed``.
    """

    rival: Rival
    start: Callable[[str], Any]
    games: int
    needed: int
    because: Words
    trick: Trick | None = None

    @cached_property
    def _starts(self) -> tuple[Any, ...]:
        return tuple(map(self.start, SIDES))

    def judge(self, program: Program) -> Verdict:
        """Play the child's bot against the rival, and pass it if it wins enough games.

        It stops as soon as the other games could not change the verdict. The replay is of the
        shortest game that went as the verdict did, or of one that broke.
        """
        bot = Bot(program)
        bots = {"red": bot, "blue": player_of(self.rival)}
        wins = uses = 0
        shortest: dict[bool, tuple[int, BotGame]] = {}
        for number in range(self.games):
            progress = _("Game {number} of {games}", number=number + 1, games=self.games)
            bot.meter.progress = progress
            program.heartbeat(progress)
            bot_game = BotGame(self._starts[number % 2], bots)
            try:
                with silenced() if number else nullcontext():  # only the first game may print
                    won = bot_game.play(SEED, number) == "red"
            except BaseException:
                program.replay = _replay(number, bot_game)
                raise
            wins += won
            uses += sum(map(self.trick.is_use, bot_game.events)) if self.trick else 0
            if won not in shortest or len(bot_game.actions) < len(shortest[won][1].actions):
                shortest[won] = number, bot_game
            if wins >= self.needed or number + 1 - wins > self.games - self.needed:
                break
        passed = wins >= self.needed
        program.replay = _replay(*shortest[passed], program.source)
        said = ngettext(
            "Your bot won {count} game out of {games}.",
            "Your bot won {count} games out of {games}.",
            wins,
            games=number + 1,
        )
        short = _("It can't get to {needed} out of {games} now, so we stopped there.")
        short = short.with_values(needed=self.needed, games=self.games)
        if not passed:
            return Verdict(False, joined([said, short]))
        early = [_("That's enough already!")] if number + 1 < self.games else []
        because = self.trick.without_it if self.trick and uses <= number else self.because
        return Verdict(True, joined([said, *early, because]))

    def record(self, replay: Any) -> Record:
        """The record of the game in a replay. With no replay, a game that has not begun."""
        first, moves = (replay["first"], replay["moves"]) if replay else (0, "")
        return record_of(self._starts[first], str(moves))

    def show(self, replay: Any) -> Playback:
        """Act out the replay's last few turns.

        A whole game would keep the child waiting for the verdict.
        """
        game = Replay(self.record(replay))
        game.turn = len(game.stops) - 1
        begin = game.stops[max(game.turn - TURNS_SHOWN, 0)]
        beats = game.field.acted_out(game.session.moves[begin:], game.session.past(begin))
        while sum(beat.milliseconds for beat in beats) > MILLISECONDS_SHOWN:
            beats = beats[1:]
        return Playback(game.frame().scene, beats)


def _replay(number: int, bot_game: BotGame, source: str = "") -> dict[str, object]:
    return {"first": number % 2, "number": number, "moves": bot_game.moves, "source": source}
