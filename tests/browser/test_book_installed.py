"""The package as a user gets it, from a wheel or from a git URL."""

import re
import subprocess

import pytest

from robotutor.apps.catalogue import find
from robotutor.club.output import digests
from robotutor.club.sources import NOTEBOOKS
from tests.support.installed import run
from tools.pages import hosted
from tools.player import Player

pytestmark = [pytest.mark.build, pytest.mark.browser]


def files_of(installation):
    """Less the bytecode, which Python writes as it runs."""
    found = digests(installation.package)
    return {name: digest for name, digest in found.items() if "__pycache__" not in name}


def test_a_wheel_and_a_git_url_install_alike(computer):
    """They are the same to the byte, so what works in one works in the other."""
    assert files_of(computer.from_git) == files_of(computer.from_wheel) != {}
    assert run("robotutor", "--version", **computer.options(computer.from_git)).startswith(
        "robotutor"
    )


def test_the_site_that_it_builds_works(computer, browser):
    with hosted(computer.site) as host, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{host.address}ru/movement.html")
        player = Player(page, "movement/first-step")
        assert player.play(*find("movement/first-step").solution()).solved
        assert re.search("[а-я]", player.message.inner_text())


def test_it_opens_the_notebooks(computer, browser):
    command = "robotutor", "lab", "блокноты", "--no-browser"
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, **output, **computer.options(computer.from_wheel)) as lab:
        try:
            pattern = r"(http://127\.0\.0\.1:\d+)/lab\S*\?(token=\w+)"
            origin, token = next(
                filter(None, (re.search(pattern, line) for line in lab.stdout))
            ).groups()
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(f"{origin}/lab/tree/ru/movement.ipynb?{token}")
                page.locator('.rt-lab:has([id="movement/toy"]) canvas').wait_for(timeout=120_000)
        finally:
            lab.terminate()
    copied = {path.name for path in (computer.home / "блокноты").glob("*/*.ipynb")}
    assert copied == {path.name for path in NOTEBOOKS.glob("*/*.ipynb")}
