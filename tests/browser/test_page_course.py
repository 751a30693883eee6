"""The course's own challenges, finished in the built book."""

import pytest

from robotutor.apps import catalogue
from robotutor.tutor import challenges
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.lesson import Context
from tools.player import Player
from tools.serving import ROOM_HOST

pytestmark = pytest.mark.browser

KINDS = ("Do", "MarkAll", "Predict", "BetterChance", "FindMistake", "Referee")
TABLET = {"width": 768, "height": 1024}


def challenges_of(slug):
    lessons = catalogue.lessons_of(slug)
    return [(name, lesson) for name, lesson in lessons if isinstance(lesson, Challenge)]


def chapters_with_every_kind(part):
    """As few pages as will do, each with the kinds that it adds."""
    left, chosen = {getattr(challenges, kind) for kind in KINDS}, {}
    found = {
        slug: {type(lesson.task): name for name, lesson in challenges_of(slug)}
        for slug in catalogue.parts()[part].modules
    }
    while left:
        slug = max(found, key=lambda slug: len(left & set(found[slug])))
        assert left & set(found[slug]), f"{part} has no challenge of these kinds: {left}"
        chosen[slug] = [name for kind, name in found[slug].items() if kind in left]
        left -= set(found[slug])
    return chosen


@pytest.mark.parametrize("slug", ["movement", "shooting-ranges", "ramming"])
def test_by_mouse_and_by_touch(new_page, book, finish, language, slug):
    page = new_page(has_touch=True, viewport=TABLET)
    page.goto(f"{book.address}{language}/{slug}.html")
    for hand, (name, challenge) in zip(("mouse", "touch"), challenges_of(slug), strict=False):
        player = finish(page, name, hand)
        assert player.root.locator(".rt-goal").text_content() == str(challenge.goal)
    assert not {"stdlib.zip", "numpy.zip", "cold.bin"} & {path.name for path in book.sent}
    assert sum(path.stat().st_size for path in book.sent) <= 10_000_000


@pytest.mark.parametrize("part", ["roboquest", "tanks"])
def test_every_kind_by_keyboard_alone(new_page, book, finish, part):
    page = new_page()
    for slug, names in chapters_with_every_kind(part).items():
        page.goto(f"{book.address}en/{slug}.html")
        for name in names:
            finish(page, name, "keyboard")
            assert page.locator(f'.step:has([id="{name}"]) :focus-visible').count() == 1, name


def test_a_seed_gives_the_desktops_dice_at_an_insecure_address(new_page, book):
    page = new_page()
    page.goto(book.address.replace("127.0.0.1", ROOM_HOST) + "en/ramming.html?seed=12")
    assert page.evaluate("isSecureContext") is False
    player = Player(page, "ramming/toy")
    desktop = catalogue.find("ramming/toy").open(Context("ramming/toy", seed=12))
    said = []
    for _turn in range(3):
        buttons = (getattr(block, "buttons", ()) for block in desktop.frame().blocks)
        given = Press(next(button.key for row in buttons for button in row if button.enabled))
        said.append(str(desktop.handle(given).message))
        assert player.play(given).message.text_content() == said[-1]
    assert len(set(said)) > 1


def test_a_wrong_tap_names_its_rule(new_page, book):
    page = new_page()
    page.goto(book.address + "en/movement.html")
    player = Player(page, "movement/first-step").play(Tap("b2"))
    assert player.root.get_attribute("data-tone") == "wrong"
    player.root.locator(".rt-rule").click()
    assert page.url == book.address + "en/rules.html#r4"
