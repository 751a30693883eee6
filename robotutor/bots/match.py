"""Seeded games between bots, for either game."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from math import inf, sqrt
from typing import Any, NamedTuple

from robotutor.arguments import (
    check_function,
    check_kind,
    counted,
    is_left_out,
    number,
    plain,
    within,
    wrong,
)
from robotutor.dice import Roll, seeded
from robotutor.errors import InputError, WrongKind
from robotutor.game import DICE, Event, check_state
from robotutor.i18n import _

TURN_LIMIT = 400  # all sides' turns together; a game that lasts longer is a draw
MOST_ACTIONS_A_TURN = 200  # on average: this ends a game in which the turn never passes

Bot = Callable[[Any], Any]
Watcher = Callable[[Any, Any, tuple[Event, ...]], object]


class Outcome(NamedTuple):
    """The result of one game: its last ``state``, its winner and how many ``turns`` it took.

    ``winner`` is None after a draw. ``actions`` has the dice too, and so replays the game.
    """

    state: Any
    winner: str | None
    turns: int
    actions: tuple[Any, ...]


def play(
    state: Any,
    bots: Mapping[str, Bot],
    seed: int | str = 0,
    turn_limit: int = TURN_LIMIT,
    watch: Watcher | None = None,
) -> Outcome:
    """Play a game to its end, with a bot for each side, and give its Outcome.

    ``watch`` is called with each state, the action taken and its events.

    The same seed gives the same game, also for bots that use ``random``.
    """
    check_state("state", state)
    if not isinstance(bots, Mapping) or not all(
        bot is None or callable(bot) for bot in bots.values()
    ):
        example = '{"red": rookie, "blue": expert}'
        raise wrong("bots", bots, _("a bot for each side, such as {example}", example=example))
    for bot in filter(None, bots.values()):
        check_function("bots", bot, takes=1)
    seed, turn_limit = plain(seed), _checked_limit(turn_limit)
    check_kind("seed", seed, int | float | str | bytes | None, _("a whole number"))
    if not is_left_out(watch):
        check_function("watch", watch, takes=3)
    with random_seeded(f"bots {seed}"):
        return play_with(state, lambda now: _choice(bots, now), seeded(seed), turn_limit, watch)


def _checked_limit(turn_limit: Any) -> Any:
    is_endless = isinstance(turn_limit, float) and turn_limit == inf
    return turn_limit if is_endless else counted("turn_limit", turn_limit, 0, floats=True)


def _choice(bots: Mapping[str, Bot], state: Any) -> Any:
    action = _bot_of(bots, state.decider)(state)
    if action is None:
        said = _('The bot for "{side}" in bots gave no action. Is its “return” missing?')
        raise WrongKind(said.with_values(side=state.decider))
    return action


def _bot_of(bots: Mapping[str, Bot], side: str) -> Bot:
    """A side needs a bot only once it has something to decide."""
    with suppress(KeyError):
        if (bot := bots[side]) is not None:
            return bot
    raise InputError(_('It is the turn of "{side}", but bots has no bot for it.', side=side))


def play_with(
    state: Any, choose: Bot, dice: Iterator[Roll], turn_limit: int, watch: Watcher | None = None
) -> Outcome:
    """Play any game to its end with these dice. ``choose`` gives every side's decisions."""
    actions: list[Any] = []
    turns = 0  # the rolls for who goes first are nobody's turn
    while (decider := state.decider) and len(actions) < turn_limit * MOST_ACTIONS_A_TURN:
        if decider == DICE:
            action = next(dice)
        else:
            action = choose(state)
            turns = turns or 1
        before = state
        state, events = state.apply(action)
        actions.append(action)
        if watch:
            watch(before, action, events)
        if turns and state.decider and state.side != before.side:
            if turns == turn_limit:
                break
            turns += 1
    return Outcome(state, state.winner, turns, tuple(actions))


@contextmanager
def random_seeded(seed: str) -> Iterator[None]:
    """Seed ``random`` for the bots in a ``with`` block, and put it back as it was afterwards."""
    before = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)


class Share(NamedTuple):
    """A measured rate: so many ``hits`` in so many ``games``, with Wilson's 95% interval."""

    hits: int
    games: int

    @property
    def value(self) -> float:
        """The hits as a share of the games, from 0 to 1."""
        return self.hits / self.games if self.games else 0.0

    @property
    def low(self) -> float:
        """The lower end of the 95% interval."""
        return max(0.0, self._bound(-1.96))

    @property
    def high(self) -> float:
        """The upper end of the 95% interval."""
        return min(1.0, self._bound(1.96))

    def _bound(self, deviations: float) -> float:
        square = deviations**2
        spread = deviations * sqrt(self.hits * (1 - self.value) + square / 4)
        return (self.hits + square / 2 + spread) / (self.games + square)

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%}-{self.high:.1%}, {self.hits}/{self.games})"


def duel(
    new_state: Callable[[int], Any],
    bot: Bot,
    rival: Bot,
    games: int,
    seed: int = 0,
    turn_limit: int = TURN_LIMIT,
) -> Share:
    """How often ``bot`` beats ``rival``. A draw is not a win.

    Each seed is played twice, with seats swapped. ``new_state`` is given that seed.
    """
    for name, function in ("new_state", new_state), ("bot", bot), ("rival", rival):
        check_function(name, function, takes=1)
    games, seed = counted("games", games, 0), number("seed", seed)
    turn_limit = _checked_limit(turn_limit)
    wins = 0
    for game in range(games):
        pair, swapped = divmod(game, 2)
        own, other = ("blue", "red") if swapped else ("red", "blue")
        state = new_state(seed + pair)
        with within("new_state", new_state, _("a function that returns a position")):
            check_state("new_state", state)
        outcome = play(state, {own: bot, other: rival}, seed + pair, turn_limit)
        wins += outcome.winner == own
    return Share(wins, games)
