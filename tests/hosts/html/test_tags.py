import ast
import re

import pytest

from robotutor.club.sources import PACKAGE
from robotutor.hosts.html.tags import tag, text

# The only files that may write a tag by hand, and why.
BY_HAND = {
    "hosts/html/tags.py": "it is the writer that all others use",
    "hosts/html/compact.py": "it rewrites finished SVG, and counts every byte",
    "hosts/html/scenes.py": "its SVG is written on every tap",
    "club/site/notebook/prose.py": "a Markdown parser asks it for each opening and closing tag",
    "picture/small_svg.py": "it rewrites finished SVG",
    "picture/svg.py": "its SVG is written on every tap, and it lies below hosts",
}
# The start of a tag. In an f-string, "{}" stands for each value.
TAG = re.compile(r"(?<!\(\?P)<(/?([a-z][a-z0-9]*|\{\})([\s/>{]|$)|!doctype)", re.IGNORECASE)
# What Python calls code that has no file or no function.
NOT_TAGS = {"<{}>", "<code ", "<module>", "<code {}>"}


def hand_written(source):
    """The strings that hold a tag, and the uses of ``html.escape``. Docstrings do not count."""
    nodes = list(ast.walk(ast.parse(source)))
    skipped = {node.value for node in nodes if isinstance(node, ast.Expr)}
    skipped |= {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in nodes:
        match node:
            case ast.ImportFrom("html", names) if any(each.name == "escape" for each in names):
                yield "html.escape"
            case ast.Attribute(ast.Name("html"), "escape"):
                yield "html.escape"
            case ast.Constant(str()) | ast.JoinedStr() if node not in skipped:
                parts = getattr(node, "values", [node])
                string = "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in parts)
                if TAG.search(string) and string not in NOT_TAGS:
                    yield string


def test_all_other_files_write_html_with_tag():
    found = {
        path.relative_to(PACKAGE).as_posix(): written
        for path in PACKAGE.rglob("*.py")
        if "node_modules" not in path.parts
        and (written := list(hand_written(path.read_text(encoding="utf-8"))))
    }
    assert {name: found[name] for name in found.keys() - BY_HAND} == {}
    assert found.keys() == BY_HAND.keys(), "an exception is no longer needed"


@pytest.mark.parametrize(
    "source",
    [
        'page = "<br>"',
        'page = f"<{name}>{inside}"',
        "page = f'<a href=\"{address}\">'",
        'page = inside + "</p>"',
        "from html import escape as quoted",
        "import html; page = html.escape(words)",
    ],
)
def test_hand_written_html_is_noticed(source):
    assert list(hand_written(source))


def test_a_void_element_is_not_closed():
    assert tag("img", src="a.svg", alt="") == '<img src="a.svg" alt="">'
    assert tag("meta", charset="utf-8") == '<meta charset="utf-8">'
    assert tag("span") == "<span></span>"


def test_words_and_attributes_are_escaped():
    html = tag("p", text("<b>"), data_name='"&', hidden=True, title=None, open=False)
    assert html == '<p data-name="&quot;&amp;" hidden>&lt;b&gt;</p>'
