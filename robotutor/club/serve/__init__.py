"""Serving on the teacher's own computer: the built book, and JupyterLab.

It runs only on the desktop, and may use any layer but ``cli``.
"""
