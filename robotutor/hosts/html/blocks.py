"""The controls and notes beside a board, as HTML."""

from __future__ import annotations

from functools import lru_cache, partial

from robotutor.hosts.html.addresses import address
from robotutor.hosts.html.road import road_html
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.hosts.html.tags import header_row, table_rows, tag, text
from robotutor.i18n import Words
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


def block_html(block: Block, renderer: SceneRenderer) -> str:
    match block:
        case Buttons():
            return _buttons(block, renderer)
        case Note():
            return _note(block)
        case Figure():
            return tag("div", renderer.picture(block.scene), class_="rt-figure")
        case Table():
            return _table(block)
        case Log():
            return _log(block)
        case TextField():
            return _text_field(block)
        case Slider():
            return _slider(block)
        case FileField():
            return _file_field(block)
        case Road():
            picture = partial(renderer.picture, spoken=False)
            return road_html(block, picture, lambda link: address(link.target))
        case Links():
            return _links(block, renderer)


def _title(title: Words) -> str:
    return tag("p", text(title), class_="rt-title") if title else ""


def _buttons(block: Buttons, renderer: SceneRenderer) -> str:
    row = "".join(_button(button, renderer) for button in block.buttons)
    row = tag("div", row, class_="rt-stack" if block.stacked else "rt-row")
    return tag("div", _title(block.title) + row, role="group", aria_label=block.title or None)


def _button(button: Button, renderer: SceneRenderer) -> str:
    icon = renderer.picture(button.icon, spoken=False) if button.icon else ""
    bare = bool(icon) and button.icon_only
    return tag(
        "button",
        icon if bare else icon + tag("span", text(button.label)),
        type="button",
        class_="rt-button" + " rt-primary" * button.primary + " rt-bare" * bare,
        data_button=button.key,
        data_die=isinstance(button, DieButton),
        aria_label=button.label if bare else None,
        title=button.label if bare else None,
        # A truly disabled button would drop the keyboard's focus.
        aria_disabled=None if button.enabled else "true",
        aria_pressed=None if button.pressed is None else str(button.pressed).lower(),
    )


def _note(note: Note) -> str:
    if note.code:
        return tag("pre", text(note.text), class_="rt-code", tabindex=0)
    return tag("p", text(note.text), class_="rt-title" if note.heading else "rt-note")


def _table(table: Table) -> str:
    caption = tag("caption", text(table.title), class_="rt-title") if table.title else ""
    header = header_row(table.header)
    rows = table_rows(map(text, row) for row in table.rows)
    inside = caption + (tag("thead", header) if header else "") + tag("tbody", rows)
    return tag("div", tag("table", inside), class_="rt-table", tabindex=0)


def _log(log: Log) -> str:
    # The page keeps an element for as long as its ``data-field`` stays the same.
    return log_box(log, class_="rt-log", data_field="the log")


def log_box(log: Log, **attributes: str) -> str:
    """A log's box, which the keyboard can reach. A host's styles make it scroll from its end."""
    inside = tag("div", "".join(_log_entry(str(entry)) for entry in log.entries))
    return tag("div", inside, role="group", aria_label=log.name, tabindex=0, **attributes)


@lru_cache(maxsize=256)
def _log_entry(entry: str) -> str:
    return tag("p", text(entry))


def _text_field(field: TextField) -> str:
    # ``data-text`` lets the page tell a new text from one that the child is still typing over.
    plain = {"autocapitalize": "off", "autocomplete": "off", "autocorrect": "off"}
    plain |= {"spellcheck": "false", "name": "text", "data_text": field.text}
    if field.lines > 1:
        box = tag("textarea", "\n" + text(field.text), rows=field.lines, **plain)
    else:
        box = tag("input", type="text", value=field.text, **plain)
    label = tag("label", tag("span", text(field.label), class_="rt-title") + box)
    submit = tag("button", text(field.submit), type="submit", class_="rt-button")
    return tag("form", label + submit, class_="rt-field", data_field=field.key)


def _slider(slider: Slider) -> str:
    track = tag(
        "input",
        type="range",
        min=slider.least,
        max=slider.most,
        value=slider.value,
        autocomplete="off",  # or a reload would bring back a value that no frame has
        data_slider=slider.key,
        aria_label=slider.label,
        aria_valuetext=slider.shown,
    )
    name = tag("span", text(slider.label), class_="rt-title", aria_hidden="true")
    value = tag("span", text(slider.shown), class_="rt-value", aria_hidden="true")
    return tag("div", name + track + value, class_="rt-slider", data_field=f"slider {slider.key}")


def _file_field(field: FileField) -> str:
    chooser = tag(
        "input",
        type="file",
        multiple=field.many,
        data_upload=field.key,
        data_most_bytes=field.most_bytes,
    )
    return tag("label", chooser + tag("span", text(field.label)), class_="rt-button rt-drop")


def _links(block: Links, renderer: SceneRenderer) -> str:
    cards = any(link.picture for link in block.links)
    links = "".join(_link(link, renderer, cards) for link in block.links)
    return tag(
        "div", _title(block.title) + tag("div", links, class_="rt-cards" if cards else "rt-row")
    )


def _link(link: Link, renderer: SceneRenderer, is_card: bool) -> str:
    picture = renderer.picture(link.picture, spoken=False) if link.picture else ""
    detail = tag("small", text(link.detail)) if link.detail else ""
    return tag(
        "a",
        picture + tag("span", f"{text(link.label)} {detail}"),
        class_=("rt-card" if is_card else "rt-button") + " rt-primary" * link.primary,
        href=address(link.target, link.seed, link.shared),
    )
