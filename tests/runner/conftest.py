import pytest

from robotutor import roboquest as rq
from robotutor.course.code.tasks.robot import Robot
from robotutor.runner.mistakes import Problem
from robotutor.runner.program import Program


@pytest.fixture
def run():
    """Runs code that has a robot, and gives the program and its problem, if any."""

    def running(code, seconds=5):
        program = Program(code, seconds)
        robot = Robot(rq.setup(". . .\n. rock .", red="a1"), [6], lambda _deed: None)
        result = program.attempt(lambda: program.run({"robot": robot}))
        return program, result if isinstance(result, Problem) else None

    return running
