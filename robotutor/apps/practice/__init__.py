"""The practice page: endless puzzles, more often on the rules that this child gets wrong.

It may use the catalogue, the emblems, ``tutor`` and the layers under it, but no host.
"""
