"""A Scene as SVG: whole, or group by group for a host that sends only what has changed."""

from __future__ import annotations

import re
from html import escape

from robotutor.i18n import Words
from robotutor.picture.scene import UNIT, Group, Label, Scene, Shape
from robotutor.picture.shapes import number

FONTS = "Nunito,'Trebuchet MS',ui-rounded,system-ui,sans-serif"
# Groups rely on these, so every <svg> that holds them must carry them.
ROOT_ATTRIBUTES = (
    f'stroke-linecap="round" stroke-linejoin="round" font-weight="700" font-family="{FONTS}"'
)
# From a label's middle down to its baseline, and the width of its halo, as parts of its size.
BASELINE = 0.35
HALO = 0.25

_PIXELS_PER_UNIT = 64
_MOST_REMEMBERED = 1000
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Painter:
    """Writes groups as markup. It defines each sprite once, however many scenes it paints."""

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}
        self._new: dict[str, str] = {}
        # By id, since most art is made once, and hashing it costs as much as writing it.
        self._written: dict[int, tuple[object, str]] = {}

    def group(self, group: Group) -> str:
        """One element. With a key it is a ``<g data-key>`` whose CSS transform can glide.

        An effect is an inner ``<g data-effect>``, so that playing it leaves the glide alone.
        """
        attributes = f' opacity="{number(group.opacity)}"' if group.opacity != 1 else ""
        if group.key:
            attributes += f' data-key="{_text(group.key)}" style="transform:{transform(group)}"'
        else:
            attributes += _transform_attribute(group)
            if group.sprite and not group.effect:
                return self._use(group, attributes)
        inside = self._use(group) if group.sprite else self._children(group)
        if group.effect:
            inside = f'<g data-effect="{group.effect}">{inside}</g>'
        return f"<g{attributes}>{inside}</g>" if attributes else f"<g>{inside}</g>"

    def new_sprites(self) -> dict[str, str]:
        """By id, the markup for ``<defs>`` of the sprites first used since the last call."""
        new, self._new = self._new, {}
        return new

    def _use(self, group: Group, attributes: str = "") -> str:
        name = self._ids.get(group.sprite)
        if name is None:
            plain = re.sub("[^a-zA-Z0-9-]", lambda odd: f"_{ord(odd[0]):x}_", group.sprite)
            name = self._ids[group.sprite] = f"rt-{plain}"
            self._new[name] = f'<g id="{name}">{self._children(group)}</g>'
        return f'<use href="#{name}"{attributes}/>'

    def _children(self, group: Group) -> str:
        parts = group.children
        if known := self._written.get(id(parts)):
            return known[1]
        markup = "".join(map(self._part, parts))
        if len(self._written) >= _MOST_REMEMBERED:
            self._written.clear()
        self._written[id(parts)] = parts, markup
        return markup

    def _part(self, part: Shape | Label | Group) -> str:
        if isinstance(part, Shape):
            return _shape(part)
        return _label(part) if isinstance(part, Label) else self.group(part)


def transform(group: Group) -> str:
    """A group's CSS ``transform``. All three parts are always there, so that it glides."""
    return (
        f"translate({number(group.x)}px,{number(group.y)}px) "
        f"rotate({number(group.angle)}deg) scale({group.scale:.4g})"
    )


def view_box(scene: Scene) -> str:
    """The value of the SVG ``viewBox`` attribute for a scene."""
    return f"0 0 {number(scene.width)} {number(scene.height)}"


def to_svg(scene: Scene, *, fills_page: bool = False) -> str:
    """The scene as SVG that stands alone, in a file or in a page. Spots are left to the host.

    One that ``fills_page`` has no size of its own, so a browser fits it to the window or paper.
    """
    painter = Painter()
    body = "".join(map(painter.group, scene.ground + scene.pieces))
    sprites = "".join(painter.new_sprites().values())
    width, height = (round(side * _PIXELS_PER_UNIT / UNIT) for side in (scene.width, scene.height))
    size = "" if fills_page else f'width="{width}" height="{height}" '
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box(scene)}" '
        f'{size}role="img" aria-label="{_text(scene.name)}" '
        f"{ROOT_ATTRIBUTES}>{f'<defs>{sprites}</defs>' if sprites else ''}{body}</svg>"
    )


def _text(words: Words) -> str:
    return escape(_NOT_IN_XML.sub("\ufffd", str(words)))


def _transform_attribute(group: Group) -> str:
    steps = []
    if group.x or group.y:
        steps.append(f"translate({number(group.x)} {number(group.y)})")
    if group.angle:
        steps.append(f"rotate({number(group.angle)})")
    if group.scale != 1:
        steps.append(f"scale({group.scale:.4g})")
    return f' transform="{" ".join(steps)}"' if steps else ""


def _shape(shape: Shape) -> str:
    markup = f'<path d="{escape(shape.path)}" fill="{escape(shape.fill or "none")}"'
    if shape.stroke:
        markup += f' stroke="{escape(shape.stroke)}" stroke-width="{number(shape.width)}"'
    if shape.dash:
        markup += f' stroke-dasharray="{" ".join(map(number, shape.dash))}"'
    if shape.opacity != 1:
        markup += f' opacity="{number(shape.opacity)}"'
    return markup + "/>"


def _label(label: Label) -> str:
    markup = (
        f'<text x="{number(label.x)}" y="{number(label.y + BASELINE * label.size)}" '
        f'font-size="{number(label.size)}" fill="{escape(label.fill)}"'
    )
    if label.anchor != "start":
        markup += f' text-anchor="{label.anchor}"'
    if label.halo:
        markup += (
            f' stroke="{escape(label.halo)}" stroke-width="{number(HALO * label.size)}"'
            ' paint-order="stroke"'
        )
    return f"{markup}>{_text(label.text)}</text>"
