"""The classroom page: what a teacher learns from the progress files of a whole club.

It may use the catalogue, the practice topics, ``tutor`` and the layers under it, but no host.
"""
