"""The tank bots make legal, sensible and repeatable choices."""

import random
from fractions import Fraction

import pytest

from robotutor import tanks
from robotutor.bots.match import duel, play
from robotutor.bots.tanks import Reason, advise, approach, expert, random_bot, rookie, value_of
from robotutor.bots.tanks.routes import routes_for
from robotutor.rule import HouseRules
from robotutor.tanks import ARMIES, TABLES, Drive, position, tank
from tests.tanks.helpers import after


def turn_of(bot, battle):
    """The actions of one tank's go, with every die a 1, and where they lead."""
    side, lines = battle.side, []
    while battle.side == side and battle.decider:
        action = tanks.Roll(1) if battle.decider == "dice" else bot(battle)
        battle = battle.apply(action)[0]
        lines.append(str(action).split()[0])
    return lines, battle


@pytest.mark.parametrize("name", TABLES)
def test_all_three_finish_a_match_on_every_table(name):
    table = TABLES[name]
    armies = [ARMIES[kind] for kind in ("pair", "giant", "giant", "pack")][: len(table.starts)]
    rules = HouseRules(all_tanks_act=name == "ruins")
    bots = dict(zip(tanks.SIDES, (expert, rookie, random_bot, rookie), strict=True))
    assert play(tanks.new_match(armies, table, wins=2, rules=rules), bots, seed=1).winner


def test_a_seeded_game_repeats_whatever_the_expert_has_cached():
    battle, bots = tanks.new_battle([ARMIES["giant"]] * 2), {"red": expert, "blue": expert}
    decisions = []
    first = play(battle, bots, 3, watch=lambda state, action, _: decisions.append((state, action)))
    assert play(battle, bots, 3) == first
    for state, action in reversed(decisions):
        assert state.decider == "dice" or expert(tanks.parse_state(str(state))) == action


def test_the_rookie_beats_random():
    assert (
        duel(lambda _seed: tanks.new_battle([ARMIES["pair"]] * 2), rookie, random_bot, 20).hits > 17
    )


@pytest.mark.parametrize("name", TABLES)
def test_at_the_start_every_tank_has_a_way_to_every_enemy(name):
    battle = tanks.new_battle([ARMIES["pack"]] * len(TABLES[name].starts), TABLES[name])
    for each in battle.tanks:
        going = battle.afresh(tanks.Phase.ACT, each.side, each.name)._replace(steps=1)
        assert all(approach(going, enemy.name) for enemy in battle.enemies_of(each.side))


def test_the_rookie_goes_round_a_wall_and_fires_from_close_by():
    battle = position(red=tank(2, 3, "cannon"), blue=tank(6, 3), walls=[(3.5, 1.5, 4, 6)], roll=6)
    lines, end = turn_of(rookie, battle)
    assert lines[-4:] == ["fire", "roll", "roll", "end"]
    assert end.aim("red1", "blue1").close


def test_there_is_no_approach_through_a_closed_wall():
    battle = position(red=tank(2, 3), blue=tank(7, 3), walls=[(4, 0, 4.1, 6)], roll=6)
    assert approach(battle, "blue1") is None


@pytest.mark.parametrize("bot", [rookie, expert])
def test_an_unarmed_tank_rams_and_a_lone_one_ends_its_turn(bot):
    battle = position(red=tank(1, 3), blue=tank(5, 3, "cannon", armour=1), roll=4)
    assert turn_of(bot, battle)[1].winner == "red"
    assert bot(position(red=tank(1, 1), roll=3)) == tanks.EndTurn()


@pytest.mark.parametrize("name", TABLES)
def test_a_route_never_bumps_into_anything(name):
    chance, table = random.Random(name), TABLES[name]
    battle = tanks.new_battle([ARMIES["pack"]] * len(table.starts), table)
    routes = routes_for(battle, "red1")
    for x, y in chance.sample([*routes.grid.points(routes.free)], 40):
        for end in routes.grid.points(routes.reach((x, y), 1)[1]):
            if end != (x, y):
                assert table.step((x, y), end[0] - x, end[1] - y, routes.others) == (end, None)


def test_the_expert_fires_from_close_by_and_then_gets_away():
    battle = position(red=tank(3.5, 3, "cannon"), blue=tank(6, 3, "cannon"), roll=5)
    reasons = [advise(battle, others=False)[0].reason]
    battle = battle.apply(expert(battle))[0]
    assert battle.aim("red1", "blue1").close
    reasons.append(advise(battle)[0].reason)
    battle = after(battle, "fire 1 blue1, roll 1, roll 1")
    reasons.append(advise(battle)[0].reason)
    assert reasons == [Reason.GET_CLOSE, Reason.FIRE, Reason.KEEP_AWAY]
    assert turn_of(expert, battle)[1].gap("red1", "blue1") > 3


def test_the_expert_takes_a_sure_ram_and_shuns_a_deadly_one():
    def facing(mine, theirs):
        blue = tank(2.5, 3, "cannon", armour=theirs)
        return position(red=tank(1, 3, armour=mine), blue=blue, roll=1)

    best = advise(facing(7, 1))[0]
    assert best[:4] == (Drive(1, 0), pytest.approx(1), Reason.RAM_TO_FINISH, 1)
    assert best.place == "blue1"
    assert value_of(facing(1, 7), Drive(1, 0)) == 0
    assert expert(facing(1, 7)) != Drive(1, 0)


def test_the_expert_finishes_a_weak_tank_and_gives_the_exact_chance():
    blue = [tank(1, 0.5, "cannon"), tank(5, 3, "rocket rack", armour=1)]
    battle = position(red=tank(1, 3, "cannon", "locator"), blue=blue, roll=1)._replace(steps=0)
    best = advise(battle)[0]
    assert (str(best.action), best.reason, best.chance) == (
        "fire 1 blue2",
        "finish",
        Fraction(7, 8),
    )
    advice = advise(after(battle, "fire 1 blue2, roll 2, roll 1"))
    assert (advice[0].reason, advice[0].chance) == (Reason.REROLL, Fraction(1, 2))
    assert advice[-1].reason == Reason.KEEP
    assert advice[-1].value < advice[0].value


def test_the_expert_takes_the_best_trophy_and_mounts_it():
    blue = tank(2.5, 1, "light gun", "rocket rack", armour=1)
    match = tanks.match_from(position(red=tank(1, 1, "cannon"), blue=blue, roll=1))
    match = after(match, "drive 1 0, roll 1, roll 1")
    assert str(expert(match)) == "take 2 blue1"
    assert [each.reason for each in advise(after(match, "take 2 blue1"))] == ["mount", "put-aside"]


def test_advice_covers_every_action_and_starts_with_the_experts_own():
    def check(state, _action, _events):
        advice = advise(state)
        assert bool(advice) == (state.decider != "dice")
        if advice:
            assert advice[0].action == expert(state)
            assert {each.action for each in advice} >= set(state.actions())
            values = [each.value for each in advice]
            assert [1, *values, 0] == sorted([1, *values, 0], reverse=True)
            assert all(each.chance is None or 0 <= each.chance <= 1 for each in advice)

    match = tanks.new_match([ARMIES["pair"], ARMIES["giant"]], wins=2)
    play(match, {"red": rookie, "blue": random_bot}, seed=2, turn_limit=12, watch=check)
