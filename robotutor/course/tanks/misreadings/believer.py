"""What the wrong rulebooks share."""

from __future__ import annotations

from robotutor.errors import Refusal
from robotutor.i18n import _
from robotutor.rule import Rule


def forbidden(rule: Rule) -> Refusal:
    """A refusal that only a believer would make. No child is ever shown it."""
    return Refusal(rule, _("Not just now."))
