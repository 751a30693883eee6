"""Writing and reading the addresses of chapters, lessons and rules, as seen from a chapter."""

from __future__ import annotations

import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, quote, unquote, urlencode

from robotutor.i18n import Words, _
from robotutor.rule import RuleId


def address(target: str, seed: int | None = None, shared: str = "") -> str:
    """The address of a chapter ("movement"), a lesson ("movement/toy") or "movement#step-2"."""
    target, _hash, anchor = target.partition("#")
    slug, _slash, name = target.partition("/")
    query = {"seed": "" if seed is None else str(seed), "shared": shared}
    asked = urlencode({key: value for key, value in query.items() if value})
    page = f"{quote(slug)}.html"
    anchor = target if name else anchor
    return page + (f"?{asked}" if asked else "") + (f"#{quote(anchor)}" if anchor else "")


@dataclass(frozen=True)
class LinkData:
    """The seed and shared text that a link brings to a lesson, and any problem with them."""

    seed: int | None = None
    shared: str = ""
    problem: Words = ""


def read_link(link: str, lesson_id: str) -> LinkData:
    """What a link brings to this lesson.

    A seed is for the whole page; shared text is for the lesson that the link names, if any.
    """
    page, _hash, anchor = link.partition("#")
    query = dict(parse_qsl(page.partition("?")[2]))
    named = unquote(anchor) if "/" in unquote(anchor) else lesson_id
    seed, shared = query.get("seed", "").strip(), query.get("shared", "") * (named == lesson_id)
    if re.fullmatch("-?[0-9]{1,20}", seed):
        return LinkData(int(seed), shared)
    problem = _(
        "“seed={seed}” in this link should be a whole number. The dice are fresh instead.",
        seed=seed[:24],
    )
    return LinkData(None, shared, problem if seed else "")


def rule_address(rule: RuleId) -> str:
    return f"rules.html#{rule.lower()}"
