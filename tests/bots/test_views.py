"""What a child's bot is handed."""

import gc
import random
from types import FunctionType, GeneratorType, ModuleType

import pytest

from robotutor import InputError, tanks
from robotutor import roboquest as rq
from robotutor.bots.views import RobotView, TankView
from robotutor.bots.views.view import forced, plan_for
from robotutor.dice import seeded
from robotutor.game import DICE

BOARD = """
    base-red tesla-red .       mine
    reactor  jetpack3  cannon2 turret3x2
    .        rock      .       base-blue"""


def robot(red, blue="d3", **more):
    return RobotView(rq.setup(BOARD, red=red, blue=blue, **more))


def battle(gap, roll=3, walls=()):
    red, blue = tanks.tank(3, 3, "cannon"), tanks.tank(4 + gap, 3, "cannon", armour=4)
    return tanks.position(red=red, blue=blue, roll=roll, walls=walls)


def after(view, state, move):
    for action in plan_for(view, state, move):
        state = state.apply(action)[0]
    return state


def test_the_public_names_stay():
    def names(view):
        return " ".join(name for name in dir(view) if not name.startswith("_"))

    assert names(RobotView) == (
        "after as_enemy can can_shoot_from chance_to_be_shot chance_to_hit chance_to_reach danger "
        "enemy find look me moves outcomes roll steps stops towards with_roll"
    )
    assert names(TankView) == (
        "after as_enemy can damage_from danger enemy gap gap_from has_fired here me moves outcomes "
        "sight sight_from size spots step_to steps_left towards walls with_roll"
    )
    assert repr(robot("c1, ore").me) == (
        "cell='c1', base='a1', has_ore=True, has_free_arm=True, has_weapon_arm=True, score=0"
    )
    assert repr(TankView(battle(2)).enemy) == "x=6.0, y=3.0, armour=4, dice=2, has_locator=False"


def test_a_robot_is_told_where_it_can_stop_and_what_is_there():
    game = robot("b2, ore", roll=1, ore=["a3", "a1"])
    assert (game.moves, game.stops) == (["a2", "b1", "c2"], ["b1", "c2"])
    assert (game.towards(game.me.base), game.towards(["d3"])) == ("b1", "c2")
    assert [game.look(cell) for cell in ("c1", "D2", "a2")] == ["ground", "guard", "reactor"]
    assert (game.find("ore"), game.find("Mine"), game.find("bunker")) == (["a3"], ["d1"], [])
    assert (game.steps("b1", "mine"), game.steps("b1", "ore")) == (2, 999)
    assert [game.can_shoot_from(cell) for cell in ("c2", "c3", "c1")] == [True, True, False]
    assert game.can("C2")
    assert not game.can("dig")


def test_towards_flies_only_if_that_helps():
    game = robot("b2", stopped=True)
    assert (game.towards("mine"), game.towards("b2"), game.towards(None)) == ("d1", "end", "end")


def test_repair_is_the_free_arm_first():
    state = rq.setup(BOARD, red="a1, no arms", blue="d3", stopped=True)
    assert after(RobotView, state, "repair").red.missing_arms == ("weapon arm",)


def test_a_tank_is_told_what_it_can_do():
    far, near = TankView(battle(2)), TankView(battle(0.5))
    assert (far.moves, far.gap, far.sight) == (["fire", "closer", "away", "end"], 2, "clear")
    assert near.moves == ["fire", "away", "ram", "end"]
    assert not TankView(battle(2, walls=[(4, 2, 4.5, 4)])).can("fire")
    assert TankView(after(TankView, battle(2), "closer")).gap < 2
    assert TankView(after(TankView, battle(2), "away")).gap > 2
    assert after(TankView, battle(0.5), "ram").phase == "ram"
    stepped = TankView(after(TankView, battle(2, roll=1), far.step_to(3, 0)))
    assert (stepped.me.x, stepped.me.y, stepped.steps_left) == (3, 2, 0)
    assert stepped.moves == ["fire", "end"]


@pytest.mark.parametrize(
    ("move", "said"),
    [
        (None, "didn't choose a move"),
        (rq.Roll(6), "type Roll"),
        ("roll 6", "no cell|not a cell"),
        ("digg", "Did you mean “dig”"),
        ("dig", "isn't allowed right now.*a2, b1, c2"),
        ("z9", "no cell z9"),
    ],
)
def test_a_wrong_move_is_explained(move, said):
    with pytest.raises(InputError, match=said):
        plan_for(RobotView, rq.setup(BOARD, red="b2", blue="d3", roll=1), move)


@pytest.mark.parametrize(
    ("view", "state"), [(RobotView, rq.start()), (TankView, battle(3, walls=[(4, 2, 4.5, 4)]))]
)
def test_every_listed_move_is_legal(view, state):
    start, dice, choose = state, seeded(1), random.Random(1).choice
    for _decision in range(300):
        if state.decider == DICE:
            state = state.apply(next(dice))[0]
        elif state.decider and (plan := forced(view, state)):
            state = state.apply(plan[0])[0]
        elif state.decider:
            game = view(state)
            assert view is TankView or game.can(game.towards(game.enemy.cell))
            state = choose([after(view, state, move) for move in game.moves])
        else:
            state = start


@pytest.mark.parametrize("game", [robot("b2", roll=1), TankView(battle(2))])
def test_a_view_cannot_be_changed_and_leads_to_no_dice(game):
    before = repr(game), game.moves, vars(game.me).copy()
    for thing, name in ((game, "moves"), (game, "_state"), (game, "new"), (game.me, "score")):
        with pytest.raises(InputError, match="can't change"):
            setattr(thing, name, 2)
    game.moves.clear()
    vars(game.me).clear()
    assert (repr(game), game.moves, vars(game.me)) == before

    held, seen = [game], {id(game)}
    for thing in held:
        assert not isinstance(thing, random.Random | GeneratorType)
        if not isinstance(thing, type | ModuleType | FunctionType):
            held += [each for each in gc.get_referents(thing) if id(each) not in seen]
            seen.update(map(id, held))
    assert len(held) > 20


def test_a_tank_cannot_make_a_drive_that_the_rules_refuse():
    game = TankView(battle(2))
    drives = "drive 1 0", "drive 1 1", "drive 0 0", game.step_to(game.me.x, game.me.y)
    assert list(map(game.can, drives)) == [True, False, False, False]
