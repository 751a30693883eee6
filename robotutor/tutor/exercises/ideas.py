"""What a child does in an exercise, and the parts of Python that exercises teach one at a time."""

from __future__ import annotations

from enum import StrEnum, auto


class Kind(StrEnum):
    """What the child does in an exercise."""

    DRIVE = auto()  # moves the robot by hand, and watches the code appear
    PREDICT = auto()  # says what some code will do
    ORDER = auto()  # puts given lines in order
    MEND = auto()  # finds the mistake in code that was meant to do the job
    CHANGE = auto()  # makes working code do another job
    WRITE = auto()  # writes lines of their own
    MAKE = auto()  # makes something freely, so there is no one right result


class Idea(StrEnum):
    """A part of Python, as a beginner meets it. A test finds each in the code's syntax tree."""

    COMMAND = auto()  # robot.right()
    NUMBER = auto()  # robot.right(3)
    TEXT = auto()  # "red"
    PRINT = auto()
    VARIABLE = auto()
    FOR = auto()  # for step in range(3):
    AFTER_BLOCK = auto()  # a line that is no longer indented
    COUNTER = auto()  # using a loop's own variable
    RANGE_FROM = auto()  # range(1, 6)
    LOOP_IN_LOOP = auto()
    SAME = auto()  # == and !=, with their answers True and False
    IF = auto()
    ASK = auto()  # using the answer to a call, such as robot.look("up")
    ELSE = auto()
    MORE_OR_LESS = auto()  # <, <=, > and >=
    IF_IN_LOOP = auto()
    ELIF = auto()
    ARITHMETIC = auto()
    UPDATE = auto()  # ore = ore + 1
    WHILE = auto()
    FACT = auto()  # robot.has_ore, with no brackets
    NOT = auto()
    DEF = auto()
    ARGUMENT = auto()
    RETURN = auto()
    EARLY_RETURN = auto()
    AND_OR = auto()
    LIST = auto()
    FOR_EACH = auto()  # a loop over a list or a text
    APPEND = auto()
    MEASURE = auto()  # len, min, max and sum
    JOIN_TEXT = auto()
    IMPORT = auto()
    INDEX = auto()
    TUPLE = auto()
    UNPACK = auto()  # far, cell = pair
    EMPTY_IS_NO = auto()  # if safe:
