"""Whole games through the presenter."""

import re

import pytest

from robotutor import roboquest as rq
from robotutor import tanks
from robotutor.bots import roboquest as roboquest_bots
from robotutor.bots import tanks as tank_bots
from robotutor.course.tanks.garage import Add, Ready
from robotutor.game import DICE
from robotutor.records import Record
from robotutor.rule import Rule
from robotutor.tutor.frame import Tone
from robotutor.tutor.game import all_games
from robotutor.tutor.inputs import Enter, File, Press, Tap, Tick, Upload
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import MemoryStore
from tests.support.driving import buttons_of, play
from tests.support.players import START, next_inputs, opened, play_out, state_of

ENDS = (rq.EndTurn(), tanks.EndTurn())
FRIEND = [Press("set:blue")] * 2


GAMES = {game.name: game for game in all_games()}


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def upload(field, text):
    return Upload(field, (File("mine.txt", text.encode()),))


def begun(game, *settings, decisions=0, bot="expert", store=None, seed=1):
    lesson = opened(game, store, seed=seed)
    play(lesson, *settings, START)
    play_out(lesson, bot, decisions)
    return lesson


def record_of(lesson):
    return lesson.playing.session.record


def test_a_game_is_played_to_its_winner_and_survives_a_reload(game, language):
    store = MemoryStore()
    record = record_of(begun(game, decisions=5, store=store))
    reloaded = opened(game, store, seed=77)
    assert record_of(reloaded) == record
    play_out(reloaded)
    assert state_of(reloaded).winner
    assert reloaded.frame().solved
    assert record_of(reloaded) == record_of(begun(game, decisions=2000))


def test_only_real_choices_ask_for_a_tap():
    lesson = begun("roboquest", Press("set:board"), *FRIEND)
    while (state := state_of(lesson)).decider:
        walking = state.phase is rq.Phase.WALK
        assert state.decider != DICE
        assert len(state.stops() if walking else state.actions()) > 1
        play(lesson, *next_inputs(lesson, "rookie"))


def test_the_loser_starts_the_next_game():
    lesson = begun("roboquest", decisions=2000)
    winner = state_of(lesson).winner
    lesson.handle(Press("again"))
    assert (record_of(lesson).start.side, record_of(lesson).actions) == (winner.enemy, ())


def test_the_winner_starts_the_next_match_which_survives_a_reload():
    store = MemoryStore()
    lesson = begun("tanks", store=store)
    armies = record_of(lesson).start.armies
    for _match in range(2):
        play_out(lesson, "rookie")
        winner = state_of(lesson).winner
        play(lesson, Press("again"))
        start = record_of(lesson).start
        assert (start.decider, start.armies, start.wins) == (winner, armies, (0, 0))
        assert record_of(opened("tanks", store)) == record_of(lesson)


@pytest.mark.parametrize(
    ("dice", "phase", "side"),
    [((6, 6), tanks.Phase.LOTS, "red"), ((6, 1), tanks.Phase.STEPS, "blue")],
)
def test_a_lone_battle_is_played_again_by_its_winner_or_by_lots(dice, phase, side):
    red, blue = tanks.tank(2, 3, armour=3), tanks.tank(3.5, 3, armour=3)
    start = tanks.position(red=red, blue=blue, roll=1)
    finished = Record.of(start, [tanks.Drive(1, 0), *map(tanks.Roll, dice)])
    again = GAMES["tanks"].next_game(finished)
    assert (again.phase, again.side, again.tanks) == (phase, side, start.tanks)
    assert again.actions()
    assert Record.parse(str(Record.of(again))).start == again


def test_a_record_that_begins_between_battles_is_played_again_with_every_tank():
    record = record_of(begun("tanks", Press("set:wins"), decisions=2000, bot="rookie"))
    moves = record.moves
    taken = next(n for n, move in enumerate(moves) if isinstance(move.action, tanks.Take))
    again = GAMES["tanks"].next_game(Record.of(moves[taken].before, record.actions[taken:]))
    assert again == GAMES["tanks"].next_game(record)


