"""The front page: the map of chapters, and whose stars it shows."""
