"""run.py, on a pretend checkout whose ``.venv`` is real but is never installed into."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest

import run


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """The commands that set-up runs. The checkout's folder has a Cyrillic name."""
    root, commands, create = tmp_path.resolve() / "Ирина", [], venv.create
    folder = root / ".venv"
    libraries = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    root.mkdir()
    for name in ("pyproject.toml", "constraints.txt", "in_the_checkout.py"):
        (root / name).touch()

    def create_quickly(where, symlinks, **_options):
        create(where, symlinks=symlinks)
        (libraries / "pip.py").touch()

    def install(*command):
        commands.append(command)
        (libraries / "_editable_impl_robotutor.pth").write_text(str(root), encoding="utf-8")

    scripts = folder / run.SCRIPTS.name
    places = {"ROOT": root, "VENV": folder, "SCRIPTS": scripts, "PYTHON": str(scripts / "python")}
    for name, value in {**places, "require": install}.items():
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(venv, "create", create_quickly)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    return commands


@pytest.mark.parametrize("lost", ["python*", "pip.py"], ids=["removed", "replaced by a newer one"])
def test_a_venv_whose_python_has_gone_is_made_again(installs, lost, capsys):
    run.install("")
    run.install("")
    assert len(installs) == 1
    for path in list(filter(Path.is_file, run.VENV.rglob(lost))):
        path.unlink()
    run.install("")
    assert len(installs) == 2
    assert "has gone or changed" in capsys.readouterr().out
    assert run.venv_can("import pip")


def test_the_package_is_found_in_any_code_page_and_with_no_pth_file(installs, tmp_path):
    run.install("")
    pth = next(run.VENV.rglob("*.pth"))
    assert pth.read_bytes().isascii()
    assert run.venv_can("import in_the_checkout")
    pth.unlink()
    assert not run.venv_can("import in_the_checkout")
    assert run.call(run.PYTHON, "-c", "import in_the_checkout", folder=tmp_path) == 0


def test_a_full_disk_stops_the_set_up_before_it_begins(installs, monkeypatch):
    monkeypatch.setattr(run.shutil, "disk_usage", lambda _folder: SimpleNamespace(free=10**6))
    with pytest.raises(SystemExit, match="too little room"):
        run.install("")
    assert not run.VENV.exists()


def test_ctrl_c_is_left_to_the_command(monkeypatch, tmp_path):
    wait, presses = subprocess.Popen.wait, []

    def interrupted_twice(process, timeout=None):
        presses.append(process)
        if len(presses) <= 2:
            raise KeyboardInterrupt
        return wait(process, timeout)

    monkeypatch.setattr(subprocess.Popen, "wait", interrupted_twice)
    assert run.call(sys.executable, "-c", "open('saved', 'w')", folder=tmp_path) == 0
    assert (tmp_path / "saved").exists()
    presses.clear()
    with pytest.raises(KeyboardInterrupt):  # so that set-up does not go on to its next way
        run.call(sys.executable, "-c", "raise SystemExit(1)")


def test_robotutor_is_told_how_it_was_started(monkeypatch):
    calls = []
    monkeypatch.setattr(run, "install", lambda _extras: None)
    monkeypatch.setattr(run, "call", lambda *_command, **options: calls.append(options))
    monkeypatch.setattr(sys, "argv", ["my club/run.py"])
    run.main(["book"])
    quote = '"' if os.name == "nt" else "'"
    assert calls[0]["program"].endswith(f" {quote}my club/run.py{quote}")
