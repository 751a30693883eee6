"""The sounds of a frame. They follow from its beats and its verdict, so no lesson sets them."""

from __future__ import annotations

from typing import NamedTuple

from robotutor.picture.sound import Sound
from robotutor.tutor.frame import Frame, Tone


class Cues(NamedTuple):
    """The sounds of one frame."""

    opening: Sound | None  # heard as the message appears
    beats: tuple[Sound | None, ...]  # one for each beat, heard as it begins
    summary: tuple[Sound, ...]  # heard in place of those, where the beats are not played
    closing: Sound | None  # heard when the beats end, or are cut short


def cues_of(frame: Frame) -> Cues:
    """The sounds of a frame, which do not depend on the frames before it."""
    sounds = [beat.sound for beat in frame.beats] if frame.scene else []
    beats = tuple(map(heard_on_its_beat, sounds))
    return Cues(
        opening=Sound.WRONG if frame.tone is Tone.WRONG and not frame.solved else None,
        beats=beats,
        summary=_summary(beats),
        closing=_closing(frame, Sound.GAME_OVER in sounds),
    )


def heard_on_its_beat(sound: Sound | None) -> Sound | None:
    """A beat does not know the child's side, so the end of a game waits for the verdict."""
    return None if sound is Sound.GAME_OVER else sound


def _summary(sounds: tuple[Sound | None, ...]) -> tuple[Sound, ...]:
    """The die, if one was rolled, and the most telling of the other sounds, in their order."""
    telling = [sound for sound in Sound if sound in sounds and sound is not Sound.DIE]
    kept = [Sound.DIE] * (Sound.DIE in sounds) + telling[-1:]
    return tuple(sorted(kept, key=sounds.index))


def _closing(frame: Frame, has_winner: bool) -> Sound | None:
    if frame.celebrates:
        return Sound.FANFARE if has_winner else Sound.STAR
    # A game that was over already comes back from its menu with no beats.
    is_lost_or_drawn = frame.solved and frame.tone is not Tone.GOOD
    return Sound.GAME_OVER if is_lost_or_drawn and frame.beats else None
