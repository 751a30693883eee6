"""A notebook's Markdown as HTML of our own making, which neither MyST nor Sphinx reads."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from html.parser import HTMLParser
from typing import Any, NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from robotutor.club.site.notebook.file import Cell
from robotutor.club.site.notebook.stored import picture_address, preformatted
from robotutor.hosts.html.tags import tag, text
from robotutor.i18n import _

_BREAKS = {"br", "div", "p", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"script", "style", "template", "title"}


class Heading(NamedTuple):
    """A heading of the page. It goes to Sphinx, which makes the sections and so the steps."""

    level: int
    words: str


def parts_of(cell: Cell, address_of: Callable[[str], str | None]) -> Iterator[Heading | str]:
    """A Markdown cell's headings, and the HTML between them.

    ``address_of`` says where a link leads in the book. With None, only its words are kept.
    """
    writer = _Writer(cell, address_of)
    run: list[Token] = []
    tokens = iter(writer.parser.parse(cell.source))
    for token in tokens:
        if token.type == "heading_open" and token.level == 0:
            inline, _close = next(tokens), next(tokens)
            yield writer.html(run)
            run = []
            if words := _words(inline.children or ()):
                yield Heading(int(token.tag[1]), words)
        else:
            run.append(token)
    yield writer.html(run)


def _words(tokens: Sequence[Token]) -> str:
    pieces = (
        " " if token.type.endswith("break") else token.content
        for token in tokens
        if token.type != "html_inline"
    )
    return " ".join("".join(pieces).split())


class _Writer:
    """Writes tokens as HTML, with rules of its own for all that could name an address."""

    def __init__(self, cell: Cell, address_of: Callable[[str], str | None]) -> None:
        self._cell, self._address_of = cell, address_of
        self._link_ends: list[str] = []
        self._tags = _TagStripper(self._image)
        self.parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
        self.parser.validateLink = lambda url: True  # type: ignore[method-assign]
        rules: dict[str, Callable[[Token], str]] = {
            "text": lambda token: "" if self._tags.is_unseen else text(token.content),
            "html_inline": lambda token: self._tags.stripped(token.content),
            "html_block": self._html_block,
            "image": lambda token: self._image(str(token.attrs["src"]), token.content),
            "link_open": self._link,
            "link_close": lambda token: self._link_ends.pop(),
            "table_open": lambda _token: '<table class="docutils">',
            "code_inline": lambda token: tag("code", text(token.content), class_="literal"),
            "fence": self._code,
            "code_block": self._code,
        }
        renderer: Any = self.parser.renderer
        for name, rule in rules.items():
            renderer.rules[name] = lambda tokens, index, *_rest, rule=rule: rule(tokens[index])

    def html(self, tokens: Sequence[Token]) -> str:
        return str(self.parser.renderer.render(tokens, self.parser.options, {})).strip()

    def _html_block(self, token: Token) -> str:
        inside = _TagStripper(self._image).stripped(token.content)
        inside = re.sub(r"(\s*<br>)+", "<br>", inside).strip()
        inside = inside.removeprefix("<br>").removesuffix("<br>")
        return tag("p", inside) if inside else ""

    def _code(self, token: Token) -> str:
        return tag("div", preformatted(token.content.rstrip()), class_="highlight-text")

    def _link(self, token: Token) -> str:
        address = self._address_of(str(token.attrs["href"]))
        self._link_ends.append("</a>" if address else "")
        return tag("a", href=address, rel="noreferrer").removesuffix("</a>") if address else ""

    def _image(self, source: str, about: str) -> str:
        """A picture that the notebook itself holds. Any other is only named."""
        address = ""
        if source.startswith("attachment:"):
            name = source.removeprefix("attachment:")
            attached = self._cell.attachments
            address = picture_address(attached.get(name) or attached.get(unquote(name), {}))
        elif held := re.fullmatch(r"data:([\w/+]+);base64,(.*)", source, re.DOTALL):
            address = picture_address({held[1]: unquote(held[2])})
        if address:
            return tag("img", src=address, alt=about or _("A picture"), class_="own-picture")
        name = about or unquote(source).rpartition("/")[2][:80]
        return tag("em", text(_("(A picture that is not in the notebook: {name})", name=name)))


class _TagStripper(HTMLParser):
    """Keeps the words, line breaks and pictures of some HTML, and nothing else."""

    def __init__(self, image: Callable[[str, str], str]) -> None:
        super().__init__()
        self.is_unseen = False
        self._image = image
        self._kept: list[str] = []

    def stripped(self, html: str) -> str:
        self._kept = []
        try:
            self.feed(html)
        except AssertionError:  # which is how older versions of the parser refuse "<![x"
            self.reset()
        return "".join(self._kept)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.is_unseen |= tag in _UNSEEN
        if tag == "img":
            self._kept.append(
                self._image(dict(attrs).get("src") or "", dict(attrs).get("alt") or "")
            )
        self._kept.append("<br>" if tag in _BREAKS else " " if tag in ("td", "th") else "")

    def handle_endtag(self, tag: str) -> None:
        self.is_unseen &= tag not in _UNSEEN

    def handle_data(self, data: str) -> None:
        self._kept.append("" if self.is_unseen else text(data))
