"""One ``register`` call gives a new game all that the engine, the apps and both hosts offer."""

import html
import json
import re
import subprocess
import sys
from dataclasses import asdict

import pytest

from robotutor import registry
from robotutor.apps import catalogue
from robotutor.bots.match import play as play_bots
from robotutor.errors import InputError
from robotutor.hosts.lab import view as lab
from robotutor.hosts.page.session import Session
from robotutor.records import Record
from robotutor.tutor.game import register
from robotutor.tutor.inputs import Press, Tap, Tick
from robotutor.tutor.progress import read_progress
from tests.frogs import GAME
from tests.frogs.rules import Race
from tests.support.paths import ROOT
from tools.monkey import rampage
from tools.transcripts import transcript


@pytest.fixture(autouse=True)
def _frogs_have_joined(monkeypatch):
    monkeypatch.setattr(registry, "_games", list(registry.games()))
    register(GAME)


def words_in(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


class PageHost:
    """The worker's side of a page, given the requests that the page's script makes."""

    def __init__(self):
        self.storage = {}

    def open(self, lesson_id):
        self.session, self.lesson_id = Session(), lesson_id
        return self._ask("open", lesson_id, "", 1)

    def give(self, given):
        return self._ask("handle", self.lesson_id, {"kind": type(given).__name__, **asdict(given)})

    def _ask(self, *call):
        request = {"do": call, "stored": self.storage, "canSave": True}
        reply = json.loads(self.session.answer(json.dumps(request)))
        assert "fault" not in reply, reply["fault"]
        self.storage |= {write["key"]: write["text"] for write in reply["writes"]}
        if reply["result"]["busy"]:
            return self.give(Tick())
        return words_in(reply["result"]["slots"]["goal"] + reply["result"]["slots"]["message"])

    @property
    def child(self):
        return read_progress(self.storage["progress"]).child("")


class LabHost:
    """A lesson's widgets, with the test in place of the kernel's clock."""

    def __init__(self, folder):
        self.folder, self.view = folder, None

    def open(self, lesson_id):
        self.close()
        self.view = lab.LessonView(lesson_id, seed=1)
        return self._shown()

    def give(self, given):
        self.view.send(given)
        return self._shown()

    def _shown(self):
        with lab.LOCK:
            assert not self.view._warning.value
            if "rt-lab-busy" in self.view._message.value:
                return self.give(Tick())
            return words_in(self.view._goal.value + self.view._message.value)

    def close(self):
        if self.view:
            self.view.close()

    @property
    def child(self):
        return read_progress((self.folder / "robotutor-progress.json").read_bytes()).child("")


@pytest.fixture(params=["page", "lab"])
def host(request, tmp_path, monkeypatch):
    if request.param == "page":
        yield PageHost()
    else:
        monkeypatch.chdir(tmp_path)
        opened = LabHost(tmp_path)
        yield opened
        opened.close()


@pytest.mark.parametrize("name", ["to-the-flag", "landings", "referee"])
def test_a_challenge_is_solved_for_three_stars(host, name):
    host.open(f"frogs/{name}")
    said = [host.give(given) for given in catalogue.find(f"frogs/{name}").solution()]
    assert "Well done!" in said[-1]
    assert host.child.stars == {f"frogs/{name}": 3}


def test_hints_and_a_misreading_are_in_its_own_words_and_cost_stars(host):
    host.open("frogs/to-the-flag")
    assert "Jump forward as far as you rolled, or less." in host.give(Press("hint"))
    assert "keep dry" in host.give(Press("hint"))
    assert "Jump to 5." in host.give(Press("hint"))
    assert "Even a frog slips off a wet stone." in host.give(Tap("6"))
    host.give(Tap("5"))
    host.open("frogs/to-the-flag")
    host.give(Press("roll"))
    assert "Well done!" in host.give(Tap("9"))
    child = host.child
    assert (child.slips, child.beliefs) == ({"F2": 1}, {"frogs-swim": 1})
    assert child.stars == {"frogs/to-the-flag": 1}


def test_a_whole_game_is_coached_resumed_won_and_reviewed(host):
    assert "Set up your game." in host.open("frogs/game")
    assert "Tap the die." in host.give(Press("start"))
    said = host.give(Press("roll-for-me"))
    for _turn in range(20):
        if "The winner" in said:
            break
        assert "Green: your turn." in host.open("frogs/game")
        advice = host.give(Press("coach:why"))
        assert "That is the longest jump you have" in advice
        said = host.give(Tap(re.search(r"Jump to (\d)", advice)[1]))
    record = Record.parse(host.child.drafts["frogs/game"])
    assert record.game == "frog-race"
    assert f"The winner: {record.state.winner.title()}!" in said
    assert "You made a great move here." in host.give(Press("review"))


def test_the_front_page_and_practice_offer_it(host):
    assert "frogs" in catalogue.course()[2][1]
    assert "Frog Race" in transcript("index")
    host.open("practice/puzzles")
    assert "Mark every stone" in host.give(Press("topic:frog-race"))


def test_records_and_notebooks_know_it():
    outcome = play_bots(Race(), dict.fromkeys(("green", "yellow"), GAME.bots()["random"]))
    record = Record.of(Race(), outcome.actions)
    assert Record.parse(str(record)).state == outcome.state
    assert "The pond" in Race()._repr_svg_()
    with pytest.raises(InputError, match="“roboquest”, “tanks” and “frog-race”, not “chess”"):
        Record.parse(str(record).replace("frog-race", "chess"))


def test_random_inputs_break_none_of_its_lessons():
    assert rampage(["frogs"], 900) >= 900


def test_two_games_may_not_share_a_rule_id_or_a_slug():
    with pytest.raises(ValueError, match="F1, F2, F3, frog-race, frogs"):
        register(GAME)


@pytest.mark.parametrize("package", ["picture", "runner", "tutor", "tournament", "hosts/html"])
def test_the_engine_names_no_game(package):
    sources = sorted((ROOT / "robotutor" / package).rglob("*.py"))
    named = re.compile(r"""(?i:roboquest|tank battle)|["._]tanks\b|\bRule\.[A-Z]""")
    assert sources
    assert [path.name for path in sources if named.search(path.read_text(encoding="utf-8"))] == []


def test_the_games_load_only_when_they_are_needed():
    code = """
import sys
from robotutor import roboquest
assert not {"robotutor.tanks", "robotutor.tutor", "robotutor.picture"} & set(sys.modules)
assert roboquest.start()._repr_svg_().startswith("<svg")
assert "robotutor.bots.roboquest" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
