"""The dice lab passes every way of being right, and is not fooled by a right average."""

import random
import re
from dataclasses import replace
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest

from robotutor import odds
from robotutor.apps import catalogue
from robotutor.course.code.chapters import dice_experiments as experiments
from robotutor.course.code.chapters.dice_lab import ARMOUR, DICE, LOCATOR, LOOP, RAM, TWO_DICE, WINS
from robotutor.course.code.tasks.estimate import Estimate
from robotutor.runner.program import Program
from robotutor.tutor.exercises.report import Verdict

N = "n = 100000\n"
NUMPY = DICE + N
PLAIN = "import random\n" + N + "def die():\n    return random.randint(1, 6)\n"
SIMULATE = "from robotutor import simulate\n"
ROLL = "dice.integers(1, 7, n)"
OWN = "import random\n" + N + "die = random.Random(3)\n"
NAMED_LOOP = PLAIN + (
    "wins = []\nfor t in range(n):\n    their_die = die()\n    my_die = die()\n    wins.append({})"
)
SECOND_IF_NEEDED = PLAIN + (
    "wins = []\nfor t in range(n):\n    their_die = die()\n    won = False\n"
    "    if their_die {}:\n        my_die = die()\n        won = my_die {}\n    wins.append(won)"
)
ROLLED_AGAIN = PLAIN + (
    "damage = []\nfor t in range(n):\n    a, b = die(), die()\n    if a < 4:\n        a = {0}\n"
    "    elif b < 4:\n        b = {0}\n    damage.append((a > 3) + (b > 3))"
)
MASKS = LOCATOR + "one, two = first < 4, second < 4\n"

