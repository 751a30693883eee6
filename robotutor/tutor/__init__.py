"""Lessons as plain Python: an input goes in, a frame comes out."""
