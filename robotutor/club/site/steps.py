"""The steps of a chapter's page, which the stage shows one at a time. See ``step_cutter``."""

from __future__ import annotations

import itertools
import re
from dataclasses import dataclass, field
from html import unescape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from robotutor.apps import catalogue
from robotutor.club.site.notebook.file import is_teachers_notebook
from robotutor.club.site.step_cutter import Role, cut
from robotutor.hosts.html.tags import tag
from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.tutor.progress import MOST_STARS

_LESSON = re.compile(r'[^>]* class="spread">[^>]* data-lesson="([^"]+)"')
_CELL = re.compile(r'[^>]* class="(rt-cell|spread stored)"')
_WAY = re.compile(r"<!--way (\d+)-->")
_GAP = "<!--nodes-->"  # where Sphinx's own markup goes


@dataclass
class Step:
    """A few sentences, and the lesson or editable cell that they lead to, if any.

    ``ids`` are all the anchors that open it.
    """

    number: int
    heading: str = ""
    lesson_id: str = ""
    has_cell: bool = False
    has_stars: bool = False
    is_bonus: bool = False
    ids: list[str] = field(default_factory=list)

    @property
    def anchor(self) -> str:
        """Its address on the page, which is the same in every language."""
        return self.lesson_id or f"step-{self.number}"


def cut_into_steps(_app: Sphinx, document: nodes.document, slug: str) -> None:
    """Wrap each step of a chapter in an element, and keep the list of them in the document."""
    if slug != "practice" and not any(slug in slugs for _title, slugs in catalogue.course()):
        return
    steps: list[Step] = []
    waiting: list[str] = []  # the anchors of headings that have no text of their own
    for section in list(document.findall(nodes.section)):
        waiting += section["ids"]
        children = list(section.children)
        title = children[:1] if section.parent is document else []  # it stays for every step
        own = [child for child in children[len(title) :] if not isinstance(child, nodes.section)]
        wrapped: list[nodes.Node] = []
        for run, is_step in cut(own, _role_of):
            if not is_step:
                wrapped += run
                continue
            steps.append(Step(len(steps) + 1, ids=waiting))
            wrapped += _wrapped(run, steps[-1])
            waiting = []
        inner = [child for child in children if isinstance(child, nodes.section)]
        section[:] = [*title, *wrapped, *inner]
    outline = catalogue.outline(slug)
    for step in steps:
        step.has_stars = step.lesson_id in outline.starred
    if not is_teachers_notebook(slug):  # whose cells are its main road
        mark_bonus(steps, set(outline.bonus))
    document["steps"] = steps


def mark_bonus(steps: list[Step], bonus: set[str]) -> None:
    """Mark the side road: these lessons, the cells that no core lesson follows, and their words."""
    lessons = [step for step in steps if step.lesson_id]
    last_core = max((step.number for step in lessons if step.lesson_id not in bonus), default=0)
    for step in steps:
        is_extra = step.has_cell or len(lessons) == 1
        step.is_bonus = step.lesson_id in bonus or (is_extra and step.number > last_core)
    for before, step in itertools.pairwise(steps):
        if not (step.lesson_id or step.has_cell or step.is_bonus):
            # Words under a heading lead into what follows; others close what came before.
            ahead = (each for each in steps[step.number :] if each.lesson_id or each.has_cell)
            step.is_bonus = (next(ahead, before) if step.heading else before).is_bonus


def ways_on(steps: list[Step], step: Step) -> tuple[Step | None, Step | None]:
    """Where Next leads, with None for the next chapter, and any side road to offer beside it."""
    ahead = steps[step.number :]
    onward = next((each for each in ahead if step.is_bonus or not each.is_bonus), None)
    return onward, ahead[0] if ahead and ahead[0] is not onward else None


def add_stage(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], document: Any
) -> None:
    """Give the templates a chapter's steps, and write each step's own Back and Next."""
    steps: list[Step] = document.get("steps", []) if document else []
    if not steps:
        return
    context["steps"] = steps
    context["step_of"] = {anchor: step.number for step in steps for anchor in step.ids}
    stops = steps if is_teachers_notebook(page) else [step for step in steps if step.lesson_id]
    context["has_strip"] = len(stops) > 1
    context["star_names"] = [str(icons.stars(won).name) for won in range(MOST_STARS + 1)]

    def way(found: re.Match[str]) -> str:
        step = steps[int(found[1]) - 1]
        onward, side = ways_on(steps, step)
        # A bonus step is counted as the strip numbers it, among all the steps.
        road = [each for each in steps if step.is_bonus or not each.is_bonus]
        count = _("{number} of {total}", number=road.index(step) + 1, total=len(road))
        values = {"step": step, "onward": onward, "side": side, "count": str(count)}
        return str(app.builder.templates.render("way.html", context | values))

    context["body"] = _WAY.sub(way, context["body"])


def _role_of(node: nodes.Node) -> Role:
    if isinstance(node, nodes.title):
        return Role.HEADING
    return Role.TASK if _lesson_in(node) or _is_cell(node) else Role.WORDS


def _wrapped(run: list[nodes.Node], step: Step) -> list[nodes.Node]:
    """Fill the step in from its nodes, and return them inside its elements."""
    step.heading = run[0].astext() if isinstance(run[0], nodes.title) else ""
    step.lesson_id, step.has_cell = _lesson_in(run[-1]), _is_cell(run[-1])
    inner = (name for node in run for each in node.findall(nodes.Element) for name in each["ids"])
    step.ids = [*step.ids, *inner, f"step-{step.number}", step.anchor]
    end = len(run) - bool(step.lesson_id or step.has_cell)
    # Sections, so that the styles for a page's text reach into them.
    words = tag("section", _GAP, class_="words", id=f"words-{step.number}", tabindex=-1)
    inside = f"{words}{_GAP}<!--way {step.number}-->"
    whole = tag("section", inside, class_="step", id=f"step-{step.number}")
    before, between, after = (nodes.raw("", part, format="html") for part in whole.split(_GAP))
    return [before, *run[:end], between, *run[end:], after]


def _lesson_in(node: nodes.Node) -> str:
    found = isinstance(node, nodes.raw) and _LESSON.match(node.astext())
    return unescape(found[1]) if found else ""


def _is_cell(node: nodes.Node) -> bool:
    return isinstance(node, nodes.raw) and bool(_CELL.match(node.astext()))
