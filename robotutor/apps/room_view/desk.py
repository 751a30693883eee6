"""What a child has in front of them, made again from their drafts. Their code is never run."""

from __future__ import annotations

from typing import NamedTuple

from robotutor.apps import catalogue
from robotutor.apps.room_view.stuck import lesson_at
from robotutor.i18n import Words
from robotutor.picture.scene import Scene
from robotutor.tutor.game import all_games
from robotutor.tutor.inputs import Tick
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Child, Tracker
from robotutor.tutor.progress.versions import CODE
from robotutor.tutor.store import MemoryStore

LONGEST_CODE = 20_000
_OTHER_BOARDS = ("practice/puzzles", "make-your-own/studio")


class Desk(NamedTuple):
    """A child's goal, with their board or their code. A page of words has none of them."""

    goal: Words = ""
    board: Scene | None = None
    code: str | None = None


def desk_of(child: Child, place: str) -> Desk:
    """What this child has at this place. A bad draft may make it raise, or never return."""
    lesson = lesson_at(place)
    if lesson and _is_played_on_a_board(place):
        store = MemoryStore()
        with Tracker(store).editing_child() as copy:
            copy.stars = child.stars
            copy.drafts = {key: text for key, text in child.drafts.items() if CODE not in key}
        presenter = lesson.open(Context(place, store))
        frame = presenter.frame()
        while frame.busy and not frame.scene:  # a puzzle is made again from its seed
            frame = presenter.handle(Tick())
        return Desk(frame.goal, frame.scene)
    code = child.draft(CODE + place)
    if code is None:
        code = getattr(lesson, "starter", None)
    return Desk(getattr(lesson, "goal", ""), code=code and code[:LONGEST_CODE])


def _is_played_on_a_board(lesson_id: str) -> bool:
    """Only these lessons are opened. Any other, such as a new one, might run what it is given."""
    slug = lesson_id.partition("/")[0]
    is_teachers_own = slug not in catalogue.modules()
    in_a_game = any(slug in game.chapters for game in all_games())
    return is_teachers_own or in_a_game or lesson_id in _OTHER_BOARDS
