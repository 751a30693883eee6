"""A pack of the run's own site, unpacked on a laptop that has nothing but Python."""

import getpass
import json
import os
import pty
import re
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

import pytest

from robotutor.club.output import digests
from robotutor.club.pack import program, texts
from robotutor.club.pack.archive import write_pack
from robotutor.club.pack.contents import FOLDER
from tests.support import bare_laptop
from tests.support.paths import ROOT
from tests.support.rooms import RoomClient

pytestmark = pytest.mark.build

PYTHON = Path(sys.executable).resolve()  # the one that the virtual environment was made from
OUTPUT = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}


@pytest.fixture(scope="module")
def pack(site, tmp_path_factory):
    """The unpacked folder, with the rights that the zip gives each file."""
    out = tmp_path_factory.mktemp("pack") / "club.zip"
    write_pack(out, lambda folder: shutil.copytree(site, folder))
    with ZipFile(out) as archive:
        for entry in archive.infolist():
            unpacked = Path(archive.extract(entry, out.parent / "Мой кружок"))
            unpacked.chmod(entry.external_attr >> 16 & 0o777)
    return out.parent / "Мой кружок" / FOLDER


class Laptop:
    """A home folder, and a PATH that has only the commands that a test installs."""

    def __init__(self, home):
        self.home, self.bin = home, home / "bin"
        self.bin.mkdir()
        (home / "in the way").mkdir()
        for name in ("tornado", "robotutor", "sqlite3", "argparse"):
            (home / "in the way" / f"{name}.py").write_text("raise SystemExit('in the way')")
        settings = {"HOME": home, "PATH": self.bin, "PYTHONPATH": home / "in the way"}
        self.options = {"cwd": home, "env": {name: str(each) for name, each in settings.items()}}
        self.options["env"]["LANG"] = "ru_RU.UTF-8"

    def install(self, name, script):
        (self.bin / name).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        (self.bin / name).chmod(0o755)

    def install_old_python(self, name):
        pretend = "import runpy, sys; sys.version_info = (3, 10, 0); del sys.argv[0]; "
        pretend += "runpy.run_path(sys.argv[0], run_name='__main__')"
        self.install(name, f'shift 2; exec {shell(PYTHON, "-I", "-S", "-c", pretend)} "$@"')

    def run(self, *command):
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, timeout=60, **OUTPUT, **self.options
        )
        return done.returncode, done.stdout


@pytest.fixture
def laptop(tmp_path):
    return Laptop(tmp_path)


def shell(*words):
    return shlex.join(map(str, words))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_it_holds_what_a_teacher_needs_and_nothing_of_the_builder(pack, site):
    starters = {texts.WINDOWS_STARTER, texts.MAC_STARTER, texts.LINUX_STARTER}
    folders = {"book", "paper", "licences", "program"}
    assert {path.name for path in pack.iterdir()} == {texts.READ_ME, *starters, *folders}
    files = [path for path in pack.rglob("*") if path.is_file()]
    programs = {path.name for path in files if path.stat().st_mode & 0o111}
    assert programs == starters - {texts.WINDOWS_STARTER}
    assert digests(pack / "book") == digests(site)  # which test_book_published.py searches
    assert digests(pack / "paper/ru") == digests(site / "ru/paper") != {}
    licences = {path.stem: path.read_text("utf-8") for path in (pack / "licences").iterdir()}
    assert set(licences) == {"robotutor", *program.LIBRARIES}
    assert all(re.search("(?i)copyright", text) for text in licences.values())
    carried = digests(pack / "program")
    assert {Path(name).suffix for name in carried} == {".py", ".mo"}
    assert [name for name in carried if re.search("/test|speedups", name)] == []
    private = f"{ROOT}/", f"{sys.prefix}/", f"home/{getpass.getuser()}/", str(pack.parents[1])
    for path in files:
        if not path.is_relative_to(pack / "book"):
            assert not any(text.encode() in path.read_bytes() for text in private), path