RIGHT = [
    ("more-rolls", NUMPY + "sixes = np.random.default_rng().integers(1, 7, 150000) > 5"),
    ("more-rolls", NUMPY + "sixes = dice.integers(6, size=n) == 5"),
    ("more-rolls", NUMPY + "sixes = dice.integers(2, 8, n) - 1 == 6"),
    ("more-rolls", NUMPY + "sixes = dice.random(n) < 1 / 6"),
    ("more-rolls", NUMPY + f"sixes = np.sort({ROLL} == 6)"),
    ("more-rolls", NUMPY + f"rolls = {ROLL}\nsixes = (rolls == 6) * 1.0\ndice.shuffle(rolls)"),
    (
        "more-rolls",
        "from random import choices\nsixes = [r // 6 for r in choices(range(1, 7), k=100000)]",
    ),
    ("broken-die", NUMPY + "rolls = dice.integers(1, 6, n)\nore = np.random.randint(1, 7, n) > 3"),
    ("broken-die", NUMPY + "ore = np.isin(dice.choice([1, 2, 3, 4, 5, 6], n), [4, 5, 6])"),
    ("broken-die", NUMPY + "ore = dice.integers(1, 6, n, endpoint=True) >= 4"),
    ("cannon", NUMPY + "hurt = (dice.integers(1, 7, (n, 2)) >= 4).any(axis=1)"),
    ("cannon", NUMPY + "hurt = dice.integers(1, 7, (5, n))[3:].max(axis=0) >= 4"),
    ("cannon", NUMPY + "hurt = dice.integers(0, 2, n) | dice.integers(0, 2, n)"),
    ("cannon", PLAIN + "hurt = [die() >= 4 or die() >= 4 for shot in range(n)]"),
    ("cannon", SIMULATE + "hurt = simulate.shots(2) > 0"),
    ("ram", NUMPY + f"b = {ROLL}\nextra = {ROLL}\na = {ROLL}\nwins = np.where(a < 4, b > 1, 0)"),
    ("ram", RAM + N + "a, b = np.random.choice(6, (2, n)) + 1\nwins = (a < 4) & (b >= 2)"),
    ("ram", RAM + "left = 7 - my_die\nwins = (left > 3) & (their_die != 1)"),
    (
        "ram",
        PLAIN
        + "wins = []\nfor t in range(n):\n    a, b = die(), die()\n    wins += [a > 1 and b < 4]",
    ),
    ("ram", SIMULATE + "wins = simulate.rams(4, 2) == 'win'"),
    ("safe-ram", RAM + ARMOUR.format(10) + WINS),
    ("safe-ram", RAM + N + f"wins = ({ROLL} >= 2) & ({ROLL} < 7)"),
    ("locator", LOCATOR + "damage = np.minimum(hits + (spare > 3), 2)"),
    ("locator", LOCATOR + "hits[missed] += dice.integers(1, 7, missed.sum()) >= 4\ndamage = hits"),
    (
        "locator",
        LOCATOR + "again = (first >= 4) & (second < 4)\nfirst[first < 4] = spare[first < 4]\n"
        "second = np.where(again, dice.integers(1, 7, 100000), second)\n"
        "damage = (first >= 4) * 1 + (second >= 4)",
    ),
    (
        "locator",
        PLAIN + "damage = []\nfor shot in range(n):\n    hits = (die() > 3) + (die() > 3)\n"
        "    if hits < 2 and die() > 3:\n        hits += 1\n    damage.append(hits)",
    ),
    ("locator", ROLLED_AGAIN.format("die()")),
    (
        "locator",
        MASKS + "two &= ~one\nfirst[one] = dice.integers(1, 7, one.sum())\n"
        "second[two] = dice.integers(1, 7, two.sum())\ndamage = first // 4 + second // 4",
    ),
    (  # both misses are rolled again, though only one counts
        "locator",
        MASKS + "first[one] = dice.integers(1, 7, one.sum())\n"
        "second[two] = dice.integers(1, 7, two.sum())\n"
        "damage = first // 4 + np.where(one & two, 0, second // 4)",
    ),
    ("ram", SECOND_IF_NEEDED.format(">= 2", "< 4")),
    ("ram", NAMED_LOOP.format("their_die >= 2 and my_die < 4")),
    (
        "ram",
        NAMED_LOOP.format("their_die >= 2 and my_die < 4").replace(
            "wins.append", "my_die, their_die = their_die, my_die; wins.append"
        ),
    ),
    ("safe-ram", NUMPY + f"wins = {ROLL} >= 2"),
    ("more-rolls", NUMPY + "sixes = dice.integers(1, 7, 2 * n)[n:] == 6"),
    ("broken-die", NUMPY + f"rolls = {ROLL}\nshown = rolls // 4 + 4\nore = shown > 4"),
    ("broken-die", PLAIN + "ore = [random.randint(1, 2) == 1 for t in range(n)]"),
    ("cannon", OWN + "hurt = [max(die.randint(1, 6), die.randint(1, 6)) > 3 for t in range(n)]"),
    ("cannon", PLAIN + "hurt = [any(die() > 3 for d in range(2)) for t in range(n)]"),
    ("cannon", NUMPY + "hurt = dice.integers(1, 9, n) > 2"),
    ("more-rolls", OWN + "sixes = [die.randrange(6) == 0 for t in range(n)]"),
    ("more-rolls", OWN + "sixes = [1 + die.randrange(6) == 6 for t in range(n)]"),
    ("locator", SIMULATE + "damage = simulate.shots(2, locator=True)"),
    ("one-by-one", DICE + "ones = [dice.integers(1, 7) == 1 for turn in range(10000)]"),
]

