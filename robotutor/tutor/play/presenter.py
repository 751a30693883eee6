"""The lesson in which whole games are played."""

from __future__ import annotations

import re
from dataclasses import replace
from zlib import crc32

from robotutor.errors import InputError, Refusal
from robotutor.i18n import Words, _, joined
from robotutor.records import Record, is_record
from robotutor.tutor.frame import Button, Buttons, Frame, Tone
from robotutor.tutor.game import Game
from robotutor.tutor.inputs import File, Input, Press, Upload
from robotutor.tutor.lesson import Activity, Context, Presenter
from robotutor.tutor.play.game_screen import GameScreen
from robotutor.tutor.play.lobby import Lobby
from robotutor.tutor.play.menu import BACK, Menu
from robotutor.tutor.play.replay import Replay
from robotutor.tutor.play.review import Review
from robotutor.tutor.prizes import dress
from robotutor.tutor.progress import DraftKeeper, Tracker
from robotutor.tutor.progress.versions import LOBBY
from robotutor.tutor.rolling import DiceSetting
from robotutor.tutor.saved_game import draft_of


class PlayPresenter:
    """Switches between the lobby, the game, the menu, the replay and the review.

    It saves the game's record as the lesson's draft after every action, and the lobby's settings
    after every change. A game from a link's seed puts the child's own unfinished one aside.
    """

    def __init__(self, lobby: Lobby, context: Context) -> None:
        self.game = lobby.game
        self.lesson_id = context.lesson_id
        self.tracker = Tracker(context.store)
        self.dice = DiceSetting(context.store)
        self.lobby_keeper = DraftKeeper(
            self.tracker, LOBBY + self.lesson_id, lobby.restored, is_lesson=False
        )
        self.lobby = self.lobby_keeper.work or lobby
        self.context = context
        self.seed = context.seed
        # A game notes the link that it came from, so that a reload goes on with the game.
        fingerprint = str(crc32(context.shared.encode("utf-8", "replace")))
        self.link = {"link": fingerprint} if context.shared else {}
        if context.seed_is_fixed:
            self.link["link seed"] = str(context.seed)
            self.lobby.let_page_roll()
        self.playing: GameScreen | None = None
        self.screen: Presenter = self.lobby
        self.keeper = DraftKeeper(
            self.tracker, self.lesson_id, lambda text: self._checked_record(Record.parse(text))
        )
        self.kept: Record | None = None
        self.opening_error: Words = self.lobby_keeper.problem
        if problem := self.keeper.problem:
            self.opening_error = joined([_("The game that was kept cannot be opened."), problem])
        self._open_kept_game()
        try:
            self._follow_link(context.shared)
        except InputError as error:
            self.opening_error = joined([_("Sorry, this link won't open."), error.message])

    def frame(self) -> Frame:
        frame = self._with_warning(self.screen.frame())
        return (
            replace(frame, message=self.opening_error, tone=Tone.WRONG)
            if self.opening_error
            else frame
        )

    def handle(self, given: Input) -> Frame:
        self.opening_error = ""
        settings = self.lobby.draft() if self.screen is self.lobby else None
        try:
            frame = self._navigate(given) or self.screen.handle(given)
        except InputError as error:
            rule = error.rule if isinstance(error, Refusal) else None
            frame = replace(self.screen.frame(), message=error.message, tone=Tone.WRONG, rule=rule)
        if settings and (now := self.lobby.draft()) != settings:
            self.lobby_keeper.keep(now, self.lobby)
        if self.playing and self.playing.session.record is not self.kept:
            self.kept = self.playing.session.record
            self.keeper.keep(draft_of(self.kept), self.kept)
        return self._with_warning(frame)

    def _with_warning(self, frame: Frame) -> Frame:
        return replace(frame, warning=self.tracker.warning)

    def _navigate(self, given: Input) -> Frame | None:
        """The frame of the screen that this input leads to, or None if it leads to none."""
        playing, screen = self.playing, self.screen
        match given:
            case Press("start") if screen is self.lobby:
                record = self.lobby.record(self._next_seed()).noted(self.link)
                if self.lobby.spares_game:
                    self._put_game_aside()
                self._open_game(record)
            case Upload("record", (file, *_others)):
                self._open_replay(self._checked_record(Record.load(file.content)))
            case Press("play-on") if isinstance(screen, Replay):
                if self.kept and not _is_part_of(screen.so_far, self.kept):
                    self._put_game_aside()
                self._open_game(screen.so_far.noted(self.link))
            case Press("other-game") if other := self.keeper.other():
                self.keeper.bring_back(other, keep_present=_is_unfinished(self.keeper.work))
                self._open_kept_game()
            case Press("new"):
                self._open_lobby()
            case Press("back"):
                self.screen = playing or self.lobby
            case Press(key) if playing:
                return self._navigate_from_game(playing, key)
            case _:
                return None
        return self.screen.frame()

    def _navigate_from_game(self, playing: GameScreen, key: str) -> Frame | None:
        record = playing.session.record
        match key:
            case "menu":
                self.screen = Menu(playing, self.dice, self.lobby.has_other_game)
            case "replay":
                self._open_replay(record)
            case "export":
                file = File(f"{self.game.name}-game.txt", str(record).encode())
                return replace(self.screen.frame(), download=file)
            case "review" if record.state.decider is None:
                self.screen = Review(playing.session)
            case "again" if record.state.decider is None:
                seed = self._next_seed(after=record)
                fresh_dice = {} if playing.session.real_dice else {"dice": f"seed {seed}"}
                notes = {**record.notes, **fresh_dice, **self.link}
                self._open_game(Record.of(self.game.next_game(record), notes=notes))
            case _:
                return None
        return self.screen.frame()

    def _next_seed(self, after: Record | None = None) -> int:
        """The seed of a new game's dice, which may follow another game.

        Under a link's seed it depends only on the game before, so the room stays in step.
        """
        if self.context.seed_is_fixed:
            dice = after.notes.get("dice", "") if after and self._is_from_link(after) else ""
            before = re.fullmatch("seed (-?[0-9]{1,30})", dice)
            self.seed = int(before[1]) if before else self.context.seed
        self.seed += 1
        return self.seed

    def _is_from_link(self, record: Record) -> bool:
        """Whether a game began from the link that opened this page. With no link, all did."""
        return self.link.items() <= record.notes.items()

    def _open_lobby(self) -> None:
        is_own = self.kept is not None and not self._is_from_link(self.kept)
        self.lobby.spares_game = self.context.seed_is_fixed and is_own and _is_unfinished(self.kept)
        self.screen = self.lobby

    def _open_kept_game(self) -> None:
        self.kept = self.keeper.work
        self.lobby.has_other_game = bool(self.keeper.other())
        if self.kept:
            self._open_game(self.kept)

    def _put_game_aside(self) -> None:
        """Save an unfinished game from being replaced, and offer it as “My other game”."""
        if _is_unfinished(self.keeper.work):
            self.keeper.put_aside()
            self.lobby.has_other_game = True

    def _open_game(self, record: Record) -> None:
        self.screen = self.playing = GameScreen(
            record, self.dice, show_ahead=self.context.show_ahead
        )
        if side := next(filter(self.playing.session.is_person, self.game.sides(record.start)), ""):
            dress(self.playing.field, self.game, self.tracker.child, side)
        self.lobby.has_game = True

    def _open_replay(self, record: Record) -> None:
        """Open a replay. The game that is kept stays until “Play on from here”."""
        more = Buttons((Button("play-on", _("Play on from here")), BACK))
        self.screen = Replay(record, more=(more,))

    def _checked_record(self, record: Record) -> Record:
        if record.game != self.game.name:
            raise InputError(_("This record is of the other game. Open it in that game's chapter."))
        return record

    def _follow_link(self, shared: str) -> None:
        if self.kept and self._is_from_link(self.kept):
            return
        if is_record(shared):
            self._open_replay(self._checked_record(Record.parse(shared)))
            return
        if shared:
            self.lobby.take_file(shared.encode("utf-8", "replace"))
        self._open_lobby()


def _is_unfinished(record: Record | None) -> bool:
    return record is not None and record.state.decider is not None


def _is_part_of(record: Record, whole: Record) -> bool:
    """Whether a record is the other one, or that game at an earlier move."""
    return record == whole.rewound(len(record.actions))


def play_lesson(game: Game) -> Activity:
    """The lesson in which whole games of this game are played."""
    return Activity("game", lambda context: PlayPresenter(game.lobby(), context))
