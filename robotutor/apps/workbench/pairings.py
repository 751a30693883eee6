"""Whom a bot can play on the workbench, and how each of those games starts."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from robotutor.apps import catalogue
from robotutor.bots.contest import Rival
from robotutor.course.code.tasks import duel
from robotutor.course.code.tasks.bot_exercise import BotExercise
from robotutor.errors import InputError
from robotutor.files import folded, shown
from robotutor.i18n import Words, _, joined
from robotutor.tournament.entrants import Entrant
from robotutor.tournament.referee import SIDES, contest_game, contest_of
from robotutor.tutor.game import Game, game_of

SEED = "workbench"


class Pairing(NamedTuple):
    """A rival, and a row of games against it whose dice never change. They count from 0."""

    key: str
    label: Words
    rival: Rival
    seed: str
    seat: Callable[[int], tuple[Any, str]]  # a game's first position, and the child's side in it


def pairings_for(name: str) -> tuple[Game, list[Pairing]]:
    """The game and its pairings, for a game's name or a bot exercise's id. Raises InputError.

    An exercise's own games come first, and then the game's ladder.
    """
    own: list[Pairing] = []
    if "/" in name:
        own.append(_of_exercise(name))
        game = game_of(own[0].seat(0)[0])
    else:
        game = contest_game(folded(name))
    ladder = enumerate(contest_of(game).ladder)
    return game, [*own, *(_as_in_a_tournament(game, f"rival {at}", rival) for at, rival in ladder)]


def friend_pairing(game: Game, friend: Entrant) -> Pairing:
    """The games against the bot in a friend's file. Raises InputError if it plays another game."""
    if friend.game not in (None, game.name):
        raise InputError(_("This bot plays {game}.", game=contest_game(str(friend.game)).title))
    return _as_in_a_tournament(game, "friend", Rival(joined([friend.name]), friend.source))


def bot_exercise(lesson_id: str) -> BotExercise:
    """The bot exercise with this id. Raises InputError."""
    lesson = catalogue.find(lesson_id)
    if not isinstance(lesson, BotExercise):
        raise InputError(_("The lesson “{name}” has no bot to write.", name=shown(lesson_id)))
    return lesson


def _of_exercise(lesson_id: str) -> Pairing:
    task = bot_exercise(lesson_id).task
    label = _("{name}, as in the exercise", name=task.rival.name)
    return Pairing(
        "exercise",
        label,
        task.rival,
        duel.SEED,
        lambda number: (task.start(SIDES[number % 2]), SIDES[0]),
    )


def _as_in_a_tournament(game: Game, key: str, rival: Rival) -> Pairing:
    start = contest_of(game).start
    return Pairing(key, rival.name, rival, SEED, lambda number: (start(), SIDES[number % 2]))
