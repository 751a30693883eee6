"""The front page's map, and where "Carry on" leads."""

import pytest

from robotutor.apps import catalogue
from robotutor.apps.catalogue import Outline
from robotutor.apps.home.journey import Journey
from robotutor.course.roboquest.art.robots import robot
from robotutor.hosts.html.lesson import lesson_html
from robotutor.hosts.lab import markup
from robotutor.picture.shapes import put
from robotutor.records import Record
from robotutor.tutor.frame import Road
from robotutor.tutor.game import all_games
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Child, Tracker
from robotutor.tutor.saved_game import is_finished_game
from robotutor.tutor.store import MemoryStore
from tests.support.driving import play
from tests.support.players import START, opened, play_out


def outline(slug, names, rival=""):
    ids = [f"{slug}/{name}" for name in names.split()]
    starred = [each for each in ids if "toy" not in each]
    return Outline(slug, ids, starred, [each for each in ids if "bonus" in each], rival)


@pytest.fixture
def small_course(monkeypatch):
    outlines = {
        "first": outline("first", "game", "Rusty"),
        "walk": outline("walk", "toy one contest bonus", "Sparky"),
        "dig": outline("dig", "one bonus"),
        "battle": outline("battle", "game", "Clank"),
        "drive": outline("drive", "one two"),
    }
    parts = [("Robots", ["first", "walk", "dig"]), ("Tanks", ["battle", "drive"])]
    monkeypatch.setattr(catalogue, "course", lambda: parts)
    monkeypatch.setattr(catalogue, "outline", outlines.__getitem__)


CORE = "walk/one walk/contest dig/one drive/one drive/two"


@pytest.mark.usefixtures("small_course")
@pytest.mark.parametrize(
    ("won", "last", "target"),
    [
        ("", "", "first"),
        ("gone/away", "gone/away", "first"),
        ("first/game", "first/game", "walk"),
        ("walk/one", "walk/one", "walk/contest"),
        ("walk/one walk/contest", "walk/contest", "dig"),
        ("walk/bonus", "walk/bonus", "walk/one"),
        ("walk/one walk/contest dig/one", "dig/one", "battle"),
        ("walk/one", "practice/puzzles", "walk/contest"),
        ("drive/one", "", "drive/two"),
        ("walk/one", "first/game", "walk/contest"),
        ("dig/one drive/one drive/two", "drive/two", "walk"),
        (CORE, "drive/two", "walk/bonus"),
        (f"{CORE} walk/bonus dig/bonus", "dig/bonus", "practice"),
    ],
)
def test_carry_on_follows_the_core_and_skips_a_first_game_that_is_outgrown(won, last, target):
    assert Journey(Child(stars=dict.fromkeys(won.split(), 1), last=last)).next_target() == target


@pytest.mark.usefixtures("small_course")
@pytest.mark.parametrize(("last", "target"), [("dig/one", "dig/one"), ("dig/bonus", "dig")])
def test_carry_on_returns_to_unfinished_work_only_in_the_core(last, target):
    assert Journey(Child(drafts={last: "{}"}, last=last)).next_target() == target


@pytest.mark.usefixtures("small_course")
def test_a_stop_is_done_when_its_core_is():
    journey = Journey(Child(stars={"walk/one": 1, "walk/contest": 1, "dig/bonus": 3}))
    assert list(filter(journey.is_done, journey.outlines)) == ["walk"]


def test_carry_on_leads_to_a_game_only_until_it_is_over_and_replays_none(monkeypatch):
    store = MemoryStore()
    game = opened("roboquest", store)
    monkeypatch.delattr(Record, "parse")
    play(game, START)
    assert Journey(Tracker(store).child).next_target() == "roboquest-play/game"
    begun = str(game.kept)
    play_out(game)
    assert Journey(Tracker(store).child).next_target() == next(iter(all_games()[1].chapters))
    monkeypatch.undo()
    older_drafts = begun, str(game.kept), str(game.kept)[:-20], "{}"
    assert list(map(is_finished_game, older_drafts)) == [False, True, False, False]


def map_after(won):
    context = Context("index/map")
    for lesson_id in won:
        Tracker(context.store).award(lesson_id, 2)
    frame = catalogue.find("index/map").open(context).frame()
    roads = [block for block in frame.blocks if isinstance(block, Road)]
    return frame, {stop.target: stop for road in roads for stop in road.links}


def test_the_map_has_a_stop_for_every_chapter_and_the_child_stands_at_the_next(monkeypatch):
    monkeypatch.setattr(catalogue, "_added", {})
    movement = catalogue.outline("movement")
    core = [each for each in movement.starred if each not in movement.bonus]
    frame, stops = map_after(core)
    assert list(stops) == [slug for part in catalogue.parts().values() for slug in part.modules]
    assert str(stops["movement"].detail) == f"Done! {2 * len(core)} stars"
    assert [slug for slug, stop in stops.items() if stop.primary] == ["teleports"]
    assert str(frame.message).startswith("Our next stop is “Teleports and jetpacks”.")


def test_the_stops_are_real_links_in_both_hosts():
    frame, _stops = map_after([])
    first = next(iter(all_games()[0].chapters))
    assert f'href="{first}.html" aria-current="step"' in lesson_html("index/map", frame)
    assert f'href="{first}.ipynb" aria-current="step"' in markup.links(frame.blocks[1])


def test_every_rival_of_a_chapter_is_one_of_its_games_cast():
    for game in all_games():
        met = {catalogue.outline(slug).rival for slug in game.chapters} - {""}
        assert met <= {rival.key for rival in game.rivals()}


def test_the_robot_on_the_map_wears_its_prizes():
    def worn(won):
        [here] = (stop for stop in map_after(won)[1].values() if stop.primary)
        [traveller] = (part for part in here.picture.ground if part.scale == 1.05)
        return traveller.children

    assert worn([]) == put(robot("red")).children
    assert worn(["robots/won-yet"]) == put(robot("red", outfit=frozenset({"cap"}))).children


def test_a_rival_waits_only_until_the_contest_is_played():
    def advice(*won):
        context = Context("index/map")
        tracker = Tracker(context.store)
        for lesson_id in won:
            tracker.award(lesson_id, 3)
        tracker.keep_draft("movement/home-early", "{}")
        return str(catalogue.find("index/map").open(context).frame().message)

    assert "Rusty" in advice("movement/first-step")
    assert advice("movement/contest") == "Let’s finish “Movement”!"
