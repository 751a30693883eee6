"""The front page: the map of chapters, and the choice of whose stars it shows.

It may use the catalogue, the emblems, ``tutor`` and the layers under it, but no host.
"""
