"""The rules reference: every rule in full, with an example that the engine plays.

Start at ``page``. It runs only as the book is built, and may use any layer but ``cli``.
"""
