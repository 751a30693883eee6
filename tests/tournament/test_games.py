"""Forfeits, limits and the table."""

import multiprocessing
import random

import pytest

from robotutor import InputError
from robotutor.apps.tournament import tables
from robotutor.bots.contest import bot_of
from robotutor.course.roboquest.play.contest import DIGGER, MENDER, TO_MINE, quest
from robotutor.course.tanks.play.contest import BRUISER, HASTY
from robotutor.runner.program import Program
from robotutor.tournament.bot import Bot, player_of
from robotutor.tournament.browser_pool import BrowserPool
from robotutor.tournament.director import Director
from robotutor.tournament.process_pool import play_out
from robotutor.tournament.referee import BotGame, contest_games, contest_of
from robotutor.tournament.standings import Forfeit, Result, Standings

GOOD = MENDER.source
RANDOM = "import random\n" + bot_of("return random.choice(game.moves)")


def reasons(bot):
    return [(str(fault.said), fault.games) for fault in bot.faults.values()]


@pytest.mark.parametrize(
    ("tips", "line", "reason"),
    [
        (("pass", "return 1 / 0"), 3, "divided by zero"),
        (("raise RuntimeError('\\ud800oops')",), 2, "oops"),
        (("raise KeyboardInterrupt",), 2, "stopped"),
        (("exit()",), 2, "exit()"),
        (("import sys", "sys.exit(1)"), 3, "exit()"),
        (("input()",), 2, "input()"),
        (("pass", "while True:\n    print('hello')"), 3, "round and round"),
        (("while True:\n    try: 1 / 0\n    except: pass",), 2, "round and round"),
        (("return bot(game)",), 2, "go too deep"),
        (("if game.stops:\n    return 'dig'", TO_MINE), 3, "“dig” isn't allowed"),
        (("print(game.towards('mine'))",), 2, "didn't choose a move"),
        (("return game.moves",), 2, "type list"),
        (("game.me.score = 2",), 2, "can't change"),
        (("return game.me.has_ora",), 2, "did you mean has_ore"),
    ],
)
def test_a_bot_that_goes_wrong_forfeits_with_its_line(played, tips, line, reason):
    bad, good = played(bot_of(*tips), GOOD).bots
    assert (bad.counts, good.counts) == ((0, 0, 2, 2), (2, 0, 0, 0))
    [(said, games)] = reasons(bad)
    assert said.startswith(f"Line {line}: ")
    assert (reason in said, games) == (True, 2), said


def test_a_step_that_the_rules_refuse_is_blamed_on_its_line(played):
    bad, _good = played(bot_of("pass", "return 'drive 1.5 0'"), HASTY.source, game="tanks").bots
    assert reasons(bad)[0][0].startswith("Line 3: ")


def test_printing_and_a_main_part_do_no_harm(played, capsys):
    chatty = GOOD.replace("\n", "\n    print('x' * 9000); display(game)\n", 1)
    chatty += "\nif __name__ == '__main__':\n    input()"
    assert played(chatty, GOOD).bots[0].forfeits == 0
    assert capsys.readouterr().out == ""


def test_a_bot_remembers_within_a_game_and_not_between_games(played):
    source = "asked = []\n" + bot_of("asked.append(1)", "assert len(asked) < 3", TO_MINE)
    standings = played(source, GOOD, games=4)
    assert standings.bots[0].forfeits == 4
    assert reasons(standings.bots[0])[0][0].startswith("Line 4: ")
    fresh = "asked = []\n" + bot_of("asked.append(1)", "assert len(asked) <= 120", TO_MINE)
    assert played(fresh, DIGGER.source, games=6).bots[0].forfeits == 0


def test_random_tells_nothing_of_the_dice():
    def game_with(seed):
        program = Program(f"import random\nprint(hash(random.getstate()[1]))\n{GOOD}")
        bot_game = BotGame(quest(), {"red": Bot(program, 10), "blue": Bot(Program(GOOD), 10)})
        program.attempt(lambda: bot_game.play(seed, 7))
        return program.screen.outputs, bot_game.moves

    before = random.getstate()
    (one_state, one_game), (other_state, other_game) = game_with("1"), game_with("2")
    assert one_state == other_state != []
    assert one_game != other_game
    assert random.getstate() == before


@pytest.mark.parametrize("game", contest_games(), ids=lambda game: game.name)
def test_the_top_of_a_ladder_is_an_expert_who_beats_the_bottom(game):
    contest = contest_of(game)
    weakest, *_others, expert = contest.ladder
    assert [rival for rival in contest.ladder if not rival.source] == [expert]
    players = {"red": player_of(weakest), "blue": player_of(expert)}
    assert BotGame(contest.start(), players).play("seed", 0) == "blue"


