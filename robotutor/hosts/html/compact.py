"""Shrinking a page of lessons, for hosts that do not compress it."""

from __future__ import annotations

import re
from collections import Counter

from robotutor.hosts.html.tags import tag

_DEFINITIONS = re.compile(r'<defs>(<g id="rt-.*?)</defs>', re.DOTALL)
_SPRITE_START = re.compile(r'(?=<g id="rt-)')
_LONG_SHAPE = re.compile(r'<path d="[^"]*" fill="[^>]{30,}/>|<path d="[^"]{30,}" fill="[^>]*/>')


def compacted(body: str) -> str:
    """The same pictures, with each sprite and each repeated shape written once for the page."""
    sprites = dict.fromkeys(
        sprite for defined in _DEFINITIONS.findall(body) for sprite in _SPRITE_START.split(defined)
    )
    parts = _DEFINITIONS.sub("<defs></defs>", body), "".join(sprites)
    counts = Counter(_LONG_SHAPE.findall("".join(parts)))
    repeated = [shape for shape, count in counts.items() if count > 1]
    names = {shape: f"rt{number}" for number, shape in enumerate(repeated)}

    def shortened(shape: re.Match[str]) -> str:
        return f'<use href="#{names[shape[0]]}"/>' if shape[0] in names else shape[0]

    body, shared = (_LONG_SHAPE.sub(shortened, part) for part in parts)
    shared += "".join(shape.replace("<path", f'<path id="{name}"') for shape, name in names.items())
    return (sprites_html(shared) if shared else "") + body


def sprites_html(sprites: str) -> str:
    """An invisible SVG element that holds the sprites which a page's other pictures use."""
    return tag(
        "svg", tag("defs", sprites), class_="rt-sprites", width=0, height=0, aria_hidden="true"
    )
