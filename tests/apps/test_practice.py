"""Endless practice."""

from collections import Counter

from robotutor.apps import catalogue
from robotutor.apps.practice import topics
from robotutor.course.roboquest import GAME
from robotutor.rule import Rule
from robotutor.tutor.inputs import Press
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Child, Tracker
from robotutor.tutor.store import MemoryStore
from tests.support.driving import GAME_CHAPTERS, buttons_of, play, settled

ID = "practice/puzzles"


def opened(store=None, **link):
    presenter = catalogue.find(ID).open(Context(ID, store or MemoryStore(), **link))
    settled(presenter, presenter.frame())
    return presenter


def test_every_chapter_has_a_topic():
    wanted = {f"topic:{slug}" for slug in GAME_CHAPTERS if not slug.endswith("-test")}
    assert wanted <= set(buttons_of(opened().frame()))


def test_each_puzzle_has_its_own_stars_and_none_is_stored():
    store = MemoryStore()
    practice = opened(store)
    play(practice, Press("topic:movement"))
    frame = play(practice, *practice.puzzle.challenge.solution())
    assert (frame.solved, frame.stars) == (True, 3)
    assert play(practice, Press("another")).stars == 0
    assert Tracker(store).child.stars == {}
    assert Tracker(store).child.successes


def test_a_link_with_a_seed_gives_the_room_the_same_puzzles():
    scenes = [opened(seed=seed, shared="movement").frame().scene for seed in (7, 7, 8)]
    assert scenes[0] == scenes[1] != scenes[2]
    assert opened(shared="<no such topic>").frame().scene is None


def test_a_reload_brings_the_same_puzzle_back_with_its_hints_used():
    store = MemoryStore()
    before = play(opened(store, seed=1), Press("topic:tanks"), Press("hint"))
    after = opened(store, seed=99).frame()
    assert (after.goal, after.scene.text) == (before.goal, before.scene.text)
    assert str(buttons_of(after)["hint"].label) == "Another hint"


def test_puzzles_lean_to_the_rules_that_go_wrong():
    def share(child):
        makers = GAME.puzzle_makers()
        picked = Counter(Rule.TELEPORTS in topics.pick(makers, child, n).rules for n in range(400))
        return picked[True]

    assert share(Child(slips={"R8": 5})) > 2.5 * share(Child())


def test_tricky_rules_are_offered_only_after_a_slip():
    store = MemoryStore()
    assert "topic:tricky" not in buttons_of(opened(store).frame())
    Tracker(store).slip("a/b", Rule.RAM)
    practice = opened(store)
    play(practice, Press("topic:tricky"))
    makers = topics.makers_for("tricky", Tracker(store).child)
    assert practice.puzzle
    assert all(Rule.RAM in maker.rules for maker in makers)
