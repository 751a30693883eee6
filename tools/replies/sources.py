"""Where a reply comes from, and which replies are the same but for their cells and numbers."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum

from robotutor.i18n import Message, Words, parts_of
from robotutor.tutor.challenges import quiz_reasons
from robotutor.tutor.challenges.reason import Refused
from robotutor.tutor.challenges.slip import Missed
from tools.replies.wrong_answers import Reply


class Source(StrEnum):
    """The source of a reply. All but GENERAL are reasons of that very answer's own."""

    REFUSAL = "the rules' refusal"
    MISREADING = "a misreading"
    FACT = "a computed fact"
    PLAYED_OUT = "played out"
    GENERAL = "general words"


def source_of(reply: Reply) -> Source:
    """A reply is general if it names no fact of the position or of the child's answer."""
    if reply.reaction.misreading:
        return Source.MISREADING
    match reply.reason:
        case Refused():
            return Source.REFUSAL
        case quiz_reasons.Verdict(challenge, turn):
            if turn.refusal:
                return Source.REFUSAL
            return Source.PLAYED_OUT if challenge.because else Source.GENERAL
        case quiz_reasons.PlayedOut(challenge, played):
            return Source.PLAYED_OUT if played.message or challenge.because else Source.GENERAL
        case Missed(lacking=None, slip=None):
            return Source.GENERAL
    return Source.FACT


def alike(replies: Iterable[Reply]) -> list[list[Reply]]:
    """The replies in groups that have one rule and one wording, whatever fills its blanks."""
    groups: dict[object, list[Reply]] = {}
    for reply in replies:
        wording = reply.reaction.rule, _wording(reply.reaction.message)
        groups.setdefault(wording, []).append(reply)
    return list(groups.values())


def _wording(words: Words) -> tuple[str, ...]:
    """The keys of all the sentences in these words. A name or a number in a blank is left out."""
    return tuple(part.key for part in parts_of(words) if isinstance(part, Message))
