"""The parts of the package that a page fetches only when Python first imports one of them.

Each is the file ``NAME.bin``, with these modules, all that is inside them, and their translations.
A module that two archives would hold is in the first.
Every other module is in the snapshot or in ``package.bin``, which every page fetches.
"""

from __future__ import annotations

_GAME_SCREENS = ("game_screen", "lobby", "menu", "presenter", "replay", "review", "story")
_DICE_LAB = (
    *("chapters.dice_experiments", "chapters.dice_lab", "toys.guess_the_chance"),
    *("tasks.draws", "tasks.estimate", "tasks.experiment", "tasks.results", "tasks.rolled_dice"),
)
ARCHIVES = {
    "runner": (
        "robotutor.runner",
        "robotutor.bots.contest",
        "robotutor.bots.views",
        "robotutor.tutor.exercises",
        "robotutor.hosts.html.code_cells",
        "robotutor.hosts.html.stored_frame",
        "robotutor.hosts.cell_lesson",
        "robotutor.picture.small_svg",
        "robotutor.hosts.page.cell_lessons",
        "robotutor.hosts.page.code_session",
        "robotutor.hosts.page.earlier_cells",
        "robotutor.hosts.html.steps",
        "robotutor.hosts.page.completions",
    ),
    "cell-lessons": (
        "robotutor.apps.cell_lessons",
        "robotutor.tutor.event_teller",
        "robotutor.course.roboquest.event_teller",
        "robotutor.course.tanks.event_teller",
    ),
    "dice-lab": tuple(f"robotutor.course.code.{name}" for name in _DICE_LAB),
    "code-club": ("robotutor.course.code",),
    "tournament": ("robotutor.tournament", "robotutor.apps.tournament"),
    "looks": ("robotutor.apps.looks",),
    "challenge-files": ("robotutor.apps.challenge_file",),
    "file-formats": tuple(
        f"robotutor.files.{name}"
        for name in ("code_pages", "number_formats", "other_formats", "sheet_styles", "workbook")
    ),
    "whole-games": (
        "robotutor.bots.roboquest.rough_forecast",
        "robotutor.bots.roboquest.shortlist",
        "robotutor.course.roboquest.play",
        "robotutor.course.tanks.play",
        *(f"robotutor.tutor.play.{screen}" for screen in _GAME_SCREENS),
    ),
    "classroom": ("robotutor.apps.classroom",),
    "room-view": ("robotutor.apps.room_view", "robotutor.hosts.page.room_view"),
    "home": ("robotutor.apps.home",),
    "room-notes": ("robotutor.tutor.room_notes",),
    "practice": (
        "robotutor.apps.practice",
        "robotutor.course.roboquest.puzzles",
        "robotutor.course.tanks.puzzles",
    ),
    "workbench": ("robotutor.apps.workbench",),
    "workshop": ("robotutor.apps.workshop",),
}


def archive_of(module: str) -> str | None:
    """The name of the archive that holds a module, or None if every page has it."""
    for name, held in ARCHIVES.items():
        if any(f"{module}.".startswith(f"{package}.") for package in held):
            return name
    return None
