"""A tournament's results in words: the same on the page, in the terminal and in the files."""

from __future__ import annotations

from collections.abc import Iterator

from robotutor.bots.match import Share
from robotutor.files.csv_writer import Value, csv_bytes
from robotutor.i18n import Message, Words, _, joined, ngettext, pgettext
from robotutor.picture.charts import percent
from robotutor.tournament.referee import contest_game
from robotutor.tournament.standings import KeptGame, Standings
from robotutor.tutor.frame import Table
from robotutor.tutor.inputs import File

BOT = pgettext("tournament", "Bot")
_PLACE = pgettext("tournament", "Place")
_SHARE = pgettext("tournament", "Share of wins")
_COUNTS = (
    pgettext("tournament", "Wins"),
    pgettext("tournament", "Draws"),
    pgettext("tournament", "Losses"),
    pgettext("tournament", "Forfeits"),
)
_WHY = pgettext("tournament", "Why")
ABOUT_RANGES = _(
    "Luck plays a part too. Over many more games, a bot's share of wins would most likely (95%) "
    "end up in its range. If two ranges overlap a lot, luck may have decided the order."
)


def _range(share: Share) -> str:
    return f"{share.low * 100:.0f}–{share.high:.0%}" if share.games else ""


def summary(standings: Standings) -> Message:
    """A line that gives the game, the number of games for each pair, and the seed."""
    schedule = standings.schedule
    return ngettext(
        "{game}: {count} game for each pair. Dice seed: {seed}.",
        "{game}: {count} games for each pair. Dice seed: {seed}.",
        schedule.games,
        game=contest_game(schedule.game).title,
        seed=schedule.seed,
    )


def verdict(standings: Standings) -> Message:
    """A sentence that says who won, and whether by more than luck."""
    ranked = [(place, bot) for place, _index, bot in standings.ranked()]
    (_first, best), (second_place, second) = ranked[:2]
    if second_place == 1:
        names = joined((bot.name for place, bot in ranked if place == 1), ", ")
        return _("It's a tie for first place: {names}!", names=names)
    if best.share.low > second.share.high:
        return _("The winner is {name}, and it wasn't just luck!", name=best.name)
    return _(
        "The winner is {name}, but {second} is close behind.", name=best.name, second=second.name
    )


def league_table(standings: Standings) -> Table:
    """Each bot's place, share of wins and counts of results, best first."""
    rows = tuple(
        (
            str(place),
            bot.name,
            percent(bot.share.value),
            _range(bot.share),
            *map(str, bot.counts),
        )
        for place, _index, bot in standings.ranked()
    )
    return Table((_PLACE, BOT, _SHARE, pgettext("tournament", "Range"), *_COUNTS), rows)


def forfeits_table(standings: Standings) -> Table:
    """The games that each bot lost by a mistake in its code, and why."""
    rows = tuple(
        (bot.name, str(fault.games), fault.said)
        for bot in standings.bots
        for fault in bot.faults.values()
    )
    header = BOT, pgettext("tournament", "Games"), _WHY
    return Table(header, rows, _("Games lost by a mistake in the code"))


def left_out_table(files: list[tuple[str, Words]]) -> Table:
    """The files that cannot play, and why."""
    return Table((pgettext("tournament", "File"), _WHY), tuple(files), _("Files that can't play"))


def games_of(standings: Standings, index: int) -> Iterator[tuple[Words, KeptGame | None]]:
    """A line about each rival and each mistake of one bot, with a game of it to watch."""
    bot = standings.bots[index]
    for _place, rival, other in standings.ranked():
        if games := bot.games_with[rival]:
            said = _("Against {name}: {wins} of {games}")
            said = said.with_values(name=other.name, wins=bot.wins_over[rival], games=games)
            yield said, standings.first_games.get(frozenset((index, rival)))
    for fault in bot.faults.values():
        if fault.example:
            yield fault.said, fault.example


def title_of(standings: Standings, kept: KeptGame) -> Message:
    """The title of a replay: which bot played red, and which blue."""
    red, blue = (standings.bots[index].name for index in (kept.fixture.red, kept.fixture.blue))
    return _("{red} (red) against {blue} (blue)", red=red, blue=blue)


def ending_of(standings: Standings, kept: KeptGame) -> Message:
    """How a game ended, in words: a win, a draw or a forfeit."""
    winner, forfeit = kept.result.winner, kept.result.forfeit
    names = {side: standings.bots[getattr(kept.fixture, side)].name for side in ("red", "blue")}
    if forfeit:
        said = _("{name} forfeits this game.", name=names[forfeit.side])
        return joined([said, forfeit.sentence])
    return _("{name} wins this game.", name=names[winner]) if winner else _("This game is a draw.")


def spreadsheet(standings: Standings) -> File:
    """The results as a CSV file, with a row for each bot."""
    ranked = standings.ranked()
    header: list[Value] = [_PLACE, BOT, pgettext("tournament", "Games"), *_COUNTS]
    header += [_("Share of wins, %"), _("Range from, %"), _("Range to, %")]
    header += [_("Wins over {name}", name=bot.name) for _place, _index, bot in ranked]
    rows = [[*header, _("Mistakes in the code")]]
    for place, index, bot in ranked:
        share = bot.share
        row: list[Value] = [place, bot.name, bot.games, *bot.counts]
        row += [round(100 * part, 1) for part in (share.value, share.low, share.high)]
        row += ["" if rival == index else bot.wins_over[rival] for _at, rival, _bot in ranked]
        rows.append([*row, joined(fault.said for fault in bot.faults.values())])
    return File("tournament.csv", csv_bytes(rows))
