"""Things to play with: one idea each, something to tap or drag, and no wrong answers."""
