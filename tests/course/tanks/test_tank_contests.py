"""Tank Battle's contests are short, kind to a child who thinks, and keep to the rules so far."""

import random
from functools import cache

import pytest

from robotutor import tanks
from robotutor.apps import catalogue
from robotutor.course.tanks.playfield.steering import nearest_way
from robotutor.game import Move
from robotutor.tanks import events
from robotutor.tanks.match import battle_of
from robotutor.tutor.frame import Tone
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from tests.support.driving import buttons_of, play

LATER = {
    "driving": (events.Fired, events.Rammed),
    "tank-shooting": (events.Rammed, events.Destroyed),
    "ramming": (events.BattleEnded,),
}
each_contest = pytest.mark.parametrize("slug", [*LATER, "match", "tanks-test"])
MOST_TURNS = 25  # of the child's
GAMES = 30


def contest_of(slug):
    return catalogue.find(f"{slug}/contest")


def at_random(_lesson, state):
    return random.choice(state.actions())


def by_the_hints(lesson, state):
    return lesson.bot(state)


def by_the_arrows(lesson, state):
    action = lesson.bot(state)
    return nearest_way(action).step() if isinstance(action, tanks.Drive) else action


def never_driving(_lesson, state):
    return next(action for action in state.actions() if not isinstance(action, tanks.Drive))


def played(lesson, seed, child):
    """A contest's winner, the child's turns and its events."""
    random.seed(seed)
    state, winner, turns, happened = lesson.start, None, 0, []
    while state.decider and not winner:
        player = {"red": child, "blue": by_the_hints}.get(state.decider, at_random)
        [move] = Move.each_made(state, [player(lesson, state)])
        turns += (state.side, battle_of(state).phase) == ("red", tanks.Phase.STEPS)
        assert turns <= MOST_TURNS
        state = move.after
        happened += move.events
        winner = (lesson.winner_after and lesson.winner_after(move)) or state.winner
    return winner, turns, happened


@cache
def games(slug, child):
    return [played(contest_of(slug), seed, child) for seed in range(GAMES)]


@each_contest
def test_a_contest_ends_soon_even_for_a_random_child(slug):
    assert sum(turns for _winner, turns, _events in games(slug, at_random)) <= 7 * GAMES


@each_contest
def test_a_child_who_follows_the_hints_wins_more_often_than_not_in_a_few_turns(slug):
    winners, turns, _events = zip(*games(slug, by_the_hints), strict=True)
    assert GAMES / 2 < winners.count("red") < GAMES
    assert 2.5 * GAMES <= sum(turns) <= 6 * GAMES


@pytest.mark.parametrize(
    ("slug", "child"),
    [("driving", by_the_arrows), ("tank-shooting", never_driving), ("match", never_driving)],
)
def test_a_plain_way_to_play_wins_more_often_than_not_too(slug, child):
    assert [winner for winner, _turns, _events in games(slug, child)].count("red") > GAMES / 2


@pytest.mark.parametrize("slug", LATER)
def test_no_rule_of_a_later_chapter_comes_up(slug):
    for _winner, _turns, happened in games(slug, at_random) + games(slug, by_the_hints):
        assert not any(isinstance(event, LATER[slug]) for event in happened)


@pytest.mark.parametrize("down", [0.5, 2, 3.5])
def test_tanks_cannot_touch_through_a_gap_of_the_shooting_range(down):
    walls = contest_of("tank-shooting").start.table.walls
    battle = tanks.position(
        size=(7, 4), walls=walls, red=tanks.tank(2.5, down), blue=tanks.tank(4.5, down), roll=1
    )
    for action in ["drive 1 0", "end", "roll 1", "drive -1 0"]:
        battle, _events = battle.apply(tanks.parse_action(action))
    assert battle.gap("red1", "blue1") > 0.1


def test_a_ram_that_knocks_out_both_tanks_wins_the_derby_for_the_child():
    red = [tanks.tank(2, 1, armour=1), tanks.tank(1, 3)]
    blue = [tanks.tank(3, 1, armour=1), tanks.tank(7, 3)]
    ram = map(tanks.parse_action, ["drive -1 0", "roll 1", "roll 1"])
    *_earlier, last = Move.each_made(tanks.position(red=red, blue=blue, turn="blue", roll=1), ram)
    assert contest_of("ramming").winner_after(last) == "red"


def test_the_race_has_no_button_that_drives_at_the_rival():
    screen = contest_of("driving").open(Context("driving/contest"))
    buttons = buttons_of(play(screen, *screen.advised_inputs()))
    assert ("field:half" in buttons, "field:charge" in buttons) == (True, False)


@each_contest
def test_a_contest_is_played_to_its_stars_by_taps(slug):
    context = Context(f"{slug}/contest")
    screen = contest_of(slug).open(context)
    while not screen.session.is_over:
        frame = play(screen, *screen.advised_inputs())
        assert frame.tone is not Tone.WRONG
    stars = Tracker(context.store).stars(context.lesson_id)
    assert (frame.solved, stars) == (True, 3 if frame.tone is Tone.GOOD else 1)
