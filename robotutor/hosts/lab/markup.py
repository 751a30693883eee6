"""The parts of a lesson that are plain HTML. Every user's word passes through ``text``."""

from __future__ import annotations

from base64 import b64encode

from robotutor.hosts.html.tags import text
from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.picture.scene import Scene
from robotutor.picture.svg import to_svg
from robotutor.tutor.frame import Figure, Frame, Link, Links, Note, Table
from robotutor.tutor.inputs import File


def address_of(scene: Scene) -> str:
    return f"data:image/svg+xml;base64,{b64encode(to_svg(scene).encode()).decode()}"


def image(scene: Scene, kind: str) -> str:
    return f'<img class="rt-lab-{kind}" src="{address_of(scene)}" alt="{text(scene.name)}">'


def title(words: Words) -> str:
    return f'<p class="rt-lab-title">{text(words)}</p>' if str(words) else ""


def goal(frame: Frame) -> str:
    stars = "" if frame.stars is None else image(icons.stars(frame.stars), "stars")
    return f"<p>{text(frame.goal)}</p>{stars}"


def message(frame: Frame) -> str:
    rule = f' <span class="rt-lab-rule">{frame.rule}</span>' if frame.rule else ""
    thinking = text(_("Thinking…"))
    busy = f' <span class="rt-lab-busy">{thinking}</span>' if frame.busy else ""
    said = f"{text(frame.message)}{rule}{busy}"
    return f'<p role="status" data-tone="{frame.tone}">{said}</p>' if said else ""


def warning(words: Words) -> str:
    return f'<p role="alert">{text(words)}</p>' if str(words) else ""


def folded(details: str) -> str:
    summary = text(_("What Python said"))
    return f"<details><summary>{summary}</summary><pre>{text(details)}</pre></details>"


def download(file: File) -> str:
    address = f"data:application/octet-stream;base64,{b64encode(file.content).decode()}"
    label = text(_("Save the file {name}", name=file.name))
    return f'<a class="rt-lab-link" download="{text(file.name)}" href="{address}">{label}</a>'


def still(block: Note | Figure | Table) -> str:
    if isinstance(block, Figure):
        return image(block.scene, "figure")
    if isinstance(block, Table):
        header = "".join(f'<th scope="col">{text(name)}</th>' for name in block.header)
        rows = ("".join(f"<td>{text(cell)}</td>" for cell in row) for row in block.rows)
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        return f"{title(block.title)}<table><tr>{header}</tr>{body}</table>"
    if block.heading:
        return title(block.text)
    return f"<pre>{text(block.text)}</pre>" if block.code else f"<p>{text(block.text)}</p>"


def links(block: Links) -> str:
    return f'{title(block.title)}<div class="rt-lab-links">{"".join(map(_link, block.links))}</div>'


def _link(link: Link) -> str:
    slug, _slash, name = link.target.partition("/")
    address = f"{slug}.ipynb#{link.target}" if name else f"{slug}.ipynb"
    picture = image(link.picture, "picture") if link.picture else ""
    detail = f"<small>{text(link.detail)}</small>" if str(link.detail) else ""
    inside = f"{picture}<b>{text(link.label)}</b>{detail}"
    look = "rt-lab-link" + " rt-lab-primary" * link.primary
    return f'<a class="{look}" href="{text(address)}">{inside}</a>'
