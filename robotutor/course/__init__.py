"""All that is taught: one package for each game, and one for the code club.

A course may use the rules, the bots, ``picture``, ``runner``, ``tutor`` and ``tournament``.
The two games' courses do not use each other.
"""
