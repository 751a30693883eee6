"""Today's plan in the teacher's view: each meeting's steps, with buttons that steer the room."""

from __future__ import annotations

from robotutor.apps import catalogue
from robotutor.club.site.teacher_view.markup import (
    EVERYONE_HERE,
    ON_THE_PROJECTOR,
    OPEN_TOURNAMENT,
    book_link,
    button,
    paragraph,
    row,
)
from robotutor.club.teaching.meeting import Meeting, Play, Screen, Step
from robotutor.club.teaching.plans import what_to_do
from robotutor.club.teaching.term import MEETINGS, key_slug, plan_slug
from robotutor.hosts.html.addresses import address
from robotutor.hosts.html.tags import tag, text
from robotutor.i18n import _


def meetings_panel() -> str:
    """A list from which to choose the meeting, and every meeting's plan, hidden."""
    titles = {
        number: _("Meeting {number}. {title}", number=number, title=meeting.title)
        for number, meeting in MEETINGS.items()
    }
    options = "".join(tag("option", text(title), value=number) for number, title in titles.items())
    chooser = tag("select", options, id="meeting", aria_label=_("Today's meeting"))
    return row(chooser) + "".join(_plan(number, each) for number, each in MEETINGS.items())


def _plan(number: int, meeting: Meeting) -> str:
    clock, steps = 0, ""
    for step in meeting.steps:
        minutes = tag("b", f"{clock}–{clock + step.minutes}")
        chapter = catalogue.outline(step.target.partition("/")[0]).title if step.target else ""
        doing = (tag("b", f"{text(chapter)}. ") if chapter else "") + text(what_to_do(step))
        words = tag("div", tag("p", doing) + tag("q", text(step.say)))
        steps += tag("li", minutes + words + row(*_buttons(number, step)))
        clock += step.minutes
    links = row(
        book_link(_("The whole plan"), address(plan_slug(number)), is_button=True),
        book_link(_("Answer keys"), address(key_slug(number)), is_button=True),
    )
    inside = paragraph(meeting.aim) + tag("ol", steps, class_="room-steps") + links
    return tag("div", inside, data_meeting=number, hidden=True)


def _buttons(number: int, step: Step) -> list[str]:
    if step.screen:
        return [_screen_button(number, step.screen)]
    buttons = [button(EVERYONE_HERE, data_offer=step.target)] if step.target else []
    if "/" in step.target and not isinstance(step, Play):
        buttons.append(button(ON_THE_PROJECTOR, data_project=step.target))
    return buttons


def _screen_button(number: int, screen: Screen) -> str:
    match screen:
        case Screen.JOINING:
            return button(ON_THE_PROJECTOR, data_invite=True)
        case Screen.TOURNAMENT:
            return button(OPEN_TOURNAMENT, data_tournament=True)
        case Screen.EXIT_QUESTIONS:
            questions = f"{address(plan_slug(number))}#exit-1"
            return book_link(ON_THE_PROJECTOR, questions, is_button=True)
