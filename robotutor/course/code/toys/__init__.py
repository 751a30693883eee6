"""The code club's lessons that have no code to write and no stars.

They may use ``tutor``, ``picture`` and the odds.
"""
