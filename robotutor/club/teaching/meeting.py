"""What a club meeting is made of."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from robotutor.apps.rule_lessons import all_misreadings
from robotutor.i18n import Message, Words, _
from robotutor.picture.scene import Scene
from robotutor.rule import RuleId
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.frame import Frame
from robotutor.tutor.game import all_rules


class Screen(Enum):
    """What a teacher with a room can put on the projector, other than a lesson."""

    JOINING = auto()
    EXIT_QUESTIONS = auto()
    TOURNAMENT = auto()  # with the handed-in bots, which only the teacher's view can give it


class Step(NamedTuple):
    """One row of a meeting's timetable: how long it takes, what to do and what to say.

    ``target`` is a chapter for the children to work through, or a lesson for the projector.
    ``until`` names the chapter's last lesson that there is time for, if that is not its whole core.
    In a room, a step's ``screen`` takes the place of its ``target``.
    """

    minutes: int
    do: Words
    say: Words
    target: str = ""
    until: str = ""
    screen: Screen | None = None


class Play(Step):
    """A step in which the children play a game. A lesson as its ``target`` is for their devices."""

    __slots__ = ()


class Mistake(NamedTuple):
    """A mistake that children often make, and the teacher's reply to it."""

    what: Words
    reply: Words
    rule: RuleId | None = None


@dataclass(frozen=True)
class Question:
    """An exit question. Its answer is never typed in: the rules or Python work it out."""

    words: Words
    answer: Callable[[], Frame]
    picture: Callable[[], Scene] | None = None
    code: str = ""

    @classmethod
    def of(cls, challenge: Challenge) -> Question:
        """A question that asks a challenge, and explains the answer by its first rule."""
        explained = replace(challenge, because=all_rules()[challenge.teaches[0]].gist)
        return cls(challenge.goal, explained.answer, lambda: challenge.attempt().scene())

    @classmethod
    def worked_out(
        cls, words: Words, result: Callable[[], object], because: Words, code: str = ""
    ) -> Question:
        """A question whose answer is what ``result`` returns, explained by ``because``."""

        def answer() -> Frame:
            return Frame(words, message=_("{result} — {because}", result=result(), because=because))

        return cls(words, answer, code=code)

    @classmethod
    def printed_by(cls, code: str, because: Words) -> Question:
        """A question that asks what this code prints. The code is run to find out."""
        return cls.worked_out(
            _("What does this code print?"), partial(_printed, code), because, code
        )


def _printed(code: str) -> str:
    lines: list[object] = []
    exec(code, {"print": lines.append})
    return ", ".join(map(str, lines))


@dataclass(frozen=True, kw_only=True)
class Meeting:
    """The plan of one meeting of a club.

    ``extra`` is more work for the quick, and ``extras`` are the chapters or lessons that it speaks
    of. ``unplugged`` is what to do with no computers, and ``on_paper`` are the exercises in
    Python that its worksheets hold.
    """

    title: Message
    aim: Words
    steps: tuple[Step, ...]
    mistakes: tuple[Mistake, ...]
    questions: tuple[Question, Question, Question]
    extra: Words
    extras: tuple[str, ...]
    unplugged: Words
    on_paper: tuple[str, ...] = ()

    @property
    def chapters(self) -> list[str]:
        """The slugs of the chapters that are worked through whole. The key has their answers."""
        targets = (*(step.target for step in self.steps), *self.extras)
        return [target for target in targets if target and "/" not in target]


def misreadings(*names: str) -> tuple[Mistake, ...]:
    """The misreadings with these names, as mistakes for a meeting's plan."""
    found = (all_misreadings()[name] for name in names)
    return tuple(Mistake(known.belief, known.reply, known.rule) for known in found)


EXIT_QUESTIONS = _("Exit questions")
FIRST_GAME = _("Everyone plays. Explain nothing: the guide does.")
CORE = _("Children do the core. Those who finish early take the side road.")


def contest(minutes: int, slug: str, say: Words) -> Play:
    """The step in which children play the contest that ends this chapter."""
    return Play(minutes, _("Children take on the rival."), say, f"{slug}/contest")


CLOSING = Step(
    5,
    _("Show the three exit questions on the projector."),
    _("Screens down. Write your answer first, and then we will compare."),
    screen=Screen.EXIT_QUESTIONS,
)
