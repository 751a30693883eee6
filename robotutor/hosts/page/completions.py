"""The names that the editor offers after a dot. Its other half is web/src/editor/completion.js."""

from __future__ import annotations

import inspect
import re
from typing import NamedTuple

from robotutor.apps import catalogue
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.store import Store

_OWNERS = ("robot", "game", "game.me", "game.enemy")
_TAKES_A_GAME = re.compile(r"\bdef +\w+ *\([^)]*\bgame\b")


class Name(NamedTuple):
    """A name with its help. ``brackets`` has what a call must be given, or is None for a value."""

    name: str
    brackets: str | None
    help: str


def names_after(_store: Store, owner: str, code: str, lesson_id: str = "") -> list[Name]:
    """The names that can follow ``owner`` and a dot in this code, which may be an exercise's."""
    if owner not in _OWNERS or not (lesson_id or _TAKES_A_GAME.search(code)):
        return []
    from robotutor.course.code.name_help import HELP  # a download, which most pages never need

    names: dict[str, Name] = {}
    for kind in _kinds_of(owner, code, lesson_id):
        for name in filter(public_names(kind).__contains__, HELP[kind]):
            said = str(HELP[kind][name])
            if name in names and names[name].help != said:  # it has a meaning in each game
                said = f"{names[name].help} / {said}"
            names[name] = Name(name, _brackets(getattr(kind, name, None)), said)
    return list(names.values())


def public_names(kind: type) -> set[str]:
    """All that a child's code may read or call on a value of this kind."""
    return {name for name in (*dir(kind), *inspect.get_annotations(kind)) if name[0] != "_"}


def _kinds_of(owner: str, code: str, lesson_id: str) -> list[type]:
    from robotutor.course.code.name_help import VIEWS
    from robotutor.course.code.tasks.bot_exercise import BotExercise
    from robotutor.course.code.tasks.robot import Robot

    exercise = catalogue.find(lesson_id) if lesson_id else None
    if owner == "robot":
        return [Robot] * (isinstance(exercise, Exercise) and "robot." in exercise.solution)
    if isinstance(exercise, BotExercise):
        games = [exercise.task.record(None).game]
    elif _TAKES_A_GAME.search(code):
        games = [game for game in VIEWS if game in code] or list(VIEWS)
    else:
        games = []
    return [VIEWS[game][owner != "game"] for game in games]


def _brackets(member: object) -> str | None:
    if not callable(member):
        return None
    _self, *arguments = inspect.signature(member).parameters.values()
    return ", ".join(each.name for each in arguments if each.default is each.empty)
