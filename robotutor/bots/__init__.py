"""Computer players for both games, games between them, and the views for a child's own bot.

A bot is one function from a state to an action, and a state holds no future dice. This package may
use ``odds``, both games' rules and the layers under them, but nothing that draws or teaches.
"""
