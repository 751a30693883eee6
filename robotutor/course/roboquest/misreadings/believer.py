"""What every wrong rulebook says about itself."""

from typing import ClassVar

from robotutor.course.roboquest.rulebook import Rulebook
from robotutor.i18n import Message
from robotutor.roboquest import State
from robotutor.roboquest.walking import Walker
from robotutor.rule import Rule


class Believer(Rulebook):
    """``name`` is kept in progress files, so it never changes."""

    name: ClassVar[str]
    rule: ClassVar[Rule]
    belief: ClassVar[Message]
    reply: ClassVar[Message]
    walks_like: ClassVar[type[Walker]] = Walker

    def walker(self, state: State) -> Walker:
        return self.walks_like(*state.walker)
