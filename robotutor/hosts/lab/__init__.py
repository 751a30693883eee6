"""Lessons on a real kernel, drawn with ipywidgets and ipycanvas."""
