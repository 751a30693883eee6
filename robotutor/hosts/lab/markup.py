"""The parts of a lesson that JupyterLab shows as plain HTML. Every user's word is escaped."""

from __future__ import annotations

from robotutor.hosts.html.blocks import log_box
from robotutor.hosts.html.celebration import celebration_html
from robotutor.hosts.html.road import road_html
from robotutor.hosts.html.tags import data_address, header_row, svg_address, table_rows, tag, text
from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.picture.scene import Scene
from robotutor.picture.svg import to_svg
from robotutor.tutor.exercises.exercise import MAGIC
from robotutor.tutor.frame import Figure, Frame, Link, Links, Log, Note, Road, Table
from robotutor.tutor.inputs import File


def image(scene: Scene, kind: str) -> str:
    """A scene as an image with the CSS class ``rt-lab-<kind>``."""
    return tag("img", class_=f"rt-lab-{kind}", src=svg_address(to_svg(scene)), alt=scene.name)


def title(words: Words) -> str:
    return tag("p", text(words), class_="rt-lab-title") if str(words) else ""


def goal(frame: Frame) -> str:
    """A frame's goal, with its stars if it has any, and the celebration of a win."""
    stars = "" if frame.stars is None else image(icons.stars(frame.stars), "stars")
    party = celebration_html(frame, lambda scene: image(scene, "scenery"))
    return tag("p", text(frame.goal)) + stars + party


def message(frame: Frame) -> str:
    """A frame's message, with the rule that it cites and a sign that the lesson is busy."""
    said = text(frame.message)
    if frame.rule:
        said += " " + tag("span", text(frame.rule), class_="rt-lab-rule")
    if frame.busy:
        said += " " + tag("span", text(_("Thinking…")), class_="rt-lab-busy")
    face = image(frame.speaker, "speaker") if frame.speaker else ""
    return tag("p", face + said, role="status", data_tone=frame.tone) if said else ""


def warning(words: Words) -> str:
    return tag("p", text(words), role="alert") if str(words) else ""


def how_to_run(lesson_id: str) -> str:
    """The foot of an exercise's card, which says how to run the cell under it."""
    advice = _("Click in the code below. To run it, press Ctrl+Enter, or ▶ at the top.")
    keep = text(_("Keep its first line:")) + " " + tag("code", text(f"%%{MAGIC} {lesson_id}"))
    return tag("p", f"{text(advice)} {tag('small', keep)}", class_="rt-lab-how")


def download(file: File) -> str:
    """A link that saves the file."""
    address = data_address("application/octet-stream", file.content)
    label = text(_("Save the file {name}", name=file.name))
    return tag("a", label, class_="rt-lab-link", download=file.name, href=address)


def static_block(block: Note | Figure | Table) -> str:
    """A block that takes no input."""
    if isinstance(block, Figure):
        return image(block.scene, "figure")
    if isinstance(block, Table):
        rows = table_rows(map(text, row) for row in block.rows)
        return title(block.title) + tag("table", header_row(block.header) + rows)
    if block.heading:
        return title(block.text)
    return tag("pre" if block.code else "p", text(block.text))


def log(block: Log) -> str:
    """A log. While it has the focus, the arrow keys scroll it and do not move to another cell."""
    return log_box(block, class_="rt-lab-log", data_lm_suppress_shortcuts="true")


def links(block: Links) -> str:
    """A block of links, each to a notebook or to a lesson in one."""
    if isinstance(block, Road):
        return road_html(block, lambda scene: image(scene, "scenery"), _address)
    return title(block.title) + tag("div", "".join(map(_link, block.links)), class_="rt-lab-links")


def _address(link: Link) -> str:
    slug, _slash, name = link.target.partition("/")
    return f"{slug}.ipynb#{link.target}" if name else f"{slug}.ipynb"


def _link(link: Link) -> str:
    picture = image(link.picture, "picture") if link.picture else ""
    detail = tag("small", text(link.detail)) if str(link.detail) else ""
    look = "rt-lab-link" + " rt-lab-primary" * link.primary
    return tag("a", picture + tag("b", text(link.label)) + detail, class_=look, href=_address(link))
