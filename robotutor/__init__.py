"""An interactive rules tutorial for RoboQuest and Tank Battle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from robotutor import i18n, registry
from robotutor.arguments import check_function, check_text, whole
from robotutor.errors import InputError, Refusal

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from robotutor.charts import Picture
    from robotutor.hosts.cell_lesson import CellChallenge, CellLesson
    from robotutor.roboquest import Board

__version__ = "1.0.0"
__all__ = [
    "InputError",
    "Refusal",
    "challenge",
    "explore",
    "lesson",
    "marked",
    "step_through",
    "use_language",
    "workbench",
]


def use_language(code: str) -> None:
    """Speak ``"en"`` or ``"ru"`` from now on."""
    check_text("code", code)
    if code not in i18n.LANGUAGES:
        raise InputError(i18n.no_such_language(code))
    i18n.use_language(code)


def lesson(lesson_id: str) -> CellLesson:
    """Show a lesson in a notebook, as in ``lesson("movement/toy")``."""
    from robotutor.apps.catalogue import find
    from robotutor.hosts.cell_lesson import CellLesson

    check_text("lesson_id", lesson_id)
    return CellLesson(lesson_id, find(lesson_id))


def step_through(state: object, /, *actions: object) -> CellLesson:
    """Show some rolls and actions event by event: ``step_through(state, 2, "step b1")``.

    A number is a roll. An illegal action ends the steps, with the rule that it breaks.
    """
    from robotutor.apps.cell_lessons.stepper import StepPresenter, Steps
    from robotutor.hosts.cell_lesson import CellLesson
    from robotutor.tutor.lesson import Activity

    steps = Steps(state, actions)
    shown = Activity("steps", lambda _context: StepPresenter(steps), is_shared=True)
    return CellLesson("own-cell/steps", shown, steps)


def explore(function: Callable[..., object], /, **controls: object) -> CellLesson:
    """Show what a function gives as its arguments change: ``explore(stops, roll=(1, 6))``.

    A pair of numbers makes a slider, a list makes a choice, and True or False makes a switch.
    The function returns a position, a board, a marked board, a chart or a text.
    """
    from robotutor.apps.cell_lessons.explorer import Exploration, ExplorePresenter
    from robotutor.hosts.cell_lesson import CellLesson
    from robotutor.tutor.lesson import Activity

    exploration = Exploration(function, controls)
    shown = Activity("explore", lambda _context: ExplorePresenter(exploration), is_shared=True)
    return CellLesson("own-cell/explore", shown, exploration)


def marked(board: object, cells: Iterable[object] = (), zone: Iterable[object] = ()) -> Picture:
    """A board or a position, with rings on ``cells`` and stripes on ``zone``.

    Each is a list of cells or of tanks, or a dictionary such as ``board.moves`` gives.
    """
    from robotutor.apps.cell_lessons import marks

    return marks.marked(board, cells, zone)


def challenge(text: str, board: Board | None = None) -> CellChallenge:
    """Show a challenge, written in the words of a challenge file, to play with hints and stars.

    ``board`` is used if the text names none. Raises InputError if the challenge cannot be done.
    """
    from robotutor.apps.cell_lessons.written_challenge import WrittenChallenge
    from robotutor.hosts.cell_lesson import CellChallenge

    return CellChallenge(WrittenChallenge(text, board))


def workbench(
    bot: Callable[..., object], game: str = "roboquest", number: int | None = None
) -> CellLesson:
    """Show a bot's games against any rival, decision by decision: ``workbench(bot, "tanks")``.

    ``game`` may also be a bot exercise's id, for its rival, board and dice. ``number`` is a game
    to open, counted from 1. All of the bot's code must be in one cell or file.
    """
    from functools import partial

    from robotutor.apps.workbench.bench import MOST_GAMES
    from robotutor.apps.workbench.pairings import pairings_for
    from robotutor.apps.workbench.presenter import WorkbenchPresenter
    from robotutor.apps.workbench.source import source_of
    from robotutor.hosts.cell_lesson import CellLesson
    from robotutor.tutor.lesson import Activity

    check_function("bot", bot, takes=1)
    check_text("game", game)
    index = None if number is None else whole("number", number, 1, MOST_GAMES) - 1
    pairings_for(game)  # so that a wrong name is blamed on the cell's line
    presenter = partial(WorkbenchPresenter, source_of(bot), game, index)
    return CellLesson("own-cell/workbench", Activity("workbench", presenter, is_shared=True))


def _load_games() -> None:
    import robotutor.apps.games  # noqa: F401


registry.load_when_needed(_load_games)
