"""The package as a user gets it: installed outside the checkout, with no Node to call on.

To be quick, the new environment borrows this one's libraries, and the build borrows its cache.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tools.assets.programs import ROOT
from tools.assets.steps import CACHE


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
    def __init__(self, folder):
        self.folder, self.bin = folder, folder / "bin"
        self.libraries = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
        self.package = self.libraries / "robotutor"

    def install(self, requirement):
        venv.create(self.folder, symlinks=True)
        (self.libraries / "borrowed.pth").write_text(
            sysconfig.get_path("purelib"), encoding="utf-8"
        )
        (self.folder / "share").symlink_to(Path(sys.prefix, "share"))  # JupyterLab's own pages
        (self.folder / "etc").symlink_to(Path(sys.prefix, "etc"))
        options = "--ignore-installed", "--no-compile"
        pip("--python", self.bin / "python", "install", *options, requirement)


class Computer:
    """A club's computer, where the package is installed in two ways and has built the site."""

    def __init__(self, folder):
        self.folder, self.home = folder, folder / "Мой кружок"
        self.site = self.home / "наш сайт"
        self.from_git = Installation(folder / "from-git")
        self.from_wheel = Installation(folder / "from-wheel")

    def set_up(self):
        shutil.rmtree(self.folder, ignore_errors=True)  # what a failed try left
        source = repository(self.folder / "source")
        self.from_git.install(f"git+{source.as_uri()}")
        pip("wheel", source, "--wheel-dir", self.folder)
        shutil.rmtree(source)
        self.from_wheel.install(next(self.folder.glob("*.whl")))
        self.home.mkdir()
        (self.home / "random.py").write_text("raise SystemExit('a child made this')")
        run("robotutor", "build", self.site.name, **self.options(self.from_wheel))

    def options(self, installation):
        """The options of ``subprocess.run`` for a command of this installation."""
        return {"cwd": self.home, "env": {"PATH": str(installation.bin), "HOME": str(self.home)}}
