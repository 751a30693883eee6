"""The screens for whole games, with friends or bots. ``presenter`` ties them together.

They know a game only through ``tutor.game.Game``. They may use the rest of ``tutor``, ``bots`` and
``records``.
"""
