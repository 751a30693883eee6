"""Stars earn prizes, which the child chooses among and wears in games."""

import pytest

from robotutor.apps import catalogue
from robotutor.apps.home.version_chooser import VersionChooser
from robotutor.course.roboquest.art import robots
from robotutor.course.tanks.art import vehicles
from robotutor.picture.scene import UNIT
from robotutor.picture.svg import to_svg
from robotutor.tanks import SIDES
from robotutor.tutor.frame import Figure
from robotutor.tutor.game import all_games
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.prizes import CHOICES, Collection
from robotutor.tutor.progress import Child, Tracker
from robotutor.tutor.store import MemoryStore
from tests.support.drawings import reach_of
from tests.support.driving import challenges_of, play
from tests.support.prizes import lessons_with_stars, store_with

GAMES = {game.name: game for game in all_games()}
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def opened(lesson_id, store):
    return catalogue.find(lesson_id).open(Context(lesson_id, store))


def outfit_in(store, name="roboquest"):
    return Collection(GAMES[name], Tracker(store).child).outfit


@each_game
def test_the_first_star_earns_a_prize_the_core_most_and_the_whole_course_all(game):
    def earned(lesson_ids, stars):
        return len(Collection(game, Child(dict.fromkeys(lesson_ids, stars))).earned)

    core, everything = lessons_with_stars(game, bonus=False), lessons_with_stars(game)
    assert earned([], 3) == 0
    assert earned(core[:1], 1) == 1
    assert earned(core, 2) >= 7
    assert earned(everything, 3) == len(game.prizes().prizes)


@each_game
def test_every_prize_has_a_picture_of_its_own(game):
    offered = game.prizes()
    outfits = [frozenset(), *(frozenset({prize.name}) for prize in offered.prizes)]
    drawings = map(offered.drawn, outfits)
    # A sprite's name tells of the outfit, so only what is drawn is compared.
    pictures = {each.children if each.sprite else each.children[0].children for each in drawings}
    assert len(pictures) == len(outfits)
    costs = [prize.stars for prize in offered.prizes]
    assert costs == sorted(set(costs))


def test_no_prize_sticks_out_of_a_tanks_circle():
    everything = frozenset(prize.name for prize in GAMES["tanks"].prizes().prizes)
    assert max(reach_of(vehicles.hull(side, everything)) for side in SIDES) <= UNIT / 2


def test_with_no_stars_the_pieces_are_the_plain_ones():
    pieces = [Collection(game, Child()).drawn() for game in GAMES.values()]
    assert pieces == [robots.robot("red"), vehicles.tank("red", "1")]


def test_the_newest_of_each_kind_is_worn_until_the_child_chooses():
    store = store_with(GAMES["roboquest"], 21)
    assert outfit_in(store) == {"headphones", "stripes", "bow-tie"}
    assert not outfit_in(store, "tanks")
    shelf = opened(CHOICES, store)
    play(shelf, Tap("prize:cap"), Tap("prize:stripes"))
    assert outfit_in(store) == {"cap", "bow-tie"}
    frame = play(shelf, Tap("prize:cape"))
    assert str(frame.message) == "Win 7 more stars in RoboQuest, and you get a cape for your robot."
    assert outfit_in(store) == {"cap", "bow-tie"}
    assert "eyes for your tank" in str(play(shelf, Press("tanks")).message)
    with Tracker(store).editing() as progress:
        progress.switch_to("Fox")
    assert not outfit_in(store)


@pytest.mark.parametrize("text", ["roboquest.hat=crown", "roboquest.hat=cape", "= a==b \x00", "{"])
def test_a_choice_that_is_damaged_or_not_earned_is_ignored(text):
    store = store_with(GAMES["roboquest"], 3)
    Tracker(store).revise(CHOICES, text)
    assert outfit_in(store) == {"cap"}


def test_two_versions_of_a_choice_look_different():
    tracker = Tracker(store_with(GAMES["roboquest"], 21))
    tracker.revise(CHOICES, "roboquest.hat=cap")
    tracker.child.put_aside(CHOICES)
    tracker.revise(CHOICES, "roboquest.hat=none")
    frame = VersionChooser(tracker, tracker.child.others_of(CHOICES)).frame()
    ours, other = (block.scene for block in frame.blocks if isinstance(block, Figure))
    assert ours != other


def test_a_prize_is_told_by_the_challenge_that_earns_it_and_only_once():
    store, told = MemoryStore(), []
    challenges = challenges_of("movement")[:3]
    for lesson_id, challenge in [*challenges, challenges[0]]:
        frame = play(opened(lesson_id, store), *challenge.solution())
        told.append(str(frame.message).partition("You get a prize: ")[2])
    assert told == ["a cap for your robot!", "striped paint for your robot!", "", ""]


def test_a_first_game_ends_with_its_prize():
    screen = opened("first-game/game", MemoryStore())
    while not screen.session.is_over:
        frame = play(screen, *screen.advised_inputs())
    assert str(frame.message).endswith("You get a prize: a cap for your robot!")


@pytest.mark.parametrize(
    ("name", "lesson_id", "inputs", "worn"),
    [
        ("roboquest", "first-game/game", [], "robot-red-110-happy-cap"),
        ("roboquest", "roboquest-play/game", [Press("start")], "robot-red-110-happy-cap"),
        ("tanks", "first-battle/game", [], "hull-red-eyes"),
        ("tanks", "tanks-play/game", [Press("start")], "hull-red-eyes"),
    ],
)
def test_only_the_childs_own_piece_wears_a_prize_in_a_game(name, lesson_id, inputs, worn):
    def picture(store):
        presenter = opened(lesson_id, store)
        return to_svg((play(presenter, *inputs) if inputs else presenter.frame()).scene)

    prize = worn.rpartition("-")[2]
    dressed = picture(store_with(GAMES[name], 3))
    assert f'id="rt-{worn}"' in dressed
    assert dressed.count(f'-{prize}">') == 1
    assert f'-{prize}">' not in picture(MemoryStore())
