"""The tournament's page, and its results as tables, which the command line shows too.

It may use ``tournament``, which plays the games, and ``tutor``.
"""