def test_it_opens_the_room_in_a_bare_python_with_no_network(pack, laptop):
    report, opened, port = laptop.home / "report.json", laptop.home / "opened", free_port()
    watcher = shell(bare_laptop.__file__, report)
    laptop.install_old_python("python3")
    laptop.install("python3.11", f'a=$1 b=$2; shift 2; exec {shell(PYTHON)} $a $b {watcher} "$@"')
    laptop.install("browser", f'echo "$1" >{shell(opened)}')
    laptop.options["env"]["BROWSER"] = "browser"
    before = set(pack.rglob("*"))
    command = pack / texts.LINUX_STARTER, "--port", str(port)
    options = {"stdin": subprocess.DEVNULL, "start_new_session": True, **OUTPUT, **laptop.options}
    with subprocess.Popen([*command, "--no-browser"], **options) as window:
        try:
            said = ""
            while "Ctrl+C" not in said:
                said += (line := window.stdout.readline())
                assert line, said
            link, key = re.search(r"Экран учителя.* (\S+#key=(\S+))", said).groups()
            assert "█" not in said

            room = RoomClient(port, key)
            page = room.ask("GET", "/ru/movement.html")
            assert page == (200, (pack / "book/ru/movement.html").read_bytes())
            assert room.ask("GET", "/room/class").status == 401
            token = room.join("Маша")["token"]
            bot = {"game": "roboquest", "source": "def bot(view): ..."}
            assert room.ask("PUT", "/room/me/bot", token, bot).status == 200
            work = room.ask("GET", "/room/me", token).json["work"]
            assert room.ask("POST", "/room/me", token, {"work": work}).status == 200
            assert list(room.children()) == ["Маша"]
            assert room.teach("GET", "/room/addresses").status == 200
            data = laptop.home / ".local/share/robotutor"
            assert {path.stat().st_mode & 0o077 for path in data.iterdir()} == {0}

            status, said = laptop.run(*command, "--lang", "en")  # a second double click
            assert (status, "already open in another window" in said) == (0, True), said
            assert opened.read_text().strip() == link
            report.unlink()
            os.killpg(window.pid, signal.SIGINT)
            assert window.stdout.read() == ""
        finally:
            with suppress(ProcessLookupError):
                os.killpg(window.pid, signal.SIGKILL)

    seen = json.loads(report.read_text())
    assert (seen["is_bare"], seen["tries"]) == (True, [])
    library = Path(sysconfig.get_path("stdlib")).resolve()
    assert [file for file in seen["loaded"] if "site-packages" in file] == []
    loaded = [Path(file).resolve() for file in seen["loaded"]]
    carried = [path for path in loaded if not path.is_relative_to(library)]
    assert {path.suffix for path in carried} == {".py"}
    packages = {path.relative_to(pack.resolve() / "program").parts[0] for path in carried}
    assert packages == {"start.py", "robotutor", *program.LIBRARIES}
    assert [path.name for path in data.iterdir()] == ["room.sqlite"]
    assert set(pack.rglob("*")) == before


@pytest.mark.parametrize("python", ["missing", "old", "broken"])
def test_it_says_where_to_get_python(pack, laptop, python):
    if python == "old":
        laptop.install_old_python("python3")
    elif python == "broken":
        laptop.install("python3", "echo 'Python was not found' >&2; exit 49")
    status, said = laptop.run(pack / texts.LINUX_STARTER)
    assert status == 1
    assert said.startswith("robotutor needs Python 3.11")
    assert "нужен Python 3.11" in said
    assert said.count("https://www.python.org/downloads/") == 2


def test_its_python_file_can_be_started_by_itself(pack, laptop):
    start = pack / "program/start.py"
    laptop.install_old_python("python3")
    status, said = laptop.run("python3", "-I", "-S", start)
    assert (status, "нужен Python 3.11" in said) == (1, True)
    status, said = laptop.run(PYTHON, start, "--help")
    assert (status, "параметры не нужны" in said) == (0, True), said


def test_from_inside_the_zip_it_says_to_unpack_and_waits_to_be_read(pack, laptop):
    alone = shutil.copy(pack / texts.MAC_STARTER, laptop.home)
    keyboard, terminal = pty.openpty()
    with subprocess.Popen([alone], stdin=terminal, **OUTPUT, **laptop.options) as window:
        try:
            assert window.stdout.readline().startswith("Unpack the whole zip first")
            assert any("Нажмите Enter" in line for line in window.stdout)
            assert window.poll() is None
            os.write(keyboard, b"\n")
            assert window.wait(60) == 1
        finally:
            os.close(keyboard)
            os.close(terminal)


def test_a_file_manager_that_gives_it_no_window_gets_one(pack, laptop):
    laptop.install("konsole", 'echo "konsole $1"; shift; exec "$@"')
    laptop.options["env"]["DISPLAY"] = "stand-in"
    assert laptop.run(pack / texts.LINUX_STARTER)[1].startswith("konsole -e\nrobotutor needs")
