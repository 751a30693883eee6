"""Making and closing widgets, and the few that all of a page's lessons share.

A page that has been reloaded fetches the kernel's old widgets slowly, and may give up.
So the lessons that it opens lean on none of them.
"""

from __future__ import annotations

from collections import OrderedDict
from functools import cache
from typing import Any

from ipycanvas import Path2D, canvas
from ipywidgets import Layout

MOST_PATHS = 3000

# Each Path2D is a widget, in the kernel and in the browser, until it is closed.
_paths: OrderedDict[str, Path2D] = OrderedDict()
_page: str | None = None


def switch_to_page(page: str) -> None:
    """Note which page is asking, and make the shared widgets afresh if it is a new one.

    ``page`` names the browser's connection, which is new after each reload.
    """
    global _page
    if _page not in (None, page):
        _shared.cache_clear()
        while _paths:
            _paths.popitem()[1].close()
        manager = canvas._CANVAS_MANAGER
        manager.close()
        manager._model_id = None
        manager.open()
    _page = page


@cache
def _shared(kind: Any) -> Any:
    return kind()


def new(kind: Any, *children: Any, look: str = "", **traits: Any) -> Any:
    """A new widget with the CSS class ``look``.

    It shares its layout and style with others: left alone, it would make its own.
    """
    if children:
        traits["children"] = children
    if hasattr(kind, "style"):
        traits["style"] = _shared(kind.style.klass)
    return kind(layout=_shared(Layout), _dom_classes=look.split(), **traits)


def close_all(widget: Any) -> None:
    """Close a widget and all the widgets inside it."""
    for child in getattr(widget, "children", ()):
        close_all(child)
    widget.close()


def set_class(widget: Any, name: str, wanted: object) -> None:
    """Add a CSS class to a widget if ``wanted`` is true, or else remove it."""
    (widget.add_class if wanted else widget.remove_class)(name)


def path(outline: str) -> Path2D:
    """The Path2D widget for an SVG outline, from a cache of those most recently used."""
    if outline not in _paths:
        _paths[outline] = Path2D(outline)
        if len(_paths) > MOST_PATHS:
            _paths.popitem(last=False)[1].close()
    _paths.move_to_end(outline)
    return _paths[outline]
