"""Transcripts: what every lesson asks and says, as one text file for each chapter and language.

    python -m tools.transcripts [SLUG ...]    write these chapters' files again, or all of them

A test compares the stored files with the lessons as they are now. So after any change, the diff
of tests/transcripts shows what the change did to a child.
"""

from __future__ import annotations

import argparse
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from textwrap import indent

from robotutor.apps import catalogue
from robotutor.apps.practice.topics import all_makers
from robotutor.course.code.tapping.exercise import TappedExercise
from robotutor.i18n import LANGUAGES, language, speaking
from robotutor.runner.mistakes import Problem
from robotutor.runner.program import Program
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.challenges.do import DoAttempt
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.report import Verdict
from robotutor.tutor.frame import Buttons, Frame, Links, Log, Note, Table, Tone
from robotutor.tutor.game import all_games
from robotutor.tutor.inputs import Drag, Input, Press, Tap, Tick
from robotutor.tutor.lesson import Context, Lesson, Presenter
from robotutor.tutor.play.presenter import PlayPresenter
from robotutor.tutor.play.rival_screen import RivalScreen
from robotutor.tutor.progress import Tracker
from robotutor.tutor.progress.model import GUEST
from robotutor.tutor.rolling import ROLL
from robotutor.tutor.work import finished
from tools import messages
from tools.replies.sources import alike
from tools.replies.wrong_answers import Coverage, Reply, wrong_replies

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "transcripts"
HINTS = 3
PUZZLE_SEEDS = (1, 2)
GAME_DECISIONS = 12
MOST_TICKS = 5000
COVERAGE = Coverage(positions=300, random_tries=8, drags=4)


def path_of(slug: str) -> Path:
    """Where a chapter's transcript in the current language is stored."""
    return FOLDER / language() / f"{slug}.txt"


def transcript(slug: str) -> str:
    """The text of a chapter's transcript, in the current language."""
    lines = [f"# {catalogue.chapter(slug).title}"]
    for lesson_id, lesson in lessons_shown_by(slug):
        lines += "", f"## {lesson_id}", *_lesson(lesson_id, lesson)
    return "".join(f"{line.rstrip()}\n" for line in "\n".join(lines).split("\n"))


def lessons_shown_by(slug: str) -> Iterator[tuple[str, Lesson]]:
    """A chapter's lessons. For practice, they are followed by some puzzles from each maker."""
    yield from catalogue.lessons_of(slug)
    if slug == "practice":
        for maker in all_makers():
            for seed in PUZZLE_SEEDS:
                yield f"{maker.name}, seed {seed}", _puzzle(maker.name, seed)


@cache
def _puzzle(name: str, seed: int) -> Challenge:
    """Made once for all languages."""
    return finished(next(maker for maker in all_makers() if maker.name == name).make(seed))


def _with_every_prize(lesson_id: str) -> Context:
    """The context of a child who has all the prizes, so that no solution ends with news of one."""
    context = Context(lesson_id)
    stars = Tracker(context.store).progress.child(GUEST).stars
    for game in all_games():
        if offered := game.prizes():
            stars[f"{next(iter(game.chapters))}/earlier"] = offered.prizes[-1].stars
    return context


def _lesson(lesson_id: str, lesson: Lesson) -> Iterator[str]:
    presenter = lesson.open((_with_every_prize if lesson.has_stars else Context)(lesson_id))
    yield from _screen(presenter.frame())
    if isinstance(lesson, Challenge):
        yield from _challenge(lesson_id, lesson)
    elif isinstance(lesson, Exercise):
        yield from _exercise(lesson_id, lesson)
    elif isinstance(lesson, TappedExercise):
        yield from _tapped_exercise(lesson_id, lesson)
    elif isinstance(presenter, PlayPresenter):
        yield from _game(presenter)
    elif isinstance(presenter, RivalScreen):
        yield from _rival_game(presenter)


