"""The show's pictures. All are of one size, and a bot keeps its key, so it glides between them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

from robotutor.apps.looks import LOOKS
from robotutor.apps.tournament.cast import Star, by_name, shortened
from robotutor.i18n import Words, _, joined, pgettext
from robotutor.picture import effects, signs
from robotutor.picture.palette import CLAY, CLOUD, GOLD, INK, NIGHT, PAPER, SIDES, SILVER, WHITE
from robotutor.picture.scene import Group, Label, Scene
from robotutor.picture.shapes import Part, box, burst, circle, flat, inked, put, text_width
from robotutor.tournament.rounds import places_by

WIDTH, HEIGHT = 1600, 680
MOST_ROWS = 8
_SMALLEST_TEXT = 22
_MEDALS = {1: GOLD, 2: SILVER, 3: CLAY}
_SPARKLES = "".join(
    burst(40 + at * 379 % 1530, 30 + at * at * 233 % 620, 7 + at % 3 * 3, 3, 4) for at in range(30)
)
_BACKDROP = Group((flat(box(0, 0, WIDTH, HEIGHT, 28), NIGHT), flat(_SPARKLES, WHITE, 0.13)))


class Area(NamedTuple):
    """A rectangle of the stage, from its top left."""

    x: float
    y: float
    width: float
    height: float


def _scene(name: Words, pieces: Sequence[Group], *ground: Group) -> Scene:
    return Scene(WIDTH, HEIGHT, name, (_BACKDROP, *ground), tuple(pieces), text=name)


def _width(text: str, size: float) -> float:
    """The width of a name, which may be all emoji or all of the widest letters."""
    wide = sum(0.6 * (east_asian_width(sign) in "WF") + 0.2 * (sign in "WЩЖШЮ@") for sign in text)
    return text_width(text, size) + size * wide


def _name(star: Star, size: float, room: float, fill: str = WHITE) -> Label:
    """A name round the origin. It shrinks to fit, and is cut once it would be too small to read."""
    least, text = min(size, max(_SMALLEST_TEXT, size * 0.6)), star.name
    while _width(text, least) > room and len(text) > 5:
        text = shortened(star.name, len(text) - 1)
    return Label(text, size=min(size, size * room / (_width(text, size) or 1)), fill=fill)


def _figure(star: Star, x: float, y: float, size: float, cheering: bool = False) -> Group:
    return put(star.drawn(cheering=cheering), x, y, size / 100, key=f"bot:{star.number}")


def _crowd(stars: Sequence[Star], area: Area, cheering: bool = False) -> Iterator[Group]:
    """Bots over their names, in the grid that lets them be largest, at the area's foot."""
    if not stars:
        return

    def cell(columns: int) -> float:
        return min(area.width / columns / 1.45, area.height / ceil(len(stars) / columns), 330)

    columns = max(range(len(stars), 0, -1), key=cell)
    high, wide, rows = cell(columns), area.width / columns, ceil(len(stars) / columns)
    letters = min(54, max(_SMALLEST_TEXT, high * 0.2))
    size = (high - letters * 1.3) * 0.92
    for at, star in enumerate(stars):
        row, column = divmod(at, columns)
        in_row = min(columns, len(stars) - row * columns)
        x = area.x + area.width / 2 + (column - (in_row - 1) / 2) * wide
        foot = area.y + area.height - (rows - 1 - row) * high
        yield _figure(star, x, foot - letters * 1.3 - size * 0.46, size, cheering)
        label = _name(star, letters, wide - 8)
        yield Group((label,), x, foot - letters * 0.7, key=f"name:{star.number}")


def line_up(stars: Sequence[Star], cheering: bool = False) -> Scene:
    """These bots with their names, as large as they can be."""
    spare = 150 if len(stars) < 4 else 20
    pieces = [*_crowd(stars, Area(30, 20, WIDTH - 60, HEIGHT - 20 - spare), cheering)]
    return _scene(joined((star.name for star in stars), ", "), pieces)


def table(cast: Sequence[Star], wins: Sequence[int], most_wins: int) -> Scene:
    """The upper half of the table. The other bots stand beside it in no order, with no scores."""
    rows = len(wins) if len(wins) <= 5 else min(MOST_ROWS, max(4, ceil(len(wins) / 2)))
    placed = places_by(wins)
    shown, wide = placed[:rows], 900 if len(cast) > rows else 1240
    step = min(140, (HEIGHT - 100) / rows)
    high, letters = step - 8, min(54, step * 0.56)
    slots = [flat(box(30, 56 + row * step, wide, high, 20), WHITE, 0.1) for row in range(rows)]
    heading = Label(pgettext("tournament", "Wins"), wide + 10, 30, 30, CLOUD, "end")
    pieces, figures = [], []
    for row, (place, index) in enumerate(shown):
        star, y, left = cast[index], 56 + row * step + high / 2, 100 + high * 1.05
        name = _name(star, letters, wide - left - 150, INK)
        bar = box(0, -high / 2, max(40, wide * wins[index] / most_wins), high, 20)
        parts = (
            flat(box(0, -high / 2, wide, high, 20), PAPER),
            flat(bar, LOOKS[star.look].colour, 0.35),
            inked(circle(46, 0, 28), _MEDALS.get(place, WHITE), 3),
            Label(str(place), 46, 0, 38),
            Label(name.text, left, 0, name.size, anchor="start"),
            Label(str(wins[index]), wide - 20, 0, letters, anchor="end"),
        )
        pieces.append(Group(parts, 30, y, key=f"row:{index}"))
        figures.append(_figure(star, 115 + high / 2, y, high * 0.98))
    if level := [index for place, index in placed[rows:] if place == shown[-1][0]]:
        said = _("More bots in place {place}: {count}", place=shown[-1][0], count=len(level))
        pieces.append(Group((Label(said, 0, 0, 30, WHITE, "start"),), 40, HEIGHT - 28, key="level"))
    listed = {index for _place, index in shown}
    rest = by_name([star for star in cast if star.number not in listed])
    figures += _crowd(rest, Area(wide + 50, 20, WIDTH - wide - 70, HEIGHT - 50))
    spoken = (f"{place}. {cast[index].name}: {wins[index]}" for place, index in shown)
    told = joined(spoken, "; ") or _("The table is still empty.")
    return _scene(told, pieces + figures, Group((*slots, heading)))