def test_four_play_a_match_with_trophies():
    two_wins, four = Press("set:wins"), [Press("set:players")] * 2
    lesson = begun("tanks", *four, two_wins, decisions=5000, bot="rookie")
    assert (len(state_of(lesson).wins), max(state_of(lesson).wins)) == (4, 2)
    assert any(isinstance(action, tanks.Take) for action in record_of(lesson).actions)


def test_undo_goes_back_to_your_own_decision_and_the_dice_stay_the_same(game):
    lesson = begun(game, decisions=4)
    before, inputs = record_of(lesson), next_inputs(lesson)
    play(lesson, *inputs)
    after = record_of(lesson)
    play(lesson, Press("undo"))
    assert record_of(lesson) == before != after
    play(lesson, *next_inputs(lesson))
    assert record_of(lesson) == after


def test_a_wrong_tap_names_its_rule_and_changes_nothing():
    lesson = begun("roboquest")
    before = record_of(lesson)
    frame = play(lesson, Tap(before.state.board.find(rq.Kind.ROCK)[0]))
    assert (frame.tone, frame.rule, record_of(lesson)) == (Tone.WRONG, Rule.ROCKS, before)


def test_with_real_dice_the_page_rolls_nothing(game):
    lesson = begun(game, Press("more"), Press("set:dice"))
    assert record_of(lesson).actions == ()
    lesson.handle(Tick())
    play(lesson, Press("die:6"), Press("die:2"))
    assert list(map(str, record_of(lesson).actions)) == ["roll 6", "roll 2"]
    play(lesson, Press("undo"))
    assert list(map(str, record_of(lesson).actions)) == ["roll 6"]


@pytest.mark.parametrize(
    ("game", "switch"),
    [
        ("roboquest", "shoot_through_teleports"),
        ("roboquest", "straight_lines_only"),
        ("tanks", "all_tanks_act"),
    ],
)
def test_each_house_rule_is_offered(game, switch):
    state = state_of(begun(game, Press("more"), Press(f"rule:{switch}")))
    assert getattr(state, "battle", state).rules == rq.HouseRules(**{switch: True})


def test_the_coach_has_words_for_every_reason():
    assert set(GAMES["roboquest"].coach().reasons) == set(roboquest_bots.Reason)
    assert set(GAMES["tanks"].coach().reasons) == set(tank_bots.Reason)


def test_the_coach_answers_at_every_choice_and_moves_nothing(game, language):
    lesson = begun(game)
    play(lesson, Press("coach"))
    for _decision in range(12):
        before = record_of(lesson)
        options, best, why = (play(lesson, Press(f"coach:{q}")) for q in ("options", "best", "why"))
        assert str(options.message)
        assert str(why.message).startswith(str(best.message))
        assert re.search(r"\d%\.$", str(why.message))
        assert record_of(lesson) == before
        play_out(lesson, decisions=1)


def inputs_for(review, advice):
    steps = [action.cell for action in advice.plan if isinstance(action, rq.Step)]
    return [Tap(steps[-1])] if steps else review.field.inputs_for(review.state, advice.action)


def test_the_worst_three_decisions_open_as_puzzles(game):
    lesson = begun(game, Press("set:blue"), decisions=2000, bot="rookie")
    record = record_of(lesson)
    frame = play(lesson, Press("review"))
    review = lesson.screen
    assert [key for key in buttons_of(frame) if "moment" in key] == [
        f"moment:{n}" for n in range(3)
    ]
    assert any(moment.was_missed for moment in review.moments)
    for index, moment in enumerate(review.moments):
        play(lesson, Press(f"moment:{index}"))
        assert play(lesson, *inputs_for(review, moment.evaluation.best)).solved
    assert record_of(lesson) == record


def test_a_poor_answer_to_such_a_puzzle_is_told_its_chance():
    lesson = begun("roboquest", decisions=2000, bot="rookie")
    play(lesson, Press("review"))
    frame = play(lesson, *inputs_for(lesson.screen, roboquest_bots.advise(lesson.screen.state)[-1]))
    assert (frame.solved, frame.tone) == (False, Tone.WRONG)
    assert str(frame.message).count("%") == 2