def _challenge(lesson_id: str, challenge: Challenge) -> Iterator[str]:
    def replies(inputs: Iterable[Input]) -> list[str]:
        return _replies(challenge.open(_with_every_prize(lesson_id)), inputs)

    attempt = challenge.attempt()
    yield f"teaches: {', '.join(challenge.teaches)}"
    if challenge.opening:
        yield f"opening: {challenge.opening}"
    if isinstance(attempt, DoAttempt):
        if attempt.task.dice:
            yield f"dice: {' '.join(map(str, attempt.task.dice))}"
        yield f"par: {sum(map(attempt.field.counts, attempt.best_plan()))}"
    yield f"answer: {challenge.answer().message}"
    yield _section("hints", replies([Press("hint")] * HINTS))
    if challenge.look_at:
        yield f"the second hint lights up: {', '.join(challenge.look_at.split())}"
    yield _section("solution", replies(challenge.solution()))
    yield _section("wrong answers", map(_wrong_reply, alike(replies_to(challenge))))


@cache
def replies_to(challenge: Challenge) -> list[Reply]:
    """The replies to a challenge's wrong answers. They are found once for all languages."""
    return wrong_replies(challenge, COVERAGE)


def _wrong_reply(replies: list[Reply]) -> str:
    """How many wrong answers get this reply, and the shortest of them."""
    example = min(replies, key=lambda reply: len(str(reply.did).split()))
    reaction = example.reaction
    belief = f", as in {reaction.misreading.name}" if reaction.misreading else ""
    return f"{len(replies)} like {example.did} -> ({reaction.rule}{belief}) {reaction.message}"


def _exercise(lesson_id: str, exercise: Exercise) -> Iterator[str]:
    if exercise.par is not None:
        yield f"par: {exercise.par}"
    yield _section("hints", _replies(exercise.open(Context(lesson_id)), [Press("hint")] * HINTS))
    answers = [("starter", exercise.starter), ("solution", exercise.solution)]
    for title, code in (*answers, *(("wrong", code) for code in exercise.wrong)):
        report, problem = exercise.report(*judged(lesson_id, code))
        presenter = exercise.open(Context(lesson_id))
        frame = settled(presenter, presenter.handle(report.as_input()))
        under_the_code = [f"-> {problem.sentence}"] if problem else []
        yield _section(title, [_quoted(code), *under_the_code, f"-> {_said(frame)}"])


def _tapped_exercise(lesson_id: str, exercise: TappedExercise) -> Iterator[str]:
    def replies(inputs: Iterable[Input]) -> list[str]:
        return _replies(exercise.open(Context(lesson_id)), inputs)

    yield _section("hints", replies([Press("hint")] * HINTS))
    yield _section("solution", replies(exercise.solution()))
    examples: dict[str, str] = {}  # replies that differ only in their cells count as one
    for choices in exercise.wrong_choices():
        did = [line.partition(" -> ") for line in replies(map(exercise.input_for, choices))]
        said = did[-1][2]
        example = f"{' '.join(each[0] for each in did)} -> {said}"
        examples.setdefault(re.sub(r"\b[a-z]\d\b", "", said), example)
    if examples:
        yield _section("wrong answers", examples.values())


@cache
def judged(lesson_id: str, code: str) -> tuple[Program, Verdict | Problem]:
    """An answer to an exercise, judged once for all languages, as a bot plays hundreds of games."""
    exercise = catalogue.find(lesson_id)
    assert isinstance(exercise, Exercise)
    program = Program(code, exercise.seconds)
    return program, exercise.judge(program)


def _game(lesson: PlayPresenter) -> Iterator[str]:
    """The start of a game against the rookie, in which the child does as the coach says."""
    lines = _replies(lesson, [Press("start"), Press("coach"), ROLL, Press(lesson.dice.button.key)])
    for _decision in range(GAME_DECISIONS):
        assert lesson.playing
        state = lesson.playing.session.state
        if state.decider is None:
            break
        lines += _replies(lesson, [Press("coach:options"), Press("coach:why")])
        advice = lesson.game.coach().best(state)
        for action in advice.plan or (advice.action,):
            if lesson.playing.session.state != state:  # the page made a forced move itself
                break
            lines += _replies(lesson, lesson.playing.field.inputs_for(state, action))
            state = state.apply(action)[0]
    yield _section("a game", lines)
    for block in lesson.frame().blocks:
        if isinstance(block, Log):
            yield _section("its log", map(str, block.entries))


