"""The answers that the book stores for a guided opening are those that Python gives live."""

import json
import random

import pytest

from robotutor.apps import catalogue
from robotutor.club.site.openings import opening_html, stored_opening
from robotutor.hosts.page.session import Session

LESSONS = ["first-game/game", "first-battle/game"]


class Page:
    """Fills in what an update leaves out, as web/src/lesson/view.js does."""

    def __init__(self):
        self.known = {}

    def parts(self, layer, news):
        known = self.known.get(layer, {})
        self.known[layer] = {key: known[key] if new is None else new for key, new in news}
        return list(self.known[layer].items())

    def scene(self, layers):
        return layers | {layer: self.parts(layer, layers[layer]) for layer in ("ground", "pieces")}

    def shown(self, update):
        update = json.loads(json.dumps(update))
        update["beats"] = list(map(self.scene, update["beats"]))
        update["scene"] = self.scene(update["scene"])
        update["spots"] = self.parts("spots", update["spots"])
        update["controls"] = list(update["controls"])  # only the changes of the numbers matter
        update.pop("sprites", None)
        return update


def as_sent(key, chance):
    """A tap comes with a point, which the stored answer cannot depend on."""
    kind, _space, target = key.partition(" ")
    if kind == "Press":
        return {"kind": kind, "button": target}
    return {"kind": kind, "spot": target, "x": chance.uniform(0, 800), "y": chance.uniform(0, 400)}


@pytest.mark.parametrize("lesson_id", LESSONS)
def test_stored_and_live_answers_are_the_same(lesson_id, language):
    stored = stored_opening(catalogue.find(lesson_id), lesson_id)
    chance, session, page, sprites = random.Random(1), Session(), Page(), {}
    page.shown(session.open(lesson_id, "", fresh_seed=77))
    number = 0
    while step := stored["steps"][number]:
        wrong = [key for key in step if step[key][0] == number]
        right = min(set(step) - set(wrong), key=lambda key: step[key][0])
        for key in (*wrong, right):
            live = session.handle(lesson_id, as_sent(key, chance))
            sprites |= live["sprites"]
            assert page.shown(live) == Page().shown(step[key][1]), (number, key)
        number = step[right][0]
    assert number >= 13
    assert sprites.items() <= stored["sprites"].items()


def test_the_stored_answers_are_small_and_only_guided_games_have_them():
    assert 10_000 < len(opening_html(LESSONS[0])) < 150_000
    assert opening_html("movement/first-step") == ""
