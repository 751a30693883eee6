"""``robotutor tournament``: play a folder of bots against each other, and write the results."""

from __future__ import annotations

import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich import progress, table

from robotutor.cli.console import complain, console, say, working
from robotutor.i18n import _

if TYPE_CHECKING:
    from robotutor.tutor.frame import Table

HELP = _("Play a folder of bots against each other. Its files run as programs, with no sandbox.")

_NO_SANDBOX = _(
    "These files run as programs on this computer, with no sandbox. Use only files that you trust."
)
_FOLDER = _("The folder with the bots' files.")
_OUT = _("The folder for the results. Without it, “results” inside the bots' folder.")
_GAME = _("roboquest or tanks. Without it, the one that most files name.")
_GAMES = _("How many games each pair plays: an even number. Without it, 50.")
_SEED = _("The same number gives the same games. Without it, the dice are fresh.")
_CORES = _("How many cores to use. Without it, all.")
_SECONDS = _(
    "How many seconds a bot may think in one game, from 1 to 10. Without it, work is counted."
)
_HOUSE = _("Add the book's own bots")


def run(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help=str(_FOLDER))],
    out: Annotated[Path | None, typer.Option(metavar="DIR", help=str(_OUT))] = None,
    game: Annotated[str | None, typer.Option(metavar="NAME", help=str(_GAME))] = None,
    games: Annotated[int | None, typer.Option(metavar="N", help=str(_GAMES))] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help=str(_SEED))] = None,
    cores: Annotated[int | None, typer.Option(metavar="N", min=1, help=str(_CORES))] = None,
    seconds: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=10, help=str(_SECONDS))
    ] = None,
    house: Annotated[bool, typer.Option("--house", help=str(_HOUSE))] = False,
) -> None:
    from robotutor.apps.tournament import tables
    from robotutor.club.output import writing
    from robotutor.club.tournament.folder import read_folder
    from robotutor.club.tournament.results import PAGE, write_results
    from robotutor.tournament.entrants import checked_game
    from robotutor.tournament.process_pool import play_out
    from robotutor.tournament.schedule import USUAL_GAMES, Schedule

    entries = read_folder(folder)
    entries.chosen_game = None if game is None else checked_game(game)
    entries.with_house_bots = house
    for name, reason in entries.left_out:
        complain(_("{name} cannot play. {reason}", name=name, reason=reason))
    schedule = Schedule(
        entries.game,
        tuple(entries.entrants),
        secrets.randbits(48) if seed is None else seed,
        USUAL_GAMES if games is None else games,
        seconds,
    )
    say(_NO_SANDBOX, "yellow")
    out = out or folder / "results"
    with writing(out, "tournament") as draft:
        columns = progress.BarColumn(), progress.MofNCompleteColumn()
        with progress.Progress(*columns, progress.TimeRemainingColumn(), console=console()) as bar:
            task = bar.add_task("", total=schedule.total)
            standings = play_out(schedule, cores, lambda played: bar.update(task, completed=played))
        # Told before the files are written, so that a file in the way does not lose the results.
        _show(tables.league_table(standings))
        _show(tables.forfeits_table(standings))
        say(tables.summary(standings))
        say(tables.verdict(standings), "green")
        with working(_("Drawing the replays…")):
            write_results(draft, standings, entries.left_out, entries.absent)
    say(_("For the table and the replays, open {path}", path=str(out / PAGE)))


def _show(shown: Table) -> None:
    if shown.rows:
        columns = (table.Column(str(name), overflow="fold") for name in shown.header)
        grid = table.Table(*columns, title=str(shown.title) or None)
        for row in shown.rows:
            grid.add_row(*map(str, row))
        console().print(grid)
