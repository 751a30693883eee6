"""The chapters of the RoboQuest course. Each module has a ``CHAPTER``.

They are written with ``authoring``, and may use the rest of this game's course and ``tutor``.
"""
