"""The worker pool for the browser. Its other half is hosts/web/src/tournament/relay.js."""

from __future__ import annotations

from robotutor.tournament.director import Director, News
from robotutor.tutor.store import Store


class BrowserPool:
    """A ``WorkerPool`` of the browser's workers, which only the page can reach.

    It keeps orders until the page fetches them. An order with no text ends that worker.
    """

    size = 2  # a tablet has memory for no more

    def __init__(self) -> None:
        self.director: Director | None = None
        self.orders: list[News] = []
        self.heard: list[News] = []

    def send(self, worker: int, text: str) -> None:
        self.orders.append((worker, text))

    def end(self, worker: int) -> None:
        self.orders.append((worker, None))

    def listen(self) -> list[News]:
        heard, self.heard = self.heard, []
        return heard


BROWSER_POOL = BrowserPool()


def exchange(_store: Store, heard: list[News]) -> list[News]:
    """Take all that the page's workers have said, and return their next orders."""
    if BROWSER_POOL.director and BROWSER_POOL.director.is_running:
        BROWSER_POOL.heard = heard
        BROWSER_POOL.director.advance()
    orders, BROWSER_POOL.orders = BROWSER_POOL.orders, []
    return orders
