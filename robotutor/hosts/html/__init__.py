"""Frames, scenes and code cells as HTML, for the book, JupyterLab and the teachers' pages.

It runs in the browser too, so it may use only the standard library and the layers under ``hosts``.
"""
