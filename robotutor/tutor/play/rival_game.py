"""``RivalGame``: a lesson in which the child plays a short game against a rival from the story.

The guided first games and the chapters' contests are both of this kind.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any, NamedTuple

from robotutor.bots.match import Bot
from robotutor.game import Action, Move, Moves
from robotutor.i18n import Words
from robotutor.rule import RuleId
from robotutor.tutor.cast import Rival
from robotutor.tutor.game import Game, game_of
from robotutor.tutor.lesson import Context, Presenter
from robotutor.tutor.play.rival_screen import RivalScreen
from robotutor.tutor.playfield import Playfield
from robotutor.tutor.script import read_script


class Tip(NamedTuple):
    """One sentence about a rule, which the guide says the first time that it matters.

    ``matters(state, moves)`` is asked whenever the child is to act. It gets the position, and the
    moves since the child last did.
    """

    rule: RuleId
    words: Words
    matters: Callable[[Any, Moves], bool]


def in_position(test: Callable[[Any], object]) -> Callable[[Any, Moves], bool]:
    """For ``Tip.matters``: a test of the position alone."""
    return lambda state, _moves: bool(test(state))


@dataclass(frozen=True, eq=False)
class RivalGame:
    """A game against a rival, as data. The child plays the first side of ``start``.

    A win gives three stars, and any other end gives one.
    """

    name: str
    goal: Words
    start: Any
    rival: Rival
    bot: Bot  # plays the rival's side, and gives the child's hints
    _: KW_ONLY
    teaches: Sequence[RuleId]  # its sheet in the paper kit prints these
    playfield: Callable[[], Playfield[Any]]
    tips: Sequence[Tip] = ()  # where two matter at once, the first is said
    # For a contest: the side that this move makes the winner before the game is over, if any.
    winner_after: Callable[[Move[Any]], str | None] | None = None
    small_print: Words = ""  # what else wins or loses it, for its sheet, which has no referee
    # The start of a rematch that follows this last position, if it is not ``start`` again.
    start_after: Callable[[Any], Any] | None = None
    flags: Sequence[str] = ()  # spots to mark as the goal
    # For a guided game: a script of every die and move of both sides, through which the child is
    # led, and a playfield for that part which offers no other move.
    opening: str = ""
    opening_playfield: Callable[[], Playfield[Any]] | None = None
    welcome: Words = ""  # the guide's first words, in place of the rival's hello

    has_stars = True

    @cached_property
    def game(self) -> Game:
        return game_of(self.start)

    @cached_property
    def script(self) -> tuple[Action, ...]:
        """The actions of the opening."""
        return tuple(read_script(self.opening, self.game.parse_action))

    def open(self, context: Context) -> Presenter:
        return RivalScreen(self, context)

    def answer(self) -> None:
        return None
