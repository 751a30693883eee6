"""A meeting's answer key. The solver works every answer out as the book is built."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from robotutor.apps import catalogue
from robotutor.club.site.figures import link, rule_link, sprites_block
from robotutor.club.site.markdown import html_block
from robotutor.club.site.step_cutter import step_numbers
from robotutor.club.teaching.answers import answer_of
from robotutor.club.teaching.meeting import EXIT_QUESTIONS
from robotutor.club.teaching.term import MEETINGS, key_slug, plan_slug
from robotutor.course.code.tapping.predict import Prediction
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.hosts.html.tags import tag, text
from robotutor.i18n import Words, _
from robotutor.tutor.frame import Figure, Frame, Note
from robotutor.tutor.play.rival_game import RivalGame

_ABOUT = _(
    "Where a challenge asks children to play or to write code, this is one way to do "
    "it. The book accepts any other that works."
)
# Chapters that these keys were released with. A link to one of their headings must still lead on.
_MOVED = {7: ("command", "dice-lab"), 8: ("write-a-bot", "make-your-own")}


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
        if cards := list(_cards(slug, renderer)):
            parts.append(_section(catalogue.chapter(slug).title, cards))
    parts += map(_signpost, _MOVED.get(number, ()))
    return "\n\n".join([*parts, sprites_block(renderer)])


def _cards(slug: str, renderer: SceneRenderer) -> Iterator[str]:
    for lesson_id, number in starred_lessons(slug).items():
        lesson = catalogue.find(lesson_id)
        if answer := answer_of(lesson):
            to_read = lesson.code if isinstance(lesson, Prediction) else ""
            yield _card(number, _asked(lesson_id, answer), answer, renderer, to_read)


def _signpost(slug: str) -> str:
    """A chapter's heading, with a link to the key that has its answers."""
    number = next(number for number, meeting in MEETINGS.items() if slug in meeting.chapters)
    words = _("These answers are with meeting {number}.", number=number)
    return f"## {catalogue.chapter(slug).title}\n" + html_block(
        tag("p", link(key_slug(number), words))
    )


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
        code_html(code),
        renderer.picture(answer.scene) if answer.scene else "",
        tag("p", text(answer.message) + rule, class_="answer"),
    ]
    for block in answer.blocks:
        if isinstance(block, Note):
            parts.append(code_html(block.text) if block.code else tag("p", text(block.text)))
        elif isinstance(block, Figure):
            parts.append(renderer.picture(block.scene))
    return tag("li", "".join(parts))
