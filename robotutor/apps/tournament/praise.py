"""A true and kind line for each bot, on what it did best in its games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from robotutor.i18n import Message, Words, _, joined, ngettext
from robotutor.tournament.entrants import Absent
from robotutor.tournament.feats import Feat
from robotutor.tournament.referee import contest_game
from robotutor.tournament.standings import BotScore, Standings

_WINS, _STREAK, _UPSET = "wins", "streak", "upset"
# Where a bot is as good at two things, the earlier one is told.
_TOLD: dict[str, Callable[[int], Message]] = {
    _WINS: lambda count: ngettext("It won {count} game.", "It won {count} games.", count),
    _UPSET: lambda count: ngettext(
        "It won {count} game against the champion.",
        "It won {count} games against the champion.",
        count,
    ),
    Feat.DELIVERY: lambda count: ngettext(
        "It brought home {count} load of ore.", "It brought home {count} loads of ore.", count
    ),
    Feat.HIT: lambda count: ngettext("It landed {count} shot.", "It landed {count} shots.", count),
    Feat.THEFT: lambda count: ngettext(
        "It sneaked off with {count} load of its rivals' ore.",
        "It sneaked off with {count} loads of its rivals' ore.",
        count,
    ),
    Feat.RAM: lambda count: ngettext(
        "It made {count} daring ram.", "It made {count} daring rams.", count
    ),
    Feat.DIG: lambda count: ngettext(
        "It dug up {count} load of ore.", "It dug up {count} loads of ore.", count
    ),
    _STREAK: lambda count: ngettext(
        "It won {count} game in a row.", "It won {count} games in a row.", count
    ),
    Feat.REPAIR: lambda count: ngettext(
        "It never gave up, and built itself {count} new arm.",
        "It never gave up, and built itself {count} new arms.",
        count,
    ),
    Feat.LEAP: lambda count: ngettext(
        "It took {count} short cut by teleport or jetpack.",
        "It took {count} short cuts by teleport or jetpack.",
        count,
    ),
    Feat.SHOT: lambda count: ngettext("It fired {count} shot.", "It fired {count} shots.", count),
    Feat.STEP: lambda count: ngettext(
        "It travelled {count} step.", "It travelled {count} steps.", count
    ),
}
THE_MOST = _("That's the most of any bot!")
_BUG = _("It met a bug today. That happens to every real programmer!")
_NO_BUG = _("Its code didn't make a single mistake.")
_REPEAT = 0.25  # how much less a line is worth for each bot that has had it already


def lines_of(standings: Standings) -> list[Words]:
    """A line for each bot, in the entrants' order."""
    ranked = standings.ranked()
    champion = ranked[0][1] if ranked[1][0] > 1 else None
    counts = [_counts_of(bot, champion) for bot in standings.bots]
    used: Counter[str] = Counter()
    lines: dict[int, Words] = {}
    for _place, index, bot in ranked:
        own, others = counts[index], counts[:index] + counts[index + 1 :]
        record = {kind: max(other[kind] for other in others) for kind in _TOLD if own[kind]}
        # A broken bot that did nothing has won only by its rivals' own mistakes.
        if not record or (bot.forfeits and not bot.feats):
            lines[index] = _BUG if bot.forfeits else _NO_BUG
            continue
        worth = {
            kind: 2 if own[kind] > most else own[kind] / most - _REPEAT * used[kind]
            for kind, most in record.items()
        }
        best = max(worth, key=worth.__getitem__)
        used[best] += 1
        said = [_TOLD[best](own[best])]
        if own[best] > record[best]:
            said.append(THE_MOST)
        elif bot.forfeits * 2 > bot.games:
            said.append(_BUG)
        lines[index] = joined(said)
    return [lines[index] for index in range(len(counts))]


def _counts_of(bot: BotScore, champion: int | None) -> Counter[str]:
    counts = Counter(bot.feats)
    counts[_WINS] = bot.share.hits
    counts[_STREAK] = bot.longest_streak if bot.longest_streak > 2 else 0
    counts[_UPSET] = 0 if champion is None else bot.wins_over[champion]
    return counts


def line_of_absent(absent: Absent) -> Words:
    """The line for a bot that was left out. What is wrong with its file is not told."""
    if absent.game:
        said = _("It was built for {game}, so today it cheers for the others.")
        return said.with_values(game=contest_game(absent.game).title)
    return _("It couldn't play this time, so today it cheers for the others.")