def face_off(
    sides: Mapping[str, Star], sign: Group, score: Mapping[str, int] | None = None
) -> Scene:
    """The two bots of the last match, with a sign between them, or the games that each won."""
    pieces: list[Group] = []
    panels = []
    for (side, star), x in zip(sides.items(), (340, WIDTH - 340), strict=True):
        panels.append(inked(box(x - 290, 50, 580, 580, 40), SIDES[side].dark))
        pieces += _crowd([star], Area(x - 280, 60, 560, 330 if score else 450), bool(score))
        if score:
            pieces.append(Group((Label(str(score[side]), 0, 0, 170, WHITE),), x, 500, key=side))
    middle = Label(":", 0, 160, 170, WHITE) if score else put(sign, scale=2.6)
    name = joined((star.name for star in sides.values()), " – ")
    return _scene(name, pieces, Group(tuple(panels)), Group((middle,), WIDTH / 2, HEIGHT / 2))


def arena(board: Scene, sides: Mapping[str, Star], markers: Mapping[str, Group]) -> Scene:
    """A game's own picture between its two bots. Under each is its marker, such as its piece."""
    scale = (HEIGHT - 16) / board.height
    left = (WIDTH - board.width * scale) / 2
    paper = flat(box(0, 0, board.width, board.height, 20), PAPER)
    ground = [Group((paper, *board.ground), left, 8, scale=scale)]
    pieces = [
        Group((part,), left, 8, scale=scale, key=f"board:{part.key}") for part in board.pieces
    ]
    for (side, star), x in zip(sides.items(), (20, WIDTH - left + 20), strict=True):
        wide = left - 40
        panel = inked(box(x, 50, wide, 580, 30), SIDES[side].dark)
        spot = flat(box(x + 20, 444, wide - 40, 152, 40), PAPER)
        ground.append(Group((panel, spot, put(markers[side], x + wide / 2, 520, 1.2))))
        pieces += _crowd([star], Area(x + 4, 70, wide - 8, 330))
    return _scene(board.name, pieces, *ground)


def podium(cast: Sequence[Star], wins: Sequence[int], down_to: int = 1) -> Scene:
    """The first three places, filled from the third as far as ``down_to``.

    Bots that share a place share its step. With no win at all, everybody just stands together.
    """
    placed = places_by(wins)
    steps = {step: [cast[index] for place, index in placed if place == step] for step in (2, 1, 3)}
    shares = {place: len(stars) ** 0.7 for place, stars in steps.items() if stars}
    if not shares:
        return line_up(by_name(cast), cheering=True)
    unit = min(490, (WIDTH - 80) / sum(shares.values()))
    x = (WIDTH - unit * sum(shares.values())) / 2
    blocks: list[Part] = []
    pieces: list[Group] = []
    for place, share in shares.items():
        wide, high, stars = unit * share, 290 - 60 * place, steps[place]
        top, middle = HEIGHT - 16 - high, x + wide / 2
        blocks.append(inked(box(x, top, wide, high, 16), _MEDALS[place]))
        blocks.append(Label(str(place), middle, top + high / 2, high * 0.7))
        if place >= down_to:
            pieces += _crowd(stars, Area(x, 16, wide, top - 20), cheering=True)
        if place == down_to == 1:
            blocks += [
                put(signs.TROPHY, middle + way * 130, top + high / 2, 1.1) for way in (-1, 1)
            ]
            if len(stars) == 1:
                pieces.append(effects.popped(signs.CROWN, (middle, 62), "crown", 1.1))
        x += wide
    told = (f"{place}. {cast[index].name}" for place, index in placed if down_to <= place <= 3)
    return _scene(joined(told, "; ") or _("The podium"), pieces, Group(tuple(blocks)))


def honours(lines: Sequence[tuple[Star, Words]]) -> Scene:
    """Up to four bots, each on a card with its line."""
    pieces = []
    for at, (star, line) in enumerate(lines):
        x = 30 + at % 2 * 780 + 390 * (at == len(lines) - 1 and at % 2 == 0)
        y = 24 + at // 2 * 324 + 162 * (len(lines) < 3)
        name = _name(star, 54, 520, INK)
        size = next(size for size in range(46, 0, -2) if len(_wrapped(line, size)) * size <= 170)
        words = (
            Label(text, 220, 120 + row * size * 1.18, size, anchor="start")
            for row, text in enumerate(_wrapped(line, size))
        )
        card = (
            inked(box(0, 0, 760, 308, 28), PAPER),
            Label(name.text, 220, 54, name.size, INK, "start"),
        )
        pieces.append(Group((*card, *words), x, y, key=f"card:{star.number}"))
        pieces.append(_figure(star, x + 112, y + 158, 190, cheering=True))
    return _scene(joined(joined([star.name, line], ": ") for star, line in lines), pieces)


def _wrapped(text: Words, size: float) -> list[str]:
    rows: list[str] = []
    for word in str(text).split(" "):
        if rows and text_width(f"{rows[-1]} {word}", size) <= 525:
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return rows
