"""The actions of RoboQuest. Each prints as one line, which ``parse_action`` reads back."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, get_args

from robotutor.arguments import check_kind, check_text
from robotutor.dice import ROLLS, Roll
from robotutor.errors import InputError
from robotutor.files import closest, folded, shown
from robotutor.i18n import _
from robotutor.roboquest.cells import checked_cell
from robotutor.roboquest.robot import ARMS, Part


@dataclass(frozen=True, slots=True)
class _Plain:
    """An action with no arguments, which prints as its ``word``."""

    word: ClassVar[str]

    def __str__(self) -> str:
        return self.word


@dataclass(frozen=True, slots=True)
class _ToCell:
    """An action that names a cell, which prints as its ``word`` and that cell."""

    word: ClassVar[str]
    cell: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "cell", checked_cell(self.cell))

    def __str__(self) -> str:
        return f"{self.word} {self.cell}"


class Step(_ToCell):
    """R4, R8: one step to a neighbouring cell."""

    __slots__ = ()
    word = "step"


class Fly(_ToCell):
    """R10: fly to a cell with the jetpack that the robot has stopped on."""

    __slots__ = ()
    word = "fly"


class Stop(_Plain):
    """R7: end the walk early, on a base. A walk's last step stops by itself."""

    __slots__ = ()
    word = "stop"


class Mine(_Plain):
    """R11: dig for ore."""

    __slots__ = ()
    word = "mine"


class PickUp(_Plain):
    """R12: pick up one ore that lies on the robot's cell."""

    __slots__ = ()
    word = "pick up"


class Shoot(_Plain):
    """R16: shoot the enemy with the weapon arm."""

    __slots__ = ()
    word = "shoot"


class Fire(_Plain):
    """R17, R18: fire this cell's cannon or rocket at the enemy."""

    __slots__ = ()
    word = "fire"


class Rebuild(_Plain):
    """R21: put a robot that is off the board back on its base, with no arms."""

    __slots__ = ()
    word = "rebuild"


class UseFactory(_Plain):
    """R23: roll at a factory to regain an arm."""

    __slots__ = ()
    word = "use factory"


class UseConsole(_Plain):
    """R24: try to switch the enemy's Tesla off."""

    __slots__ = ()
    word = "use console"


class SkipConsole(_Plain):
    """R24: leave the console alone."""

    __slots__ = ()
    word = "skip console"


class EndTurn(_Plain):
    """R9: end the turn without doing anything more."""

    __slots__ = ()
    word = "end turn"


@dataclass(frozen=True, slots=True)
class Repair:
    """R22: regain an arm on your base. R23: choose the arm that the factory has made."""

    arm: Part

    def __post_init__(self) -> None:
        check_kind("arm", self.arm, str, _('an arm, "free arm" or "weapon arm"'))
        if self.arm not in ARMS:
            raise InputError(
                _("An arm is “free arm” or “weapon arm”, not “{name}”.", name=shown(self.arm))
            )
        object.__setattr__(self, "arm", Part(self.arm))

    def __str__(self) -> str:
        return f"repair {self.arm}"


Action = (
    Roll | Step | Stop | Fly | Mine | PickUp | Shoot | Fire | Repair | Rebuild
    | UseFactory | UseConsole | SkipConsole | EndTurn
)  # fmt: skip
KINDS_OF_ACTION = frozenset(get_args(Action))  # far quicker to ask than isinstance
Walk = tuple[Step | Stop, ...]

_FIXED: tuple[Action, ...] = (
    *ROLLS, *map(Repair, ARMS), Stop(), Mine(), PickUp(), Shoot(), Fire(), Rebuild(), EndTurn(),
    UseFactory(), UseConsole(), SkipConsole(),
)  # fmt: skip
_WITHOUT_CELLS = {str(action): action for action in _FIXED}


def parse_action(text: str) -> Action:
    """The action that a line such as ``step c3`` stands for: the reverse of ``str(action)``."""
    check_text("text", text)
    line = folded(text)
    if line in _WITHOUT_CELLS:
        return _WITHOUT_CELLS[line]
    word, _space, rest = line.partition(" ")
    if word == Step.word:
        return Step(rest)
    if word == Fly.word:
        return Fly(rest)
    if word == "roll":
        raise InputError(_("A roll is a whole number from 1 to 6, not {value}.", value=shown(rest)))
    guess = closest(line, [*_WITHOUT_CELLS, f"{Step.word} {rest}", f"{Fly.word} {rest}"])
    if guess is None:
        raise InputError(_("“{text}” is not a RoboQuest action.", text=shown(text)))
    raise InputError(
        _(
            "“{text}” is not a RoboQuest action. Did you mean “{guess}”?",
            text=shown(text),
            guess=shown(guess),
        )
    )
