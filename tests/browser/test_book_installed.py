"""The package as a user gets it: installed outside the checkout, with no Node to call on.

To be quick, the new environment borrows this one's libraries, and the build borrows its cache.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from robotutor.apps.catalogue import find
from robotutor.club.output import digests
from robotutor.club.sources import NOTEBOOKS
from tools.assets.programs import ROOT
from tools.assets.steps import CACHE
from tools.pages import hosted
from tools.player import Player

pytestmark = [pytest.mark.build, pytest.mark.browser]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def repository(folder):
    """A repository of what the checkout would commit now."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, folder / name)
    author = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *step, cwd=folder)
    return folder


def pip(*arguments):
    quick = "--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir"
    settings = os.environ | {"ROBOTUTOR_BUILD_CACHE": str(CACHE)}
    run(sys.executable, "-m", "pip", *arguments, *quick, env=settings)


class Installation:
    def __init__(self, folder, requirement):
        venv.create(folder, symlinks=True)
        self.bin = folder / "bin"
        libraries = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
        self.package = libraries / "robotutor"
        (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
        (folder / "share").symlink_to(Path(sys.prefix, "share"))  # JupyterLab's own pages
        (folder / "etc").symlink_to(Path(sys.prefix, "etc"))
        pip(
            "--python",
            self.bin / "python",
            "install",
            "--ignore-installed",
            "--no-compile",
            requirement,
        )

    def options(self, home):
        return {"cwd": home, "env": {"PATH": str(self.bin), "HOME": str(home)}}


def test_a_wheel_and_a_git_url_install_alike_and_the_commands_work(tmp_path, browser):
    source = repository(tmp_path / "source")
    from_git = Installation(tmp_path / "from-git", f"git+{source.as_uri()}")
    pip("wheel", source, "--wheel-dir", tmp_path)
    shutil.rmtree(source)
    from_wheel = Installation(tmp_path / "from-wheel", next(tmp_path.glob("*.whl")))
    # They are the same to the byte, so what works in one works in the other.
    assert digests(from_git.package) == digests(from_wheel.package) != {}
    assert run("robotutor", "--version", **from_git.options(tmp_path)).startswith("robotutor")

    home = tmp_path / "Мой кружок"
    home.mkdir()
    (home / "random.py").write_text("raise SystemExit('a child made this')")
    check_build(from_wheel, home, browser)
    check_lab(from_wheel, home, browser)


def check_build(installed, home, browser):
    run("robotutor", "build", "наш сайт", **installed.options(home))
    with hosted(home / "наш сайт") as host, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{host.address}ru/movement.html")
        player = Player(page, "movement/first-step")
        assert player.play(*find("movement/first-step").solution()).solved
        assert re.search("[а-я]", player.message.inner_text())


def check_lab(installed, home, browser):
    command = "robotutor", "lab", "блокноты", "--no-browser"
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, **output, **installed.options(home)) as lab:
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
    copied = {path.name for path in (home / "блокноты").glob("*/*.ipynb")}
    assert copied == {path.name for path in NOTEBOOKS.glob("*/*.ipynb")}
