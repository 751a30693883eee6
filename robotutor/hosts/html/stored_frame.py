"""A cell's first frame, kept in its notebook, so that the book can show it with no kernel.

The board is the SVG that the notebook keeps anyway. This adds the words and controls as JSON.
It is only a copy of what the cell makes: if it cannot be read, the book shows the picture alone.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from robotutor.hosts.html.lesson import live_output_html
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.hosts.html.tags import svg_address, tag
from robotutor.i18n import Message
from robotutor.picture import icons
from robotutor.picture.scene import Scene
from robotutor.tutor.frame import (
    Button,
    Buttons,
    DieButton,
    Frame,
    Note,
    Slider,
    Table,
    TextField,
    Tone,
)

MEDIA_TYPE = "application/vnd.robotutor.frame+json"

_KINDS = {
    kind.__name__: kind for kind in (Button, DieButton, Buttons, Note, Slider, Table, TextField)
}
_ICONS = {name: icon for name, icon in vars(icons).items() if isinstance(icon, Scene)}
_ICONS["DIE"] = icons.die()


def to_json(frame: Frame) -> dict[str, Any]:
    """All of a frame but its pictures."""
    scene = frame.scene
    return {
        "goal": str(frame.goal),
        "message": str(frame.message),
        "tone": str(frame.tone),
        "stars": frame.stars,
        "board": scene and [scene.width, scene.height, str(scene.name)],
        "blocks": [_written(block) for block in frame.blocks if type(block) in _KINDS.values()],
    }


def stored_frame_html(data: Mapping[str, Any], key: str) -> str | None:
    """The lesson's root for one of a cell's stored outputs, or None if it holds no frame."""
    try:
        kept = data[MEDIA_TYPE]
        scene = None
        if kept["board"]:
            width, height, name = kept["board"]
            scene = Scene(float(width), float(height), str(name))
        stars = None if kept["stars"] is None else int(kept["stars"])
        frame = Frame(
            kept["goal"],
            scene,
            kept["message"],
            Tone(kept["tone"]),
            stars=stars,
            blocks=_read(kept["blocks"]),
        )
        svg = "".join(data["image/svg+xml"]) if scene else ""
        return live_output_html(key, frame, _StoredBoard(svg))
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
        return None


class _StoredBoard(SceneRenderer):
    """Draws a stored SVG as the board. As an image, it can run no script."""

    def __init__(self, svg: str) -> None:
        super().__init__()
        self._svg = svg

    def layers(self, scene: Scene) -> tuple[str, list[tuple[str, str]]]:
        image = tag("image", href=svg_address(self._svg), width=scene.width, height=scene.height)
        return image if self._svg else "", []


def _written(part: Any) -> Any:
    if isinstance(part, tuple):
        return [_written(each) for each in part]
    if isinstance(part, Scene):
        return {"icon": next((name for name, icon in _ICONS.items() if icon == part), "")}
    kind = next((kind for kind in type(part).__mro__ if kind in _KINDS.values()), None)
    if kind is None:
        return str(part) if isinstance(part, Message) else part
    values = ((field, getattr(part, field.name)) for field in fields(kind))
    unusual = {field.name: _written(value) for field, value in values if value != field.default}
    return {"kind": kind.__name__, **unusual}


def _read(part: Any) -> Any:
    if isinstance(part, list):
        return tuple(map(_read, part))
    if not isinstance(part, dict):
        return part
    if "kind" not in part:
        return _ICONS.get(part["icon"])
    values = {name: _read(value) for name, value in part.items() if name != "kind"}
    return _KINDS[part["kind"]](**values)
