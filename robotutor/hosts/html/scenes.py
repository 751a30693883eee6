"""Scenes as SVG for a page, in parts that the page can replace one by one."""

from __future__ import annotations

from robotutor.hosts.html.tags import tag, text
from robotutor.picture.scene import UNIT, Group, Scene, Spot
from robotutor.picture.shapes import number
from robotutor.picture.svg import ROOT_ATTRIBUTES, Painter, view_box

_FIGURE_PIXELS_PER_UNIT = 64


class SceneRenderer:
    """Turns one lesson's scenes into SVG.

    It remembers the last ground, pieces and spots, which seldom change.
    """

    def __init__(self) -> None:
        self._painter = Painter()
        self._ground: tuple[tuple[Group, ...], str] = ((), "")
        self._pieces: dict[str, tuple[Group, str]] = {}
        self._spots: dict[str, tuple[Spot, str]] = {}

    def new_sprites(self) -> dict[str, str]:
        """The markup of the sprites first used since the last call, by id."""
        return self._painter.new_sprites()

    def layers(self, scene: Scene) -> tuple[str, list[tuple[str, str]]]:
        """The ground's markup, and each piece's key and element."""
        if scene.ground != self._ground[0]:
            self._ground = scene.ground, "".join(map(self._painter.group, scene.ground))
        drawn = [(piece, self._piece(piece)) for piece in scene.pieces]
        self._pieces = {piece.key: (piece, markup) for piece, markup in drawn}
        return self._ground[1], [(piece.key, markup) for piece, markup in drawn]

    def spots(self, scene: Scene) -> list[tuple[str, str]]:
        """Each spot's key and element."""
        drawn = [(spot, self._spot(spot)) for spot in scene.spots]
        self._spots = {spot.key: (spot, markup) for spot, markup in drawn}
        return [(spot.key, markup) for spot, markup in drawn]

    def board(self, scene: Scene) -> str:
        """The lesson's main picture, with the spots that take taps."""
        ground, keyed = self.layers(scene)
        pieces = "".join(markup for _key, markup in keyed)
        spots = "".join(markup for _key, markup in self.spots(scene))
        return _svg(
            scene,
            f'role="group" aria-label="{text(scene.name)}" '
            f'style="--rt-wide:{number(scene.width)};--rt-high:{number(scene.height)}"',
            tag("g", ground, class_="rt-ground", aria_hidden="true")
            + tag("g", pieces, class_="rt-pieces", aria_hidden="true")
            + tag("g", spots, class_="rt-spots"),
        )

    def picture(self, scene: Scene, spoken: bool = True) -> str:
        """A scene as an icon or a figure, which takes no taps.

        Unless it is ``spoken``, screen readers skip it.
        """
        role = f'role="img" aria-label="{text(scene.name)}"' if spoken else 'aria-hidden="true"'
        return _svg(scene, role, "".join(map(self._painter.group, scene.ground + scene.pieces)))

    def _piece(self, piece: Group) -> str:
        known = self._pieces.get(piece.key)
        return known[1] if known and known[0] == piece else self._painter.group(piece)

    def _spot(self, spot: Spot) -> str:
        known = self._spots.get(spot.key)
        if known and (known[0] is spot or known[0] == spot):
            return known[1]
        cell = f' data-cell="{text(spot.key)}"' if spot.is_cell else ""
        drags = f' data-drags="{text(spot.drags)}"' if spot.drags else ""
        return (
            f'<rect data-spot="{text(spot.key)}"{cell}{drags} role="button" '
            f'aria-label="{text(spot.name)}" x="{number(spot.x)}" y="{number(spot.y)}" '
            f'width="{number(spot.width)}" height="{number(spot.height)}" fill="none"/>'
        )


def _svg(scene: Scene, attributes: str, inside: str) -> str:
    width, height = (
        round(side * _FIGURE_PIXELS_PER_UNIT / UNIT) for side in (scene.width, scene.height)
    )
    return (
        f'<svg viewBox="{view_box(scene)}" width="{width}" height="{height}" '
        f"{attributes} {ROOT_ATTRIBUTES}>{inside}</svg>"
    )
