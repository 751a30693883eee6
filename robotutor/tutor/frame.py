"""``Frame`` and its blocks: everything that a presenter can ask a host to show."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from robotutor.errors import InputError, Refusal
from robotutor.i18n import Words
from robotutor.picture.scene import Beat, Scene
from robotutor.rule import RuleId
from robotutor.tutor.inputs import File


@dataclass(frozen=True, slots=True)
class Button:
    """A button, which sends ``Press(key)``.

    ``icon`` is a small scene shown before the label; with ``icon_only`` the label is only spoken.
    ``pressed`` is None for a plain button, and True or False for one that stays in or out.
    """

    key: str
    label: Words
    icon: Scene | None = None
    icon_only: bool = False
    enabled: bool = True
    pressed: bool | None = None
    primary: bool = False


class DieButton(Button):
    """The die that a child taps to roll. A host makes it large."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Buttons:
    """A row of buttons that wraps, or with ``stacked`` a column for long answers."""

    buttons: tuple[Button, ...]
    title: Words = ""
    stacked: bool = False


@dataclass(frozen=True, slots=True)
class Note:
    """A piece of text: a paragraph, a heading or some code."""

    text: Words
    heading: bool = False
    code: bool = False


@dataclass(frozen=True, slots=True)
class Figure:
    """A picture that takes no taps: a chart, an armour sheet, a tray of dice."""

    scene: Scene


@dataclass(frozen=True, slots=True)
class Table:
    """A table of text, with a header row."""

    header: tuple[Words, ...]
    rows: tuple[tuple[Words, ...], ...]
    title: Words = ""


@dataclass(frozen=True, slots=True)
class Log:
    """A small box of entries that scrolls, with the last and newest in view.

    It goes after a frame's other blocks, in the room that they leave. ``name`` is only spoken.
    """

    name: Words
    entries: tuple[Words, ...]


@dataclass(frozen=True, slots=True)
class TextField:
    """A box to type in, with a button that submits it as Enter."""

    key: str
    label: Words
    submit: Words
    text: str = ""
    lines: int = 1


@dataclass(frozen=True, slots=True)
class Slider:
    """A slider over the whole numbers from ``least`` to ``most``, which sends Slide.

    ``shown`` is what the present value stands for.
    """

    key: str
    label: Words
    value: int
    least: int
    most: int
    shown: Words


@dataclass(frozen=True, slots=True)
class FileField:
    """A place to choose or drop files, which are sent as Upload.

    A host cuts each file off at ``most_bytes`` + 1.
    """

    key: str
    label: Words
    many: bool = False
    most_bytes: int = 2_000_000


@dataclass(frozen=True, slots=True)
class Link:
    """A link to a chapter ("movement") or to a lesson in it ("movement/toy").

    ``shared`` reaches that lesson as ``Context.shared``, and ``seed`` as ``Context.seed``.
    """

    target: str
    label: Words
    picture: Scene | None = None
    detail: Words = ""
    shared: str = ""
    seed: int | None = None
    primary: bool = False


@dataclass(frozen=True, slots=True)
class Links:
    """A group of links. Those with pictures are laid out as cards."""

    links: tuple[Link, ...]
    title: Words = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Road(Links):
    """Links as stops along a winding road, on ground of this ``colour`` under a skyline.

    The primary link is where the child stands.
    """

    place: Words
    skyline: Scene
    colour: str


Block = Buttons | Note | Figure | Table | Log | TextField | Slider | FileField | Links


class Tone(StrEnum):
    """The kind of a frame's message, by which a host styles it."""

    PLAIN = "plain"
    GOOD = "good"
    WRONG = "wrong"
    HINT = "hint"


@dataclass(frozen=True, slots=True)
class Frame:
    """One whole view of a lesson.

    A host shows the goal, message and blocks at once, plays the beats and ends on ``scene``.
    A new input cuts the beats short. Without a scene, the blocks take the whole width.
    """

    goal: Words
    scene: Scene | None = None
    message: Words = ""
    tone: Tone = Tone.PLAIN
    rule: RuleId | None = None  # shown with the message, as a link to the rules reference
    blocks: tuple[Block, ...] = ()
    beats: tuple[Beat, ...] = ()
    stars: int | None = None  # best so far, 0 to 3; None where there are none to win
    solved: bool = False  # the book's Next lights up
    busy: bool = False  # the host shows that it is thinking, and sends Tick after the beats
    pause: int = 0  # as a film plays: the host sends Tick this many milliseconds after the beats
    download: File | None = None  # the host hands it to the user, once
    warning: Words = ""  # stays apart from the message: "progress cannot be saved"
    reopen_others: bool = False  # another child took over: every other lesson opens afresh
    speaker: Scene | None = None  # the face of whoever says the message, shown beside it
    celebrates: bool = False  # the host greets a win with stars and confetti, once

    def explaining(self, error: InputError, drawn: Callable[[Scene, Refusal], Scene]) -> Frame:
        """This frame with an error as its message.

        A broken rule is named, and ``drawn`` on the scene. Any other error is only a hint.
        """
        if not isinstance(error, Refusal) or self.scene is None:
            return replace(self, message=error.message, tone=Tone.HINT, rule=None)
        scene = drawn(self.scene, error)
        return replace(self, scene=scene, message=error.message, tone=Tone.WRONG, rule=error.rule)
