"""A small mutation of a solution that misses the goal does not pass.

Whether it misses is decided here, by plain Python and a robot of this file's own, and never by
the task's judge. A function is tried on far more arguments than its task has cases.
"""

import ast
import io
import sys
from contextlib import redirect_stdout
from itertools import cycle, product

import pytest

from robotutor.apps import catalogue
from robotutor.apps.workshop.tasks import MakeBoard, MakeWeapons
from robotutor.course.code.tasks.cases import Calls, EveryRoll
from robotutor.course.code.tasks.mission import Mission
from robotutor.course.code.tasks.printout import Printout
from robotutor.runner.program import Program
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.ideas import Kind
from robotutor.tutor.exercises.report import Verdict

MOST_LINES_RUN = 3000
WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
SWAPPED_WORDS = [set(WAYS), {"red", "green", "blue"}, {"rock", "ground"}, {"min", "max"}]
SWAPPED_SIGNS = [
    {ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE},
    {ast.Add, ast.Sub, ast.Mult},
    {ast.And, ast.Or},
]
STOPS = [[(3, "a1"), (1, "b2")], [(2, "c1")], [(1, "a3"), (4, "b1"), (2, "c2")]]
ARGUMENTS = {
    "time-to-go": list(product((False, True), repeat=2)),
    "say-or-answer": list(product(range(1, 7), repeat=2)),
    "tiny-bot": list(product(range(1, 9), range(1, 11))),
    "nearest": [(list(steps),) for steps in product(range(1, 5), repeat=3)],
    "hello": [("",), ("Лиса",), ("Sam",)],
    "borrow": [(steps,) for steps in range(1, 40)],
    "take-apart": [(stops,) for stops in STOPS],
    "nothing-there": [(stops,) for stops in (*STOPS, [])],
}
MANY_RESULTS = {"make-your-own/open-the-way", "make-your-own/one-way", "make-your-own/laser"}
EXERCISES = {
    lesson_id: lesson
    for slug in catalogue.parts()["code"].modules
    for lesson_id, lesson in catalogue.lessons_of(slug)
    if isinstance(lesson, Exercise) and lesson.kind is not Kind.MAKE
    if isinstance(lesson.task, Mission | Printout | Calls | EveryRoll | MakeBoard | MakeWeapons)
    if lesson_id not in MANY_RESULTS
}


def others(value):
    if isinstance(value, int):
        return [value - 1, value + 1]
    if isinstance(value, str):
        return sorted(next((words - {value} for words in SWAPPED_WORDS if value in words), ()))
    signs = next((each - {type(value)} for each in SWAPPED_SIGNS if type(value) in each), ())
    return [sign() for sign in sorted(signs, key=str)]


def mutants(code):
    """The code with one number, sign, way or word changed, or with one statement dropped."""
    tree = ast.parse(code)
    for node in list(ast.walk(tree)):
        for field, value in list(ast.iter_fields(node)):
            if field == "ops":
                changes = [[sign] for sign in others(value[0])]
            elif field in ("body", "orelse"):
                changes = [[*value[:at], ast.Pass(), *value[at + 1 :]] for at in range(len(value))]
            else:
                changes = others(value) if field in ("value", "op", "attr", "id") else []
            for changed in changes:
                setattr(node, field, changed)
                yield ast.unparse(tree)
            setattr(node, field, value)


class PlainRobot:
    def __init__(self, yard):
        rows = enumerate(yard.board.strip().splitlines(), 1)
        self.tiles = {
            f"{'abcdefghi'[x]}{y}": word for y, row in rows for x, word in enumerate(row.split())
        }
        self.cell, self.ore, self.dice = yard.robot, yard.ore.split(), cycle(yard.dice)
        self.has_ore, self.has_delivered, self.painted = False, False, {}

    def _next(self, way):
        return f"{chr(ord(self.cell[0]) + WAYS[way][0])}{int(self.cell[1:]) + WAYS[way][1]}"

    def look(self, way):
        return self.tiles.get(self._next(way), "edge").replace(".", "ground")

    def __getattr__(self, way):
        def walk(steps=1):
            for _step in range(steps):
                if self.look(way) in ("edge", "rock"):
                    raise ValueError(way)
                self.cell = self._next(way)
                if self.has_ore and self.tiles[self.cell] == "base-red":
                    self.has_ore, self.has_delivered = False, True

        return walk

    def pick_up(self):
        self.ore.remove(self.cell)
        self.has_ore = True

    def mine(self):
        if self.tiles[self.cell] != "mine":
            raise ValueError(self.cell)
        self.has_ore = next(self.dice) >= 4

    def paint(self, colour):
        self.painted[self.cell] = colour


def run(code, **names):
    """The names that the code leaves, and what it prints. Raises if it goes on too long."""
    steps = iter(range(MOST_LINES_RUN))

    def count(frame, _event, _value):
        if frame.f_code.co_filename != "<string>":
            return None
        next(steps)
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        with redirect_stdout(io.StringIO()) as printed:
            exec(code, names)
    finally:
        sys.settrace(before)
    return names, printed.getvalue()


def result_in(yard, code):
    robot = PlainRobot(yard)
    run(code, robot=robot)
    if yard.picture:
        return robot.painted
    return robot.cell if yard.flag else (robot.has_delivered, robot.has_ore)


def result(exercise, code):
    """All that matters about a run, or None if it fails."""
    try:
        match task := exercise.task:
            case Mission():
                return [result_in(yard, code) for yard in task.yards]
            case Calls():
                function = run(code)[0][task.function]
                return [function(*arguments) for arguments in ARGUMENTS[exercise.name]]
            case EveryRoll():
                return [run(code, roll=roll)[1] for roll in range(1, 7)]
            case Printout():
                return run(code)[1]
        return run(code)[0]["board" if isinstance(task, MakeBoard) else "weapons"]
    except Exception:
        return None


@pytest.mark.parametrize("lesson_id", EXERCISES)
def test_a_mutation_that_misses_the_goal_does_not_pass(lesson_id):
    exercise = EXERCISES[lesson_id]
    goal = result(exercise, exercise.solution)
    misses = [code for code in mutants(exercise.solution) if result(exercise, code) != goal]
    assert goal is not None
    assert misses
    for code in misses:
        verdict = exercise.judge(Program(code))
        assert not (isinstance(verdict, Verdict) and verdict.passed), code
