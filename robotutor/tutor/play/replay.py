"""The screen that steps through a game's record, a turn at a time."""

from __future__ import annotations

from dataclasses import replace

from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.records import Record
from robotutor.tutor.frame import Block, Button, Buttons, Frame
from robotutor.tutor.inputs import Input, Press, Tick
from robotutor.tutor.play.session import GameSession
from robotutor.tutor.play.story import Story, turn_ends

_BETWEEN_TURNS = 300  # milliseconds


class Replay:
    """A presenter that replays a record. ``more`` are its owner's controls, shown under its own."""

    def __init__(self, record: Record, title: Words = "", more: tuple[Block, ...] = ()) -> None:
        self.session = GameSession(record)
        self.field = self.session.game.playfield()
        self.title, self.more = title or _("The game, turn by turn"), more
        self.story = Story(self.session.game)
        self.stops = [0, *turn_ends(self.session.game, record.moves)]
        self.turn = 0
        self.running = False

    @property
    def so_far(self) -> Record:
        """The record up to the turn that is shown."""
        return self.session.record.rewound(self.stops[self.turn])

    def frame(self) -> Frame:
        moves, count, last = self.session.moves, self.stops[self.turn], len(self.stops) - 1
        state = self.session.state_after(count)
        news = self.story.news(moves[self.stops[max(self.turn - 1, 0)] : count])
        began, ended = self.turn > 0, self.turn == last
        run = (_("Pause"), icons.PAUSE) if self.running else (_("Play it through"), icons.PLAY)
        row = (
            Button("replay:first", _("To the start"), icons.FIRST, True, began),
            Button("replay:back", _("A turn back"), icons.LEFT, True, began),
            Button("replay:run", *run, True, not ended, primary=True),
            Button("replay:on", _("A turn on"), icons.RIGHT, True, not ended),
            Button("replay:last", _("To the end"), icons.LAST, True, not ended),
        )
        place = _("{turn} of {turns}", turn=self.turn, turns=last)
        return Frame(
            goal=self.title,
            scene=self.field.draw(state, self.session.past(count)),
            message=news or _("Use the arrows to go through the game."),
            blocks=(Buttons(row, place), *self.more, self.story.log(moves[:count])),
            pause=_BETWEEN_TURNS if self.running else 0,
        )

    def handle(self, given: Input) -> Frame:
        last = len(self.stops) - 1
        jumps = {"replay:first": 0, "replay:back": max(self.turn - 1, 0), "replay:last": last}
        if isinstance(given, Press):
            self.running = given.button == "replay:run" and not self.running
            self.turn = jumps.get(given.button, self.turn)
        onward = given == Press("replay:on") or (self.running and isinstance(given, Tick | Press))
        if not onward or self.turn == last:
            self.running = self.running and self.turn < last
            return self.frame()
        begin, end = self.stops[self.turn : self.turn + 2]
        self.turn += 1
        self.running = self.running and self.turn < last
        beats = self.field.acted_out(self.session.moves[begin:end], self.session.past(begin))
        return replace(self.frame(), beats=beats)
