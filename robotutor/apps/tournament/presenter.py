"""The tournament's page: the entry list, the games under way, the show, the results, a replay."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from robotutor.apps.tournament import handed_in, tables
from robotutor.apps.tournament.show import LEAVE, Show, waiting_frame
from robotutor.errors import InputError
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture import icons
from robotutor.picture.charts import chance_bars
from robotutor.tournament.browser_pool import BROWSER_POOL
from robotutor.tournament.director import Director
from robotutor.tournament.entrants import EntryList
from robotutor.tournament.referee import contest_games
from robotutor.tournament.schedule import USUAL_GAMES, Schedule
from robotutor.tournament.standings import Standings
from robotutor.tutor.frame import Block, Button, Buttons, Figure, FileField, Frame, Note, Tone
from robotutor.tutor.game import Game
from robotutor.tutor.inputs import Enter, Input, Press, Tick, Upload
from robotutor.tutor.lesson import Context
from robotutor.tutor.play.replay import Replay
from robotutor.tutor.store import VISIT

IN_BROWSER = sys.platform == "emscripten"
LENGTHS = {f"games:{games}": games for games in (2, 10, USUAL_GAMES, 200)}
BACK = Button("back", _("Back to the table"), icons.UNDO)
_STOP = Button("stop", _("Stop the tournament"), icons.STOP)
_GOAL = _("Whose bot is the best?")
_KEY = f"{VISIT}tournament"


def _games() -> dict[str, Game]:
    """The games that bots can play, by the key of each one's button."""
    return {f"game:{game.name}": game for game in contest_games()}


def _new_director(schedule: Schedule) -> Director:
    if IN_BROWSER:
        BROWSER_POOL.director = Director(schedule, BROWSER_POOL)
        return BROWSER_POOL.director
    from robotutor.tournament.process_pool import ProcessPool

    return Director(schedule, ProcessPool())


class TournamentPresenter:
    """Takes bots' files, runs their tournament, and shows its results and replays.

    The results last as long as the page. The list and the seed are kept for a reload, so that a
    show which is cut short can be started again, and ends as it would have.
    """

    def __init__(self, context: Context) -> None:
        self.seed = context.seed
        self.entries = EntryList()
        self.handed_in = handed_in.HandedIn()
        self.games = USUAL_GAMES
        self.director: Director | None = None
        self.picked: int | None = None
        self.replay: Replay | None = None
        self.show: Show | None = None
        self.is_show_awaited = False
        self.was_cut_short = False
        self._store = context.store
        with suppress(ValueError, TypeError):  # nothing is kept, or another release kept it
            self._restore(json.loads(self._store.read(_KEY) or ""))

    def _restore(self, kept: list[Any]) -> None:
        entries, bots, games, seed, has_started = kept
        self.entries, self.handed_in = EntryList.of_kept(entries), handed_in.HandedIn.of_kept(bots)
        self.games, self.seed, self.was_cut_short = games, seed, has_started

    def _keep(self) -> None:
        seed = self.director.standings.schedule.seed if self.director else self.seed
        has_started = self.was_cut_short or self.director is not None
        text = json.dumps([self.entries.kept, self.handed_in.kept, self.games, seed, has_started])
        if text != self._store.read(_KEY):
            self._store.write(_KEY, text)

    def frame(self) -> Frame:
        if self.show:
            return self.show.frame()
        if self.replay:
            return self.replay.frame()
        if self.director is None:
            return self._entry_frame()
        if self.is_show_awaited:
            frame = waiting_frame(self.director.standings, self.entries.absent, _STOP)
            return replace(frame, busy=not IN_BROWSER)
        if self.director.is_running:
            return _running_frame(self.director.standings)
        return self._results_frame(self.director)

    def handle(self, given: Input) -> Frame:
        frame = self._answer(given)
        if not isinstance(given, Tick):
            self._keep()
        return frame

    def _answer(self, given: Input) -> Frame:
        if self.show and given != Press(LEAVE.key):
            return self.show.handle(given)
        self.show = None
        if self.replay and given != Press(BACK.key):
            return self.replay.handle(given)
        self.replay = None
        if self.director is None:
            try:
                self._enter(given)
            except InputError as error:
                return replace(self.frame(), message=error.message, tone=Tone.WRONG)
        elif self.director.is_running:
            if given == Press("stop"):
                self.director.stop()
            elif isinstance(given, Tick) and not IN_BROWSER:
                self.director.advance()
        elif given == Press("csv"):
            return replace(self.frame(), download=tables.spreadsheet(self.director.standings))
        elif isinstance(given, Press):
            self._browse(given.button, self.director.standings)
        if self.is_show_awaited and self.director and not self.director.is_running:
            self.is_show_awaited = False
            if self.director.standings.is_finished:
                self.show = Show(self.director.standings, self.entries.absent)
                return self.show.performed()
        return self.frame()

    def _enter(self, given: Input) -> None:
        entries = self.entries
        match given:
            case Upload("bots", files):
                for file in files:
                    entries.add(file.name, file.content)
            case Enter(handed_in.FIELD, text):
                self.handed_in = handed_in.HandedIn.read(text)
                self.handed_in.enter(entries)
            case Press(key) if key in _games():
                before, entries.chosen_game = entries.game, _games()[key].name
                if entries.game != before:
                    self.handed_in.enter(entries)
            case Press(key) if key in LENGTHS:
                self.games = LENGTHS[key]
            case Press("house"):
                entries.with_house_bots = not entries.with_house_bots
            case Press("clear"):
                self.entries, self.handed_in = EntryList(), handed_in.HandedIn()
                self.was_cut_short = False
            case Press(key) if key.startswith("remove:") and key[7:].isdecimal():
                entries.remove(int(key[7:]))
            case Press("start" | "start-show" as key):
                schedule = Schedule(entries.game, tuple(entries.entrants), self.seed, self.games)
                self.director, self.picked = _new_director(schedule), None
                self.seed += 1
                self.is_show_awaited, self.was_cut_short = key == "start-show", False

    def _browse(self, key: str, standings: Standings) -> None:
        if key == "new":
            self.director = None
        self.is_show_awaited |= key == "show"
        bots = {f"bot:{index}": index for index in range(len(standings.bots))}
        self.picked = bots.get(key, self.picked)
        games = () if self.picked is None else tables.games_of(standings, self.picked)
        for number, (_said, kept) in enumerate(games):
            if kept and key == f"watch:{number}":
                more = Note(tables.ending_of(standings, kept)), Buttons((BACK,))
                self.replay = Replay(standings.record(kept), tables.title_of(standings, kept), more)

    def _entry_frame(self) -> Frame:
        names = [entrant.name for entrant in self.entries.entrants]
        said: Words = _("Add at least two bots, and let's find out!")
        if names:
            said = ngettext("{count} bot is ready.", "{count} bots are ready.", len(names))
        if names and self.was_cut_short:
            said = joined([said, _("Start again, and they will get the same dice as before.")])
        return Frame(_GOAL, message=said, blocks=tuple(self._entry_blocks()))

    def _entry_blocks(self) -> Iterator[Block]:
        entries = self.entries
        yield FileField("bots", _("Choose or drop the bots' files"), many=True)
        if names := entries.names:
            listed = sorted(names, key=names.__getitem__)
            bins = (Button(f"remove:{number}", names[number], icons.BIN) for number in listed)
            yield Buttons(tuple(bins), _("Tap a bot to take it off the list"))
        if house_bots := entries.entrants[len(names) - len(entries.left_out) :]:
            yield Note(joined((bot.name for bot in house_bots), ", "), heading=True)
        if entries.left_out:
            yield tables.left_out_table(entries.left_out)
        games = (
            Button(key, game.title, pressed=game.name == entries.game)
            for key, game in _games().items()
        )
        house = Button("house", _("Add the book's own bots"), pressed=entries.with_house_bots)
        yield Buttons((*games, house))
        lengths = (
            Button(key, str(games), pressed=games == self.games) for key, games in LENGTHS.items()
        )
        yield Buttons(tuple(lengths), _("Games for each pair"))
        start = Button("start", _("Start the tournament"), icons.PLAY, primary=True)
        show = Button("start-show", _("Start it as a show"), icons.TROPHY)
        yield Buttons((start, show, Button("clear", _("Clear the list"), icons.BIN)))

    def _results_frame(self, director: Director) -> Frame:
        standings = director.standings
        said, tone = tables.verdict(standings), Tone.GOOD
        if not standings.is_finished:
            said = director.trouble or _("You've stopped the tournament. Here's the table so far.")
            tone = Tone.WRONG if director.trouble else Tone.PLAIN
        return Frame(_GOAL, message=said, tone=tone, blocks=tuple(self._results(standings)))

    def _results(self, standings: Standings) -> Iterator[Block]:
        if standings.is_finished:
            yield Buttons((Button("show", _("Watch the show"), icons.TROPHY, primary=True),))
        yield tables.league_table(standings)
        yield Note(joined([tables.summary(standings), tables.ABOUT_RANGES]))
        if (forfeits := tables.forfeits_table(standings)).rows:
            yield forfeits
        bots = (
            Button(f"bot:{index}", bot.name, pressed=index == self.picked)
            for _place, index, bot in standings.ranked()
        )
        yield Buttons(tuple(bots), _("Pick a bot to watch its games"))
        if self.picked is not None:
            games = (
                Button(f"watch:{number}", said, icons.PLAY, enabled=bool(kept))
                for number, (said, kept) in enumerate(tables.games_of(standings, self.picked))
            )
            yield Buttons(tuple(games))
        save = Button("csv", _("Save for Excel (CSV)"), icons.SAVE)
        yield Buttons((save, Button("new", _("Back to the list of bots"), icons.RESTART)))


def _running_frame(standings: Standings) -> Frame:
    played, total = standings.played, standings.schedule.total
    label = _("{played} of {total}", played=played, total=total)
    blocks = (
        Buttons((_STOP,)),
        Figure(chance_bars([(label, played / total)], _("Games played"))),
        tables.league_table(standings),
    )
    # In the book the page's relay sends a Tick when there is news, so none is asked for.
    return Frame(_GOAL, message=_("The bots are playing."), blocks=blocks, busy=not IN_BROWSER)
