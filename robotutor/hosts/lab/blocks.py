"""A widget for each kind of block. Widgets outlive frames, so that focus and typing stay."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any
from zlib import crc32

import ipywidgets as widgets

from robotutor.hosts.html.tags import svg_address, tag
from robotutor.hosts.lab import markup
from robotutor.hosts.lab.widgets import close_all, new, set_class
from robotutor.picture.svg import to_svg
from robotutor.tutor.frame import (
    Block,
    Button,
    Buttons,
    DieButton,
    Figure,
    FileField,
    Link,
    Links,
    Log,
    Note,
    Road,
    Slider,
    Table,
    TextField,
)
from robotutor.tutor.inputs import Enter, File, Input, Press, Slide, Upload


@dataclass(frozen=True)
class Callbacks:
    """What a block's widgets call: ``send`` with an input, and ``follow`` with a link."""

    send: Callable[[Input], None]
    follow: Callable[[Link], None]


class Panel:
    """The widget for one block, which can then show any other block of the same kind.

    This base class shows the blocks that take no input: notes, figures and tables.
    """

    def __init__(self, callbacks: Callbacks) -> None:
        self.callbacks = callbacks
        self.block: Any = None
        self.widget = self.build()

    def build(self) -> widgets.DOMWidget:
        return new(widgets.HTML)

    def show(self, block: Any) -> None:
        self.widget.value = markup.static_block(block)


class LogPanel(Panel):
    """A log. It is a kind of its own so that it keeps its widget as other blocks come and go."""

    def show(self, block: Log) -> None:
        self.widget.value = markup.log(block)


class ButtonsPanel(Panel):
    """A row or a stack of buttons. Each button's widget lasts as long as its key is shown."""

    def build(self) -> widgets.DOMWidget:
        self._title = new(widgets.HTML)
        self._row = new(widgets.Box, look="rt-lab-buttons")
        self._buttons: dict[str, widgets.Button] = {}
        return new(widgets.VBox, self._title, self._row)

    def show(self, block: Buttons) -> None:
        old, self._buttons = self._buttons, {}
        icon_rules = []
        for button in block.buttons:
            widget = self._buttons[button.key] = old.pop(button.key, None) or self._new(button.key)
            icon = svg_address(to_svg(button.icon)) if button.icon else ""
            icon_class = f"rt-lab-icon-{crc32(icon.encode())}"
            if icon:
                icon_rules.append(f'.{icon_class}{{--icon:url("{icon}")}}')
            _update_button(widget, button, icon_class)
        self._title.value = markup.title(block.title) + tag("style", "".join(icon_rules))
        set_class(self._row, "rt-lab-stacked", block.stacked)
        self._row.children = tuple(self._buttons.values())
        for widget in old.values():
            close_all(widget)

    def _new(self, key: str) -> widgets.Button:
        widget = new(widgets.Button)
        widget.on_click(lambda _widget: self.callbacks.send(Press(key)))
        return widget


def _update_button(widget: widgets.Button, button: Button, icon_class: str) -> None:
    looks = {
        "rt-lab-icon": button.icon,
        icon_class: button.icon,
        "rt-lab-icon-only": button.icon and button.icon_only,
        "rt-lab-primary": button.primary,
        "rt-lab-die": isinstance(button, DieButton),
        "rt-lab-pressed": button.pressed,
    }
    with widget.hold_sync():
        widget.tooltip = str(button.label)
        widget.description = f"✓ {button.label}" if button.pressed else str(button.label)
        widget.disabled = not button.enabled
        widget._dom_classes = tuple(name for name, wanted in looks.items() if wanted)


class TextPanel(Panel):
    """A text field of one line or several, with the button that submits it."""

    def build(self) -> widgets.DOMWidget:
        self._line, self._lines = new(widgets.Text), new(widgets.Textarea)
        self._box = self._line
        self._button = new(widgets.Button)
        self._button.on_click(self._submit)
        self._line.on_msg(self._submit)  # its one message is the Enter key
        return new(widgets.VBox, look="rt-lab-field")

    def show(self, block: TextField) -> None:
        self._box = self._lines if block.lines > 1 else self._line
        self._lines.rows = block.lines
        self._box.description = str(block.label)
        if self.block is None or (self.block.key, self.block.text) != (block.key, block.text):
            self._box.value = block.text
        self._button.description = str(block.submit)
        self.widget.children = (self._box, self._button)

    def _submit(self, *_event: object) -> None:
        self.callbacks.send(Enter(self.block.key, self._box.value))


