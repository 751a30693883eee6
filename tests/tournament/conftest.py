import pytest

from robotutor.tournament.director import Director
from robotutor.tournament.entrants import Entrant
from robotutor.tournament.schedule import Schedule
from robotutor.tournament.worker import Worker


class InThisProcess:
    """A crew whose last worker answers first, so that results come in out of order."""

    def __init__(self, size):
        self.size, self.workers, self.orders, self.heard = size, {}, [], []

    def send(self, number, text):
        if number not in self.workers:
            self.workers[number] = Worker(lambda news: self.heard.append((number, news)))
        self.orders.append((number, text))

    def end(self, number):
        del self.workers[number]

    def listen(self):
        if self.orders:
            number, text = self.orders.pop()
            self.workers[number].hear(text)
        heard, self.heard = self.heard, []
        return heard


@pytest.fixture
def schedule_of():
    def make(*sources, game="roboquest", games=2, seed=1, seconds=10):
        entrants = tuple(Entrant(f"bot {place}", source) for place, source in enumerate(sources))
        return Schedule(game, entrants, seed, games, seconds)

    return make


@pytest.fixture
def played(schedule_of):
    """The standings of bots that cannot harm the process."""

    def play(*sources, workers=1, **settings):
        director = Director(schedule_of(*sources, **settings), InThisProcess(workers))
        while director.is_running:
            director.advance()
        return director.standings

    return play
