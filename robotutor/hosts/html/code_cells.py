"""Cells that a child can edit, and what is shown under them, as HTML."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any

from robotutor.apps import catalogue
from robotutor.hosts.html.stored_frame import stored_frame_html
from robotutor.hosts.html.tags import Attribute, svg_address, tag, text
from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.picture.scene import Scene
from robotutor.picture.svg import to_svg
from robotutor.runner.limits import SECONDS, TOO_SLOW
from robotutor.runner.mistakes import Problem
from robotutor.runner.mistakes.known_errors import INTERRUPTED
from robotutor.runner.program import Program
from robotutor.runner.screen import Output
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.report import STEP_FIELD, Report, ShowsPrinting

# A tablet's keyboard has these only on its second or third page.
SIGNS = '().:="_<>&|'
MOST_LONG_COMMANDS = 4
_BUTTONS = {
    "run": (_("Run"), icons.PLAY),
    "step": (_("Step by step"), icons.LAST),
    "stop": (_("Stop"), icons.STOP),
    "reset": (_("Reset"), icons.RESTART),
}
_LINE_TOOLS: dict[str, tuple[Words, Scene | str]] = {
    "up": (_("Move the line up"), "↑"),
    "down": (_("Move the line down"), "↓"),
    "out": (_("Move the line out"), "⇤"),
    "in": (_("Move the line in"), "⇥"),
    "smaller": (_("Make the number smaller"), icons.MINUS),
    "larger": (_("Make the number larger"), icons.PLUS),
    "remove": (_("Take the line away"), icons.BIN),
    "undo": (_("Undo"), icons.UNDO),
}
_WORDS = {
    "editor": _("Your Python code. Control and Enter runs it. Tab leaves it."),
    "starting": _("Starting Python…"),
    "running": _("Running…"),
    "quiet": _("Done. The code printed nothing."),
    "stopped": INTERRUPTED,
    "tooLong": TOO_SLOW,
    "left": _("The code stopped when you left the page."),
    "crashed": _("That was too much for Python. Your code is safe: change it and run it again."),
    "cannotLoad": _("Python could not load. Check the connection, then press Run again."),
    "wasReset": _("This is the code you started with."),
    "swapped": _("This is your other code. The code that was here is kept too."),
    "hung": _("That took too long, so I stopped it. Try something else, or change the code."),
    "waits": _("Press Run to see what your code makes."),
    "broughtBack": _("Your earlier code is back. You can still have the newer code instead."),
    "followed": _("You changed this code in another tab, so here is the new code."),
    "bothKept": _(
        "This code was changed in another tab too. Both are kept: press “My other code” to swap."
    ),
    "ranEarlier": _("This needs your code in an earlier cell, so I ran that cell first:"),
    "earlierFailed": _(
        "This needs your code in an earlier cell, but that didn't finish. Look there:"
    ),
    "needsEarlier": _("This needs your code in an earlier cell. Press Run to run them both."),
    "bringBack": _("Bring my code back"),
}


def cell_html(
    source: str, outputs: Sequence[Mapping[str, Any]], key: str, earlier: Sequence[str] = ()
) -> str:
    """A notebook's cell as an editor, with its stored outputs under it.

    It may use names that ``earlier`` cells make. What a child types into it is kept under ``key``.
    """
    stored = ""
    live: list[str] = []
    for output in outputs:
        if root := stored_frame_html(output.get("data", {}), output_key(key, len(live))):
            live.append(root)
        else:
            stored += output_html(_stored(output))
    helpers = [code for code in earlier if not code.startswith("%")]
    return _cell(source, stored, SECONDS, {"key": key, "earlier": helpers}, "".join(live))


def output_key(cell_key: str, index: int) -> str:
    """The name of one of the lessons that a cell makes, which are counted from 0."""
    return f"{cell_key}#{index}"


def exercise_editor_html(lesson_id: str) -> str:
    """The editable cell in which an exercise is answered, or "" for any other kind of lesson."""
    exercise = catalogue.find(lesson_id)
    if not isinstance(exercise, Exercise):
        return ""
    failure = Report.of_failure().as_input()
    settings = {"key": lesson_id, "exercise": lesson_id, "field": failure.field}
    settings |= {"failure": failure.text, "stepField": STEP_FIELD}
    return _cell(
        exercise.starter,
        "",
        exercise.seconds,
        settings,
        commands=exercise.commands,
        data_prints_beside=isinstance(exercise.task, ShowsPrinting),
    )


def output_html(output: Output) -> str:
    """One output of a child's code: a picture, or printed text."""
    if output.svg:
        return _image(output.svg, output.text)
    return tag("span", text(output.text))


