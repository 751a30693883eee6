"""``HandIn``: the button with which a child who has joined a room sends a bot to the teacher."""

from __future__ import annotations

from dataclasses import replace

from robotutor.errors import InputError
from robotutor.i18n import _, joined
from robotutor.picture import icons
from robotutor.tournament.entrants import read_entrant
from robotutor.tutor.frame import Button, Frame, Tone
from robotutor.tutor.progress import Tracker
from robotutor.tutor.room_notes import is_in_room, leave_note
from robotutor.tutor.store import Store

HAND_IN = Button("hand-in", _("Hand in"), icons.FLAG)
# Only the page learns whether the bot has arrived, and it says so in the place of these words.
ON_ITS_WAY = _("Sending your bot to the teacher…")


class HandIn:
    """Offers the button to the child who is playing, and leaves their bot for the page to send."""

    def __init__(self, store: Store) -> None:
        self._store, self._tracker = store, Tracker(store)

    @property
    def buttons(self) -> tuple[Button, ...]:
        """The button, or none for a child who is in no room."""
        return (HAND_IN,) if is_in_room(self._store, self._tracker.nickname) else ()

    def send(self, frame: Frame, game: str, source: str) -> Frame:
        """The frame that says that the bot is on its way, or why it is not."""
        if not (self.buttons and self._store.can_save):
            said = _("I can't hand your bot in from here. Save it, and give your teacher the file.")
            return replace(frame, message=said, tone=Tone.HINT)
        try:
            read_entrant("", source.encode(errors="replace"))
        except InputError as error:
            refusal = _("This code can't play yet, so I haven't handed it in.")
            return replace(frame, message=joined([refusal, error.message]), tone=Tone.WRONG)
        leave_note(self._store, self._tracker.nickname, game=game, source=source)
        return replace(frame, message=ON_ITS_WAY, tone=Tone.GOOD if frame.solved else Tone.PLAIN)
