"""Stand in for a host: give a presenter inputs, and read its frames."""

import dataclasses
import re

from robotutor.apps import catalogue
from robotutor.i18n import Message
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.frame import Buttons
from robotutor.tutor.game import all_games
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.rolling import DiceSetting
from robotutor.tutor.store import MemoryStore
from tools.transcripts import settled

# Those with challenges.
GAME_CHAPTERS = [
    slug
    for game in all_games()
    for slug in game.chapters
    if not slug.endswith("-play") and not slug.startswith("first-")
]


def rolling_by_itself(store=None):
    """The store, or a new one, set for the dice to roll by themselves."""
    store = store or MemoryStore()
    setting = DiceSetting(store)
    if not setting.is_automatic:
        setting.switched_by(Press(setting.button.key))
    return store


def challenges_of(*slugs):
    return [
        (lesson_id, lesson)
        for slug in slugs
        for lesson_id, lesson in catalogue.lessons_of(slug)
        if isinstance(lesson, Challenge)
    ]


def buttons_of(frame):
    rows = (block.buttons for block in frame.blocks if isinstance(block, Buttons))
    return {button.key: button for row in rows for button in row}


def frames_after(presenter, inputs):
    """Each input's settled frame. An input that a child could not have given is an error."""
    frame, frames = presenter.frame(), []
    for given in inputs:
        if isinstance(given, Press):
            assert buttons_of(frame)[given.button].enabled, given
        elif isinstance(given, Tap) and given.spot:
            assert frame.scene.spot(given.spot), given
        frame = settled(presenter, presenter.handle(given))
        frames.append(frame)
    return frames


def play(presenter, *inputs):
    return frames_after(presenter, inputs)[-1]


def said_in(thing):
    """Every message in a frame, as it would be shown."""
    if isinstance(thing, Message):
        yield str(thing)
    elif isinstance(thing, tuple):
        for part in thing:
            yield from said_in(part)
    elif dataclasses.is_dataclass(thing):
        for field in dataclasses.fields(thing):
            if field.name not in ("ground", "pieces", "beats", "icon"):
                yield from said_in(getattr(thing, field.name))


def words_in(text):
    return re.findall(r"\w+(?:['’-]\w+)*", str(text))