RIGHT_ON_AVERAGE = [
    ("locator", LOCATOR + "saved = missed & spare\ndamage = hits + saved", "spare die was"),
    ("ram", RAM + ARMOUR.format(4) + WINS.replace("<", ">="), "Their die was"),
    ("ram", RAM + "wins = (my_die >= 2) & (their_die < 4)", "Their die was"),
    ("ram", NUMPY + f"wins = ({ROLL} >= 2) & ({ROLL} >= 4)", r"was (\d) and yours was \1"),
    ("ram", PLAIN + "wins = [(die() > 1) & (die() > 3) for t in range(n)]", "Their die was"),
    ("safe-ram", RAM + "my_armour = 6\ntheir_armour = 1\n" + WINS, "their tank survives"),
    ("safe-ram", RAM.replace("7", "6", 1) + ARMOUR.format(6) + WINS, "never rolls a 6"),
    ("cannon", TWO_DICE + "hurt = (first < 4) | (second < 4)", "The dice were"),
    ("cannon", NUMPY + "hurt = (dice.integers(1, 7, (n, 2)) % 2).any(axis=1)", "The dice were"),
    ("broken-die", NUMPY + "ore = np.random.randint(1, 7, n) <= 3", "The die showed"),
    ("broken-die", NUMPY + "ore = dice.integers(2, 6, n) >= 4", "never rolls a 6"),
    ("broken-die", NUMPY + "ore = dice.integers(4, 6, n) > 4", "never rolls a 6"),
    ("broken-die", NUMPY + "ore = dice.integers(3, 7, n) > 4", "never rolls a 2"),
    ("broken-die", NUMPY + "ore = dice.integers(1, 5, n) > 2", "never rolls a 6"),
    ("broken-die", NUMPY + "ore = dice.integers(0, 8, n) >= 4", "can roll 7"),
    ("cannon", PLAIN + "hurt = [die() < 4 or die() < 4 for t in range(n)]", "The dice were"),
    ("ram", SECOND_IF_NEEDED.format(">= 2", ">= 4"), "Their die was"),
    ("ram", SECOND_IF_NEEDED.format("< 4", ">= 2"), "Their die was"),
    ("ram", NAMED_LOOP.format("my_die >= 2 and their_die < 4"), "Their die was"),
    ("locator", ROLLED_AGAIN.format("die() % 2 * 4"), "spare die was"),
    (
        "locator",
        LOCATOR + "hits[missed] += dice.integers(1, 7, missed.sum()) < 4\ndamage = hits",
        "spare die was",
    ),
    ("safe-ram", NUMPY + f"wins = {ROLL} < 6", "goes only by [16] there"),
    ("broken-die", OWN + "ore = [die.randint(1, 6) < 4 for t in range(n)]", "The die showed"),
    ("broken-die", OWN + "ore = [die.randrange(6) + 1 < 4 for t in range(n)]", "The die showed"),
    ("broken-die", NUMPY + "ore = np.random.RandomState(1).randint(1, 7, n) < 4", "die showed"),
    ("broken-die", NUMPY + "rolls = np.ceil(dice.random(n) * 6)\nore = rolls < 4", "die showed"),
    ("broken-die", NUMPY + "ore = dice.integers(1, 7, n + 5)[:n] < 4", "The die showed"),
    ("more-rolls", N + "sixes = [1 / 6] * n", "can't happen"),
    ("one-by-one", LOOP.format("turn % 6 == 0"), "repeat in a pattern"),
    ("cannon", TWO_DICE + "hurt = [True, True, True, False] * 25000", "repeat in a pattern"),
    ("count-hits", NUMPY + "damage = dice.integers(0, 3, n)", "0 comes up in 33%.* be 25%"),
    ("one-by-one", LOOP.format("turn < 1667"), "long runs"),
    ("cannon", TWO_DICE + "hurt = [True] * 75000 + [False] * 25000", "long runs"),
    ("safe-ram", RAM + ARMOUR.format(6) + "wins = their_die >= 2", "my_armour is only 6"),
]

NOT_RESULTS = [
    ("np.full(n, np.nan)", "nan, inf"),
    ("[1] * n + [float('-inf')]", "nan, inf"),
    ("[10**400]", "huge number"),
    ("np.array(['True'] * 5)", "has text"),
    ("[[1], [1, 0]]", "has lists"),
    ("[np.zeros(2), np.zeros(3)]", "has lists"),
    ("np.zeros((5, 2))", "has lists"),
    ("[]", "is empty"),
    ("[None, 1j]", "must be True, False or a number"),
    ("np.array(1)", "one for each try"),
    ("{1: True}", "one for each try"),
    ("range(10**7)", "at most"),
]


