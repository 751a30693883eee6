"""The coaches' chances against the engine, and their advice against their own review."""

import re
from fractions import Fraction
from functools import cache

import pytest

from robotutor import odds, tanks
from robotutor import roboquest as rq
from robotutor.bots import roboquest as robot_bots
from robotutor.bots.match import play as bots_play
from robotutor.course.tanks.playfield import controls
from robotutor.course.tanks.playfield.steering import WAYS, end_of
from robotutor.dice import ROLLS
from robotutor.game import DICE
from robotutor.picture.charts import percent
from robotutor.tanks import ARMIES, Fire, Phase, Sight, position, tank
from robotutor.tutor.game import game_of
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.play.review import key_moments
from robotutor.tutor.work import finished
from tests.support.driving import buttons_of, play
from tests.support.players import START, opened, state_of


def share(states, holds):
    return Fraction(sum(map(holds, states)), len(states))


def after_a_die(state):
    return [state.apply(roll)[0] for roll in ROLLS]


def armour_of(battle, name):
    return next((each.armour for each in battle.tanks if each.name == name), 0)


def true_tank_chance(battle, advice):
    """The chance that the advice's sentence speaks of, just after its action, or None."""
    after, own, other = battle.apply(advice.action)[0], battle.picked, advice.place
    match advice.reason:
        case "get-close" | "get-view":
            assert after.active.at == pytest.approx(end_of(battle.active.at, advice.action))
            assert any(isinstance(shot, Fire) and shot.target == other for shot in after.actions())
            aim = after.aim(own, other)
            assert aim.close or advice.reason == "get-view"
            return odds.shot(1, aim.close, aim.sight is Sight.COVER)[1]
        case "fire" | "finish":
            assert advice.action.target == other
            aim, carried = battle.aim(own, other), enumerate(battle.active.weapons)
            left = [weapon for index, weapon in carried if index not in battle.fired]
            least = armour_of(battle, other) if advice.reason == "finish" else 1
            volley = odds.volley(left, aim.close, aim.sight is Sight.COVER)
            return sum(chance for damage, chance in volley.items() if damage >= least)
        case "ram" | "ram-to-finish":
            assert after.phase is Phase.RAM
            ends = [after]
            for _tank in after.rolling:
                ends = [end for state in ends for end in after_a_die(state)]
            if advice.reason == "ram":
                return share(ends, lambda end: armour_of(end, own) > 0)
            return share(ends, lambda end: armour_of(end, other) == 0)
        case "reroll":
            return share(ROLLS, lambda roll: after.apply(roll)[1][0].hit)
    return None


def test_every_chance_of_the_tank_coach_holds_right_after_its_action():
    rammer = position(red=tank(1, 3, armour=5), blue=tank(3.5, 3, "cannon", armour=8), roll=2)
    coach, quoted = game_of(rammer).coach(), set()

    def coached(battle):
        advice = coach.best(battle)
        assert advice.chance == true_tank_chance(battle, advice), (battle, advice)
        if advice.chance is not None:
            assert str(coach.why(battle, advice)).endswith(
                f"The chance is {percent(advice.chance)}."
            )
            quoted.add(advice.reason)
        return advice.action

    armies = [ARMIES["pair"], tanks.army(["cannon", "light gun", "locator"], ["light gun"])]
    starts = [tanks.new_battle(armies, tanks.TABLES[name]) for name in tanks.house.tables_for(2)]
    for seed, start in enumerate([*starts, rammer]):
        bots_play(start, dict.fromkeys(start.sides, coached), seed, turn_limit=24)
    assert quoted == {"get-close", "get-view", "fire", "finish", "ram", "ram-to-finish", "reroll"}


@cache
def chance_of(state, kind, side):
    """The chance that the dice which are now rolled in a row make this happen, or succeed."""
    if state.decider != DICE or state.phase is rq.Phase.MOVE_ROLL:
        return 0
    total = 0
    for roll in ROLLS:
        after, events = state.apply(roll)
        done = any(
            (event.kind, event.side) == (kind, side) and (event.success or event.die is None)
            for event in events
        )
        total += Fraction(1 if done else chance_of(after, kind, side), len(ROLLS))
    return total


ROBOT_CHANCES = {
    "mine": (rq.Mine(), rq.Happening.MINE_ROLL),
    "shoot": (rq.Shoot(), rq.Happening.SHOT),
    "fire": (rq.Fire(), rq.Happening.SHOT),
    "factory": (rq.UseFactory(), rq.Happening.FACTORY_ROLL),
    "console": (rq.UseConsole(), rq.Happening.CONSOLE_ROLL),
    "guard": (None, rq.Happening.DAMAGED),
}


def test_every_chance_of_the_roboquest_coach_holds_where_its_arrows_end():
    quoted = set()

    def check(state, _action, _events):
        for advice in robot_bots.advise(state):
            assert (advice.chance is not None) == (advice.reason in ROBOT_CHANCES), advice
            if advice.chance is not None:
                action, kind = ROBOT_CHANCES[advice.reason]
                after = state.after(*advice.plan)
                assert after.cell == advice.place
                after = after if after.decider == DICE else after.after(action)
                assert advice.chance == chance_of(after, kind, state.side), (state, advice)
                quoted.add(advice.reason)

    for seed in range(3):
        bots = {"red": robot_bots.rookie, "blue": robot_bots.random_bot}
        bots_play(rq.start(), bots, seed, turn_limit=40, watch=check)
    assert quoted == set(ROBOT_CHANCES)


def inputs_as_told(lesson, frame):
    """What a child with no drag does on reading the coach's words."""
    said, state = str(frame.message), state_of(lesson)
    if walk := re.fullmatch(r"Walk to (\w+)\.", said):
        return [Tap(walk[1])]
    if not (step := re.fullmatch(r"Take a (short )?step (.+)\.", said)):
        return lesson.playing.field.inputs_for(state, lesson.game.coach().best(state).action)
    inputs = [Press(controls.HALF_STEP)] if step[1] else []
    if enemy := re.fullmatch(r"towards (\w+) tank (\d)", step[2]):
        assert controls.CHARGE in buttons_of(frame)
        spot = frame.scene.spot(enemy[1] + enemy[2])
        return [Tap(spot.key, *spot.centre), *inputs, Press(controls.CHARGE)]
    spot = frame.scene.spot(next(way.key for way in WAYS if str(way.name) == step[2]))
    return [*inputs, Tap(spot.key, *spot.centre)]


@pytest.mark.parametrize(("game", "seed"), [("roboquest", 1), ("tanks", 1), ("tanks", 2)])
def test_doing_as_the_coach_says_is_never_a_slip(game, seed):
    lesson, given = opened(game, seed=seed), []
    play(lesson, START, Press("coach"))
    while state_of(lesson).decider:
        session, frame = lesson.playing.session, play(lesson, Press("coach:best"))
        advised, count = lesson.game.coach().best(session.state).action, len(session.moves)
        given += (inputs := inputs_as_told(lesson, frame))
        play(lesson, *inputs)
        assert session.moves[count].action == advised
    assert not any(moment.was_missed for moment in finished(key_moments(session)))
    assert game != "tanks" or Press(controls.HALF_STEP) in given
