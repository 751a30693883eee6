"""The kinds of exercise: a robot's mission, an estimate with dice, and a duel of bots.

Each is a ``tutor.exercises.exercise.Task``. They may use both games' courses and ``tournament``.
"""
