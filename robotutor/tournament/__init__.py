"""Children's bots at play: one game, an exercise of many, and a whole tournament."""
