"""The sounds of a frame. They follow from its beats and its verdict, so no lesson sets them."""

from __future__ import annotations

from typing import NamedTuple

from robotutor.picture.sound import Sound
from robotutor.tutor.frame import Frame, Tone


class Cues(NamedTuple):
    """The sounds of one frame."""

    opening: Sound | None  # heard as the message appears
    is_echo: bool  # the frame before had the same opening, so only a new tap is to sound it
    beats: tuple[Sound | None, ...]  # one for each beat, heard as it begins
    summary: tuple[Sound, ...]  # heard in place of those, where the beats are not played
    closing: Sound | None  # heard when the beats end, or are cut short


class Soundtrack:
    """Gives the cues of one lesson's frames. It must see them in order, to cheer only once."""

    def __init__(self) -> None:
        self._was_wrong = self._was_solved = False

    def cues(self, frame: Frame) -> Cues:
        sounds = [beat.sound for beat in frame.beats] if frame.scene else []
        # A beat does not know the child's side, so the end of a game waits for the verdict.
        beats = tuple(None if sound is Sound.GAME_OVER else sound for sound in sounds)
        is_wrong = frame.tone is Tone.WRONG and not frame.solved
        ends_now = frame.solved and not self._was_solved
        cues = Cues(
            opening=Sound.WRONG if is_wrong else None,
            is_echo=is_wrong and self._was_wrong,
            beats=beats,
            summary=_summary(beats),
            closing=_ending(frame, Sound.GAME_OVER in sounds) if ends_now else None,
        )
        self._was_wrong, self._was_solved = is_wrong, frame.solved
        return cues


def _summary(sounds: tuple[Sound | None, ...]) -> tuple[Sound, ...]:
    """The die, if one was rolled, and the most telling of the other sounds, in their order."""
    telling = [sound for sound in Sound if sound in sounds and sound is not Sound.DIE]
    kept = [Sound.DIE] * (Sound.DIE in sounds) + telling[-1:]
    return tuple(sorted(kept, key=sounds.index))


def _ending(frame: Frame, has_winner: bool) -> Sound | None:
    if frame.stars is None and not frame.beats:
        return None  # a game that was over already, back from its menu
    if frame.tone is not Tone.GOOD:
        return Sound.GAME_OVER
    return Sound.FANFARE if has_winner else Sound.STAR
