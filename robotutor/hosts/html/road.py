"""A road of links as HTML, for both hosts. hosts/styles/road.css makes it wind."""

from __future__ import annotations

from collections.abc import Callable

from robotutor.hosts.html.tags import tag, text
from robotutor.picture.scene import Scene
from robotutor.tutor.frame import Link, Road


def road_html(road: Road, picture: Callable[[Scene], str], address: Callable[[Link], str]) -> str:
    """A land with its stops in an ordered list. The host writes the pictures and the addresses."""

    def stop(link: Link) -> str:
        detail = tag("small", text(link.detail)) if link.detail else ""
        words = tag("span", f"{text(link.label)} {detail}")
        inside = (picture(link.picture) if link.picture else "") + words
        here = "step" if link.primary else None
        return tag("li", tag("a", inside, class_="rt-stop", href=address(link), aria_current=here))

    sign = tag("p", f"{tag('b', text(road.title))} {text(road.place)}", class_="rt-signpost")
    stops = tag("ol", "".join(map(stop, road.links)), class_="rt-road", aria_label=road.title)
    return tag(
        "div",
        tag("div", picture(road.skyline), class_="rt-skyline")
        + tag("div", sign + stops, class_="rt-land-ground"),
        class_="rt-land",
        style=f"--rt-land:{road.colour}",
    )
