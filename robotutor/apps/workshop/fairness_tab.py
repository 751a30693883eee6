"""The studio's Test tab: two equal bots play many games, to see whether a board favours a side."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from robotutor import roboquest as rq
from robotutor.apps.workshop.design import DesignStore
from robotutor.apps.workshop.page import Tab, link_to_play, why_unplayable
from robotutor.apps.workshop.seats import views_from
from robotutor.bots.match import TURN_LIMIT, Share, play
from robotutor.bots.roboquest import rookie
from robotutor.course.roboquest import art
from robotutor.i18n import Words, _, joined, ngettext, pgettext
from robotutor.picture import icons
from robotutor.picture.charts import percent
from robotutor.tutor.frame import Block, Button, Buttons, Frame, Links, Table, Tone
from robotutor.tutor.inputs import Input, Press, Tick
from robotutor.tutor.work import Work, one_piece

GAMES_A_ROUND = 200
FEWEST_TO_JUDGE = 50
TURNS_A_PIECE = 40
# A child may look after every round. With no margin, a fair board would fail some look by luck.
MOST_FOR_A_SIDE = 0.53
MOST_FOR_FIRST = 0.55  # in any race, going first helps a little
_NO_GAMES = Share(0, 0)


class Ending(NamedTuple):
    """How a game was won: whether by the side that went first, and after how many turns."""

    first_won: bool
    turns: int


def _game(board: rq.Board, seed: int) -> Work[Ending | None]:
    """Play one game in which Red goes first. It gives None if the bots cannot finish it."""
    state, turns = rq.setup(board), 0
    bots = dict.fromkeys(map(str, rq.Side), rookie)
    for piece in range(TURN_LIMIT // TURNS_A_PIECE):
        outcome = play(state, bots, f"{seed} {piece}", TURNS_A_PIECE)
        state, turns = outcome.state, turns + outcome.turns
        yield
        if state.winner:
            return Ending(state.winner is rq.Side.RED, turns)
    return None


@dataclass
class FairnessTrial:
    """The games that two rookie bots have played on one board, and what they show.

    Games come in pairs with the same dice. Each side goes first in one, and sees the board from its
    own seat. So luck and the bot's habits help both alike, and on a symmetric board Red wins
    exactly half.
    """

    board: rq.Board
    games: int = 0
    red_wins: int = 0
    # Of one game from each pair: the other may be its twin, and would only seem to be more proof.
    first: Share = _NO_GAMES
    lengths: list[int] = field(default_factory=list)  # of the games that somebody won

    def play_round(self) -> Work[None]:
        """Play GAMES_A_ROUND more games, a few turns at a time."""
        views = {side: views_from(side, self.board) for side in rq.Side}
        for _pair in range(GAMES_A_ROUND // 2):
            pair, endings = self.games // 2, {}
            for side, boards in views.items():
                endings[side] = yield from _game(boards[pair // 2 % len(boards)], pair)
            for side, ending in endings.items():
                self._count(side, ending, counts_for_first=side is tuple(rq.Side)[pair % 2])

    def _count(self, first: rq.Side, ending: Ending | None, counts_for_first: bool) -> None:
        self.games += 1
        if ending is None:
            return
        self.lengths.append(ending.turns)
        self.red_wins += ending.first_won == (first is rq.Side.RED)
        if counts_for_first:
            self.first = Share(self.first.hits + ending.first_won, self.first.games + 1)

    @property
    def red(self) -> Share:
        """Red's share of the games that somebody won."""
        return Share(self.red_wins, len(self.lengths))

    def verdict(self) -> tuple[Words, Tone]:
        """Whether the board seems fair, and what to change if not."""
        if 2 * len(self.lengths) < self.games >= FEWEST_TO_JUDGE:
            return _(
                "The bots often can't finish a game here. Try making the ore easier to reach."
            ), Tone.HINT
        if len(self.lengths) < FEWEST_TO_JUDGE:
            return _("It's too soon to tell. Let the bots play some more."), Tone.PLAIN
        if self.red.low > MOST_FOR_A_SIDE:
            return _("This board seems to help Red. Try giving Blue a closer mine."), Tone.HINT
        if self.red.high < 1 - MOST_FOR_A_SIDE:
            return _("This board seems to help Blue. Try giving Red a closer mine."), Tone.HINT
        if self.first.low > MOST_FOR_FIRST:
            return _(
                "Neither colour seems to be ahead, but going first helps a lot here. Try making "
                "the way to the ore longer."
            ), Tone.HINT
        said = _(
            "It looks fair so far! If one side has a small advantage, it will take more games "
            "to spot it."
        )
        return said, Tone.GOOD

    def table(self) -> Table:
        """How often Red and the first mover won, and how many games had no end."""
        shares = (
            (pgettext("fairness", "Red wins"), self.red),
            (_("First to move wins"), self.first),
        )
        rows: list[tuple[Words, ...]] = [
            (title, f"{share.hits}/{share.games}", _likely(share))
            for title, share in shares
            if share.games
        ]
        if unfinished := self.games - len(self.lengths):
            rows.append((_("Unfinished games"), f"{unfinished}/{self.games}", ""))
        return Table((), tuple(rows))

    def length(self) -> Words:
        """A sentence about the median length of a game, or "" if none was finished."""
        turns = round(median(self.lengths) / 2) if self.lengths else 0
        said = ngettext(
            "A game is about {count} turn each.", "A game is about {count} turns each.", turns
        )
        return said if turns else ""


def _likely(share: Share) -> Words:
    return _("likely {low} to {high}", low=percent(share.low), high=percent(share.high))


class FairnessTab(Tab):
    """The tab that tests the board's fairness. A change of board starts the count again."""

    title = _("Test")

    def __init__(self, design_store: DesignStore) -> None:
        super().__init__(design_store)
        self.trial = FairnessTrial(design_store.design.board)
        self.work: Work[None] | None = None

    def _follow_the_board(self) -> None:
        if self.trial.board != self.design_store.design.board:
            self.trial, self.work = FairnessTrial(self.design_store.design.board), None

    def frame(self) -> Frame:
        self._follow_the_board()
        goal, scene = (
            _("Is your board fair? Let two equally good bots play on it and find out."),
            art.draw(self.trial.board),
        )
        if self.work is None and (fault := why_unplayable(self.trial.board)):
            said = joined([_("Nobody can play here yet."), fault])
            return Frame(goal, scene, said, Tone.HINT)
        message, tone = self._said()
        blocks = tuple(self._blocks())
        return Frame(goal, scene, message, tone, blocks=blocks, busy=self.work is not None)

    def _said(self) -> tuple[Words, Tone]:
        if self.work is not None:
            return _("The bots are playing…"), Tone.PLAIN
        if self.trial.games:
            verdict, tone = self.trial.verdict()
            return joined([verdict, self.trial.length()]), tone
        return _("On a fair board, Red wins about half of the games."), Tone.PLAIN

    def _blocks(self) -> Iterator[Block]:
        label = ngettext("Play {count} game", "Play {count} games", GAMES_A_ROUND)
        run = Button("run", label, icons.PLAY, primary=True)
        yield Buttons((run if self.work is None else Button("cancel", _("Stop"), icons.STOP),))
        if self.trial.games:
            yield self.trial.table()
        yield Links((link_to_play(self.trial.board),))

    def take(self, given: Input) -> None:
        self._follow_the_board()
        match given:
            case Press("run") if self.work is None:
                rq.check_playable(self.trial.board)
                self.work = self.trial.play_round()
            case Press("cancel"):
                self.work = None
            case Tick() if self.work and one_piece(self.work):
                self.work = None
