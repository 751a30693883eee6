"""The control that ``explore`` gives each argument, as ``ipywidgets.interact`` would."""

from __future__ import annotations

import inspect
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from numbers import Integral, Real
from typing import Any

from robotutor.arguments import check_function
from robotutor.errors import InputError
from robotutor.files import shown
from robotutor.i18n import _
from robotutor.tutor.frame import Block, Button, Buttons, Slider, TextField
from robotutor.tutor.inputs import Enter, Input, Press, Slide

MOST_CONTROLS = 12
MOST_OPTIONS = 1000
MOST_STEPS = 10**9
MOST_BUTTONS = 6  # more options than this go on a slider
_UNSET: Any = inspect.Parameter.empty


@dataclass(frozen=True)
class Control(ABC):
    """The control for one argument. Its setting is an int, a bool or a text; ``first`` to begin."""

    name: str
    first: Any

    @abstractmethod
    def block(self, setting: Any) -> Block:
        """What the control looks like."""

    @abstractmethod
    def changed(self, setting: Any, given: Input) -> Any:
        """The setting after an input, which may be for another control."""

    def value(self, setting: Any) -> object:
        """What the function is given."""
        return setting

    def label(self, setting: Any) -> str:
        """That value, as the control shows it."""
        return shown(self.value(setting))


@dataclass(frozen=True)
class Switch(Control):
    """True or False."""

    def block(self, setting: bool) -> Buttons:
        return Buttons((Button(self.name, self.name, pressed=setting),))

    def changed(self, setting: bool, given: Input) -> bool:
        return setting != (given == Press(self.name))


@dataclass(frozen=True)
class Text(Control):
    """Any text."""

    def block(self, setting: str) -> TextField:
        return TextField(self.name, self.name, _("Try it"), setting)

    def changed(self, setting: str, given: Input) -> str:
        return given.text if isinstance(given, Enter) and given.field == self.name else setting


@dataclass(frozen=True)
class Scale(Control):
    """A number on a slider, whose positions run from ``least`` to ``most``.

    Position p stands for ``origin + p * step``. For plain whole numbers, that is p itself.
    """

    least: int
    most: int
    origin: Decimal | int = 0
    step: Decimal | int = 1

    def block(self, setting: int) -> Slider:
        return Slider(self.name, self.name, setting, self.least, self.most, self.label(setting))

    def changed(self, setting: int, given: Input) -> int:
        if isinstance(given, Slide) and given.slider == self.name:
            return min(max(given.value, self.least), self.most)
        return setting

    def value(self, setting: int) -> float:
        value = self.origin + setting * self.step
        return value if isinstance(value, int) else float(value)


@dataclass(frozen=True)
class Choice(Control):
    """One of several options, each with its label."""

    options: tuple[tuple[str, object], ...]

    def block(self, setting: int) -> Buttons | Slider:
        last = len(self.options) - 1
        if last >= MOST_BUTTONS:
            return Slider(self.name, self.name, setting, 0, last, self.label(setting))
        row = (
            Button(f"{self.name}:{index}", label, pressed=index == setting)
            for index, (label, _value) in enumerate(self.options)
        )
        return Buttons(tuple(row), self.name)

    def changed(self, setting: int, given: Input) -> int:
        for index in range(len(self.options)):
            if given in (Press(f"{self.name}:{index}"), Slide(self.name, index)):
                return index
        return setting

    def value(self, setting: int) -> object:
        return self.options[setting][1]

    def label(self, setting: int) -> str:
        return self.options[setting][0]


def controls_for(
    function: Callable[..., object], asked: Mapping[str, Any]
) -> tuple[list[Control], dict[str, object]]:
    """The controls for a function's arguments, and the arguments that are fixed.

    An argument that is not ``asked`` for gets a control from its default, if that is a number, a
    bool or a text. Raises InputError.
    """
    defaults = _defaults(function, asked)
    controls, fixed = [], {}
    for name, default in defaults.items():
        if name not in asked and default is _UNSET:
            said = _("Say what {name} can be, as in explore(function, {name}=(1, 6)).", name=name)
            raise InputError(said)
        wish = asked.get(name, default)
        if type(wish).__name__ == "fixed":  # ipywidgets.fixed, which a browser cannot import
            fixed[name] = wish.value
        elif name in asked or isinstance(default, Real | str):
            controls.append(_control(name, wish, default))
    if len(controls) > MOST_CONTROLS:
        raise InputError(_("explore has room for {most} controls at most.", most=MOST_CONTROLS))
    return controls, fixed


