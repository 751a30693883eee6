"""Code club: running a child's Python, explaining its mistakes and checking exercises.

To add an exercise, read ``exercise.py``.
"""
