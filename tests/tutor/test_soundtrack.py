"""Moves and verdicts carry the right sounds."""

from dataclasses import replace

import pytest

from robotutor import roboquest as rq
from robotutor.apps import catalogue
from robotutor.course.roboquest.playfield import RoboQuestField
from robotutor.course.tanks.art import at
from robotutor.course.tanks.playfield import TankField
from robotutor.hosts.html.speech import pronunciation
from robotutor.i18n import LANGUAGES, speaking
from robotutor.picture.scene import Beat, Scene
from robotutor.picture.sound import Sound
from robotutor.tanks import position, tank
from robotutor.tutor.frame import Frame, Tone
from robotutor.tutor.inputs import Drag, Press, Tick
from robotutor.tutor.lesson import Context
from robotutor.tutor.soundtrack import cues_of
from tests.support.driving import challenges_of

SCENE = Scene(1, 1, "")


def heard(field, state, script):
    beats = field.acted_out(field.played(state, script), ())
    return " ".join(beat.sound for beat in beats if beat.sound)


def frame(*sounds, **fields):
    return Frame("", SCENE, beats=tuple(Beat(SCENE, sound=each) for each in sounds), **fields)


@pytest.mark.parametrize(
    ("row", "script", "sounds"),
    [
        (". . .", "roll 2; step b1; step c1", "die step step"),
        ("mine . .", "roll 1; step b1; mine; roll 6", "die step die ore"),
        ("mine . .", "roll 1; step b1; mine; roll 1", "die step die"),
        ("tesla-blue . .", "roll 1; step b1", "die step zap"),
        (
            ". . .",
            "roll 3; step b1; step c1; step d1; shoot; roll 6",
            "die step step step die shot hit",
        ),
        (
            ". . .",
            "roll 3; step b1; step c1; step d1; shoot; roll 1",
            "die step step step die shot miss",
        ),
    ],
)
def test_a_robots_turn_is_heard(row, script, sounds):
    board = rq.Board.parse(f"base-red {row} base-blue")
    assert heard(RoboQuestField(), rq.setup(board), script) == sounds


@pytest.mark.parametrize(
    ("script", "sounds"),
    [
        ("drive 1 0; roll 1; roll 1", "drive ram die die hit"),
        ("drive 1 0; roll 1; roll 5", "drive ram die die boom game_over"),
        ("fire 1 blue1; roll 1; roll 1", "shot die die miss"),
    ],
)
def test_a_tanks_turn_is_heard(script, sounds):
    start = position(red=tank(2, 3, "cannon"), blue=tank(3.5, 3, armour=2), roll=1)
    assert heard(TankField(), start, script) == sounds


def test_a_challenge_keeps_its_moves_sounds_and_rings_once():
    sounds = set()
    for lesson_id, challenge in challenges_of("movement"):
        presenter = challenge.open(Context(lesson_id))
        cues = [cues_of(presenter.handle(given)) for given in challenge.solution()]
        while presenter.frame().busy:
            cues.append(cues_of(presenter.handle(Tick())))
        cues.append(cues_of(presenter.frame()))
        assert [each.closing for each in cues if each.closing] == [Sound.STAR], lesson_id
        assert not any(each.opening for each in cues)
        sounds.update(sound for each in cues for sound in each.beats)
    assert {Sound.DIE, Sound.STEP} <= sounds


@pytest.mark.parametrize(("winner", "closing"), [("red", Sound.FANFARE), ("blue", Sound.GAME_OVER)])
def test_only_a_won_game_gets_a_fanfare(winner, closing):
    armour = {"red": 1, "blue": 1} | {winner: 10}
    red, blue = tank(2, 3, armour=armour["red"]), tank(3.5, 3, armour=armour["blue"])
    game = replace(catalogue.find("first-battle/game"), opening="drive 1 0; roll 1; roll 1")
    presenter = replace(game, start=position(red=red, blue=blue, roll=1)).open(Context("a/game"))
    cues = [cues_of(presenter.handle(Drag("red1", *at((3, 3)))))]
    while not presenter.frame().solved and len(cues) < 9:
        cues.append(cues_of(presenter.handle(Tick() if presenter.frame().busy else Press("roll"))))
    cues.append(cues_of(presenter.frame()))
    assert [each.closing for each in cues if each.closing] == [closing]
    assert not any(Sound.GAME_OVER in each.beats for each in cues)


def test_only_a_wrong_answer_sounds_wrong():
    assert [tone for tone in Tone if cues_of(frame(tone=tone)).opening] == [Tone.WRONG]


def test_a_summary_keeps_the_die_and_what_mattered_most():
    def summary(sounds):
        return " ".join(cues_of(frame(*map(Sound, sounds.split()))).summary)

    assert summary("die step step die twinkle ore") == "die ore"
    assert summary("drive ram die die") == "ram die"
    assert summary("step step step") == "step"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_voice_has_a_name_for_every_letter(language):
    with speaking(language):
        assert len(set(pronunciation()["letters"])) == 26
