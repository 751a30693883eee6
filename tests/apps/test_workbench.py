"""A bot's workbench, driven as a host drives it."""

import json
import re
from dataclasses import replace

import pytest

from robotutor import InputError
from robotutor.apps import catalogue
from robotutor.apps.workbench import long_match, recording
from robotutor.apps.workbench.pairings import pairings_for
from robotutor.apps.workbench.recording import Result, play_game
from robotutor.bots.contest import bot_of
from robotutor.bots.match import Share
from robotutor.course.roboquest.play.contest import DIGGER, MENDER
from robotutor.course.tanks.play.contest import BRUISER, DUMMY, HASTY, battle
from robotutor.course.tanks.playfield.controls import key_of
from robotutor.picture.charts import percent
from robotutor.runner.program import Program
from robotutor.tanks import EndTurn
from robotutor.tournament.bot import Bot, player_of
from robotutor.tournament.entrants import bot_file, read_entrant
from robotutor.tournament.referee import BotGame
from robotutor.tutor.frame import Buttons, Links, Note, Slider, Tone
from robotutor.tutor.game import game_of
from robotutor.tutor.inputs import Enter, File, Press, Slide, Tick, Upload
from robotutor.tutor.lesson import Context
from robotutor.tutor.play.review import LEAST_REGRET
from robotutor.tutor.progress import Tracker
from robotutor.tutor.rolling import ROLL
from robotutor.tutor.store import MemoryStore
from robotutor.tutor.work import finished


class Cell:
    """A cell's code, run and then opened. Its lines are numbered as ``source``'s are."""

    def __init__(self, source, arguments='"roboquest"', store=None):
        ending = f"\nfrom robotutor import workbench\nworkbench(bot, {arguments})" * bool(arguments)
        program = Program(source + ending)
        program.attempt(lambda: program.run({}))
        lesson = program.screen.outputs[-1].live.lesson
        self.presenter = lesson.open(Context("own-cell/workbench", store or MemoryStore()))
        self.send()

    def send(self, *inputs):
        for given in inputs or [Tick()]:
            self.frame = self.presenter.handle(Press(given) if isinstance(given, str) else given)
            while self.frame.busy:
                self.frame = self.presenter.handle(Tick())
        return self

    @property
    def said(self):
        return str(self.frame.message)

    @property
    def lit(self):
        return [each.key for each in self.frame.scene.pieces if each.key.startswith("line:")]

    def block(self, kind):
        return next(block for block in self.frame.blocks if isinstance(block, kind))


def pairing(name, rival):
    return next(each for each in pairings_for(name)[1] if each.rival == rival)


@pytest.mark.parametrize(("name", "own"), [("roboquest", MENDER), ("tanks", HASTY)])
def test_a_game_is_the_referees_even_when_it_is_paused(name, own, monkeypatch):
    whims = "import random\ncalls = []\n" + own.source.replace(
        ":",
        ":\n    calls.append(1)\n    if random.random() < 1 / len(calls): return game.moves[0]",
        1,
    )
    monkeypatch.setattr(recording, "SECONDS_A_PIECE", 0)
    against = pairings_for(name)[1][-1]  # the expert
    start, side = against.seat(1)
    game = BotGame(start, {"blue": Bot(Program(whims)), "red": player_of(against.rival)})
    winner = game.play(against.seed, 1)
    played = finished(play_game(whims, against, 1))
    assert (played.side, list(played.record.actions)) == (side, game.actions)
    assert (played.result is Result.WON) == (winner == side)
    for decision in played.decisions:
        assert played.record.actions[decision.played :][: len(decision.plan)] == decision.plan


def test_a_decision_shows_what_the_bot_asked_printed_and_returned():
    source = bot_of(
        "print(game.me.has_ore, 2 + 2)",
        "if game.can('dig'):\n    return 'dig'",
        "return game.stops[0]",
    )
    cell = Cell(source, '"roboquest", number=1').send(Slide("bench:step", 0))
    played = finished(play_game(source, pairing("roboquest", DIGGER), 0))
    stops = sorted(played.record.moves[played.decisions[0].played].before.walks())
    lines = str(cell.block(Note).text).split("\n")
    assert lines[1] == "False 4"
    assert lines[3:5] == ["game.me.has_ore → False", 'game.can("dig") → False']
    asked, answer = lines[5].split(" → ")
    assert asked == "game.stops"
    assert set(json.loads(answer)) <= set(stops)
    assert f'"{json.loads(answer)[0]}"' in cell.said
    assert cell.lit == ["line:5"]
    assert cell.send("bench:next").frame.beats
    assert cell.send("bench:back", "bench:back").block(Slider).value == 0


@pytest.mark.parametrize(
    ("name", "own", "rival"), [("roboquest", DIGGER, DIGGER), ("tanks", HASTY, HASTY)]
)
def test_the_costliest_move_is_the_one_that_the_coach_regrets_most(name, own, rival):
    played = finished(play_game(own.source, pairing(name, rival), 0))
    coach, moves = game_of(played.record.start).coach(), played.record.moves
    weighed = [coach.weigh(moves[each.played :][: len(each.plan)]) for each in played.decisions]
    worst = max(weighed, key=lambda each: each.regret)
    assert worst.regret >= LEAST_REGRET
    cell = Cell(own.source, f'"{name}", number=1').send("bench:costliest")
    assert cell.block(Slider).value == weighed.index(worst)
    assert str(coach.reason(worst.best)) in cell.said


