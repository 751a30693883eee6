"""Whole games, with friends or bots. ``room`` ties the screens together; ``game`` is all that
they need to know of either game.
"""