def verdict_on(name, code):
    exercise = catalogue.find(f"dice-lab/{name}")
    return exercise.judge(Program(code, exercise.seconds))


@pytest.mark.parametrize(("name", "code"), RIGHT)
def test_a_right_answer_passes_however_it_rolls(name, code):
    verdict = verdict_on(name, code)
    assert verdict.passed, str(verdict.message)


@pytest.mark.parametrize(("name", "code", "said"), RIGHT_ON_AVERAGE)
def test_a_wrong_answer_with_the_right_average_fails(name, code, said):
    verdict = verdict_on(name, code)
    assert not verdict.passed
    assert re.search(said, str(verdict.message)), str(verdict.message)


@pytest.mark.parametrize(("value", "said"), NOT_RESULTS)
def test_what_is_no_row_of_numbers_gets_a_verdict(value, said):
    verdict = verdict_on("more-rolls", f"{NUMPY}sixes = {value}")
    assert isinstance(verdict, Verdict)
    assert not verdict.passed
    assert said in str(verdict.message)


def test_rolls_with_no_answer_are_not_called_too_few():
    only_ones = LOOP.replace("ones.append({})", "if roll == 1:\n        ones.append(True)")
    for code in only_ones, LOOP.replace("    ones.append({})", "ones.append(roll == 1)"):
        assert "You rolled enough" in str(verdict_on("one-by-one", code).message)


@pytest.mark.parametrize(
    ("name", "variable", "question", "tries"),
    [
        ("one-by-one", "ones", "die() == 1", 10_000),
        ("one-by-one", "ones", "die() == 1", 100_000),
        ("cannon", "hurt", "max(die(), die()) > 3", 140_000),
    ],
)
@pytest.mark.parametrize("ending", ["", "    {0}.append(False)"])
def test_a_forgotten_else_is_told_as_a_wrong_number_of_answers(
    name, variable, question, tries, ending
):
    loop = "{0} = []\nfor t in range({1}):\n    if {2}:\n        {0}.append(True)\n" + ending
    verdict = verdict_on(name, PLAIN + loop.format(variable, tries, question))
    assert not verdict.passed
    assert re.search("exactly one answer|its own answer", str(verdict.message))


def test_a_line_that_is_plainly_off_is_not_said_to_look_right():
    code = LOOP.format("roll == 1").replace("(1, 6)", "(1, 5)")
    assert "looks right" not in str(verdict_on("one-by-one", code).message)


def test_the_try_that_is_shown_is_one_that_the_code_really_made():
    code, names = RAM + ARMOUR.format(4) + WINS.replace("<", ">="), {}
    said = str(verdict_on("ram", code).message)
    found = re.search(
        r"number (\d+)\. Their die was (\d) and yours was (\d).* is (\w+),.* (\w+)\.", said
    )
    exec(code, names)
    theirs, mine, wins = (
        names[each][int(found[1]) - 1] for each in ("their_die", "my_die", "wins")
    )
    assert found.groups()[1:] == tuple(map(str, (theirs, mine, theirs >= 2 and mine < 4, wins)))


def test_a_known_mistake_is_named_only_if_the_code_makes_it():
    for question, is_named in ("first >= 4", True), ("(first >= 4) ^ (second >= 4)", False):
        said = str(verdict_on("cannon", f"{TWO_DICE}hurt = {question}").message)
        assert ("just one die" in said) == is_named


def test_judging_leaves_random_and_numpy_as_they_were_even_after_an_error():
    before = random.randint, random.Random, np.random.randint, np.random.default_rng
    assert not isinstance(verdict_on("ram", DICE + "dice.integers(7, 1)"), Verdict)
    assert (random.randint, random.Random, np.random.randint, np.random.default_rng) == before


def test_an_experiment_of_ones_own_may_be_anything_that_varies():
    assert verdict_on("my-experiment", TWO_DICE + "results = first * second / 2").passed
    assert "too few" in str(verdict_on("my-experiment", "results = [1, 2]").message)
    assert "nan" in str(verdict_on("my-experiment", "results = [float('nan')]").message)


