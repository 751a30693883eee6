"""The workbench's presenter: the row of games, the choice of rival, and the way to its screens."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from robotutor.apps.workbench.bench import GAMES_IN_A_ROW, MOST_GAMES, bench_for
from robotutor.apps.workbench.by_hand import AGAIN, HandGame
from robotutor.apps.workbench.game_viewer import ALL_GAMES, GameViewer, game_title
from robotutor.apps.workbench.long_match import LongMatch, round_button
from robotutor.apps.workbench.pairings import friend_pairing
from robotutor.apps.workbench.pictures import result_icon
from robotutor.apps.workbench.recording import Result
from robotutor.apps.workbench.source import doubt_about
from robotutor.errors import InputError
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.tournament.entrants import bot_file, here_is, read_entrant
from robotutor.tournament.hand_in import HAND_IN, HandIn
from robotutor.tournament.referee import contest_of
from robotutor.tutor.frame import Block, Button, Buttons, FileField, Frame, TextField, Tone
from robotutor.tutor.inputs import Enter, File, Input, Press, Tick, Upload
from robotutor.tutor.lesson import Context
from robotutor.tutor.rolling import DiceSetting
from robotutor.tutor.work import Work, one_piece

_RIVALS = Button("bench:rivals", _("Another rival"))
_SAVE = Button("bench:save", _("Save the bot"), icons.SAVE)
_BY_HAND = Button("bench:hand", _("Play your bot"), icons.CHILD)
_FRIEND_BY_HAND = "bench:hand-friend"
_NOW = {
    Result.WON: _("Now won: {games}."),
    Result.LOST: _("Now lost: {games}."),
    Result.DRAWN: _("Now drawn: {games}."),
}


class WorkbenchPresenter:
    """Shows a bot's games against a rival. Each piece of play is done on a ``Tick``.

    ``name`` is a game's name or a bot exercise's id, and ``number`` a game to open, from 0.
    """

    def __init__(self, source: str, name: str, number: int | None, context: Context) -> None:
        self._bench = bench_for(context.store, name)
        self._bench.put(source, number)
        self._dice, self._seed = DiceSetting(context.store), context.seed
        self._hand_in = HandIn(context.store)
        self._field = self._bench.game.playfield()
        self._menu = ""  # the key of the button whose choices are shown in place of the games
        self._saved: Words = ""  # said until the next input, though the games go on
        self._is_in_book = context.has_addresses
        self._doubt = doubt_about(source, contest_of(self._bench.game))
        self._hand_source = source
        self._screen: GameViewer | HandGame | LongMatch | None = None
        self._work: Work[None] | None = None
        self._follow_bench()

    def frame(self) -> Frame:
        frame = self._screen.frame() if self._screen else self._own_frame()
        return replace(frame, message=self._saved) if self._saved else frame

    def _own_frame(self) -> Frame:
        bench = self._bench
        said, blocks = self._menu_view() if self._menu else (self._summary(), self._games_view())
        return Frame(
            _("Your bot against {name}", name=bench.pairing.label),
            self._field.draw(bench.pairing.seat(bench.number)[0]),
            said,
            blocks=blocks,
            busy=self._work is not None and not self._menu,
        )

    def handle(self, given: Input) -> Frame:
        bench = self._bench
        if not isinstance(given, Tick):
            self._saved = ""
        match given:
            case Press(ALL_GAMES.key):
                self._menu, bench.is_game_open = "", False
                self._follow_bench()
            case Press(AGAIN.key) if isinstance(self._screen, HandGame):
                self._play_by_hand(self._hand_source)
            case Press(HAND_IN.key):
                return self._hand_in.send(self.frame(), bench.game.name, bench.source)
            case Enter("bench:name", name):  # the book sends it straight after running new code
                return self._save(name)
            case _ if self._screen:
                return self._screen.handle(given)
            case Tick() if self._work and one_piece(self._work):
                self._follow_bench()
            case Press(_RIVALS.key | _SAVE.key as key):
                self._menu = key
            case Press(key) if key == round_button().key:
                self._screen = LongMatch(bench)
            case Press(_BY_HAND.key):
                self._play_by_hand(bench.source)
            case Press(key):
                self._choose(key)
            case Upload("bench:friend", [file, *_others]):
                return self._take_friend(file)
        return self.frame()

    def _save(self, name: str) -> Frame:
        file = bot_file(name, self._bench.game.name, self._bench.source)
        self._menu, self._saved = "", here_is(file)
        return replace(self.frame(), download=file)

    def _follow_bench(self) -> None:
        """Show what the bench has chosen, or else begin the games that are needed for that."""
        bench, self._screen = self._bench, None
        needed = range(bench.number, bench.number + 1) if bench.is_game_open else bench.row
        self._work = None if all(map(bench.is_ready, needed)) else bench.play(needed)
        if bench.is_game_open and not self._work and (played := bench.played(bench.number)):
            earlier, rival = bench.played_earlier(bench.number), bench.pairing.rival.name
            self._screen = GameViewer(played, earlier, bench.number, rival, self._is_in_book)

    def _choose(self, key: str) -> None:
        bench = self._bench
        games = {f"bench:game:{number + 1}": number for number in bench.row}
        rows = {"bench:earlier": bench.row.start - GAMES_IN_A_ROW, "bench:later": bench.row.stop}
        pairings = {f"bench:{each.key}": each for each in bench.pairings}
        if key == _FRIEND_BY_HAND and "bench:friend" in pairings:
            self._play_by_hand(pairings["bench:friend"].rival.source)
            return
        if key in games:
            bench.number = games[key]
        elif 0 <= rows.get(key, -1) < MOST_GAMES:
            bench.number = rows[key]
        elif key in pairings:
            bench.pairing, bench.number = pairings[key], 0
        else:
            return
        self._menu, bench.is_game_open = "", key in games
        self._follow_bench()

    def _play_by_hand(self, source: str) -> None:
        bench = self._bench
        self._hand_source, self._seed = source, self._seed + 1
        is_own = source == bench.source
        start = bench.pairing.seat(0)[0] if is_own else contest_of(bench.game).start()
        self._screen = HandGame(source, start, self._dice, self._seed, is_own)

    def _take_friend(self, file: File) -> Frame:
        try:
            pairing = friend_pairing(self._bench.game, read_entrant(file.name, file.content))
        except InputError as error:
            return replace(self.frame(), message=error.message, tone=Tone.WRONG)
        self._bench.add_friend(pairing)
        self._menu, self._bench.is_game_open = _RIVALS.key, False
        self._follow_bench()
        said = _("{name} is here. Its code runs only when you pick it.", name=pairing.label)
        return replace(self.frame(), message=said)

    def _summary(self) -> Words:
        bench = self._bench
        if self._work:
            return _("Your bot plays ten games. Tap one to go through it, step by step.")
        games = {number: played for number in bench.row if (played := bench.played(number))}
        counts = Counter(played.result.in_the_table for played in games.values())
        tally = _(
            "Wins: {won}. Losses: {lost}. Draws: {drawn}.",
            won=counts[Result.WON],
            lost=counts[Result.LOST],
            drawn=counts[Result.DRAWN],
        )
        broken = next(
            (number for number in games if games[number].result is Result.FORFEITED), None
        )
        advice: Words
        if broken is not None:
            advice = _("Your bot broke in game {number}. Tap it to see why.", number=broken + 1)
        elif self._doubt:
            advice = self._doubt
        else:
            advice = "" if bench.earlier_source else _("Tap a game to go through it.")
        return joined([tally, self._changes() if bench.earlier_source else "", advice])

    def _changes(self) -> Words:
        """Which games of the row have another result since the bot's last change."""
        changed: dict[Result, list[str]] = {}
        for number in self._bench.row:
            now, before = self._bench.played(number), self._bench.played_earlier(number)
            if now and before and now.result.in_the_table is not before.result.in_the_table:
                changed.setdefault(now.result.in_the_table, []).append(str(number + 1))
        if not changed:
            return _("On the same dice, your change made no difference to the results.")
        lists = (
            words.with_values(games=", ".join(changed[result]))
            for result, words in _NOW.items()
            if result in changed
        )
        return joined([_("The dice are the same as before your change."), *lists])

    def _games_view(self) -> tuple[Block, ...]:
        row = self._bench.row
        tools = (
            Button("bench:earlier", _("Earlier games"), icons.LEFT, True, row.start > 0),
            Button("bench:later", _("More games"), icons.RIGHT, True, row.stop < MOST_GAMES),
            round_button(),
            _RIVALS,
            _BY_HAND,
            _SAVE,
            *self._hand_in.buttons,
        )
        return Buttons(tuple(map(self._game_button, row))), Buttons(tools)

    def _game_button(self, number: int) -> Button:
        key, played = f"bench:game:{number + 1}", self._bench.played(number)
        if played is None:
            return Button(key, str(number + 1))
        icon = result_icon(number + 1, played.result)
        return Button(key, game_title(number, played.result), icon, icon_only=True)

    def _menu_view(self) -> tuple[Words, tuple[Block, ...]]:
        bench = self._bench
        if self._menu == _SAVE.key:
            name = TextField("bench:name", _("Your bot's name"), _("Save for the tournament"))
            said = _(
                "This saves the bot that played these games. If you've changed it, run it first."
            )
            if self._is_in_book:
                said = _("What's your bot called?")
            return said, (name, Buttons((ALL_GAMES,)))
        rivals = [
            Button(f"bench:{each.key}", each.label, pressed=each is bench.pairing)
            for each in bench.pairings
        ]
        if (last := bench.pairings[-1]).key == "friend":
            label = _("You against {name}", name=last.label)
            rivals.append(Button(_FRIEND_BY_HAND, label, icons.CHILD))
        friend = FileField("bench:friend", _("Open a friend's bot"))
        return _("Who should your bot play?"), (Buttons((*rivals, ALL_GAMES)), friend)
