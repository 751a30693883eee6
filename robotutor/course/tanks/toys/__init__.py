"""The Tank Battle toys: things to play with, which have no goal to reach and no stars.

They may use the rest of ``course.tanks``, ``tutor`` and the layers under it.
"""