def _defaults(function: Callable[..., object], asked: Mapping[str, Any]) -> dict[str, Any]:
    """The name and default of each argument that can be given by name."""
    check_function("function", function)
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):  # some of Python's own functions do not tell
        return dict.fromkeys(asked, _UNSET)
    named = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    defaults = {each.name: each.default for each in parameters if each.kind in named}
    others = [name for name in asked if name not in defaults]
    if others and not any(each.kind is each.VAR_KEYWORD for each in parameters):
        raise InputError(_("This function has no argument called {name}.", name=shown(others[0])))
    return defaults | dict.fromkeys(others, _UNSET)


def _control(name: str, wish: Any, default: Any) -> Control:
    if hasattr(wish, "get_interact_value"):  # a widget of ipywidgets
        default, wish = wish.value, _wish_of_widget(wish)
    if isinstance(wish, bool):
        return Switch(name, wish)
    if isinstance(wish, str):
        return Text(name, wish)
    if _is_number(wish):
        return _scale(name, sorted((-wish, 3 * wish) if wish else (wish, 1)), wish)
    if type(wish) is tuple and len(wish) in (2, 3) and all(map(_is_number, wish)):
        return _scale(name, wish, default)
    # A position is a tuple too, but not one of options.
    if isinstance(wish, Iterable) and not hasattr(wish, "_repr_svg_"):
        return _choice(name, wish, default)
    said = _(
        'Give {name} a range such as (1, 6), a list such as ["a1", "b2"], or True or False. '
        "{value} will not do."
    )
    raise InputError(said.with_values(name=name, value=shown(repr(wish))))


def _wish_of_widget(widget: Any) -> object:
    if hasattr(widget, "options"):
        return widget.options
    return (widget.min, widget.max, widget.step) if hasattr(widget, "max") else widget.value


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _scale(name: str, numbers: Any, default: Any) -> Scale:
    is_whole = all(isinstance(number, Integral) for number in numbers)
    if is_whole or all(map(math.isfinite, numbers)):
        # Decimals, so that three steps of 0.1 make 0.3.
        exact: Any = int if is_whole else lambda number: Decimal(str(float(number)))
        least, most, step = map(exact, (*numbers, 1 if is_whole else 0.1)[:3])
        if least <= most and step > 0 and max(most - least, abs(most)) <= MOST_STEPS * step:
            last = int((most - least) // step)
            wanted = _is_number(default) and least <= default <= most
            first = min(round((exact(default) - least) / step), last) if wanted else last // 2
            if is_whole and step == 1:
                return Scale(name, least + first, least, most)
            return Scale(name, first, 0, last, least, step)
    said = _("Write the range for {name} as (least, most), such as (1, 6). {value} will not do.")
    raise InputError(said.with_values(name=name, value=shown(tuple(numbers))))


def _choice(name: str, wish: Any, default: object) -> Choice:
    listed = list(islice(wish.items() if isinstance(wish, Mapping) else wish, MOST_OPTIONS + 1))
    if not 0 < len(listed) <= MOST_OPTIONS:
        said = _("Give {name} from 1 to {most} things to choose from.")
        raise InputError(said.with_values(name=name, most=MOST_OPTIONS))
    if isinstance(wish, set | frozenset):
        listed.sort(key=str)
    has_labels = isinstance(wish, Mapping) or all(
        type(each) in (tuple, list) and len(each) == 2 and isinstance(each[0], str)
        for each in listed
    )
    pairs = listed if has_labels else [(_name_of(each), each) for each in listed]
    options = tuple((shown(label), value) for label, value in pairs)
    chosen = (index for index, (_label, value) in enumerate(options) if (value == default) is True)
    return Choice(name, next(chosen, 0), options)


def _name_of(option: object) -> object:
    return option if isinstance(option, str) else getattr(option, "name", option)
