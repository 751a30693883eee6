"""Challenges that a teacher writes in a text file or a spreadsheet. No code is run from one.

``layout`` finds the fields, ``roboquest`` and ``tanks`` make challenges of them, and ``proof``
shows that each can be done. It may use the catalogue, both games' courses and the layers below.
"""

from robotutor.apps.challenge_file.document import ChallengeFile, Entry
from robotutor.apps.challenge_file.layout import HEADING, is_challenge_file
from robotutor.apps.challenge_file.proof import prove_all

__all__ = ["HEADING", "ChallengeFile", "Entry", "is_challenge_file", "prove_all"]
