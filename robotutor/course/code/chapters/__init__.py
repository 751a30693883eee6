"""The chapters in which children write Python. Each module has a ``CHAPTER``.

They may use the code club's tasks and toys, both games' courses and the layers below.
"""
