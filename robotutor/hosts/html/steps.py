"""A recorded run as the page steps through it. Its other half is web/src/editor/stepper.js."""

from __future__ import annotations

from robotutor.hosts.html.tags import tag, text
from robotutor.i18n import Words, _
from robotutor.runner.mistakes import Problem
from robotutor.runner.recording import Moment, Recorder, Step


def recording_for_page(recorder: Recorder, problem: Problem | None) -> dict[str, object] | None:
    """The steps with their words and markup, ready for JSON; or None if no line was run."""
    steps = recorder.steps
    if not steps:
        return None
    replays = list(dict.fromkeys(step.replay for step in steps))
    shown = []
    for number, step in enumerate(steps, 1):
        line, said = step.line, text(_words(step))
        if step.moment is Moment.END:
            line = (problem and problem.line) or 0
        if problem and number == len(steps):
            said = said * (step.moment is Moment.CUT) + tag(
                "p", text(problem.sentence), data_tone="wrong"
            )
        count = _("Step {number} of {steps}.", number=number, steps=len(steps))
        shown.append(
            {
                "line": line,
                "said": f"{text(count)} {said}",
                "variables": _variables_html(step),
                "printed": step.printed,
                "replay": replays.index(step.replay),
            }
        )
    has_failed = problem is not None and steps[-1].moment is Moment.END
    return {
        "steps": shown,
        "printed": recorder.printed,
        "replays": replays,
        "hasFailed": has_failed,
    }


def _words(step: Step) -> Words:
    match step.moment:
        case Moment.LINE:
            return _("Line {line} is next.", line=step.line)
        case Moment.RESTART:
            return _("The code starts again from the top.")
        case Moment.RETURN if step.returned:
            return _("{name}() gives back {value}.", name=step.function, value=step.returned)
        case Moment.RETURN:
            return _("{name}() has finished.", name=step.function)
        case Moment.CUT:
            return _("The code goes on, but I can't show any more steps.")
    return _("The code has finished.")


def _variables_html(step: Step) -> str:
    variables = "".join(
        tag("code", text(f"{name} = {value}"), data_changed=has_changed)
        for name, value, has_changed in step.variables
    )
    inside = tag("span", text(_("Inside {name}():", name=step.function)))
    return inside * bool(step.function and variables) + variables
