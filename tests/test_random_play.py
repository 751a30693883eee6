"""One test for both games: seeded random play keeps the invariants and never gets stuck."""

import math
import random

import pytest

from robotutor import Refusal, roboquest, tanks
from robotutor.game import DICE
from robotutor.rule import HouseRules, Rule
from robotutor.tanks.house import tables_for

GAMES = 200
MOST_ACTIONS = 500  # random robots can wander for thousands of turns
ARMIES = [
    tanks.army(["cannon", "locator"]),
    tanks.army(["light gun"], ["cannon"]),
    tanks.army(["light gun"], ["light gun"], ["light gun"]),
    tanks.army(["rocket rack"]),
]


def new_roboquest(chance, rules):
    board = roboquest.Board.house(chance.choice(["full", "short"]))
    if chance.random() < 0.3:
        return roboquest.start(board, rules=rules)
    # Most games begin near their end, so that random play gets to the ore and to a winner.
    cells = [cell for cell in board.cells if board[cell].kind == "."]
    red, blue = (f"{chance.choice(cells)}, ore" for _side in range(2))
    ore = [board.base("red"), board.base("blue")]
    return roboquest.setup(board, red=red, blue=blue, ore=ore, rules=rules)


def check_roboquest(before, state, events):
    for robot in (state.red, state.blue):
        assert robot.cell is None or state.board[robot.cell].kind != "rock"
        assert robot.free_arm or not robot.ore
        assert robot.on_board or not (robot.free_arm or robot.weapon_arm)
    mined = sum(event.kind == "mine_roll" and event.success for event in events)
    exploded = sum(event.kind == "exploded" for event in events)
    was, now = (len(each.ore) + each.red.ore + each.blue.ore for each in (before, state))
    assert now == was + mined - exploded
    if state.ore != before.ore:
        winners = [side for side in ("red", "blue") if state.score(side) >= 2]
        assert winners == ([state.winner] if state.winner else [])


def new_tanks(chance, rules):
    players = chance.choice([2, 2, 3, 4])
    table = chance.choice(list(tables_for(players).values()))
    return tanks.new_match(chance.choices(ARMIES, k=players), table, wins=2, budget=99, rules=rules)


def check_tanks(before, state, _events):
    battle = state.battle
    assert 0 <= sum(state.wins) - sum(before.wins) <= 1
    if battle.tanks is before.battle.tanks:
        return
    for tank in battle.tanks:
        assert 1 <= tank.armour <= tanks.ARMOUR
        if tank not in before.battle.tanks:
            assert battle.table.in_the_way(tank.at) is None
            others = (other.at for other in battle.tanks if other is not tank)
            assert all(math.dist(tank.at, other) > 0.99 for other in others)


@pytest.mark.parametrize(
    ("game", "new_state", "check"),
    [(roboquest, new_roboquest, check_roboquest), (tanks, new_tanks, check_tanks)],
    ids=["roboquest", "tanks"],
)
def test_random_play(game, new_state, check):
    finished = 0
    for seed in range(GAMES):
        chance = random.Random(seed)
        state = new_state(chance, HouseRules(*(chance.random() < 0.3 for _switch in range(3))))
        for count in range(MOST_ACTIONS):
            actions = state.actions()
            if state.decider is None:
                assert state.winner
                assert not actions
                finished += 1
                break
            assert actions
            assert state.winner is None
            assert (state.decider == DICE) == isinstance(actions[0], game.Roll)
            action = chance.choice(actions)
            before, (state, events) = state, state.apply(action)
            assert all(isinstance(event.rule, Rule) for event in events)
            check(before, state, events)
            if count == seed:
                check_surface(game, before, action, state)
    assert finished >= GAMES // 10


def check_surface(game, before, action, after):
    assert game.parse_action(str(action)) == action
    twin = game.parse_state(str(before))
    assert (twin, hash(twin)) == (before, hash(before))
    assert twin.apply(action)[0] == after
    if before.decider != DICE:
        with pytest.raises(Refusal):
            before.apply(game.Roll(1))
