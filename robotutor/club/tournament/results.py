"""The files of a tournament: CSV, the records, and one page that needs no server."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from robotutor.apps import looks
from robotutor.apps.tournament import stage, tables
from robotutor.apps.tournament.cast import cast_of, honours
from robotutor.i18n import Words, _, joined, language
from robotutor.picture.scene import Scene
from robotutor.picture.svg import ROOT_ATTRIBUTES, Painter, view_box
from robotutor.records import Record
from robotutor.tournament.entrants import Absent
from robotutor.tournament.standings import KeptGame, Standings
from robotutor.tutor.frame import Table
from robotutor.tutor.play.replay import Replay

PAGE = "index.html"
RECORDS = "games"


class ReplayDrawings:
    """The SVG drawings that the replays on the results page share, each kept once and numbered."""

    def __init__(self) -> None:
        self.painter = Painter()
        self.drawings: dict[str, int] = {}

    def still(self, scene: Scene) -> dict[str, str]:
        """A picture that does not move: its view box, spoken name and markup."""
        markup = "".join(map(self.painter.group, scene.ground + scene.pieces))
        return {"box": view_box(scene), "name": str(scene.name), "markup": markup}

    def of(self, record: Record) -> dict[str, object]:
        """A game's replay: its view box, and for each turn a message and its drawings' numbers."""
        replay, turns, box = Replay(record), [], ""
        for turn in range(len(replay.stops)):
            replay.turn = turn
            frame = replay.frame()
            if scene := frame.scene:
                drawn = map(self.painter.group, scene.ground + scene.pieces)
                numbers = [self.drawings.setdefault(each, len(self.drawings)) for each in drawn]
                # The page has no log, so it tells the whole turn.
                moves = record.moves[replay.stops[max(turn - 1, 0)] : replay.stops[turn]]
                turns.append(
                    {"drawings": numbers, "said": str(replay.field.narrate(moves) or frame.message)}
                )
                box = view_box(scene)
        return {"box": box, "turns": turns}


def write_results(
    folder: Path,
    standings: Standings,
    left_out: list[tuple[str, Words]],
    absent: Sequence[Absent] = (),
) -> None:
    """Write the spreadsheet, the kept games' records and the results page into ``folder``."""
    sheet = tables.spreadsheet(standings)
    (folder / sheet.name).write_bytes(sheet.content)
    (folder / RECORDS).mkdir()
    lines = {
        bot.name: list(tables.games_of(standings, index))
        for _place, index, bot in standings.ranked()
    }
    watched = dict.fromkeys(kept for said in lines.values() for _line, kept in said if kept)
    drawings = ReplayDrawings()
    games = {kept.fixture.number: _game(folder, standings, kept, drawings) for kept in watched}
    shown: list[Table] = [tables.forfeits_table(standings), tables.left_out_table(left_out)]
    wins = [bot.share.hits for bot in standings.bots]
    podium = drawings.still(stage.podium(cast_of(standings.schedule, absent), wins))
    praised = [
        (star.name, drawings.still(looks.picture(star.look, star.game)), line)
        for star, line in honours(standings, absent)
    ]
    templates = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
    page = templates.get_template("results.html").render(
        language=language(),
        title=_("The tournament"),
        verdict=tables.verdict(standings),
        podium=podium,
        praised=praised,
        league=tables.league_table(standings),
        about=joined([tables.summary(standings), tables.ABOUT_RANGES]),
        more_tables=[table for table in shown if table.rows],
        lines=lines,
        sheet=sheet.name,
        replays={"games": games, "drawings": list(drawings.drawings)},
        sprites="".join(drawings.painter.new_sprites().values()),
        svg_attributes=ROOT_ATTRIBUTES,
        words={
            "praise": _("Every bot has a story"),
            "pick": _("Pick a bot to watch its games"),
            "save": _("Save for Excel (CSV)"),
            "play": _("Play it through"),
            "turn": _("The game, turn by turn"),
            "back": _("A turn back"),
            "on": _("A turn on"),
            "record": _("The record of this game"),
            "close": _("Back to the table"),
        },
    )
    (folder / PAGE).write_text(page, encoding="utf-8", errors="replace")


def _game(
    folder: Path, standings: Standings, kept: KeptGame, drawings: ReplayDrawings
) -> dict[str, object]:
    record, name = standings.record(kept), f"{RECORDS}/{kept.fixture.number + 1}.txt"
    (folder / name).write_text(str(record), encoding="utf-8", errors="replace")
    return drawings.of(record) | {
        "title": str(tables.title_of(standings, kept)),
        "ending": str(tables.ending_of(standings, kept)),
        "record": name,
    }
