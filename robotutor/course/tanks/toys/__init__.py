"""Things to play with. They have no goal to reach and no stars."""
