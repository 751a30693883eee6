"""Why the expert likes or dislikes a choice. A coach has a sentence for each of these."""

from enum import StrEnum, auto


class Reason(StrEnum):
    """A code for why the expert values a choice as it does.

    Beside each is what ``Advice.chance`` is the chance of, if it has one.
    """

    WIN = auto()
    DELIVER = auto()
    MINE = auto()  # getting ore
    PICK_UP = auto()
    STEAL = auto()
    SHOOT = auto()  # a hit, with the weapon arm
    FIRE = auto()  # a hit, with the cell's cannon or rocket
    FLY = auto()  # stop on the jetpack, to fly from it
    REPAIR = auto()
    FACTORY = auto()  # getting an arm
    REBUILD = auto()
    CONSOLE = auto()  # switching the Tesla off
    SKIP_CONSOLE = auto()
    SHELTER = auto()  # a bunker
    WAIT_FOR_CONSOLE = auto()  # stay on the enemy's base with its ore
    TOWARDS_MINE = auto()
    TOWARDS_HOME = auto()
    TOWARDS_REPAIR = auto()
    TOWARDS_ORE = auto()
    TOWARDS_ENEMY_BASE = auto()
    DO_NOTHING = auto()
    ZAPPED = auto()  # which can be the quick way home
    BOOM = auto()
    GUARD = auto()  # taking damage
