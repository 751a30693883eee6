"""From a state to a Scene, and from a Scene to SVG."""
