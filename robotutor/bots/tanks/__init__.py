"""The Tank Battle bots. Each takes a Battle or a Match in which a side has to decide.

They may use ``tanks``, ``odds``, the layers under those, and what ``bots`` has for both games.
"""

from robotutor.bots.chance import random_bot
from robotutor.bots.tanks.expert import expert, value_of
from robotutor.bots.tanks.reasons import Reason, advice_on, advise
from robotutor.bots.tanks.rookie import rookie
from robotutor.bots.tanks.routes import approach

__all__ = [
    "Reason",
    "advice_on",
    "advise",
    "approach",
    "expert",
    "random_bot",
    "rookie",
    "value_of",
]
