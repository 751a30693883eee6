"""The files of ``robotutor tournament``: the folder of bots that it reads, and its results.

The games are played in ``robotutor.tournament``. This runs only on the desktop, and may use Jinja
and any layer but ``cli``.
"""
