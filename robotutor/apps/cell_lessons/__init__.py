"""Lessons that a notebook's cell makes: ``step_through``, ``explore`` and ``challenge``.

Each is an ordinary lesson with a presenter, so neither host knows them. Their public fronts are
in ``robotutor/__init__.py``. They may use the challenge files, the courses and the layers below.
"""
