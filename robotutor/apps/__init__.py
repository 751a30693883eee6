"""The pages that use the whole course, the catalogue of chapters, and the list of games.

It may use the engine, the tournament and every course, but no host.
"""
