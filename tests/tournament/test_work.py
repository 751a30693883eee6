"""A bot is limited by its work, which is the same on a slow machine."""

from dataclasses import replace
from itertools import count

import pytest

from robotutor.bots.contest import bot_of
from robotutor.course.code.chapters.write_a_bot import FIRST_TANK
from robotutor.course.tanks.play.contest import BRUISER, HASTY
from robotutor.runner.limits import TOO_SLOW
from robotutor.runner.program import Program
from robotutor.tournament.bot import SECONDS_OF_SILENCE, WORK_A_MOVE

THINKER = BRUISER.source.replace("\n", "\n    for turn in range(300):\n        game.gap\n", 1)


@pytest.fixture
def slow_clock(monkeypatch):
    """Half a millisecond passes at each look: some thousand times slower than a laptop."""
    looks = count()
    for module in ("tournament.bot", "runner.limits"):
        monkeypatch.setattr(f"robotutor.{module}.monotonic", lambda: next(looks) / 2000)
    return lambda: next(looks) / 2000


def test_a_slow_machine_gives_the_same_verdict_and_says_how_far_it_is(request):
    quick = FIRST_TANK.judge(Program(THINKER, 30))
    now, beats = request.getfixturevalue("slow_clock"), []
    program = Program(THINKER, 30, heartbeat=lambda words: beats.append((now(), str(words))))
    slow = FIRST_TANK.judge(program)
    assert (slow.passed, str(slow.message)) == (True, str(quick.message))
    times, words = zip(*beats, strict=True)
    assert times[-1] > 3 * FIRST_TANK.seconds
    assert max(map(float.__sub__, times[1:], times)) < SECONDS_OF_SILENCE
    assert (words[0], words[-1]) == ("Game 1 of 20", "Game 18 of 20")


@pytest.mark.parametrize(("seconds", "forfeits"), [(None, 0), (1, 2)])
def test_a_slow_tournament_minds_seconds_only_if_given(played, slow_clock, seconds, forfeits):
    standings = played(THINKER, HASTY.source, game="tanks", seconds=seconds)
    assert standings.bots[0].forfeits == forfeits


def test_questions_are_work_for_the_game_and_not_for_the_move(monkeypatch):
    once = replace(FIRST_TANK, task=replace(FIRST_TANK.task, games=1, needed=1))
    asking = f"for turn in range({WORK_A_MOVE - 10}):\n    game.can('end')\nreturn 'dance'"
    assert "no move called" in str(once.judge(Program(bot_of(asking))).message)
    monkeypatch.setattr("robotutor.tournament.bot.WORK_A_GAME", 100_000)
    problem = once.judge(Program(bot_of("for turn in range(100):\n    game.after('end')")))
    assert (problem.line, "used up all its thinking" in str(problem.message)) == (3, True)


def test_a_bot_that_only_waits_is_stopped_by_the_backstop(monkeypatch):
    now = [0]
    monkeypatch.setattr("robotutor.tournament.bot.monotonic", lambda: now[0])
    monkeypatch.setattr("time.sleep", lambda seconds: now.append(now.pop() + seconds))
    problem = FIRST_TANK.judge(Program("import time\n" + bot_of("while True:\n    time.sleep(1)")))
    assert (str(TOO_SLOW) in str(problem.message), now) == (True, [11])
