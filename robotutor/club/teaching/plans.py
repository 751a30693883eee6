"""A meeting's plan as a page. book/styles/teaching.css fits it on one sheet of paper."""

from __future__ import annotations

from collections.abc import Iterator

from robotutor.apps import catalogue
from robotutor.club.site.figures import link, rule_link, sprites_block
from robotutor.club.site.markdown import html_block
from robotutor.club.teaching.keys import code_html, starred_lessons
from robotutor.club.teaching.meeting import EXIT_QUESTIONS, Meeting, Mistake, Play, Step
from robotutor.club.teaching.term import MEETINGS, key_slug
from robotutor.hosts.html.addresses import address
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.hosts.html.tags import header_row, table_rows, tag, text
from robotutor.i18n import Words, _, joined, pgettext
from robotutor.tutor.lesson import Context

_COLUMNS = (
    pgettext("plan", "Minutes"),
    pgettext("plan", "What to do"),
    pgettext("plan", "What to say"),
)
_WRONG = pgettext("plan", "Wrong:")
_SAY = pgettext("plan", "Say:")
_AIM = pgettext("plan", "Aim.")


def plan_page(number: int) -> str:
    """The Markdown of this meeting's plan, in the current language."""
    meeting, renderer = MEETINGS[number], SceneRenderer()
    title = _("Meeting {number}. {title}", number=number, title=meeting.title)
    questions = "".join(_questions(meeting, renderer))
    projector = tag("a", text(_("Show them on the projector")), href="#exit-1")
    key = link(key_slug(number), _("Answers to these, and to every challenge of the meeting"))
    extras = "".join(tag("li", _extra(target)) for target in meeting.extras)
    kit = link("print", _("Print the kit and the worksheets."))
    parts = (
        tag("p", f"{tag('b', text(_AIM))} {text(meeting.aim)}"),
        _timetable(meeting),
        _headed(
            _("Usual mistakes"),
            tag("ul", "".join(map(_mistake, meeting.mistakes)), class_="mistakes"),
        ),
        _headed(
            EXIT_QUESTIONS,
            tag("ol", questions, class_="cards", id="exit")
            + tag("p", f"{projector}. {key}", class_="on-screen"),
        ),
        tag(
            "div",
            _headed(_("For the quick"), tag("p", text(meeting.extra)) + tag("ul", extras))
            + _headed(
                _("With no computers"),
                tag("p", text(meeting.unplugged)) + tag("p", kit, class_="on-screen"),
            ),
            class_="pair",
        ),
    )
    plan = tag("div", "".join(parts), class_="plan wide")
    return f"# {title}\n{html_block(plan)}{sprites_block(renderer)}"


def _headed(title: Words, html: str) -> str:
    return tag("div", tag("h2", text(title)) + html)


def _timetable(meeting: Meeting) -> str:
    inside = tag("thead", header_row(_COLUMNS)) + tag("tbody", table_rows(_rows(meeting)))
    return tag("table", inside, class_="docutils")


def _rows(meeting: Meeting) -> Iterator[tuple[str, str, str]]:
    clock = 0
    for step in meeting.steps:
        yield f"{clock}–{clock + step.minutes}", _doing(step), tag("q", text(step.say))
        clock += step.minutes


def what_to_do(step: Step) -> Words:
    """A step's instruction, after where to stop if that is short of the chapter's core."""
    if not step.until:
        return step.do
    last = starred_lessons(step.target)[f"{step.target}/{step.until}"]
    return joined([_("Up to step {number}.", number=last), step.do])


def _doing(step: Step) -> str:
    if not step.target:
        return text(step.do)
    slug, _slash, name = step.target.partition("/")
    if name and isinstance(step, Play):
        label = _("Play: {chapter}", chapter=catalogue.chapter(slug).title)
        return f"{tag('b', tag('a', text(label), href=address(step.target)))}. {text(step.do)}"
    if name:
        label = _("Projector: {chapter}", chapter=catalogue.chapter(slug).title)
        projected = address(step.target).replace("#", "?projector=1#")
        return f"{tag('a', text(label), href=projected)}. {text(step.do)}"
    starred, doing = starred_lessons(slug), what_to_do(step)
    if step.until:
        last = starred[f"{slug}/{step.until}"]
        starred = {lesson_id: number for lesson_id, number in starred.items() if number <= last}
    numbers = "".join(
        tag(
            "a",
            str(number),
            href=address(lesson_id),
            title=_goal(lesson_id),
            class_="bonus" if lesson_id in catalogue.outline(slug).bonus else None,
        )
        for lesson_id, number in starred.items()
    )
    chapter = tag("b", link(slug) + ".")
    return f"{chapter} {text(doing)}{tag('span', numbers, class_='challenges on-screen')}"


def _goal(lesson_id: str) -> Words:
    return catalogue.find(lesson_id).open(Context(lesson_id)).frame().goal


def _extra(target: str) -> str:
    return f"{link(target)}: {text(_goal(target))}" if "/" in target else link(target)


def _mistake(mistake: Mistake) -> str:
    rule = f" ({rule_link(mistake.rule)})" if mistake.rule else ""
    wrong = f"{tag('b', text(_WRONG))} {text(mistake.what)}"
    return tag("li", f"{wrong} {tag('b', text(_SAY))} {tag('q', text(mistake.reply))}{rule}")


def _questions(meeting: Meeting, renderer: SceneRenderer) -> Iterator[str]:
    """A card for each exit question. As the address's target, one fills the screen."""
    for number, question in enumerate(meeting.questions, 1):
        picture = renderer.picture(question.picture()) if question.picture else ""
        asked = tag("p", text(question.words)) + picture + code_html(question.code)
        answer = tag("summary", text(_("Show the answer"))) + text(question.answer().message)
        links = tag("a", text(_("Back to the plan")), href="#exit", class_="button")
        if number < len(meeting.questions):
            onward = f"#exit-{number + 1}"
            links += tag("a", text(_("Next question")), href=onward, class_="button primary")
        projected = tag("div", tag("details", answer) + links, class_="projected")
        yield tag("li", asked + projected, id=f"exit-{number}", tabindex=-1)
