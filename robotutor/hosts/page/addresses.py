"""Where things are in the book, seen from a chapter's page."""

from __future__ import annotations

from urllib.parse import quote, urlencode

from robotutor.lessons import catalogue
from robotutor.rule import Rule

_COURSE = [slug for part in catalogue.PARTS.values() for slug in part.modules]


def address(target: str, seed: int | None = None, shared: str = "") -> str:
    """Of a chapter ("movement") or a lesson ("movement/toy")."""
    slug, _slash, name = target.partition("/")
    query = {"seed": "" if seed is None else str(seed), "shared": shared}
    asked = urlencode({key: value for key, value in query.items() if value})
    page = f"{quote(slug)}.html"
    return page + (f"?{asked}" if asked else "") + (f"#{quote(target)}" if name else "")


def rule_address(rule: Rule) -> str:
    return f"rules.html#{rule.lower()}"


def onward_address(lesson_id: str) -> str | None:
    """Of the next lesson on this page, or else of the next chapter of the course."""
    slug = lesson_id.partition("/")[0]
    if lesson := _after(lesson_id, list(dict(catalogue.lessons_of(slug)))):
        return f"#{quote(lesson)}"
    chapter = _after(slug, _COURSE)
    return address(chapter) if chapter else None


def _after(name: str, names: list[str]) -> str | None:
    return names[names.index(name) + 1] if name in names[:-1] else None
