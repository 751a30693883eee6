"""The chapters of the Tank Battle course. Each module has a ``CHAPTER``.

They are written with ``authoring``, and may use the rest of this game's course and ``tutor``.
"""
