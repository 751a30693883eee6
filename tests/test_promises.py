"""What has been released stays: samples/public.txt may only grow. And the docs' examples run."""

import doctest
import inspect
import pkgutil
import re
from unittest.mock import Mock

import pytest

from robotutor import lesson
from robotutor.apps import catalogue
from robotutor.cli import main
from robotutor.club.site.contents import SECTIONS, pages_of
from robotutor.course.code.tasks.robot import Robot
from tests.support.paths import ROOT

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")), *ROOT.glob("CONTRIBUTING.md")]
LINES = (ROOT / "tests" / "samples" / "public.txt").read_text(encoding="utf-8").splitlines()


def promised(kind):
    return [line.removeprefix(f"{kind} ") for line in LINES if line.startswith(f"{kind} ")]


def arguments_of(function):
    """As in the list: "*" before those that must be named, and "=" after one with a default."""
    parameters = inspect.signature(function).parameters.values()
    return [
        "*" * (parameter.kind > parameter.POSITIONAL_OR_KEYWORD)
        + parameter.name
        + "=" * (parameter.default is not parameter.empty)
        for parameter in parameters
        if parameter.name != "self"
    ]


def test_every_public_name_is_there_with_its_arguments(subtests):
    for line in promised("call"):
        with subtests.test(line):
            name, *released = line.split()
            present = arguments_of(pkgutil.resolve_name(name))
            assert present[: len(released)] == released
            assert all(added.endswith("=") for added in present[len(released) :])
    for name in promised("name"):
        with subtests.test(name):
            owner, member = re.fullmatch(r"(.*)[.:](\w+)", name).groups()
            found = pkgutil.resolve_name(owner)
            assert hasattr(found, member) or member in found.__annotations__


def test_an_exercises_robot_keeps_its_commands():
    for name, *released in map(str.split, promised("robot call")):
        assert arguments_of(getattr(Robot, name)) == released
    for name in promised("robot name"):
        assert isinstance(getattr(Robot, name), property)


def test_showing_an_exercise_gives_a_notebook_its_magics(monkeypatch):
    shell = Mock(parent_header={}, **{"find_cell_magic.return_value": None})
    monkeypatch.setattr("robotutor.hosts.lab.display.get_ipython", lambda: shell)
    lesson("command/first-steps")._repr_mimebundle_()
    registered = [call.args[1:] for call in shell.register_magic_function.call_args_list]
    assert registered == [("cell", magic.removeprefix("%%")) for magic in promised("magic")]


def test_the_manual_lists_every_public_name():
    manual = "".join(path.read_text(encoding="utf-8") for path in DOCS)
    kinds = "call", "name", "robot call", "robot name", "magic"
    names = {re.split("[.:%]", line.split()[0])[-1] for kind in kinds for line in promised(kind)}
    assert names - set(re.findall(r"\w+", manual)) == set()


@pytest.mark.parametrize("line", promised("command"))
def test_every_command_keeps_its_options(line, capsys):
    command, *options = line.split()
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert set(options) <= set(re.findall(r"--[\w-]+", capsys.readouterr().out))


def test_every_page_and_lesson_keeps_its_address():
    pages = {page.slug for page in pages_of(SECTIONS)}
    for slug, *names in map(str.split, promised("page")):
        assert slug in pages
        assert all(catalogue.find(f"{slug}/{name}") for name in names)


def test_every_page_and_lesson_is_promised():
    listed = {(slug, name) for slug, *names in map(str.split, promised("page")) for name in names}
    for slug in catalogue.modules():
        assert {(slug, lesson.name) for lesson in catalogue.chapter(slug).lessons} <= listed


@pytest.mark.parametrize(
    "path", [path for path in DOCS if ">>>" in path.read_text("utf-8")], ids=lambda path: path.name
)
def test_the_examples_in_the_docs_run(path):
    text = path.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, path.name, None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("path", DOCS, ids=lambda path: path.name)
def test_the_links_in_the_docs_lead_somewhere(path):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []
