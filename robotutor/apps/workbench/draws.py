"""Why a game was drawn, told from its facts."""

from __future__ import annotations

from collections import Counter
from typing import Any

from robotutor.apps.workbench.recording import PlayedGame
from robotutor.apps.workbench.watched_view import written
from robotutor.game import DICE
from robotutor.i18n import Words, _, joined
from robotutor.tournament.referee import MOST_TURNS, contest_of, other_side
from robotutor.tutor.game import game_of

LAST_TURNS = 20  # of each side's own
HABITS_TOLD = 3


def why_drawn(played: PlayedGame, rival: Words) -> list[Words]:
    """What ended a drawn game, and then where each side spent its last turns and what it did."""
    record = played.record
    game = game_of(record.start)
    if record.state.decider is None:
        return [_("Both sides were knocked out at once, so it's a draw.")]
    limit = _("Nobody had won after {turns} turns, so it's a draw.", turns=MOST_TURNS)
    own, theirs = (_last_turns(played, side) for side in (played.side, other_side(played.side)))
    return [
        joined([limit, game.score(record.state)]),
        *filter(None, [_whereabouts(played, own, _("Your bot")), _habits(played, own)]),
        *filter(None, [_whereabouts(played, theirs, rival), _last_move(played, theirs, rival)]),
    ]


def lasting_facts(played: PlayedGame) -> list[str]:
    """The facts about both pieces that stayed the same all through the bot's last turns."""
    view = contest_of(game_of(played.record.start)).view
    turns = _last_turns(played, played.side)
    views: list[Any] = [view(played.record.moves[turn[0]].before) for turn in turns]
    facts = [
        [
            f"game.{piece}.{name} → {written(value)}"
            for piece in ("me", "enemy")
            for name, value in vars(getattr(each, piece)).items()
        ]
        for each in views
    ]
    return [fact for fact in facts[0] if all(fact in each for each in facts)] if facts else []


def _last_turns(played: PlayedGame, side: str) -> list[list[int]]:
    """For each of a side's last turns, the indexes of the actions that were not the dice's."""
    turns: list[list[int]] = [[]]
    for index, move in enumerate(played.record.moves):
        if move.before.side != side and turns[-1]:
            turns.append([])
        if move.before.side == side and move.before.decider != DICE:
            turns[-1].append(index)
    return [turn for turn in turns if turn][-LAST_TURNS:]


def _whereabouts(played: PlayedGame, turns: list[list[int]], who: Words) -> Words:
    view = contest_of(game_of(played.record.start)).view
    places = Counter(_place(view(played.record.moves[turn[0]].before)) for turn in turns)
    del places[""]
    if not places:
        return ""
    place, count = places.most_common(1)[0]
    if count == len(turns):
        said = _("{who} is stuck: it began all of the last {turns} turns at {place}.")
    else:
        said = _("{who} began {number} of the last {turns} turns at {place}.")
    return said.with_values(who=who, place=place, number=count, turns=len(turns))


def _place(view: Any) -> str:
    """Where the decider's piece is: a cell, a point, or "" if it is off the board."""
    me = view.me
    return str(me.cell or "") if hasattr(me, "cell") else f"x={me.x:.1f}, y={me.y:.1f}"


def _habits(played: PlayedGame, turns: list[list[int]]) -> Words:
    late = [each for each in played.decisions if turns and each.played >= turns[0][0]]
    counts = Counter((each.line, each.returned) for each in late).most_common(HABITS_TOLD)
    habits = [
        _("{move} from line {line} (×{times})", move=move, line=line, times=times)
        for (line, move), times in counts
    ]
    return _("It kept returning {moves}.", moves=joined(habits, ", ")) if habits else ""


def _last_move(played: PlayedGame, turns: list[list[int]], who: Words) -> Words:
    """The rival's one action, if it did nothing else."""
    moves = [played.record.moves[index] for turn in turns for index in turn]
    if len({str(move.action) for move in moves}) != 1:
        return ""
    action = game_of(played.record.start).playfield().describe(moves[0].before, moves[0].action)
    return _("{who} made just one move, again and again: {move}", who=who, move=action)
