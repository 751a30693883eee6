"""The Tank Battle course: its playfield, army builder, toys, chapters and puzzles."""
