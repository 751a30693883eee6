"""The solver's proof that a written challenge can be done, in a bounded amount of work."""

from __future__ import annotations

from robotutor.apps.challenge_file.document import ChallengeFile
from robotutor.apps.challenge_file.tank_task import TankTask
from robotutor.errors import InputError
from robotutor.files import on_line
from robotutor.i18n import Message, _, joined, ngettext
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.challenges.do import DoAttempt
from robotutor.tutor.challenges.mark_all import MarkAllAttempt
from robotutor.tutor.challenges.solver import TRIES_PER_PIECE, Outcome
from robotutor.tutor.work import Work

MOST_TRIES = 50_000  # fewer than a hint may use, so that every proven challenge has its hints


def prove_all(file: ChallengeFile) -> Work[list[Message]]:
    """Prove every challenge of a file, and say what it takes to do each.

    Raises InputError for the first that cannot be done.
    """
    found = []
    for entry in file.entries:
        with on_line(entry.line):
            found.append((yield from proof_of(entry.challenge)))
        yield
    return found


def proof_of(challenge: Challenge) -> Work[Message]:
    """Say how many moves or marks a challenge takes.

    Raises InputError if it cannot be done, leaves nothing to do, or has too many ways to try.
    """
    attempt = challenge.attempt()
    if isinstance(attempt, MarkAllAttempt):
        if not attempt.right:
            raise InputError(_("There is nothing to mark in this position."))
        return ngettext(
            "There is {count} cell to mark.", "There are {count} cells to mark.", len(attempt.right)
        )
    assert isinstance(attempt, DoAttempt)
    if attempt.solved:
        raise InputError(_("This challenge is done before the player makes a move."))
    no_dice = _("The “dice:” line is missing. Add one, such as “dice: 3”.")
    if not attempt.task.dice and attempt.first.outcome is Outcome.MISSED:
        raise InputError(no_dice)
    search = attempt.scenario.solve(attempt.first, attempt.field)
    try:
        for _piece in range(MOST_TRIES // TRIES_PER_PIECE):
            yield next(search)
    except StopIteration as ended:
        if ended.value is None:
            said = _("The solver finds no way to do this. Change the dice or the places.")
            raise InputError(said if attempt.task.dice else joined([said, no_dice])) from None
        moves = max(1, sum(map(attempt.field.counts, ended.value)))
        return ngettext(
            "It can be done in {count} move.", "It can be done in {count} moves.", moves
        )
    if isinstance(attempt.task, TankTask) or not attempt.task.dice[1:]:
        raise InputError(
            _("The solver tried many ways and found none. Change the dice or the places.")
        )
    raise InputError(_("There are too many ways to try here. Use fewer dice, or smaller ones."))
