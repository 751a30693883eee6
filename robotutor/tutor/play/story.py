"""A whole game in words: its log, and the news that fits in a message."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from robotutor.game import Move, Moves
from robotutor.i18n import Words, _, joined, language
from robotutor.tutor.frame import Log
from robotutor.tutor.game import Game
from robotutor.tutor.play.session import MOVES_AT_ONCE

NEWS_LETTERS = 190  # with a prompt after them, these still fit the message's box
TURNS_IN_LOG = 200  # more than most games have; a host shows the log again after every tap


def turn_ends(game: Game, moves: Moves, begin: int = 0) -> Iterator[int]:
    """How many moves have been made at the end of each turn after ``begin``, finished or not."""
    for count, move in enumerate(moves[begin:], begin + 1):
        passes = game.whose_turn(move.before) != game.whose_turn(move.after)
        if passes or count == len(moves) or count - begin == MOVES_AT_ONCE:
            begin = count
            yield count


class _ToldTurn(NamedTuple):
    """A turn's text, with the number of moves at its end and the last of them."""

    end: int
    last: Move[Any]
    text: str


class Story:
    """Puts one game into words. It remembers the turns that it has told, to keep taps quick."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.field = game.playfield()
        self._turns: dict[str, list[_ToldTurn]] = {}  # by language

    def log(self, moves: Moves) -> Log:
        """The log of the game that these moves make up, with an entry for each turn."""
        turns = self._turns.setdefault(language(), [])
        while turns and (
            turns[-1].end > len(moves) or moves[turns[-1].end - 1] is not turns[-1].last
        ):
            turns.pop()  # it was undone
        del turns[-1:]  # it may have gone on since
        begin = turns[-1].end if turns else 0
        for end in turn_ends(self.game, moves, begin):
            text = str(self.field.narrate(moves[begin:end]) or "")
            turns.append(_ToldTurn(end, moves[end - 1], text))
            begin = end
        entries: list[Words] = [turn.text for turn in turns[-TURNS_IN_LOG:] if turn.text]
        if len(turns) > TURNS_IN_LOG:
            entries.insert(0, _("To see the earlier turns, watch the game again from its start."))
        return Log(_("The game so far"), tuple(entries))

    def news(self, moves: Moves) -> Words:
        """These moves in words or, if that is too long, their headlines and how they ended."""
        said: Words = self.field.narrate(moves) or ""
        if len(str(said)) <= NEWS_LETTERS:
            return said
        told = [
            index for index in range(len(moves)) if self.field.narrate(moves[index : index + 1])
        ]
        for begin in reversed(told[1:]):
            ending = self.field.narrate(moves[begin:]) or ""
            shorter = joined([self.game.headlines(moves[:begin]), "…", ending])
            if len(str(shorter)) > NEWS_LETTERS and begin != told[-1]:
                break
            said = shorter
        return said
