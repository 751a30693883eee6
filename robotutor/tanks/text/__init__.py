"""Tank Battle as text: writing positions, and reading them and users' files back.

It may use ``files`` and the rest of these rules. No rule is decided here.
"""
