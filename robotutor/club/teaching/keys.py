"""A meeting's answer key. The solver works every answer out as the book is built."""

from __future__ import annotations

from collections.abc import Iterable

from robotutor.apps import catalogue
from robotutor.club.site.figures import link, rule_link, sprites_block
from robotutor.club.site.markdown import html_block
from robotutor.club.site.step_cutter import step_numbers
from robotutor.club.teaching.meeting import EXIT_QUESTIONS
from robotutor.club.teaching.term import MEETINGS, plan_slug
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.hosts.html.tags import tag, text
from robotutor.i18n import Words, _
from robotutor.tutor.frame import Figure, Frame, Note
from robotutor.tutor.play.rival_game import RivalGame

_ABOUT = _(
    "Where a challenge asks children to play or to write code, this is one way to do "
    "it. The book accepts any other that works."
)


def starred_lessons(slug: str) -> dict[str, int]:
    """A chapter's challenges and exercises by id, each with the number that a child sees on it."""
    numbers = step_numbers(slug)
    return {
        lesson_id: numbers[lesson_id]
        for lesson_id, lesson in catalogue.lessons_of(slug)
        if lesson.has_stars and not isinstance(lesson, RivalGame)  # a game has no answer
    }


def key_page(number: int) -> str:
    """The Markdown of this meeting's answer key, in the current language."""
    meeting, renderer = MEETINGS[number], SceneRenderer()
    title = _("Answers {number}. {title}", number=number, title=meeting.title)
    plan = link(plan_slug(number), _("The plan of this meeting"))
    exits = (
        _card(number, text(question.words), question.answer(), renderer, question.code)
        for number, question in enumerate(meeting.questions, 1)
    )
    parts = [
        f"# {title}",
        html_block(tag("p", f"{text(_ABOUT)} {plan}.")),
        _section(EXIT_QUESTIONS, exits),
    ]
    for slug in meeting.chapters:
        numbers = starred_lessons(slug)
        answers = {lesson_id: catalogue.find(lesson_id).answer() for lesson_id in numbers}
        cards = [
            _card(numbers[lesson_id], _asked(lesson_id, answer), answer, renderer)
            for lesson_id, answer in answers.items()
            if answer
        ]
        if cards:
            parts.append(_section(catalogue.chapter(slug).title, cards))
    return "\n\n".join([*parts, sprites_block(renderer)])


def _asked(lesson_id: str, answer: Frame) -> str:
    is_bonus = lesson_id in catalogue.outline(lesson_id.partition("/")[0]).bonus
    label = tag("b", text(_("Side road.")))
    return f"{label} " * is_bonus + link(lesson_id, answer.goal)


def code_html(code: Words) -> str:
    return tag("pre", text(code), tabindex=0) if code else ""


def _section(title: Words, cards: Iterable[str]) -> str:
    return f"## {title}\n" + html_block(tag("ol", "".join(cards), class_="cards key wide"))


def _card(
    number: int, question_html: str, answer: Frame, renderer: SceneRenderer, code: str = ""
) -> str:
    rule = f" ({rule_link(answer.rule)})" if answer.rule else ""
    label = tag("b", f"{number}.")
    parts = [
        tag("p", f"{label} {question_html}"),
        renderer.picture(answer.scene) if answer.scene else code_html(code),
        tag("p", text(answer.message) + rule, class_="answer"),
    ]
    for block in answer.blocks:
        if isinstance(block, Note):
            parts.append(code_html(block.text) if block.code else tag("p", text(block.text)))
        elif isinstance(block, Figure):
            parts.append(renderer.picture(block.scene))
    return tag("li", "".join(parts))
