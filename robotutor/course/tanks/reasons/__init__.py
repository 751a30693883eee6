"""Why an answer about Tank Battle is right or wrong: as facts, words and drawings.

It may use this game's rules, art, garage and playfield, and ``tutor.challenges.reason``.
"""
