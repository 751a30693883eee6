"""A teacher's notebook as a chapter."""

import json
import re
from base64 import b64encode
from html import unescape
from html.parser import HTMLParser

import pytest

from robotutor.club.checking import check_file
from robotutor.club.site.build import build_site
from robotutor.club.site.contents import pages_of
from robotutor.club.site.notebook.file import Notebook
from robotutor.club.site.notebook.liveness import CellSorter
from robotutor.club.site.own_chapters import plan_with
from robotutor.club.site.plan import Plan
from robotutor.club.sources import NOTEBOOKS
from robotutor.errors import InputError
from tests.support.paths import ROOT

PNG = b64encode(b"\x89PNG\r\n\x1a\n").decode()
WIDGET = "application/vnd.jupyter.widget-view+json"
FAR = "https://pictures.example/far.png"


def code(source, *outputs, **more):
    return {"cell_type": "code", "source": source, "outputs": list(outputs)} | more


def prose(source, **more):
    return {"cell_type": "markdown", "source": source} | more


def data(forms):
    return {"output_type": "display_data", "data": forms}


def saved(path, *cells):
    path.write_text(json.dumps({"cells": cells, "nbformat": 4}), encoding="utf-8")
    return path


UNTIDY = (
    code("%matplotlib inline\nimport ipywidgets, math"),
    prose("Hello **there**. [Lost](nowhere.ipynb), [found](ore.ipynb), [below](#Step-2)."),
    prose(f"#### Deep <img src={FAR}>\n\n![far]({FAR}) [run](javascript:alert(1))\n\n# Step 2"),
    prose(f"<script>alert(1)</script>\n\n<div onclick=x>Boxed <iframe src={FAR}></iframe></div>"),
    prose("```{raw} html\n<script>alert(2)</script>\n```\n\n```{include} none.md\n```\n\n---"),
    prose("![dot](attachment:a%20b.png)", attachments={"a b.png": {"image/png": PNG}}),
    {"cell_type": "raw", "source": "---\ntitle: <b>\n---"},
    code("math.pi\ud83d", {"output_type": "error", "ename": "Oops", "evalue": "\x1b[31mred"}),
    code("ipywidgets.IntSlider()", data({WIDGET: {"model_id": "1"}, "text/plain": "IntSlider()"})),
    code("import pandas", data({"text/html": f"<img src={FAR}>"}), data({"image/png": PNG})),
    code("from robotutor import lesson\nlesson('movement/toy')"),
    code('lesson("movement/toy")'),
    prose("## `<script>` & {raw}`x`\n\n##"),
)


class Elements(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, dict(attrs)))


@pytest.mark.build
def test_an_untidy_notebook_builds_into_a_staged_page_that_fetches_nothing(tmp_path):
    plan = plan_with((), notebooks=[saved(tmp_path / "Урок 1.ipynb", *UNTIDY)])
    only = ("index", "notebook-urok-1")
    build_site(tmp_path / "site", Plan(plan.sections, plan.chapters, ("en",), only))
    page = (tmp_path / "site/en/notebook-urok-1.html").read_text(encoding="utf-8")
    article = page[page.index("<article>") : page.index("</article>")]
    elements = Elements(article).found
    assert not {tag for tag, _attributes in elements} & {"script", "iframe"}
    assert not re.search(r"pictures\.example|onclick|javascript:|nowhere|IntSlider\(\)<", article)
    assert sum(each.get("src") == f"data:image/png;base64,{PNG}" for _, each in elements) == 2
    assert {"ore.html", "#part-2"} <= {each.get("href") for _tag, each in elements}
    for words in ("<h1>Урок 1</h1>", "<strong>there</strong>", "Boxed", "Oops: red"):
        assert words in article
    counts = [article.count(each) for each in ('id="step-2"', "data-lesson=", '"rt-cell"')]
    assert counts == [1, 1, 1]
    assert 'class="bonus"' not in page
    front = (tmp_path / "site/en/index.html").read_text(encoding="utf-8")
    assert front.count('href="notebook-urok-1.html"') >= 2  # in the contents, and on the map


