"""The odds and the imagined positions that a view gives a bot."""

import random
from collections import Counter

import pytest

from robotutor import InputError, odds, tanks
from robotutor import roboquest as rq
from robotutor.bots.views import RobotView, TankView
from robotutor.bots.views.view import forced
from robotutor.dice import seeded
from robotutor.game import DICE

BOARD = """
    base-red tesla-red .       mine
    reactor  jetpack3  cannon2 turret3x2
    bunker   rock      .       base-blue"""


def robot(red, blue="d3", **more):
    return RobotView(rq.setup(BOARD, red=red, blue=blue, **more))


def tank(gap, roll=3, walls=(), weapons=("cannon",)):
    red, blue = tanks.tank(3, 3, *weapons, armour=5), tanks.tank(4 + gap, 3, "cannon", armour=2)
    return TankView(tanks.position(red=red, blue=blue, roll=roll, walls=walls))


def shares(outcomes, fact):
    total = Counter()
    for chance, then in outcomes:
        total[fact(then)] += chance
    return pytest.approx(dict(total))


def test_a_robot_knows_its_roll_and_the_odds_from_any_cell():
    game = robot("b1", roll=2)
    assert (game.roll, game.danger("d2"), game.danger("c1")) == (2, 3 / 8, 0)
    assert [game.chance_to_hit(cell) for cell in ("c2", "c3", "c1")] == [0.5, 0.5, 0]
    rolls = range(1, 7)
    assert game.chance_to_reach("b1", "mine") == (
        sum("d1" in game.with_roll(roll).stops for roll in rolls) / 6
    )
    turns = [game.as_enemy().with_roll(roll) for roll in rolls]
    shots = [max(map(turn.chance_to_hit, turn.stops), default=0) for turn in turns]
    assert 0 < game.chance_to_be_shot("b1") == pytest.approx(sum(shots) / 6)
    assert game.chance_to_be_shot("a3") == 0


def test_a_robot_looks_ahead_and_stays_itself():
    game = robot("b1", roll=1)
    assert game.after("b2").after("d1").moves == ["dig", "end"]
    digs = game.after("b2").after("d1").outcomes("dig")
    assert [(chance, then.me.has_ore, then.me.base, then.moves) for chance, then in digs] == [
        (0.5, True, "a1", []),
        (0.5, False, "a1", []),
    ]
    guarded = robot("c2", roll=1).outcomes("d2")
    assert shares(guarded, lambda then: then.me.has_free_arm) == {True: 5 / 8, False: 3 / 8}
    won = robot("b1, ore", roll=1, ore=["a1"]).after("a1")
    assert (won.me.score, won.as_enemy().enemy.score, won.with_roll(3).moves) == (2, 2, [])


def test_a_tank_knows_the_table_and_the_odds_from_any_spot():
    game = tank(2, walls=[(4, 2, 4.5, 4)])
    assert (game.size, game.walls, game.spots[0]) == ((9, 6), [(4, 2, 4.5, 4)], (3, 3))
    assert (game.sight_from(game.here), game.danger(game.here)) == ("hidden", 0)
    assert (game.sight_from((6, 4.5)), game.gap_from([6, 4.5])) == ("clear", 0.5)
    assert game.damage_from((6, 4.5)) == pytest.approx(odds.average(odds.shot(2, near=True)))
    assert game.danger((8.5, 3)) == 1
    for spot in game.spots[::7]:
        then = game
        while (move := then.towards(spot)) != "end":
            then = then.after(move)
        assert then.here == spot


def test_a_tanks_outcomes_have_the_exact_odds():
    rams = tank(0.5).outcomes("ram")
    endings = shares(rams, lambda then: odds.RAM_ENDINGS[then.me.armour > 0, then.enemy.armour > 0])
    assert endings == {name: float(chance) for name, chance in odds.ram(5, 2).items()}
    shots = tank(2, weapons=("cannon", "locator")).outcomes("fire")
    chances = odds.shot(2, locator=True)
    assert shares(shots, lambda then: 2 - then.enemy.armour) == {
        damage: float(chance) for damage, chance in chances.items()
    }
    ended = tank(2).after("end")
    assert (ended.here, ended.moves, ended.as_enemy().with_roll(4).steps_left) == ((3, 3), [], 4)


@pytest.mark.parametrize(
    ("ask", "said"),
    [
        (lambda: robot("b1", roll=1).after("dig"), "isn't allowed right now"),
        (lambda: robot("b1", roll=1).after(3), "move"),
        (lambda: robot("b1", roll=1).with_roll(7), "1 to 6"),
        (lambda: robot("b1", roll=1).danger("z9"), "no cell z9"),
        (lambda: robot("b1", roll=1).chance_to_reach("b1", "gold"), "no “gold”"),
        (lambda: tank(2).after("end").after("fire"), "turn is over"),
        (lambda: tank(2).danger("c3"), "two numbers"),
        (lambda: tank(2).towards((50, 1)), "off the table"),
        (lambda: tank(2).damage_from((6, 3)), "where a tank is"),
    ],
)
def test_a_wrong_question_is_explained(ask, said):
    with pytest.raises(InputError, match=said):
        ask()


@pytest.mark.parametrize(
    ("view", "start"),
    [
        (RobotView, rq.start()),
        (TankView, tanks.new_battle([tanks.ARMIES["giant"], tanks.ARMIES["pack"]])),
    ],
)
def test_every_imagined_position_can_be_asked_about(view, start):
    state, dice, choose = start, seeded(2), random.Random(2).choice
    for _step in range(500):
        if not state.decider:
            state = start
        elif state.decider == DICE:
            state = state.apply(next(dice))[0]
        elif plan := forced(view, state):
            state = state.apply(plan[0])[0]
        else:
            game = view(state)
            outcomes = game.outcomes(move := choose(game.moves))
            assert sum(chance for chance, _then in outcomes) == pytest.approx(1)
            then = choose(outcomes)[1]
            for seen in then, then.as_enemy(), then.as_enemy().with_roll(2):
                assert all(map(seen.can, seen.moves))
                assert repr(seen)
                assert repr(seen.me) != repr(seen.enemy)
            state = state.apply(game._plan(move)[0])[0]
