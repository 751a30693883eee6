"""What must hold of the replies to a challenge's wrong answers."""

from robotutor.tutor.challenges.slip import Missed
from tools.replies.facts import check_facts
from tools.replies.sources import Source, source_of


def check_replies(replies):
    for reply in replies:
        example = f"{reply.did} -> {reply.reaction.message}"
        check_facts(reply)
        assert reply.is_drawn, example
        assert source_of(reply) is not Source.GENERAL, example
        assert not isinstance(reply.reason, Missed) or reply.reason.lacking, example
