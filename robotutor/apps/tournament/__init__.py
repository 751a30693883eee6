"""The tournament's page, its show, and its results as tables, which the command line shows too.

It may use ``tournament``, which plays the games, ``tutor``, and the courses' art and words.
"""
