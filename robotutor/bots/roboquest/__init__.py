"""The RoboQuest bots, from the weakest to the strongest: ``random_bot``, ``rookie``, ``expert``.

They may use ``roboquest``, ``odds``, the layers under those, and what ``bots`` has for both games.
"""

from robotutor.bots.chance import random_bot
from robotutor.bots.roboquest.beginner import rookie
from robotutor.bots.roboquest.reasons import Reason
from robotutor.bots.roboquest.routes import steps_to
from robotutor.bots.roboquest.search import advise, expert

__all__ = ["Reason", "advise", "expert", "random_bot", "rookie", "steps_to"]