def test_the_experiments_agree_with_the_odds():
    assert experiments.DAMAGE.chances == odds.shot(2)
    assert experiments.LOCATOR_DAMAGE.chances == odds.shot(2, locator=True)
    assert experiments.RAM_WON.exact == odds.ram(4, 2)["win"]
    assert experiments.SAFE_RAM_WON.exact == odds.ram(7, 2)["win"]


GOALS = {
    "one-by-one": lambda roll: roll == 1,
    "all-at-once": lambda roll: roll == 1,
    "more-rolls": lambda roll: roll == 6,
    "broken-die": lambda roll: roll in (4, 5, 6),
    "cannon": lambda first, second: max(first, second) > 3,
    "ram": lambda mine, theirs: mine in (1, 2, 3) and theirs != 1,
    "safe-ram": lambda mine, theirs: theirs != 1,
    "count-hits": lambda first, second: first // 4 + second // 4,
    "locator": lambda first, second, spare: (
        max(first, second) // 4 + max(min(first, second), spare) // 4
        if max(first, second) > 3
        else spare // 4
    ),
}
SWAPS = {
    "==": ("!=", ">="),
    ">=": (">", "<"),
    "<": ("<=", ">="),
    "&": ("|",),
    "|": ("&", "^"),
    "+": ("-",),
    "first": ("second",),
    "spare": ("first",),
    "my_die": ("their_die",),
    "their_armour": ("my_armour",),
}


def mutants_of(code):
    """The code with one sign, name or small number changed, or one comparison dropped."""
    start = code.index("(1)") + len("(1)")  # any seed will do
    for found in re.compile(r"[<>=]=|\w+|[<&|+]").finditer(code, start):
        word = found[0]
        is_small = word.isdigit() and len(word) == 1
        for other in (int(word) - 1, int(word) + 1) if is_small else SWAPS.get(word, ()):
            yield f"{code[: found.start()]}{other}{code[found.end() :]}"
    for found in re.finditer(r" [<>=]= \w+", code):
        yield code[: found.start()] + code[found.end() :]


def meets_goal(code, variable, goal):
    """Whether code is right for every throw, found by handing it all of them as its dice."""
    throws = list(product(range(1, 7), repeat=goal.__code__.co_argcount))
    columns, rolls, ranges = iter(np.array(throws).T), iter(throws), set()

    def integers(low, end, _tries):
        ranges.add((low, end - 1))
        return next(columns)

    def randint(low, high):
        ranges.add((low, high))
        return next(rolls)[0]

    names = {"dice": SimpleNamespace(integers=integers), "random": SimpleNamespace(randint=randint)}
    body = re.sub(r"(?m)^(import |dice =|random.seed).*", "", code).replace(
        "range(10000)", "range(6)"
    )
    try:
        exec(body, names)
    except (NameError, TypeError):
        return False
    return ranges == {(1, 6)} and list(names[variable]) == [goal(*throw) for throw in throws]


@pytest.mark.parametrize(
    "exercise",
    [
        each
        for each in catalogue.chapter("dice-lab").lessons
        if isinstance(getattr(each, "task", None), Estimate)
    ],
    ids=lambda exercise: exercise.name,
)
def test_a_small_change_to_a_solution_passes_only_if_it_still_meets_the_goal(exercise):
    goal, variable = GOALS[exercise.name], exercise.task.name
    assert meets_goal(exercise.solution, variable, goal)
    mutants = list(mutants_of(exercise.solution))
    assert len(mutants) >= 8
    # Fewer tries are quicker, and leave less for the average to catch.
    quick = replace(exercise, task=replace(exercise.task, tries=4000))
    for code in mutants:
        verdict = quick.judge(Program(re.sub("10000+", "4000", code)))
        passed = isinstance(verdict, Verdict) and verdict.passed
        assert passed == meets_goal(code, variable, goal), code