def test_the_table_adds_up_and_its_replays_end_as_counted(played):
    standings = played(BRUISER.source, HASTY.source, RANDOM, game="tanks", games=12, workers=3)
    wins, draws, losses, forfeits = map(
        sum, zip(*(bot.counts for bot in standings.bots), strict=True)
    )
    assert (wins + draws // 2, losses, forfeits) == (36, wins, 0)
    assert [bot.games for bot in standings.bots] == [24] * 3
    assert standings.ranked()[-1][:2] == (3, 2)
    assert len(standings.first_games) == 3
    for kept in standings.first_games.values():
        assert standings.record(kept).state.winner == kept.result.winner


def test_results_are_the_same_for_any_crew_and_differ_by_seed(played, schedule_of):
    bots = GOOD, DIGGER.source, RANDOM
    here = played(*bots, games=4)
    apart = play_out(schedule_of(*bots, games=4), 2)
    assert (here.bots, here.first_games) == (apart.bots, apart.first_games)
    assert here.first_games != played(*bots, seed=2).first_games
    assert not multiprocessing.active_children()


def test_hanging_in_c_code_and_ending_the_process_each_cost_one_game(schedule_of):
    def only_as_red(trouble):
        return GOOD.replace("\n", f"\n    if game.me.base == 'a1':\n        {trouble}\n", 1)

    hanging, dying = only_as_red("sum(range(10**13))"), only_as_red("import os; os._exit(1)")
    one, other = play_out(schedule_of(hanging, dying, seconds=1), 1).bots
    assert reasons(one) == [("Line 3: The bot ran out of time here.", 1)]
    assert reasons(other) == [("Line 3: The bot made Python stop here.", 1)]
    assert one.counts == other.counts == (1, 0, 1, 1)
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("workers", [1, 3])
def test_a_bot_that_always_stalls_is_waited_for_only_three_times(played, monkeypatch, workers):
    # The bot sets the meter's clock forward, so that the test need not wait.
    now = [0]
    monkeypatch.setattr("robotutor.tournament.bot.monotonic", lambda: now[0])
    monkeypatch.setattr("time.sleep", lambda seconds: now.append(now.pop() + seconds))
    sleeper = "import time\n" + bot_of("while True:\n    time.sleep(5)")
    standings = played(sleeper, HASTY.source, sleeper, game="tanks", games=50, workers=workers)
    first, good, _last = standings.bots
    assert [games for _said, games in reasons(first)] == [3, 97]
    assert reasons(first)[0][0] == "Line 3: The bot ran out of time here."
    assert (good.counts, standings.played) == ((100, 0, 0, 0), 150)


def test_a_bot_that_stalls_now_and_then_plays_on_until_the_twentieth_time(schedule_of):
    schedule = schedule_of(GOOD, GOOD, games=100)
    standings = Standings(schedule)
    stall = Result("blue", Forfeit("red", 2, "Slow.", stalled=True))
    for fixture in (fixture for batch in schedule.batches() for fixture in batch):
        if standings.is_off(fixture):
            break
        standings.count(fixture, Result("red") if fixture.red else stall)
    assert (standings.played, standings.bots[0].forfeits) == (39, 20)


def test_a_worker_that_cannot_start_ends_the_tournament_with_a_message(schedule_of):
    relay = BrowserPool()
    director = Director(schedule_of(GOOD, GOOD), relay)
    director.advance()
    relay.heard.append((relay.orders[0][0], None))
    director.advance()
    assert not director.is_running
    assert "could not start" in str(director.trouble)


def test_a_lead_is_called_luck_while_the_ranges_overlap(played):
    broken = bot_of("pass")
    assert "is close" in str(tables.verdict(played(HASTY.source, broken, game="tanks")))
    assert "wasn't just luck" in str(
        tables.verdict(played(HASTY.source, broken, game="tanks", games=8))
    )
    assert "first place: bot 0, bot 1" in str(tables.verdict(played(broken, broken)))


@pytest.mark.parametrize(("bots", "games"), [(1, 2), (2, 0), (2, 5), (2, 10_002)])
def test_a_schedule_that_cannot_be_played_is_refused(schedule_of, bots, games):
    with pytest.raises(InputError, match=r"two bots|even number"):
        schedule_of(*[GOOD] * bots, games=games)
