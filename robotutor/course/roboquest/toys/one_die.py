"""The die toy: try each face of one die, and see the chance that they add up to."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from robotutor import roboquest as rq
from robotutor.course.roboquest.playfield import RoboQuestField
from robotutor.course.roboquest.playfield.view import events_of
from robotutor.dice import FACES, ROLLS
from robotutor.errors import InputError
from robotutor.game import Move
from robotutor.i18n import Message, _, joined, ngettext
from robotutor.picture.charts import chance_bars
from robotutor.picture.scene import Beat
from robotutor.tutor.die_buttons import die_buttons, face_pressed
from robotutor.tutor.frame import Figure, Frame
from robotutor.tutor.inputs import Input, Tap
from robotutor.tutor.toy import Toy

_FIELD = RoboQuestField()
_TRY = _("Tap a die to see what happens.")


@dataclass
class DieToy(Toy[int]):
    """A toy that plays out the face that the child chooses, and shows the chance of success.

    ``position`` waits for a die that can fail. The setting is the face, or 0 before any.
    """

    goal: Message
    position: rq.State
    success: Message
    first: int = 0

    def _move(self, face: int) -> Move[rq.State]:
        return Move.made(self.position, ROLLS[face - 1])

    def view(self, setting: int) -> Frame:
        moves = [self._move(setting)] if setting else []
        scene = _FIELD.draw(moves[0].after if moves else self.position, moves)
        good = sum(events_of([self._move(face)])[0].success for face in FACES)
        count = ngettext(
            "{count} of the 6 numbers works.",
            "{count} of the 6 numbers work.",
            good,
        )
        chart = chance_bars([(self.success, Fraction(good, len(FACES)))])
        blocks = (die_buttons(_("Choose what the die shows"), setting), Figure(chart))
        return Frame(
            self.goal, scene, joined([_FIELD.narrate(moves) or _TRY, count]), blocks=blocks
        )

    def changed(self, setting: int, given: Input) -> int:
        if isinstance(given, Tap):
            raise InputError(_TRY)
        return face_pressed(given) or setting

    def beats(self, before: int, after: int) -> tuple[Beat, ...]:
        return _FIELD.animate(self._move(after), ())
