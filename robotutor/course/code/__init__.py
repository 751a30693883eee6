"""The code club: the chapters in which children write Python, with their tasks and toys.

It may use both games' courses and every layer below, but not ``apps``. To add an exercise, read
``tutor/exercises/exercise.py``.
"""