def test_a_changed_bot_is_compared_with_its_last_version_on_the_same_dice():
    store, against = MemoryStore(), pairing("tanks", HASTY)
    Cell(DUMMY.source, '"tanks"', store)
    games = [finished(play_game(BRUISER.source, against, number)) for number in range(10)]
    won = [str(number + 1) for number, game in enumerate(games) if game.result is Result.WON]
    cell = Cell(BRUISER.source, '"tanks"', store)
    assert f"Now won: {', '.join(won)}." in cell.said
    cell.send(f"bench:game:{won[0]}")
    again = Cell(BRUISER.source, '"tanks"', store)  # the same code, so the same comparison
    assert f"Game {won[0]}: won (before your change: lost)" in str(again.frame.goal)
    assert 'returned "closer". Before your change, it was "end".' in again.said
    assert "no difference" in Cell(f"{BRUISER.source}\nspare = 1", '"tanks"', store).said


def test_a_long_match_counts_the_referees_wins_and_goes_on_where_it_stopped(monkeypatch):
    monkeypatch.setattr(long_match, "GAMES_A_ROUND", 6)
    store, against = MemoryStore(), pairing("tanks", HASTY)
    games = [finished(play_game(BRUISER.source, against, number)) for number in range(12)]
    wins = [game.result is Result.WON for game in games]
    assert "won 0 games out of 6." in Cell(DUMMY.source, '"tanks"', store).send("bench:many").said
    cell = Cell(BRUISER.source, '"tanks"', store).send("bench:many")
    assert re.search(rf"won {sum(wins[:6])} games? out of 6\..*before your change: 0", cell.said)
    cell.presenter.handle(Press("bench:many"))
    assert "out of 6." in cell.send("bench:stop").said
    share = Share(sum(wins), 12)
    assert f"won {share.hits} games out of 12." in cell.send("bench:many").said
    assert f"likely {percent(share.low)} to {percent(share.high)}." in cell.said
    assert "before your change" not in cell.said  # that version has not played them all


def test_a_long_match_stops_at_a_game_in_which_the_bot_breaks():
    cell = Cell(bot_of("return 7"), '"tanks"').send("bench:later", "bench:many")
    assert "out of 1. It broke in game 1." in cell.said
    assert "broke in game 1." in cell.send("bench:games").said


@pytest.mark.parametrize(
    ("won", "lost", "drawn", "tone"),
    [
        (60, 40, 0, Tone.GOOD),
        (59, 41, 0, Tone.PLAIN),
        (40, 60, 0, Tone.HINT),
        (20, 20, 60, Tone.PLAIN),
        (10, 0, 90, Tone.PLAIN),
    ],
)
def test_a_bot_is_called_stronger_only_beyond_luck(won, lost, drawn, tone):
    results = [Result.WON] * won + [Result.LOST] * lost + [Result.DRAWN] * drawn
    assert long_match.who_is_better(results)[1] is tone


def test_a_draw_is_explained_by_who_was_stuck_where():
    cell = Cell(DUMMY.source, '"write-a-bot/first-tank", number=1')
    assert cell.said.startswith("Nobody had won after 120 turns")
    for who, tank in zip(("Your bot", "Dummy"), battle().tanks, strict=True):
        place = f"x={tank.at[0]:.1f}, y={tank.at[1]:.1f}"
        assert f"{who} is stuck: it began all of the last 20 turns at {place}." in cell.said
    assert '"end" from line 2 (×20)' in cell.said
    # Digger never gets repairs, so two of them can both end up unable to dig.
    facts = str(Cell(DIGGER.source, '"roboquest", number=1').block(Note).text).split("\n")
    assert {"game.me.has_free_arm → False", "game.enemy.has_free_arm → False"} <= set(facts)


@pytest.mark.parametrize(
    ("tip", "words"),
    [
        ("return 1 / 0", "divided by zero"),
        ("return game.me.has_or", "has_ore"),
        ("game.me.cell = 'a1'", "can't change it"),
        ("return 'dig'", "isn't allowed"),
        ("while True: print('round')", "round and round"),
    ],
)
def test_a_forfeit_is_shown_at_its_decision_and_line(tip, words):
    cell = Cell(bot_of("game.me.score", tip), '"roboquest", number=1')
    assert (cell.frame.tone, cell.lit) == (Tone.WRONG, ["line:3"])
    assert words in cell.said
    assert "game.me.score → 0" in str(cell.block(Note).text)