def feedback_html(program: Program, problem: Problem | None, *, with_button: bool = True) -> str:
    """The feedback under a cell: what tidying changed in the code, and what went wrong.

    ``with_button`` adds a button that applies the repair, if there is one.
    """
    notes = "".join(tag("p", text(note), data_tone="hint") for note in program.notes)
    if problem is None:
        return notes
    repair = ""
    if (mended := problem.mend(program.source)) is not None:
        offer = tag("code", text(problem.mended_line or ""))
        if with_button:
            offer += _button(_("Fix it for me"), data_do="mend", data_mended=mended)
        repair = tag("div", offer, class_="rt-repair")
    details = traceback_html(problem.details, tabindex=0, lang="en")
    inside = tag("p", text(problem.sentence)) + repair + details
    return notes + tag("div", inside, data_tone="wrong", data_kind=problem.kind)


def traceback_html(details: str, **attributes: Attribute) -> str:
    """Python's own report of an error, folded away. ``attributes`` go on its ``pre`` element."""
    summary = tag("summary", text(_("What Python said")))
    return tag("details", summary + tag("pre", text(details), **attributes))


def _cell(
    source: str,
    stored: str,
    seconds: int,
    settings: Mapping[str, object],
    live: str = "",
    commands: Sequence[str] = (),
    **attributes: Attribute,
) -> str:
    words = {name: str(said) for name, said in _WORDS.items()}
    keys = _button("⇥", data_do="indent", aria_label=_("Move the line in"))
    keys += _button("⇤", data_do="outdent", aria_label=_("Move the line out"))
    keys += "".join(_button(sign, data_sign=sign) for sign in SIGNS)
    buttons = "".join(
        _button(
            label,
            _image(to_svg(icon), ""),
            data_do=action,
            aria_disabled="true" if action == "stop" else None,
        )
        for action, (label, icon) in _BUTTONS.items()
    )
    buttons += _button(_("My other code"), data_do="swap", hidden=True)
    inside = (
        tag("div", tag("pre", "\n" + text(source), tabindex=0), class_="rt-editor")
        + (_command_buttons(commands) if commands else "")
        + tag("div", keys, class_="rt-signs")
        + tag("div", buttons + tag("span", class_="rt-status", role="status"), class_="rt-row")
        + _stepper()
        + tag("div", class_="rt-unsaved", aria_live="polite")
        + tag("div", class_="rt-said", aria_live="polite")
        + tag("div", stored, class_="rt-output", role="log", tabindex=0, aria_label=_("Output"))
        + tag("div", live, class_="rt-live")
    )
    whole = {**settings, "starter": source, "seconds": seconds, "words": words}
    written = json.dumps(whole, ensure_ascii=False)
    attributes |= {"data_settings": written, "data_tapping": bool(commands)}
    return tag("div", inside, class_="rt-cell", **attributes)


def _command_buttons(commands: Sequence[str]) -> str:
    """A button that writes each of these lines, and the tools that change the picked line."""
    # The line that is written is always whole, but a crowd of buttons only fits with short faces.
    left_out = "robot." if len(commands) > MOST_LONG_COMMANDS else ""
    lines = "".join(
        _button(line.removeprefix(left_out), data_command=line.strip(), lang="en")
        for line in commands
    )
    pencil = _image(to_svg(icons.PENCIL), "")
    lines += _button(_("Keyboard"), pencil, data_edit="type", aria_pressed="false")
    tools = "".join(
        _sign_button(label, sign, data_edit=edit) for edit, (label, sign) in _LINE_TOOLS.items()
    )
    return tag("div", lines, class_="rt-commands") + tag("div", tools, class_="rt-line-tools")


def _stepper() -> str:
    """The controls for stepping through a run, and the empty places for what a step shows."""
    buttons = (
        _sign_button(_("One step back"), icons.LEFT, data_move=-1)
        + _sign_button(_("One step forward"), icons.RIGHT, data_move=1)
        + tag("input", type="range", min=1, aria_label=_("Step by step"))
        + _sign_button(_("Stop stepping"), "✕", data_do="leave")
    )
    state = (
        tag("div", class_="rt-step-said", aria_live="polite")
        + tag("div", class_="rt-variables")
        + tag("div", class_="rt-printed", role="log", tabindex=0, aria_label=_("Output"))
    )
    inside = tag("div", buttons, class_="rt-step-buttons")
    inside += tag("div", state, class_="rt-step-state", tabindex=0)
    return tag("div", inside, class_="rt-stepper")


def _sign_button(label: Words, sign: Scene | str, **attributes: Attribute) -> str:
    face = text(sign) if isinstance(sign, str) else _image(to_svg(sign), "")
    return _button("", face, aria_label=label, title=label, **attributes)


def _button(label: Words, icon: str = "", **attributes: Attribute) -> str:
    look = "rt-button" + " rt-primary" * (attributes.get("data_do") == "run")
    return tag("button", icon + text(label), type="button", class_=look, **attributes)


def _image(svg: str, told: str) -> str:
    # As an image, a picture that a child's code made can run no script.
    return tag("img", src=svg_address(svg), alt=told)


def _stored(output: Mapping[str, Any]) -> Output:
    if "data" not in output:
        return Output("".join(output.get("text", "")))
    plain, svg = ("".join(output["data"].get(kind, "")) for kind in ("text/plain", "image/svg+xml"))
    return Output(plain, svg) if svg else Output(f"{plain}\n")
