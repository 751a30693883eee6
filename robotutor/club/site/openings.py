"""A guided game's answers to its whole opening, worked out as the book is built.

The page plays them while Python downloads. The other half is hosts/web/src/lesson/opening.js.
"""

from __future__ import annotations

import gzip
import json
from base64 import b64encode
from collections.abc import Iterator
from typing import Any

from robotutor.apps import catalogue
from robotutor.hosts.html.tags import tag
from robotutor.hosts.page.view import WholeView
from robotutor.tutor.frame import Buttons, Frame
from robotutor.tutor.inputs import Input, Press, Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.play.rival_game import RivalGame
from robotutor.tutor.play.rival_screen import RivalScreen
from robotutor.tutor.store import MemoryStore

# For each input that the page can send, by its key: the step that it leads to, and the update.
Step = dict[str, tuple[int, dict[str, Any]]]


def opening_html(lesson_id: str) -> str:
    """The element that holds a lesson's stored answers, or "" if it has no scripted opening."""
    lesson = catalogue.find(lesson_id)
    if not (isinstance(lesson, RivalGame) and lesson.script):
        return ""
    text = json.dumps(_without_repeats(stored_opening(lesson, lesson_id)), separators=(",", ":"))
    packed = b64encode(gzip.compress(text.encode(), mtime=0)).decode()
    return tag("script", packed, type="application/gzip", data_opening=lesson_id)


def stored_opening(lesson: RivalGame, lesson_id: str) -> dict[str, Any]:
    """The steps of the opening, and the sprites that they use. The last step has no answers.

    A step is a position in which the child is to act. The lesson's own presenter is given every
    input there, as a child with no saved work.
    """
    view = WholeView()
    sprites: dict[str, str] = {}
    saved: list[dict[str, str]] = [{}]  # the store at each step
    numbers = {0: 0}  # of the steps, by how many moves have been made
    steps: list[Step] = []
    for number, texts in enumerate(saved):
        steps.append({})
        screen, store = _opened(lesson, lesson_id, texts)
        for key, given in inputs_of(screen.frame()) if screen.session.scripted else ():
            update = view.update(screen.handle(given))
            sprites |= update.pop("sprites")
            reached = numbers.setdefault(len(screen.session.moves), len(saved))
            if reached == len(saved):
                saved.append(store.texts)
            if reached != number:
                screen, store = _opened(lesson, lesson_id, texts)
            steps[number][key] = reached, update
    return {"steps": steps, "sprites": sprites}


def _opened(
    lesson: RivalGame, lesson_id: str, texts: dict[str, str]
) -> tuple[RivalScreen, MemoryStore]:
    store = MemoryStore()
    store.texts.update(texts)
    return RivalScreen(lesson, Context(lesson_id, store)), store


def inputs_of(frame: Frame) -> Iterator[tuple[str, Input]]:
    """Every tap and press that a frame offers, each with the key that the page looks it up by."""
    yield "Tap ", Tap("")
    for spot in frame.scene.spots if frame.scene else ():
        yield f"Tap {spot.key}", Tap(spot.key, *spot.centre)
    for row in frame.blocks:
        for button in row.buttons if isinstance(row, Buttons) else ():
            yield f"Press {button.key}", Press(button.key)


def _without_repeats(whole: object) -> list[object]:
    """Every distinct value in this one, once. A list or a dict holds its values' indexes.

    The last is the whole. Most answers differ in a sentence or two, and share all the rest.
    """
    values: list[object] = []
    indexes: dict[str, int] = {}

    def index_of(value: object) -> int:
        if isinstance(value, dict):
            value = {key: index_of(part) for key, part in value.items()}
        elif isinstance(value, list | tuple):
            value = list(map(index_of, value))
        index = indexes.setdefault(json.dumps(value), len(values))
        if index == len(values):
            values.append(value)
        return index

    index_of(whole)
    return values
