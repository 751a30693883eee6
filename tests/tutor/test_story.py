"""What a whole game tells: its log, its news, and how it ends."""

from xml.etree import ElementTree

import pytest

from robotutor import roboquest as rq
from robotutor import tanks
from robotutor.bots.match import play as bots_play
from robotutor.hosts.html.blocks import block_html
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.hosts.lab.blocks import BlockColumn, Callbacks
from robotutor.i18n import speaking
from robotutor.records import Record
from robotutor.tanks import events, position, tank
from robotutor.tutor.frame import Log, Tone
from robotutor.tutor.game import game_of
from robotutor.tutor.inputs import Press
from robotutor.tutor.play.game_screen import GameScreen
from robotutor.tutor.play.replay import Replay
from robotutor.tutor.play.session import MOVES_IN_VIEW
from robotutor.tutor.play.story import NEWS_LETTERS, TURNS_IN_LOG, Story
from robotutor.tutor.rolling import DiceSetting
from tests.support.driving import play, rolling_by_itself
from tests.support.players import START, opened, play_out, state_of

GUNS = ("light gun",) * 4


def recorded(start, script, **notes):
    return Record.of(start, game_of(start).playfield().read_script(script), notes)


def told(start, script, since=0):
    return str(game_of(start).playfield().narrate(recorded(start, script).moves[since:]))


def screen_of(record):
    return GameScreen(record, DiceSetting(rolling_by_itself()))


def log_of(frame):
    assert isinstance(frame.blocks[-1], Log)
    return frame.blocks[-1]


def test_a_tanks_turn_is_told_in_order_with_shooter_and_weapon():
    start = position(red=tank(1, 3, "cannon", "light gun"), blue=tank(8, 3), roll=3)
    script = "drive 1 0; drive 1 0; fire 2 blue1; roll 1; drive 0 1; fire 1 blue1; roll 4; roll 2"
    assert told(start, script) == (
        "Red tank 1 drives 2 steps. Red tank 1 fires the light gun at blue tank 1. The roll is 1. "
        "It's a miss! Red tank 1 drives 1 step. Red tank 1 fires the cannon at blue tank 1. "
        "The roll is 4, 2. Blue tank 1 takes 1 damage."
    )
    assert told(start, script, since=-1) == "Red tank 1 rolls 4, 2. Blue tank 1 takes 1 damage."


@pytest.mark.parametrize(
    ("board", "blue", "action", "weapon"),
    [
        (". . .", "b1", rq.Shoot(), "weapon arm"),
        (". . cannon2\n. . .", "b2", rq.Fire(), "cannon"),
        (". . rocket2\n. . .", "b2", rq.Fire(), "rocket"),
    ],
)
def test_a_robots_shot_names_its_weapon(board, blue, action, weapon):
    start = rq.setup(board, red="b1", blue=blue, roll=1)
    assert f"Red fires the {weapon} and rolls 6: a hit!" in told(
        start, f"step c1; {action}; roll 6"
    )


def test_a_lost_battle_and_its_trophy_outlast_the_bots_next_turn():
    battle = position(red=tank(1, 3, "cannon", armour=1), blue=tank(8, 3, *GUNS), roll=1)
    start = tanks.match_from(battle, wins=2)
    screen = screen_of(recorded(start, "", blue="rookie", dice="seed 1"))
    frame = play(screen, *screen.field.inputs_for(start, tanks.EndTurn()))
    assert screen.session.state.wins == (0, 1)
    assert "Blue wins the battle. Blue takes the cannon as a trophy." in str(frame.message)
    assert "…" in str(frame.message)
    assert "Blue tank 1 gets the trophy." in "".join(log_of(frame).entries)


def test_the_log_has_every_shot_of_a_match_and_the_news_stays_short():
    lesson = opened("tanks", seed=1)
    play(lesson, *[Press("set:players")] * 2, START)
    while state_of(lesson).decider:
        play_out(lesson, "rookie", 1)
        screen = lesson.playing
        news = str(screen.story.news(screen.session.moves[screen.told :]))
        assert len(news) <= NEWS_LETTERS or "wins the" in news
    happened = [event for move in screen.session.moves for event in move.events]
    shots = sum(isinstance(event, events.Fired) for event in happened)
    log = " ".join(log_of(lesson.frame()).entries)
    assert log.count(" fires the ") == log.count("The roll is ") == shots > 20


@pytest.mark.parametrize("game", ["roboquest", "tanks"])
def test_the_log_follows_undo_another_move_and_the_language(game):
    lesson = opened(game, seed=1)
    play(lesson, START)
    for bot in ("rookie", "random", "rookie"):
        play_out(lesson, bot, 8)
        play(lesson, *[Press("undo")] * 3)
        for code in ("en", "ru"):
            with speaking(code):
                afresh = Story(lesson.game).log(lesson.playing.session.moves)
                assert log_of(lesson.frame()) == afresh
                assert afresh.entries[0].startswith("Red" if code == "en" else "Красн")


def test_a_very_long_game_keeps_its_latest_turns_and_its_replay_has_the_first():
    start = position(red=tank(1, 3), blue=tank(8, 3))
    idle = dict.fromkeys(start.sides, lambda _state: tanks.EndTurn())
    record = Record.of(start, bots_play(start, idle, turn_limit=TURNS_IN_LOG + 50).actions)
    first, *turns = log_of(screen_of(record).frame()).entries
    assert "earlier turns" in str(first)
    assert len(turns) == TURNS_IN_LOG
    frame = play(Replay(record), Press("replay:on"))
    assert log_of(frame).entries == (f"Red rolls {record.actions[0].face}.",)


@pytest.mark.parametrize(
    ("dice", "blue", "tone"),
    [
        ("roll 1; roll 6", "rookie", Tone.GOOD),
        ("roll 6; roll 1", "rookie", Tone.PLAIN),
        ("roll 6; roll 1", "person", Tone.GOOD),
        ("roll 6; roll 6", "person", Tone.PLAIN),
    ],
)
def test_only_a_persons_win_gets_the_green_tick(dice, blue, tone):
    start = position(red=tank(2, 3, armour=3), blue=tank(3.5, 3, armour=3), roll=1)
    frame = screen_of(recorded(start, f"drive 1 0; {dice}", blue=blue)).frame()
    assert (frame.solved, frame.tone) == (True, tone)


def test_both_hosts_show_a_log_as_text_that_the_keyboard_reaches():
    log = Log("The game", ("<b>One</b>", "Two"))
    column = BlockColumn(Callbacks(print, print))
    column.show([log])
    for html in (block_html(log, SceneRenderer()), column.widget.children[0].value):
        box = ElementTree.fromstring(html)
        assert (box.get("tabindex"), box.get("aria-label")) == ("0", "The game")
        assert tuple(entry.text for entry in box.iter("p")) == log.entries


def test_a_wreck_and_its_armour_row_outlast_a_long_battle():
    blue = [tank(5, 1, armour=1), tank(5, 3)]
    start = position(red=tank(1, 1, "light gun"), blue=blue, roll=1)
    record = recorded(start, "fire 1 blue1; roll 6; end")
    while len(record.moves) < 2 * MOVES_IN_VIEW:
        record = record.apply(record.state.actions()[-1])[0]
    keys = {piece.key for piece in screen_of(record).frame().scene.pieces}
    assert {"wreck:blue1", "armour:blue1"} <= keys