def test_an_exported_game_is_watched_and_played_on_elsewhere(game):
    lesson = begun(game, decisions=8)
    file = play(lesson, Press("menu"), Press("export")).download
    elsewhere = opened(game)
    first = play(elsewhere, Upload("record", (file,)))
    assert play(elsewhere, Press("replay:on"), Press("replay:back")).scene == first.scene
    frame = elsewhere.handle(Press("replay:run"))
    while frame.pause:
        assert not frame.busy  # or the host would say that it is thinking
        frame = elsewhere.handle(Tick())
    assert frame.scene == lesson.playing.frame().scene
    play(elsewhere, Press("play-on"))
    assert record_of(elsewhere) == record_of(lesson) == Record.load(file.content)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text[: text.rindex("end of")], "cut short"),
        (lambda text: text.replace("record 1", "record 2"), "newer"),
        (
            lambda text: text.replace("moves\n", f"moves\n{ENDS['tanks' in text]}\n"),
            "(?i:roll|lots)",
        ),
    ],
)
def test_a_bad_record_is_refused_with_its_line_and_the_game_stays(game, spoil, reason):
    store = MemoryStore()
    lesson = begun(game, decisions=3, store=store)
    record = record_of(lesson)
    frame = play(lesson, Press("menu"), upload("record", spoil(str(record))))
    assert frame.tone is Tone.WRONG
    assert re.search(rf"Line \d+.*({reason})", str(frame.message))
    assert record_of(lesson) == record == record_of(opened(game, store))


def test_a_kept_game_that_cannot_be_read_is_named_and_left_alone():
    store = MemoryStore()
    Tracker(store).keep_draft("tanks-play/game", "robotutor record 9")
    lesson = opened("tanks", store)
    assert "newer" in str(lesson.frame().message)
    play(lesson, Press("more"))
    assert Tracker(store).draft("tanks-play/game") == "robotutor record 9"


def test_a_link_with_a_board_leaves_the_kept_game_alone():
    store = MemoryStore()
    record = record_of(begun("roboquest", decisions=2, store=store))
    board = "base-red tesla-red .\nreactor mine reactor\n. tesla-blue base-blue"
    lesson = opened("roboquest", store, shared=board)
    assert "back" in buttons_of(lesson.frame())
    assert record_of(opened("roboquest", store)) == record
    play(lesson, START)
    assert state_of(lesson).board == rq.Board.parse(board)
    assert "undo" in buttons_of(opened("roboquest", store, shared=board).frame())


def test_a_board_on_which_nobody_can_win_is_refused():
    frame = play(opened("roboquest"), upload("board", "base-red . base-blue"))
    assert frame.tone is Tone.WRONG
    assert "mine" in str(frame.message)


def test_an_army_over_budget_is_refused_and_one_within_it_goes_to_battle():
    lesson = opened("tanks")
    play(lesson, Press("army:red"), Press("ready-made:giant"))
    field, garage = lesson.lobby.garage_field, lesson.lobby.garage
    frame = play(lesson, *field.inputs_for(garage, Add(0, 0)))
    assert (frame.tone, frame.rule) == (Tone.WRONG, Rule.ARMY)
    play(lesson, *field.inputs_for(garage, Ready()), START)
    assert state_of(lesson).armies[0] == tanks.house.ARMIES["giant"]


def test_a_weapon_table_of_your_own_arms_both_sides():
    lesson = opened("tanks")
    play(lesson, upload("weapons", "name,dice,points\npea,1,20\nbean,2,30"), Enter("budget", "50"))
    play(lesson, START)
    assert [[[gun.name for gun in tank] for tank in army] for army in state_of(lesson).armies] == [
        [["bean"], ["pea"]]
    ] * 2


@pytest.mark.parametrize("budget", ["", "two", "0", "3", "1000"])
def test_a_budget_that_cannot_be_used_is_refused(budget):
    lesson = opened("tanks")
    assert play(lesson, Enter("budget", budget)).tone is Tone.WRONG
    assert lesson.lobby.budget == tanks.BUDGET
