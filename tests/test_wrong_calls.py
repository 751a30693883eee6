"""Every call in samples/public.txt, with values of every kind in each of its arguments.

A value with no meaning there (see support/public_calls.py) must be refused with our own error,
which is also a TypeError and names the argument in both languages. A value with a meaning may be
refused with our own error, or else must give just what the plain value that it stands for gives.
"""

import pickle
import random
import re
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from robotutor import InputError, Refusal, charts, tanks
from robotutor import roboquest as rq
from robotutor.bots.match import play
from robotutor.bots.roboquest import rookie
from robotutor.bots.views import RobotView
from robotutor.i18n import speaking
from tests.support.public_calls import (
    BATTLE,
    BOARD,
    CALLS,
    PAIR,
    RECORD,
    START,
    TANK,
    WALKING,
    Meaningless,
)


def forgot_the_brackets(*_anything):
    return None


ODD_VALUES = [
    *(None, True, False, 0, -1, 7, 2.0, 2.5, float("nan"), 1j, Fraction(1, 2), "", "3", "False"),
    *(b"c3", Path("c3"), [], [1, 2], ["c3"], [None], (1, 2, 3), {1, 2}, {}, {"a1": "x"}, range(2)),
    *(np.int64(2), np.True_, np.array(2), np.array([1, 2]), np.array([[1, 2], [3, 4]])),
    *(object(), forgot_the_brackets, rq.State, rq, BOARD, WALKING, BATTLE, TANK, RECORD),
    *(rq.Mine(), tanks.Keep(), tanks.WEAPONS[0], RobotView(WALKING)),
]


def disguises(good):
    """The good value in other forms: those that mean the same, and a child's near misses."""
    yield from ([good], repr(good))
    if isinstance(good, bool):
        yield from (int(good), np.bool_(good))
    elif isinstance(good, int):
        yield from (np.int64(good), np.uint8(good), float(good))
    elif isinstance(good, str):
        yield np.str_(good)
    elif type(good) in (list, tuple):
        yield from (list(good), tuple(good), *good[:1])


def mixtures(seed):
    """Lists and dictionaries of odd values, which are the same for the same seed."""
    chance = random.Random(seed)
    for _count in range(2):
        yield chance.choices(ODD_VALUES, k=chance.randint(1, 4))
        yield {chance.choice(["red", "a1", 1]): chance.choice(ODD_VALUES)}


def tried(call):
    """Each argument and value to try, and whether its only fault can be its kind."""
    for argument in call.arguments:
        good, meaning = call.about(argument)
        if meaning:
            yield from ((argument, value, True) for value in (*ODD_VALUES, *disguises(good)))
            yield from ((argument, value, False) for value in mixtures(f"{call.name} {argument}"))


def answer(call, argument, value):
    """What the call gives, as text. Showing it brings out a fault that was only put off."""
    random.seed(0)
    result = call.made(**{argument: value})
    if hasattr(result, "scene"):
        result._repr_svg_()
    return repr(np.asarray(result).tolist() if isinstance(result, np.generic) else result)


def fault(call, argument, value, is_simple):
    """What is wrong with the way that the call takes this value, or None."""
    try:
        meant = [call.about(argument)[1](value)]
    except Meaningless:
        meant = []
    try:
        given = answer(call, argument, value)
    except InputError as error:
        return None if meant or not is_simple else unhelpful(error, argument)
    except Exception as error:
        return f"raw {error!r}"
    if not meant:
        return "accepted"
    if meant[0] is value:  # it is plain already, and the call's own tests judge such answers
        return None
    try:
        return None if given == answer(call, argument, meant[0]) else "another answer"
    except InputError:
        return "accepted, though its plain form is refused"


def unhelpful(error, argument):
    english = str(error)
    with speaking("ru"):
        russian = str(error)
    if not isinstance(error, TypeError):
        return f"no TypeError: {english}"
    name = "steps|шагов" if argument == "steps" else argument  # the youngest never see that name
    if not all(re.search(rf"\b({name})\b", said) for said in (english, russian)):
        return f"not named: {english}"
    return None if re.search("[а-я]", russian) else f"not translated: {english}"


@pytest.fixture(autouse=True)
def _in_an_empty_folder_with_the_same_dice(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = random.getstate()
    yield
    random.setstate(before)


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call.name)
def test_any_value_gets_our_own_error_or_a_right_answer(call):
    call.made()
    faults = [
        f"{argument}={value!r:.40}: {found}"
        for argument, value, is_simple in tried(call)
        if (found := fault(call, argument, value, is_simple))
    ]
    assert not faults, "\n".join(faults)


ROLLED = rq.setup(BOARD, roll=1)
BOTS = {"red": rookie, "blue": rookie}


