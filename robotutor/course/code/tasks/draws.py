"""Noting the whole numbers that a child's code draws at random, and where in the code it does."""

from __future__ import annotations

import ast
import random
import sys
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import wraps
from importlib import import_module
from itertools import count
from typing import Any

MOST_RECORDED = 16_000_000  # from one place in the code, a byte each
_PLAIN = ("randint", "randrange", "choice", "choices")
_NUMPY, _GENERATOR = ("randint", "choice"), ("integers", "choice")
_ONE_MORE = bytes((*range(1, 256), 0))

Recorder = Callable[[Callable[..., Any]], Callable[..., Any]]


@dataclass
class Draws:
    """The numbers that were drawn at one place in the code, in order.

    ``lines`` are the line that drew them and the line that called its function. ``moments`` say
    when each call was made, among those of all places. ``name`` is the variable that took them.
    """

    lines: tuple[int, int] = (0, 0)
    numbers: bytearray = field(default_factory=bytearray)
    moments: array[int] = field(default_factory=lambda: array("L"))
    name: str = ""


@contextmanager
def recorded_draws(tree: ast.Module) -> Iterator[list[Draws]]:
    """Note the whole numbers that ``random`` and numpy give this code in a ``with`` block.

    The numbers are the same as they would have been. The list is filled when the block ends.
    """
    places: dict[tuple[int, ...], Draws] = defaultdict(Draws)
    recording = _recorder(places)
    draws: list[Draws] = []
    with ExitStack() as undo:

        def swap(module: object, name: str, stand_in: object) -> None:
            undo.callback(setattr, module, name, getattr(module, name))
            setattr(module, name, stand_in)

        for name in _PLAIN:
            swap(random, name, recording(getattr(random, name)))
        swap(random, "Random", _recording_class(random.Random, _PLAIN, recording))
        if "numpy" in sys.modules:  # code with plain loops must not make a page fetch it
            module = import_module("numpy.random")
            for name in _NUMPY:
                swap(module, name, recording(getattr(module, name)))
            generator = _recording_class(module.Generator, _GENERATOR, recording)
            swap(module, "default_rng", _making(generator, module.default_rng))
            swap(module, "RandomState", _recording_class(module.RandomState, _NUMPY, recording))
        yield draws
    for (line, outer_line, *_offsets), drawn in places.items():
        drawn.lines = line, outer_line
        draws.append(drawn)
    _read_from_code(draws, tree)


def _recorder(places: dict[tuple[int, ...], Draws]) -> Recorder:
    moments, own_module = count(), vars(random)

    def recording(draw: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(draw)
        def recorded(*values: Any, **named: Any) -> Any:
            drawn = draw(*values, **named)
            caller = sys._getframe(1)
            if caller.f_globals is own_module:  # randint calls randrange
                return drawn
            outer = caller.f_back or caller  # it tells apart the uses of a child's ``def roll()``
            kept = places[caller.f_lineno, outer.f_lineno, caller.f_lasti, outer.f_lasti]
            if len(kept.numbers) < MOST_RECORDED:
                kept.moments.append(next(moments))
                if type(drawn) is int:
                    kept.numbers.append(drawn % 256)
                else:
                    kept.numbers += as_bytes(drawn)
            return drawn

        return recorded

    return recording


def _recording_class(plain: type, names: tuple[str, ...], recording: Recorder) -> type:
    methods = {name: recording(getattr(plain, name)) for name in names}
    return type(plain.__name__, (plain,), methods)  # errors mention it by this name


def _making(generator: type, default_rng: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(default_rng)
    def make(*values: Any, **named: Any) -> Any:
        return generator(default_rng(*values, **named).bit_generator)

    return make


def _read_from_code(draws: list[Draws], tree: ast.Module) -> None:
    """Add what only the code shows: the 1 in ``randrange(6) + 1``, and the names of single dice.

    A variable that is given a value in several places may end up with another die.
    """
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    given = Counter(name.id for name in names if isinstance(name.ctx, ast.Store))
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and _adds_one_to_a_draw(node):
            for drawn in draws:
                if drawn.lines[0] == node.lineno and 0 in drawn.numbers:
                    drawn.numbers = drawn.numbers.translate(_ONE_MORE)
        elif isinstance(node, ast.Assign):
            target = node.targets[0]
            targets = target.elts if isinstance(target, ast.Tuple) else [target]
            on_line = [drawn for drawn in draws if node.lineno in drawn.lines]
            if len(on_line) == len(targets):
                for drawn, each in zip(on_line, targets, strict=True):
                    if isinstance(each, ast.Name) and given[each.id] == 1:
                        drawn.name = drawn.name or each.id


def _adds_one_to_a_draw(node: ast.BinOp) -> bool:
    for call, other in (node.left, node.right), (node.right, node.left):
        if isinstance(call, ast.Call) and isinstance(other, ast.Constant) and other.value == 1:
            name = ast.unparse(call.func).rpartition(".")[2]
            return isinstance(node.op, ast.Add) and name in _PLAIN + _GENERATOR
    return False


def as_bytes(value: Any) -> bytes:
    """The whole numbers in a list or in an array of any shape; none for any other value."""
    with suppress(AttributeError, TypeError, ValueError):
        if isinstance(value, list | tuple):
            return bytes(value)
        kind = value.dtype.kind if value.size <= MOST_RECORDED else ""
        if kind == "f" and value.min() >= 0 and value.max() < 256 and not (value % 1).any():
            kind = "i"  # as np.ceil gives them
        if kind in ("b", "i", "u"):
            return bytes(value.astype("uint8").tobytes())
    return b""
