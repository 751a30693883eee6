"""The teacher's view of a room, inside its workers. Its other half is web/src/teacher/."""

from __future__ import annotations

import json
from base64 import b64encode
from typing import Any

from robotutor.apps.classroom.presenter import VIEWS
from robotutor.apps.classroom.roster import Pupil
from robotutor.apps.classroom.views import spreadsheet
from robotutor.apps.room_view.desk import desk_of
from robotutor.apps.room_view.misreadings import commonest
from robotutor.apps.room_view.stuck import Stay, why_stuck
from robotutor.hosts.html.blocks import block_html
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.hosts.html.tags import svg_address
from robotutor.hosts.page.session import Session
from robotutor.picture.svg import to_svg
from robotutor.tutor.progress.format import read_child


class RoomView:
    """Answers the page's questions. Children come as ``GET /room/class`` gives them.

    One worker follows the class and is given no drafts. Another is asked only for desks.
    """

    def __init__(self) -> None:
        self._pupils: dict[str, Pupil] = {}
        self._beliefs_today: dict[str, dict[str, int]] = {}
        self._has_new_beliefs = False

    def answer(self, request: str) -> str:
        """Call the method that ``[method, *arguments]`` names. Both texts are JSON."""
        method, *arguments = json.loads(request)
        try:
            return json.dumps({"result": getattr(self, method)(*arguments)})
        except Exception as error:  # the worker is sound, and can answer about other children
            return json.dumps({"fault": repr(error)})

    def add_chapters(self, calls: list[tuple[str, list[object]]]) -> None:
        Session().add_chapters(calls)

    def take(self, children: list[dict[str, Any]]) -> None:
        """Note these children as they now are."""
        for told in children:
            child_id, nickname, beliefs = told["id"], told["nickname"], told["beliefsToday"]
            self._pupils[child_id] = Pupil(nickname, read_child(nickname, told["work"]))
            self._has_new_beliefs |= beliefs != self._beliefs_today.get(child_id)
            self._beliefs_today[child_id] = beliefs

    def update(self, changed: list[dict[str, Any]], gone: list[str]) -> dict[str, Any]:
        """Take in these children, and say why each is stuck. Misreadings come if they differ."""
        for child_id in gone:
            self._pupils.pop(child_id, None)
            self._beliefs_today.pop(child_id, None)
        self.take(changed)
        stuck = {told["id"]: self._why_stuck(told) if told["here"] else "" for told in changed}
        if not (gone or self._has_new_beliefs):
            return {"stuck": stuck}
        self._has_new_beliefs = False
        misreadings = [
            {name: str(words) for name, words in common._asdict().items()}
            for common in commonest(self._beliefs_today.values())
        ]
        return {"stuck": stuck, "misreadings": misreadings}

    def report(self, view: str) -> str:
        """One view of the classroom report, as HTML."""
        renderer = SceneRenderer()
        return "".join(block_html(block, renderer) for block in VIEWS[view][1](self._by_name()))

    def spreadsheet(self) -> dict[str, str]:
        file = spreadsheet(self._by_name())
        return {"name": file.name, "content": b64encode(file.content).decode()}

    def desk(self, place: str, work: dict[str, Any]) -> dict[str, Any]:
        """A child's goal and code as text, and their board as a picture's address."""
        goal, board, code = desk_of(read_child("", work), place)
        return {"goal": str(goal), "board": board and svg_address(to_svg(board)), "code": code}

    def _why_stuck(self, told: dict[str, Any]) -> str:
        helped = _stay(told["helped"]) if told.get("helped") else None
        return str(why_stuck(self._pupils[told["id"]].child, _stay(told), helped))

    def _by_name(self) -> list[Pupil]:
        pupils = self._pupils.values()
        return sorted(pupils, key=lambda pupil: str(pupil.name).casefold().replace("ё", "е"))


def _stay(told: dict[str, Any]) -> Stay:
    return Stay(told["at"], told["secondsThere"], told["misses"])
