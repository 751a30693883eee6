"""Every colour in the book's pictures."""

from typing import NamedTuple

INK = "#2b2440"
WHITE = "#ffffff"
PAPER = "#fffaf0"
CREAM = "#fdf0d5"
SAND = "#f9e2b4"
DUNE = "#f3d39b"
CLAY = "#d9a066"
BRICK = "#e08f66"
RUST = "#b8623c"
WOOD = "#c98a4b"
BARK = "#7a4a2b"
FELT = "#d3e6b0"
MEADOW = "#c8dfa2"
MOSS = "#a5c47c"
CLOUD = "#e9e6f0"
SILVER = "#c3c5d6"
STEEL = "#8b8fab"
SLATE = "#575a78"
NIGHT = "#3d3566"
SKY = "#cdeaf7"
GOLD = "#ffc93c"
LEMON = "#fff1a6"
ORANGE = "#f7882f"
PINK = "#ff9db5"
VIOLET = "#8250d6"
LILAC = "#d5bdf7"
TEAL = "#19b5a5"
MINT = "#a5f3e0"
LIME = "#b6e84b"
OLIVE = "#7d9a4a"
GOOD = "#1f8a4c"
BAD = "#d12f3f"
FRAME = "#3f3769"
FRAME_LETTERS = "#fff3d9"

# What a printer gets for the colours that cover much of a picture, to spare its ink.
ON_PAPER = {
    FRAME: WHITE,
    FRAME_LETTERS: INK,
    FELT: "#f4f9ea",
    MEADOW: "#edf5df",
    BRICK: "#f6cdb6",
}


class Paint(NamedTuple):
    """A side's three colours: the main one, its shadow and its tint."""

    main: str
    dark: str
    light: str


SIDES = {
    "red": Paint("#ee5345", "#b52f35", "#ffcfc4"),
    "blue": Paint("#3d8bec", "#2359ad", "#c4e0ff"),
    "green": Paint("#3aa857", "#1f7040", "#c6f0c8"),
    "yellow": Paint("#ffc62e", "#c4850f", "#fff1b8"),
}
