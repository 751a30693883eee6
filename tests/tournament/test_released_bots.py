"""Bots written for the first release play the same games, move for move."""

import json
from hashlib import sha256

from robotutor.apps import catalogue
from robotutor.runner.program import Program
from robotutor.tournament.bot import Bot, player_of
from robotutor.tournament.referee import SIDES, BotGame
from tests.support.paths import ROOT


def test_released_bots_play_their_stored_games():
    stored = json.loads((ROOT / "tests/samples/bot-games-1.json").read_text(encoding="utf-8"))
    assert len(stored) == 10
    for bot in stored:
        duel = catalogue.find(bot["exercise"]).task
        players = {"red": Bot(Program(bot["source"])), "blue": player_of(duel.rival)}
        for number, expected in enumerate(bot["games"]):
            game = BotGame(duel.start(SIDES[number % 2]), players)
            winner = game.play("stored", number)
            digest = sha256(game.moves.encode()).hexdigest()[:16]
            assert f"{winner} {len(game.actions)} {digest}" == expected, bot["exercise"]
