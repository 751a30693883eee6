"""The strength of the rivals on each game's ladder, and the margins of the ladder's exercises.

The figures do not depend on the machine. docs/developers/balance.md has them, and the method.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf, sqrt

from benchmarks.result import Result
from robotutor.bots.contest import Contest, Rival
from robotutor.bots.match import Share
from robotutor.course.code.chapters.ladder import ROBOT_RUNGS, TANK_RUNGS
from robotutor.course.code.tasks.bot_exercise import BotExercise
from robotutor.course.roboquest.play import contest as robots
from robotutor.course.tanks.play import contest as tanks
from robotutor.tournament.bot import player_of
from robotutor.tournament.referee import SIDES, BotGame, other_side

SEED = "benchmark"  # not the exercises' own
GAMES, EXPERT_GAMES, RUNG_GAMES = 400, 200, 120
LEAST_MARGIN, LEAST_EARLIER_MARGIN = 3, 2


def share_against(contest: Contest, rival: Rival, yardstick: Rival) -> Share:
    """How often a rival wins from the tournament's start, with the seats swapped each game."""
    games = GAMES if rival.source else EXPERT_GAMES
    start, player, other = contest.start(), player_of(rival), player_of(yardstick)
    wins = 0
    for number in range(games):
        side = SIDES[number % 2]
        game = BotGame(start, {side: player, other_side(side): other})
        wins += game.play(SEED, number) == side
    return Share(wins, games)


def ladder_results(contest: Contest, yardstick: Rival) -> Iterator[Result]:
    """Each rival's share, whose target is the share of the rival below it."""
    below = 0.0
    for rival in contest.ladder:
        share = share_against(contest, rival, yardstick)
        yield Result(f"{rival.name} beats {yardstick.name}", share.value, below, detail=str(share))
        below = share.value


def rung_results(rung: BotExercise, earlier: Sequence[BotExercise]) -> Iterator[Result]:
    """How many standard deviations the solution is above the threshold, and other bots below.

    An earlier rung's solution lacks this rung's idea, so it should fail too.
    """
    duel = rung.task
    starts = [duel.start(side) for side in SIDES]
    bots = {rung.solution: "solution", rung.starter: "starter"}
    for each in earlier:
        bots.setdefault(each.solution, f"{each.name} solution")
    for source, name in bots.items():
        sign = 1 if source == rung.solution else -1
        players = {"red": player_of(Rival(duel.rival.name, source)), "blue": player_of(duel.rival)}
        winners = [BotGame(starts[n % 2], players).play(SEED, n) for n in range(RUNG_GAMES)]
        share = Share(winners.count("red"), RUNG_GAMES)
        deviation = sqrt(duel.games * share.value * (1 - share.value))
        lead = sign * (duel.games * share.value - duel.needed)
        margin = lead / deviation if deviation else lead * inf
        least = LEAST_MARGIN if source in (rung.solution, rung.starter) else LEAST_EARLIER_MARGIN
        yield Result(f"{rung.name}: the {name}'s margin", margin, least, detail=str(share))


def measure() -> Iterator[Result]:
    for rungs in ROBOT_RUNGS, TANK_RUNGS:
        for index, rung in enumerate(rungs):
            yield from rung_results(rung, rungs[:index])
    yield from ladder_results(robots.CONTEST, robots.CHAMPION)
    yield from ladder_results(tanks.CONTEST, tanks.BRUISER)
