"""The lesson engine: a presenter takes an input and returns a frame. Start at ``lesson``.

It names no game, and reaches each through ``game.Game``. It may use ``runner``, ``picture``,
``bots``, ``records`` and the layers under them, but no game's rules or course.
"""
