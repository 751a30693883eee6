"""Code club on a real kernel: ``%%exercise`` cells, and friendly words under any failed cell."""

from __future__ import annotations

import traceback
from typing import Any

from IPython.display import publish_display_data

from robotutor.apps.catalogue import find
from robotutor.errors import InputError
from robotutor.files import shown
from robotutor.hosts.html.code_cells import feedback_html
from robotutor.hosts.html.tags import tag, text
from robotutor.hosts.lab.view import views_of
from robotutor.i18n import Words, _
from robotutor.runner.limits import Stopped
from robotutor.runner.mistakes import Problem, explain
from robotutor.runner.mistakes.notes import notes_on
from robotutor.runner.program import Program
from robotutor.tutor.exercises.exercise import MAGIC, Exercise


def install(shell: Any) -> None:
    """Register the ``%%exercise`` magic and the explaining of errors with IPython, once."""
    if shell.find_cell_magic(MAGIC) is None:
        shell.register_magic_function(check_exercise, "cell", MAGIC)
        shell.events.register("post_run_cell", explain_failure)
        shell.events.register("post_run_cell", note_doubts)


def check_exercise(line: str, cell: str) -> None:
    """Run the cell as the answer to an exercise, and tell that exercise's card."""
    lesson_id = line.strip()
    exercise = find(lesson_id)
    if not isinstance(exercise, Exercise):
        raise InputError(_("The lesson “{name}” is not a coding exercise.", name=shown(lesson_id)))
    # The blank line stands for the magic's own, so that lines are numbered as in the cell.
    program = Program(f"\n{cell}", exercise.seconds)
    report, problem = exercise.check(program)
    for output in program.screen.outputs:
        if output.live is not None:
            _publish(output.live._repr_mimebundle_())
        elif output.svg:
            _publish({"image/svg+xml": output.svg, "text/plain": output.text})
        else:
            print(output.text, end="", flush=True)
    verdict = tag("p", text(report.message), data_tone="good" if report.passed else "wrong")
    _say(program, problem, "" if problem else verdict, report.message)
    for view in views_of(lesson_id):
        view.send(report.as_input())


def explain_failure(result: Any) -> None:
    """Explain in friendly words why an ordinary cell failed. Its traceback is already shown."""
    error = result and (result.error_before_exec or result.error_in_exec)
    if not isinstance(error, Exception):
        return
    source = result.info.raw_cell
    program = Program(source)
    if result.error_before_exec:
        found = program.attempt(program.compile)
        problem = found if isinstance(found, Problem) else None
    else:
        frames = (frame.f_code for frame, _line in traceback.walk_tb(error.__traceback__))
        file = next((code.co_filename for code in frames if code.co_name == "<module>"), "")
        problem = explain(error, source.lstrip("\n"), file)
    if problem:
        program.notes.clear()
        _say(program, problem)
        if isinstance(error, NameError) and error.name == "robot":
            hint(
                _("Is this an exercise? Then it needs its first line. Copy it from the card above.")
            )
    elif program.notes:
        advice = _("Python cannot read some of these signs. Copy this tidied code instead.")
        program.notes = [advice]
        _say(program, None, tag("pre", text(program.source)), advice)


def note_doubts(result: Any) -> None:
    """Add a gentle note under an ordinary cell that ran, but cannot do what was meant."""
    if not (result and result.success):
        return
    source = result.info.raw_cell
    try:
        tree = Program(source).parsed()
    except (SyntaxError, Stopped):  # a magic, or too long to be a child's
        return
    for note in notes_on(tree, source, {}):
        hint(note.sentence)


def hint(words: Words) -> None:
    """Show a piece of advice under the running cell."""
    html = tag("div", tag("p", text(words), data_tone="hint"), class_="rt-lab-run")
    _publish({"text/html": html, "text/plain": str(words)})


def _say(program: Program, problem: Problem | None, more: str = "", otherwise: Words = "") -> None:
    inside = feedback_html(program, problem, with_button=False) + more
    plain = problem.sentence if problem else otherwise
    _publish({"text/html": tag("div", inside, class_="rt-lab-run"), "text/plain": str(plain)})


def _publish(bundle: dict[str, str]) -> None:
    publish_display_data(bundle)  # type: ignore[no-untyped-call]