def test_the_saved_bot_is_the_cells_code_without_the_workbench():
    code = f"from robotutor import workbench\n{MENDER.source.replace('def bot', 'def mine')}\n"
    cell = Cell(f"{code}workbench(\n    mine)", arguments="")
    file = cell.send("bench:save", Enter("bench:name", "Ada")).frame.download
    assert b"workbench" not in file.content
    saved, against = read_entrant(file.name, file.content), pairing("roboquest", DIGGER)
    games = [finished(play_game(bot.source, against, 0)) for bot in (saved, MENDER)]
    assert games[0].record.actions == games[1].record.actions


def test_a_bot_is_saved_even_while_a_game_is_open():
    cell = Cell(MENDER.source, '"roboquest", number=2').send(Enter("bench:name", "Ada"))
    assert cell.frame.download.name == "Ada.py"
    assert "in the file Ada.py" in cell.said
    assert "returned" in cell.send("bench:next").said


def test_a_word_that_the_game_never_gives_is_pointed_out():
    code = 'def bot(game):\n    if game.sight == "Clear":\n        return "fire"\n    return "end"'
    assert 'Line 2: The answer is never "Clear"' in Cell(code, '"tanks"').said


def test_a_friends_bot_runs_only_when_it_is_picked(tmp_path):
    trace = tmp_path / "ran"
    friend = bot_file("Bo", "tanks", f"open({str(trace)!r}, 'w').close()\n{bot_of('return 7')}")
    cell = Cell(HASTY.source, '"tanks"').send("bench:rivals")
    for bad in File("a.py", b"def bot(:"), bot_file("Al", "roboquest", DIGGER.source):
        assert cell.send(Upload("bench:friend", (bad,))).frame.tone is Tone.WRONG
    cell.send(Upload("bench:friend", (friend,)), Tick())
    assert not trace.exists()
    assert "Wins: 10." in cell.send("bench:friend").said
    assert "The other bot broke" in cell.send("bench:game:2").said
    assert not cell.lit
    cell.send("bench:games", "bench:rivals", "bench:hand-friend", ROLL, key_of(EndTurn()))
    assert "The bot broke, so you win" in cell.said
    assert not cell.lit  # the line is not in the editor's code


@pytest.mark.parametrize("breaks", [False, True])
def test_a_child_plays_their_own_bot_by_hand(breaks):
    cell = Cell(bot_of("return 7") if breaks else BRUISER.source, '"tanks"').send("bench:hand")
    for _turn in range(200):
        keys = [
            each.key
            for row in cell.frame.blocks
            if isinstance(row, Buttons)
            for each in row.buttons
        ]
        if "bench:again" in keys:
            break
        cell.send("roll" if "roll" in keys else key_of(EndTurn()))
    assert ("The bot broke" in cell.said) if breaks else ("Blue" in str(cell.frame.goal))
    assert cell.lit
    assert "your turn" in str(cell.send("bench:again").frame.goal)


def test_undo_in_a_game_by_hand_takes_the_bots_memory_back_too():
    counting = "calls = []\n" + bot_of(
        "calls.append(1)", "if len(calls) == 3:\n    return 7", 'return "end"'
    )
    cell, end = Cell(counting, '"tanks"').send("bench:hand", ROLL), key_of(EndTurn())
    first = cell.send(end, ROLL).frame
    for _again in range(3):
        assert cell.send(end, "undo").frame.scene == first.scene
    assert "The bot broke" not in cell.send(end).said
    assert "The bot broke" in cell.send(ROLL, end).said


def test_an_exercises_lost_game_comes_to_the_workbench_with_its_code_and_dice():
    lesson_id, key, store = "write-a-bot/ram", "code:workbench/cell/tanks", MemoryStore()
    exercise, tracker = catalogue.find(lesson_id), Tracker(store)
    source = f"{exercise.starter}\nspare = 1"
    tracker.revise(f"code:{lesson_id}", source)
    tracker.revise(key, "older = 1")
    report, _problem = exercise.check(Program(source))
    card = exercise.open(Context(lesson_id, store))
    card.handle(report.as_input())
    (link,) = next(
        each for each in card.handle(Press("watch")).blocks if isinstance(each, Links)
    ).links
    context = Context(link.target, store, shared=link.shared)
    my_bots = catalogue.find(link.target).open(context)
    assert my_bots.handle(Press("put")).blocks[0].links[0].target == "workbench#step-2"
    assert len(tracker.child.others_of(key)) == 1
    cell = Cell(tracker.draft(key), arguments="")
    assert ": lost" in str(cell.frame.goal)
    number = int(link.shared.split()[1]) - 1
    played = finished(play_game(source, pairings_for(lesson_id)[1][0], number))
    assert played.record.actions == exercise.task.record(json.loads(report.replay)).actions
    in_jupyter = catalogue.find(link.target).open(replace(context, has_addresses=False))
    assert tracker.draft(key).endswith(in_jupyter.frame().blocks[0].text)


@pytest.mark.parametrize("name", ["chess", "movement/toy", "write-a-bot/nothing"])
def test_a_name_that_is_no_game_or_bot_exercise_is_refused(name):
    with pytest.raises(InputError):
        pairings_for(name)
    linked = catalogue.find("workbench/my-bots").open(Context("", shared=f"{name} 1"))
    assert linked.handle(Press("put")).tone is Tone.PLAIN
