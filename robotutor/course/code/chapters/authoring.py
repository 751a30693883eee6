"""Short ways to write the first chapters of the code club."""

from __future__ import annotations

from collections.abc import Sequence

from robotutor.i18n import Message
from robotutor.tutor.lesson import Chapter, Lesson

STEPS = ("robot.right()", "robot.left()", "robot.up()", "robot.down()")
FREE_BATTERY = 400  # enough to paint every cell of a big floor, and to walk back along each row


def lines(*code: str) -> str:
    return "\n".join(code)


def paints(*colours: str) -> tuple[str, ...]:
    return tuple(f'robot.paint("{colour}")' for colour in colours)


def chapter(
    title: Message, core: Sequence[Lesson], bonus: Sequence[Lesson], making: Lesson
) -> Chapter:
    """A chapter whose core and side road both lead to something that the child makes freely."""
    return Chapter(title, (*core, *bonus, making), tuple(lesson.name for lesson in bonus))
