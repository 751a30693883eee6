"""Coding exercises: their data, the report of a run, and the presenter that shows it.

It may use ``runner`` and the rest of ``tutor``. The exercises themselves are in ``course.code``.
"""
