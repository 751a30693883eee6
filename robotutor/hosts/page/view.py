"""Frames as the changes that a live page must make. Its other half is web/src/lesson/view.js."""

from __future__ import annotations

from base64 import b64encode
from typing import Any

from robotutor.hosts.html.lesson import slots
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.picture.scene import Beat, Scene
from robotutor.tutor.double_taps import Controls
from robotutor.tutor.frame import Frame
from robotutor.tutor.soundtrack import cues_of, heard_on_its_beat

Parts = list[tuple[str, str]]


class View:
    """Turns one lesson's frames into updates for its page.

    It remembers what the page has been sent. Markup that the page already has goes as None.
    """

    def __init__(self) -> None:
        self._renderer = SceneRenderer()
        self._controls = Controls()
        self._sent: dict[str, dict[str, str]] = {}
        self._sprites_ahead: dict[str, str] = {}

    def ahead(self, beat: Beat) -> dict[str, Any]:
        """The next update's first beat, with nothing left out. That update does not rely on it."""
        ground, pieces = self._renderer.layers(beat.scene)
        self._sprites_ahead |= self._renderer.new_sprites()
        return {
            "width": beat.scene.width,
            "height": beat.scene.height,
            "ground": [("", ground)],
            "pieces": pieces,
            "time": beat.milliseconds,
            "sound": heard_on_its_beat(beat.sound),
            "sprites": self._sprites_ahead,
        }

    def update(self, frame: Frame) -> dict[str, Any]:
        """What the page must change to show this frame, ready to be sent as JSON."""
        scene, download = frame.scene, frame.download
        beats = frame.beats if scene else ()
        self._controls.note(frame)
        cues = cues_of(frame)
        sprites, self._sprites_ahead = self._sprites_ahead, {}
        return {
            "slots": slots(frame, self._renderer),
            "beats": [
                self._layers(beat.scene) | {"time": beat.milliseconds, "sound": sound}
                for beat, sound in zip(beats, cues.beats, strict=True)
            ],
            "cues": {
                "opening": cues.opening,
                "summary": list(cues.summary),
                "closing": cues.closing,
            },
            "scene": scene and self._layers(scene) | {"name": str(scene.name)},
            "spots": self._changes("spots", self._renderer.spots(scene) if scene else []),
            "sprites": sprites | self._renderer.new_sprites(),
            "controls": self._controls.numbers,
            "tone": frame.tone,
            "solved": frame.solved,
            "busy": frame.busy,
            "pause": frame.pause,
            "reopenOthers": frame.reopen_others,
            "download": download
            and {"name": download.name, "content": b64encode(download.content).decode()},
        }

    def _layers(self, scene: Scene) -> dict[str, Any]:
        ground, pieces = self._renderer.layers(scene)
        return {
            "width": scene.width,
            "height": scene.height,
            "ground": self._changes("ground", [("", ground)]),
            "pieces": self._changes("pieces", pieces),
        }

    def _changes(self, layer: str, parts: Parts) -> list[tuple[str, str | None]]:
        sent, self._sent[layer] = self._sent.get(layer, {}), dict(parts)
        return [(key, None if sent.get(key) == markup else markup) for key, markup in parts]


class WholeView(View):
    """A view that leaves nothing out, for a page that may have been showing any other frame."""

    def _changes(self, layer: str, parts: Parts) -> list[tuple[str, str | None]]:
        return list(parts)