class SliderPanel(Panel):
    """A slider. It builds no queue: a browser sends a new value only once the last is answered."""

    def build(self) -> widgets.DOMWidget:
        self._slider = new(widgets.IntSlider, readout=False)
        self._slider.observe(self._moved, "value")
        self._shown = new(widgets.Label)
        return new(widgets.HBox, self._slider, self._shown, look="rt-lab-slider")

    def show(self, block: Slider) -> None:
        self.block = None  # so that this is not taken for the child's move
        with self._slider.hold_trait_notifications():
            self._slider.description = str(block.label)
            self._slider.min, self._slider.max = block.least, block.most
            self._slider.value = block.value
        self._shown.value = str(block.shown)

    def _moved(self, _change: object) -> None:
        if self.block and self._slider.value != self.block.value:
            self.callbacks.send(Slide(self.block.key, self._slider.value))


class FilePanel(Panel):
    """A button that chooses files and sends them as an upload."""

    def build(self) -> widgets.DOMWidget:
        chooser = new(widgets.FileUpload)
        chooser.observe(self._chosen, "value")
        return chooser

    def show(self, block: FileField) -> None:
        self.widget.description = str(block.label)
        self.widget.multiple = block.many

    def _chosen(self, _change: object) -> None:
        most = self.block.most_bytes + 1
        files = tuple(File(file.name, bytes(file.content[:most])) for file in self.widget.value)
        if files:
            self.widget.value = ()
            self.callbacks.send(Upload(self.block.key, files))


class LinksPanel(Panel):
    """A block of links to other notebooks and lessons.

    A link that carries a seed or text cannot reach another kernel, so it opens right here.
    """

    def build(self) -> widgets.DOMWidget:
        # JupyterLab follows a link to a notebook only if it stands in an output.
        self._plain = new(widgets.Output)
        self._carrying: list[Link] = []
        self._buttons = ButtonsPanel(replace(self.callbacks, send=self._pressed))
        return new(widgets.VBox, self._plain, self._buttons.widget)

    def show(self, block: Links) -> None:
        self._carrying = [
            link
            for link in block.links
            if "/" in link.target and (link.shared or link.seed is not None)
        ]
        plain = tuple(link for link in block.links if link not in self._carrying)
        html = markup.links(replace(block, links=plain))
        self._plain.outputs = (
            {"output_type": "display_data", "data": {"text/html": html}, "metadata": {}},
        )
        buttons = (Button(str(index), link.label) for index, link in enumerate(self._carrying))
        self._buttons.show(Buttons(tuple(buttons)))

    def _pressed(self, given: Input) -> None:
        if isinstance(given, Press):
            self.callbacks.follow(self._carrying[int(given.button)])


PANELS: dict[type, type[Panel]] = {
    Note: Panel,
    Figure: Panel,
    Table: Panel,
    Log: LogPanel,
    Buttons: ButtonsPanel,
    TextField: TextPanel,
    Slider: SliderPanel,
    FileField: FilePanel,
    Links: LinksPanel,
    Road: LinksPanel,
}


class BlockColumn:
    """The widget that shows a frame's blocks, one under another."""

    def __init__(self, callbacks: Callbacks) -> None:
        self.widget = new(widgets.VBox, look="rt-lab-blocks")
        self._callbacks = callbacks
        self._panels: dict[tuple[type, int], Panel] = {}

    def show(self, blocks: Iterable[Block]) -> None:
        old, self._panels = self._panels, {}
        seen: Counter[type] = Counter()
        for block in blocks:
            kind = PANELS[type(block)]
            seen[kind] += 1
            panel = old.pop((kind, seen[kind]), None) or kind(self._callbacks)
            if panel.block != block:
                panel.show(block)
                panel.block = block
            self._panels[kind, seen[kind]] = panel
        self.widget.children = tuple(panel.widget for panel in self._panels.values())
        for panel in old.values():
            close_all(panel.widget)