@pytest.mark.parametrize(
    "both",
    [
        lambda: (tanks.hits(np.int64(3), True), True),
        lambda: (tanks.hits(4.0, -1), False),
        lambda: (tanks.hits(np.array([3, 4])).tolist(), [False, True]),
        lambda: (
            BOARD.moves("b2", np.int64(4), rq.Side.RED, 1, None),
            BOARD.moves("b2", 4, "red", True),
        ),
        lambda: (BOARD.zone("c3", 1.5), BOARD.zone("c3", 1)),
        lambda: (
            rq.setup(BOARD, ore={"b1": "stop"}, stopped=1),
            rq.setup(BOARD, ore="b1", stopped=True),
        ),
        lambda: (rq.setup(BOARD).after(np.int64(1)), ROLLED),
        lambda: (rq.HouseRules(1, np.True_, 0), rq.HouseRules(True, True)),
        lambda: (tanks.sight([1, 3], np.array([8, 3]), np.array([[4, 1, 5, 5]])), "hidden"),
        lambda: (tanks.cost(list(carried) for carried in tanks.ARMIES["pair"]), 15),
        lambda: (tanks.new_battle(["cannon"] * 2, budget=np.inf).tanks[0].dice, 2),
        lambda: (
            tanks.written_weapons([("ray", 1, 2)]),
            tanks.written_weapons([tanks.Weapon("ray", 1, 2)]),
        ),
        lambda: (
            BATTLE.apply(tanks.Fire(np.int64(0), "blue1")),
            BATTLE.apply(tanks.Fire(0, "blue1")),
        ),
        lambda: (play(START, BOTS, np.int64(1), 2.0, False), play(START, BOTS, 1, 2)),
        lambda: (rq.start(first=False), rq.start()),
        lambda: (RECORD.rewound(None), RECORD),
        lambda: (RECORD.rewound(False), RECORD.rewound(0)),
        lambda: (play(START, BOTS, turn_limit=True), play(START, BOTS, turn_limit=1)),
        lambda: (rq.start(False, rules=None), rq.start()),
        lambda: (rq.check_playable(START.board, None), None),
        lambda: (BOARD.arm_targets("b2", None), BOARD.arm_targets("b2")),
        lambda: (tanks.new_battle([PAIR, PAIR], False, rules=None), tanks.new_battle([PAIR, PAIR])),
        lambda: (rq.HouseRules(2, "", []), rq.HouseRules(True)),
        lambda: (BOARD.moves("b2", 4, ore=2), BOARD.moves("b2", 4, ore=True)),
        lambda: (tanks.sight((1, 3), (8, 3), walls=""), "clear"),
        lambda: (str(charts.bar_chart([1], ["cannon"])), "['cannon']\n1: 1"),
        lambda: (str(charts.bar_chart([1], None)), str(charts.bar_chart([1]))),
        lambda: (rq.Board.house("Full"), rq.Board.house()),
        lambda: (rq.setup(BOARD).after("1"), ROLLED),
    ],
)
def test_other_forms_of_a_good_value_are_welcome(both):
    other, plain = both()
    assert other == plain


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: tanks.hits(7, 0), "Give “face” a whole number from 1 to 6, not 7."),
        (
            lambda: tanks.hits(np.array([1, 7])),
            "Give “face” a whole number from 1 to 6, not array([1, 7]).",
        ),
        (lambda: BOARD.zone("c3", -1), "Give “reach” a number from 0 up, not -1."),
        (lambda: BOARD.moves("b2", 4, ore="False"), "Write ore=True or ore=False, with no quotes."),
        (lambda: rq.setup(BOARD, red=rq.Robot("a1", ore="no")), "Write ore=True or ore=False"),
        (
            lambda: rq.start(rq.Board.house),
            "Give “board” a board, such as roboquest.Board.house(), not house.",
        ),
        (
            lambda: rookie(BATTLE),
            "Give “state” a RoboQuest position, such as roboquest.start(), not Battle.",
        ),
        (lambda: START.apply(tanks.EndTurn()), "That action belongs to the other game."),
        (lambda: BATTLE.apply(rq.Mine()), "That action belongs to the other game."),
        (lambda: rq.Board("rock . mine"), 'write Board.parse("rock . mine")'),
        (lambda: tanks.army([["cannon"], ["cannon"]]), "with no outer list"),
        (lambda: play(START, dict.fromkeys(BOTS, lambda _state: None)), "Is its “return” missing?"),
        (lambda: rookie(rq.setup(BOARD, ore="a1 a1")), "This game is over"),
        (
            lambda: play(START, {"blue": rookie}),
            'It is the turn of "red", but bots has no bot for it.',
        ),
        (
            lambda: play(START, {"red": lambda: 1}),
            "Give “bots” a function of 1 argument, not <lambda>.",
        ),
        (
            lambda: play(START, BOTS, turn_limit=-1),
            "Give “turn_limit” a whole number from 0 up, not -1.",
        ),
    ],
)
def test_nonsense_is_refused_with_its_reason(call, said):
    with pytest.raises(InputError, match=re.escape(said)):
        call()


@pytest.mark.parametrize(
    ("call", "rule"),
    [
        (lambda: BATTLE.tank(None), "T10"),
        (lambda: BATTLE.gap(TANK, "blue1"), "T10"),
        (lambda: BATTLE.aim("red1", None), "T10"),
        (lambda: BATTLE.apply(tanks.Fire(0, None)), "T10"),
        (lambda: BATTLE.apply(tanks.Fire("0", "blue1")), "T5"),
        (lambda: tanks.Reroll(None), "T7"),
        (lambda: tanks.Take("1", "blue1"), "T14"),
        (lambda: tanks.Mount(None), "T14"),
        (lambda: tanks.position(red=TANK, picked=1), "T10"),
        (lambda: tanks.new_match([PAIR, PAIR], wins="3"), "T15"),
        (lambda: tanks.new_battle([None]), "T1"),
        (lambda: tanks.check_army("cannon"), "T1"),
    ],
)
def test_a_wrong_kind_that_a_rule_forbids_is_both_a_refusal_and_a_type_error(call, rule):
    with pytest.raises(Refusal) as caught:
        call()
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, TypeError)
    assert error.rule == rule


@pytest.mark.parametrize("value", ["gun", 3, None, []])
def test_an_unknown_weapon_is_told_the_known_ones(value):
    with pytest.raises(InputError, match="one of 'arm', 'cannon', 'rocket', not"):
        rq.Weapon(value)


def test_brackets_are_advised_only_where_they_would_do():
    with pytest.raises(InputError, match="Are the brackets after it missing"):
        play(rq.start, BOTS)
    with pytest.raises(InputError, match=r"not rookie\.$"):
        play(START, rookie, rookie)
