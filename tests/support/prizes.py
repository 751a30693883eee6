"""Children who have stars already."""

from robotutor.apps import catalogue
from robotutor.tutor.progress import MOST_STARS, Tracker
from robotutor.tutor.store import MemoryStore


def lessons_with_stars(game, bonus=True):
    outlines = map(catalogue.outline, game.chapters)
    return [
        lesson_id
        for outline in outlines
        for lesson_id in outline.starred
        if bonus or lesson_id not in outline.bonus
    ]


def store_with(game, stars):
    """A store whose child has this many stars, from a game's last lessons."""
    store = MemoryStore()
    with Tracker(store).editing_child() as child:
        for lesson_id in reversed(lessons_with_stars(game)):
            if won := min(stars, MOST_STARS):
                child.stars[lesson_id] = won
                stars -= won
    return store
