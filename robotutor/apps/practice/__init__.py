"""Puzzles without end, leaning to the rules that this child gets wrong."""
