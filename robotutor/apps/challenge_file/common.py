"""The steps of building a written challenge that are the same in both games."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from robotutor.apps.challenge_file.fields import Fields
from robotutor.apps.challenge_file.phrases import Aim
from robotutor.i18n import Words, _, joined
from robotutor.tutor.challenges import Challenge, Do, Goal
from robotutor.tutor.challenges.goals import Avoid
from robotutor.tutor.game import Game

COMMON_KEYS = ("challenge", "game", "goal", "dice", "done", "avoid", "teaches", "hint", "because")
OTHER_GAME = _("“{key}” does not belong in a challenge of this game.")

Line = tuple[str, str]


class BuiltChallenge(NamedTuple):
    """A challenge, and the tidy lines for its position and its task."""

    challenge: Challenge
    lines: list[Line]


def task_lines(dice: Sequence[int], aims: Sequence[Aim], avoided: Sequence[Aim]) -> list[Line]:
    """The ``dice``, ``done`` and ``avoid`` lines of a tidy file."""
    return [
        ("dice", " ".join(map(str, dice))),
        ("done", ", ".join(map(str, aims))),
        ("avoid", ", ".join(map(str, avoided))),
    ]


def teaching_fields(fields: Fields, aims: Sequence[Aim], game: Game) -> dict[str, Any]:
    """A challenge's goal, rules, hint and explanation, as keyword arguments for ``Challenge``.

    A goal or rules that the author leaves out follow from the aims.
    """
    goal: Words = fields.text("goal") or joined(aim.told for aim in aims)
    rules = fields.rules(game) or list(dict.fromkeys(aim.phrase.rule for aim in aims))
    look = fields.text("hint") or _("Look at the dice first. Then plan backwards from the goal.")
    return {"goal": goal, "teaches": rules, "look": look, "because": fields.text("because")}


def with_conditions(task: Do, via: Sequence[Goal], avoided: Iterable[tuple[Aim, Goal]]) -> Do:
    """The task, with what must happen on the way and what must not."""
    avoid = [
        Avoid(goal, _("Here you must not do this: “{aim}”", aim=aim.told), aim.phrase.rule)
        for aim, goal in avoided
    ]
    return replace(task, via=via, avoid=avoid, dice_shown=len(task.dice) > 1)
