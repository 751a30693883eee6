"""The inputs that a host can send to a presenter: taps, drags, presses, text, files and so on."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Tap:
    """A tap, click or Enter on the scene. ``spot`` is "" where the scene has none.

    From the keyboard, the point is the centre of the spot.
    """

    spot: str
    x: float = 0
    y: float = 0


@dataclass(frozen=True, slots=True)
class Drag:
    """A piece picked up at ``spot`` is now at this point. Hosts may skip all but the drop.

    The point is the spot's middle, moved as far as the finger has moved. So a piece lands where
    it is drawn, even if it was gripped by its edge.
    """

    spot: str
    x: float
    y: float
    dropped: bool = True


@dataclass(frozen=True, slots=True)
class Press:
    """The Button with this key was pressed."""

    button: str


@dataclass(frozen=True, slots=True)
class Enter:
    """The text of a TextField was submitted."""

    field: str
    text: str


@dataclass(frozen=True, slots=True)
class Slide:
    """The Slider with this key is now at this value. Hosts may skip all but the latest."""

    slider: str
    value: int


@dataclass(frozen=True, slots=True)
class File:
    """A file's name and bytes, for an upload or a download."""

    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Upload:
    """Files were chosen or dropped on a FileField."""

    field: str
    files: tuple[File, ...]


@dataclass(frozen=True, slots=True)
class Tick:
    """A request to do the next small piece of work.

    A host sends it while frames are busy and no other input waits.
    """


Input = Tap | Drag | Press | Enter | Slide | Upload | Tick
