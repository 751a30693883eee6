"""A scene as the shortest SVG that looks the same, for notebooks, which store every picture."""

from __future__ import annotations

import re

from robotutor.picture.scene import Scene
from robotutor.picture.svg import to_svg

# What only a page's scripts need, what changes nothing, and what the root says once for all.
_NEEDLESS = re.compile(r' data-(?:key|effect)="[^"]*"| fill="none"')
_CSS_TRANSFORM = re.compile(r' style="transform:([^"]*)"')
_UNCHANGING = re.compile(r"translate\(0,0\) | ?rotate\(0\)| ?scale\(1\)")
_EMPTY_GROUP = re.compile(r"<g(?! id=)[^>]*></g>")
_PATH = re.compile(r'(?<= d=")[^"]*')
_FINE_NUMBER = re.compile(r"\d+\.\d\d+")


def small_svg(scene: Scene) -> str:
    """Like ``to_svg``, but with paths to a tenth of a unit, and nothing that animation needs."""
    svg = _NEEDLESS.sub("", to_svg(scene)).replace("<svg ", '<svg fill="none" ', 1)
    svg = _PATH.sub(_short_path, _EMPTY_GROUP.sub("", _CSS_TRANSFORM.sub(_transform, svg)))
    # A notebook is JSON, in which each double quote takes two bytes. Words have none of either.
    return svg.replace("'Trebuchet MS'", "Trebuchet MS").replace('"', "'")


def _transform(found: re.Match[str]) -> str:
    steps = _UNCHANGING.sub("", found[1].replace("px", "").replace("deg", "")).strip()
    return f' transform="{steps}"' if steps else ""


def _short_path(found: re.Match[str]) -> str:
    rounded = _FINE_NUMBER.sub(lambda number: f"{round(float(number[0]), 1):g}", found[0])
    return rounded.replace(" -", "-")
