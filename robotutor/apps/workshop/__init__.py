"""Make your own: boards, puzzles and weapon tables, and a teacher's own chapter."""
