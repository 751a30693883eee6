"""The show for the projector: it plays a programme's slides, and takes the teacher's buttons."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from robotutor.apps.tournament import stage
from robotutor.apps.tournament.cast import by_name, cast_of
from robotutor.apps.tournament.programme import MEET_THE_BOTS, Programme
from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.tournament.entrants import Absent
from robotutor.tournament.standings import Standings
from robotutor.tutor.cast import GUIDE
from robotutor.tutor.frame import Button, Buttons, Frame
from robotutor.tutor.inputs import Input, Press, Tick

# The book gives the whole window to a frame that has a button whose key starts with "show:".
LEAVE = Button("show:leave", _("Leave the show"), icons.STOP, icon_only=True)


class Show:
    """A presenter of a finished tournament. Its owner deals with ``LEAVE``."""

    def __init__(self, standings: Standings, absent: Sequence[Absent] = ()) -> None:
        acts = Programme(standings, absent).acts()
        self._slides = [slide for act in acts for slide in act]
        self._act_ends = list(accumulate(map(len, acts)))
        self._at = 0
        self._is_running = True

    def frame(self) -> Frame:
        return replace(self.performed(), beats=(), celebrates=False)

    def performed(self) -> Frame:
        """The present slide, with its movement and sound."""
        frame = self._slides[self._at]()
        has_begun, has_more = self._at > 0, self._at < len(self._slides) - 1
        is_running = self._is_running and has_more
        run = (_("Pause"), icons.PAUSE) if is_running else (_("Go on with the show"), icons.PLAY)
        row = (
            Button("show:again", _("See it again"), icons.RESTART, True, has_begun),
            Button("show:back", _("One picture back"), icons.LEFT, True, has_begun),
            Button("show:run", *run, True, has_more, primary=True),
            Button("show:on", _("One picture on"), icons.RIGHT, True, has_more),
            Button("show:skip", _("Skip to the next part"), icons.LAST, True, has_more),
            LEAVE,
        )
        pause = frame.pause * is_running
        return replace(frame, blocks=(Buttons(row),), pause=pause, speaker=GUIDE.face)

    def handle(self, given: Input) -> Frame:
        was = wanted = self._at
        match given:
            case Press("show:run"):
                self._is_running = not self._is_running
            case Press("show:again"):
                wanted, self._is_running = 0, True
            case Press("show:back"):
                wanted, self._is_running = was - 1, False
            case Press("show:skip"):
                wanted = next(end for end in self._act_ends if end > was)
            case Press("show:on"):
                wanted = was + 1
            case Tick() if self._is_running:
                wanted = was + 1
        self._at = max(0, min(wanted, len(self._slides) - 1))
        return self.performed() if self._at > was else self.frame()


def waiting_frame(standings: Standings, absent: Sequence[Absent], stop: Button) -> Frame:
    """What the room sees while the games are played. It gives no result away."""
    scene = stage.line_up(by_name(cast_of(standings.schedule, absent)))
    said = _("The bots are playing their games: {played} of {total}. The show starts soon!")
    said = said.with_values(played=standings.played, total=standings.schedule.total)
    row = Button("show:run", _("Pause"), icons.PAUSE, True, False), replace(stop, icon_only=True)
    return Frame(MEET_THE_BOTS, scene, said, blocks=(Buttons(row),), speaker=GUIDE.face)