def _rival_game(screen: RivalScreen) -> Iterator[str]:
    """A whole game in which the child does as the guide says, and then as the hints do."""
    lines = []
    while not screen.session.is_over:
        lines += _replies(screen, screen.advised_inputs())
    yield _section("a game", lines)
    yield _section("tips", (f"({tip.rule}) {tip.words}" for tip in screen.lesson.tips))


def _screen(frame: Frame) -> Iterator[str]:
    yield f"goal: {frame.goal}"
    if frame.scene and frame.scene.text:
        yield _quoted(str(frame.scene.text))
    yield f"says: {_said(frame)}"
    for block in frame.blocks:
        match block:
            case Buttons(buttons):
                yield "buttons: " + " ".join(f"[{button.label}]" for button in buttons)
            case Links(links):
                yield "links: " + " ".join(f"[{link.label}]" for link in links)
            case Note(text, code=True):
                yield _quoted(str(text))
            case Note(text):
                yield f"note: {text}"
            case Table(header, rows):
                yield _section("table", (", ".join(map(str, row)) for row in (header, *rows)))


def _replies(presenter: Presenter, inputs: Iterable[Input]) -> list[str]:
    """A line for each input: what the child did, and what the lesson then said."""
    frame, lines = presenter.frame(), []
    for given in inputs:
        done = _done(frame, given)
        frame = settled(presenter, presenter.handle(given))
        lines.append(f"{done} -> {_said(frame)}")
    return lines


def settled(presenter: Presenter, frame: Frame) -> Frame:
    """The frame that a lesson shows once it has stopped thinking."""
    for _tick in range(MOST_TICKS):
        if not frame.busy:
            return frame
        frame = presenter.handle(Tick())
    raise RuntimeError("The lesson never stops thinking.")


def _done(frame: Frame, given: Input) -> str:
    match given:
        case Press(key):
            rows = (block.buttons for block in frame.blocks if isinstance(block, Buttons))
            labels = {button.key: button.label for row in rows for button in row}
            return f"[{labels.get(key, key)}]"
        case Tap(spot, x, y):
            return f"tap {spot}" if spot else f"tap at {x:.0f},{y:.0f}"
        case Drag(spot, x, y):
            return f"drag {spot} to {x:.0f},{y:.0f}"
    raise ValueError(f"A transcript has no words for {given}.")


def _said(frame: Frame) -> str:
    tone = "" if frame.tone is Tone.PLAIN else frame.tone
    marks = " ".join(filter(None, (tone, frame.rule, "*" * (frame.stars or 0))))
    return f"({marks}) {frame.message}" if marks else str(frame.message)


def _section(title: str, lines: Iterable[str]) -> str:
    return f"{title}:\n" + indent("\n".join(lines), "  ")


def _quoted(text: str) -> str:
    return indent(text.strip("\n"), "| ", lambda _line: True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("slugs", nargs="*")
    slugs = parser.parse_args().slugs
    if unknown := sorted(set(slugs) - set(catalogue.modules())):
        parser.error(f"no such chapter: {', '.join(unknown)}")
    if not slugs:
        for path in FOLDER.glob("*/*.txt"):
            path.unlink()
    for code in messages.TRANSLATED:
        messages.compile_language(code)  # a stale catalogue would put English in their place
    for code in LANGUAGES:
        with speaking(code):
            for slug in slugs or catalogue.modules():
                path_of(slug).parent.mkdir(parents=True, exist_ok=True)
                path_of(slug).write_text(transcript(slug), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
