"""Undo what tablets and word processors do to code. Strings and comments are left as they are."""

from __future__ import annotations

import re

from robotutor.i18n import Message, _

_STRING_OR_COMMENT = (
    r'"""(?s:\\.|[^\\])*?"""|'
    r"'''(?s:\\.|[^\\])*?'''|"
    r'"(?:\\(?s:.)|[^"\\\n])*"|'
    r"'(?:\\(?s:.)|[^'\\\n])*'|"
    r"#.*"
)
_PIECE = re.compile(
    rf"(?P<kept>{_STRING_OR_COMMENT})"
    r'|(?P<double>[“”„«"][^“”»"\n]*[“”»"])'
    r"|(?P<single>[‘’‚'][^‘’'\n]*[‘’'])"
    r"|(?P<tabs>(?m:^) *\t[ \t]*)"
    r"|(?P<space>[\u00a0\u2000-\u200a\u202f\u3000])"
    r"|(?P<invisible>[\u00ad\u200b-\u200f\u2060\ufeff])"
    r"|(?P<dash>[‐‑‒–—−])"
    r"|(?P<sign>[×÷≠≤≥])"
)
_SIGNS = {"×": "*", "÷": "/", "≠": "!=", "≤": "<=", "≥": ">="}
_QUOTES = _("I made your curly quotes straight: Python knows only straight ones.")
_SPACES = _("I tidied some odd spaces that Python cannot read.")
_NOTES = {
    "double": _QUOTES,
    "single": _QUOTES,
    "space": _SPACES,
    "invisible": _SPACES,
    "tabs": _("I changed each tab into four spaces."),
    "dash": _("I changed a long dash into a minus sign."),
    "sign": _("I wrote your maths signs the way Python does."),
}


def tidied(source: str) -> tuple[str, list[Message]]:
    """The source as Python can read it, and a sentence for each kind of change made."""
    notes: dict[Message, None] = {}

    def plain(piece: re.Match[str]) -> str:
        kind, text = str(piece.lastgroup), piece[0]
        if kind == "kept":
            return text
        notes[_NOTES[kind]] = None
        return {
            "double": f'"{text[1:-1]}"',
            "single": f"'{text[1:-1]}'",
            "tabs": text.expandtabs(4),
            "space": " ",
            "invisible": "",
            "dash": "-",
            "sign": _SIGNS.get(text, text),
        }[kind]

    return _PIECE.sub(plain, re.sub("\r\n?", "\n", source)), list(notes)


def masked(source: str) -> str:
    """The source with its strings filled with quotes and its comments with spaces.

    Its length is unchanged, so a match in it has the same place in the source.
    """

    def blank(piece: re.Match[str]) -> str:
        return re.sub(".", " " if piece[0].startswith("#") else '"', piece[0])

    return re.sub(_STRING_OR_COMMENT, blank, source)