@pytest.mark.parametrize(
    ("sources", "why"),
    [
        (["import numpy, random\nfrom robotutor import explore"], None),
        (["print(1"], None),
        (["x = (7\n  % 2)"], None),
        (["from robotutor import widgets"], "widgets"),
        (["import matplotlib.pyplot"], "matplotlib"),
        (["!dir"], "own commands"),
        (["Board.load('a.csv')"], "files"),
        (["a = open('a')", "b = a", "def f():\n    return b"], "needs b"),
        (["a = open('a')", "a = 1", "a"], None),
        (["%time a = 1", "a"], "needs a"),
        (["%run other.py", "unknown()"], "needs unknown"),
        (["import os, math", "math.pi"], None),
        (["from ipywidgets import *\nimport math", "print(math.pi)"], None),
        (["from ipywidgets import *", "Button()"], "needs Button"),
        (["cell = 1", "import os\ndef f(cell): pass", "cell"], None),
    ],
)
def test_a_cell_is_live_unless_it_needs_what_the_book_lacks(sources, why):
    *_earlier, last = map(CellSorter().judge, sources)
    assert why in str(last.reason) if why else last.reason is None


def keys_in(plan):
    (page,) = (page for page in pages_of(plan.sections) if page.slug == "notebook-a")
    return re.findall(r'"key": "([^"]+)"', unescape(page.markdown()))


def test_addresses_and_keys_outlast_edits_but_a_cached_site_does_not(tmp_path):
    path, challenges = tmp_path / "a.ipynb", [ROOT / "tests/samples/challenges-1.txt"]
    before = plan_with((), notebooks=[saved(path, code("1", id="one"), code("2"), code("2"))])
    saved(path, code("0"), code("11", id="one"), code("2"), code("2"), code("3", id="one"))
    after = plan_with((), notebooks=[path])
    assert keys_in(after)[1:4] == keys_in(before)
    assert len(set(keys_in(after))) == 5
    assert before.own_material != after.own_material
    slugs = [call[1][0] for call in plan_with(challenges, notebooks=[path]).chapters]
    assert slugs == ["own-1", "notebook-a"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a notebook"),
        ('{"cells": [{"cell_type": "code", "source": 3}]}', "damaged"),
        ('{"cells": []}', "empty"),
        ('{"worksheets": []}', "old format"),
        ('{"cells": [], "metadata": {"kernelspec": {"language": "R"}}}', "only Python"),
        (json.dumps({"cells": [code("1")] * 301}), "300 cells"),
        (json.dumps({"cells": [code("lesson('ore/nope')")]}), "Cell 1, .* no lesson “ore/nope”"),
        (json.dumps({"cells": [code("!x", data({"image/png": "AAAA" * 1_300_000}))]}), "5 MB"),
    ],
    ids=range(8),
)
def test_a_bad_notebook_is_named_before_the_build(tmp_path, content, cause):
    (path := tmp_path / "bad.ipynb").write_text(content, encoding="utf-8")
    with pytest.raises(InputError, match=f"^bad.ipynb: .*{cause}"):
        plan_with((), notebooks=[path])


def test_two_notebooks_cannot_share_an_address(tmp_path):
    paths = [saved(tmp_path / f"{name}.ipynb", code("1")) for name in ("一", "二", "a b", "A-b")]
    assert len({Notebook.load(path).slug for path in paths}) == 3
    with pytest.raises(InputError, match=r"A-b\.ipynb: “a b\.ipynb” already has"):
        plan_with((), notebooks=paths)


def test_check_says_what_becomes_of_each_cell():
    title, *cells = check_file(NOTEBOOKS / "en" / "your-own-lesson.ipynb").tidy.splitlines()
    assert title == "Your own lesson"
    assert ["JupyterLab" in line for line in cells] == [False] * 4 + [True] * 4
