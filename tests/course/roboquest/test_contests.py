"""RoboQuest's contests are short, kind to a child who thinks, and keep to the rules met so far."""

import random
from functools import cache

import pytest

from robotutor.apps import catalogue
from robotutor.course.roboquest import GAME
from robotutor.course.roboquest.rival_games import first_ore_home
from robotutor.game import Move
from robotutor.roboquest import Event, Happening, Part, Side
from robotutor.rule import Rule
from robotutor.tutor.frame import Tone
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from tests.support.driving import GAME_CHAPTERS, challenges_of, play

CHAPTERS = [slug for slug in GAME_CHAPTERS if slug in GAME.chapters]
each_contest = pytest.mark.parametrize("slug", CHAPTERS[1:])
MOST_TURNS = 30  # of the child's


def played(lesson, seed, sensibly):
    """A contest's winner, the child's turns and its events. A sensible child follows the hints."""
    random.seed(seed)
    state, winner, turns, events = lesson.start, None, 1, []
    while not winner and turns <= MOST_TURNS:
        thinks = state.decider == "blue" or (state.decider == "red" and sensibly)
        action = lesson.bot(state) if thinks else random.choice(state.actions())
        [move] = Move.each_made(state, [action])
        turns += (state.side, move.after.side) == ("blue", "red")
        state, events = move.after, [*events, *move.events]
        winner = (lesson.winner_after and lesson.winner_after(move)) or state.winner
    return winner, turns, events


@cache
def games(slug, sensibly):
    lesson = catalogue.find(f"{slug}/contest")
    return [played(lesson, seed, sensibly) for seed in range(40 if sensibly else 15)]


@each_contest
def test_a_contest_ends_soon_even_for_a_random_child(slug):
    assert all(winner for winner, _turns, _events in games(slug, False))
    assert sum(turns for _winner, turns, _events in games(slug, False)) <= 12 * 15


@each_contest
def test_a_sensible_child_wins_more_often_than_not_in_a_few_turns(slug):
    winners, turns, _events = zip(*games(slug, True), strict=True)
    assert 20 < winners.count("red") < 40
    assert 3 <= sum(turns) / 40 <= 6


@each_contest
def test_no_rule_of_a_later_chapter_comes_up(slug):
    so_far = challenges_of(*CHAPTERS[: CHAPTERS.index(slug) + 1])
    taught = {rule for _id, challenge in so_far for rule in challenge.teaches}
    for _winner, _turns, events in games(slug, False) + games(slug, True):
        # The first chapter tells that a hit knocks an arm off.
        loses_an_arm = [e for e in events if e.kind is Happening.DAMAGED and e.part != Part.BODY]
        assert {event.rule for event in events if event not in loses_an_arm} <= taught


def test_blowing_up_your_ore_loses():
    assert first_ore_home(Event(Happening.EXPLODED, Rule.REACTOR, Side.RED), None) is Side.BLUE


@each_contest
def test_a_contest_is_played_to_its_stars_by_taps(slug):
    context = Context(f"{slug}/contest")
    screen = catalogue.find(context.lesson_id).open(context)
    while not screen.session.is_over:
        frame = play(screen, *screen.advised_inputs())
    stars = Tracker(context.store).stars(context.lesson_id)
    assert (frame.solved, stars) == (True, 3 if frame.tone is Tone.GOOD else 1)
