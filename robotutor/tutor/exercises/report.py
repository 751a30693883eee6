"""What passes from the judging of an exercise to its card on the page."""

from __future__ import annotations

import json
from typing import NamedTuple

from robotutor.files import json_or_none
from robotutor.i18n import Words, _
from robotutor.picture.scene import Beat, Scene
from robotutor.tutor.frame import Block
from robotutor.tutor.inputs import Enter

FIELD = "report"


class Verdict(NamedTuple):
    passed: bool
    message: Words


class Playback(NamedTuple):
    """The beats are played, and end on the scene. The verdict is told after them."""

    scene: Scene | None = None
    beats: tuple[Beat, ...] = ()
    blocks: tuple[Block, ...] = ()


class Report(NamedTuple):
    """Plain values, as it may come from another worker. ``replay`` is JSON."""

    passed: bool
    message: str
    is_long: bool = False
    replay: str = "null"

    @classmethod
    def of_failure(cls, line: int | None = None, replay: str = "null") -> Report:
        said = _("The code did not finish. Read the message under it.")
        if line:
            said = _("The code stopped at line {line}. Read the message under it.", line=line)
        return cls(False, str(said), replay=replay)

    def as_input(self) -> Enter:
        return Enter(FIELD, json.dumps(self))

    @classmethod
    def read(cls, text: str) -> Report | None:
        match json_or_none(text):
            case [bool(passed), str(message), bool(is_long), str(replay)]:
                return cls(passed, message, is_long, replay)
        return None
