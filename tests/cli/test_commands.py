import re

import pytest
import segno
from ifaddr import IP, Adapter

from robotutor import __version__
from robotutor.cli import COMMANDS, main
from robotutor.club.serve import launch, network, server


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.delenv("ROBOTUTOR_PROGRAM", raising=False)

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        said = capsys.readouterr()
        return stopped.value.code, said.out + said.err

    return run


@pytest.fixture
def site(tmp_path, tmp_path_factory, monkeypatch):
    """A folder that passes for a book, with a server that stops as if by Ctrl+C."""

    def interrupted(_server):
        raise KeyboardInterrupt

    (tmp_path / "service-worker.js").touch()
    monkeypatch.setattr(server, "USUAL_PORT", 0)
    room_file = tmp_path_factory.mktemp("data") / "room.sqlite"
    monkeypatch.setattr(launch, "usual_room_file", lambda: room_file)
    monkeypatch.setattr(server.Server, "serve_forever", interrupted)
    return tmp_path


def plug_in(monkeypatch, **addresses):
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)


def test_advice_names_the_program_as_it_was_started(run, monkeypatch, tmp_path, language):
    monkeypatch.setenv("ROBOTUTOR_PROGRAM", "py run.py")
    monkeypatch.setattr("robotutor.cli.build.build", lambda _out, _plan: None)
    helps = [[], *([command, "--help"] for command in COMMANDS)]
    for arguments in (*helps, ["bok"], ["build"], ["book", tmp_path], ["build", tmp_path]):
        said = " ".join(run(*arguments)[1].split())
        assert "py run.py" in said
        assert not re.search(rf"robotutor ({'|'.join(COMMANDS)}|--help)", said)


def test_the_commands_and_the_version_are_shown(run):
    status, said = run()
    assert status == 0
    assert all(command in said for command in COMMANDS)
    assert run("--version") == (0, f"robotutor {__version__}\n")


@pytest.mark.parametrize("command", COMMANDS)
def test_russian_help_has_no_english_sentence(run, command):
    status, said = run(command, "--help", "--lang", "ru")
    assert status == 0
    assert said.startswith(f"Как запускать: robotutor {command}")
    assert not re.search(r"\b(the|to|of|and|Usage|Options)\b(?!-)", said)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("biuld", "Did you mean “build”?"),
        ("build", "OUT is missing."),
        ("build my site", "Put a name with spaces in quotes."),
        ("book --clasroom", "Did you mean “--classroom”?"),
        ("book --port 70000", "from 1 to 65535"),
        ("build site –board x", "There is no option –board. Did you mean “--board”?"),
        ("print kit --step 10,5", "On paper, a step is 3 to 10 cm long."),
        ("book --port", "lacks its value"),
        ("book --lang xx", "give one of: en, ru"),
        ("book [bold]nowhere", "[bold]nowhere holds no book"),
        ("--lang=RU build", "Не хватает OUT."),
    ],
)
def test_a_mistake_is_named(run, arguments, cause):
    status, said = run(*arguments.split())
    assert status != 0
    assert cause in said


def test_the_book_is_served_to_this_computer_and_opened(run, site, monkeypatch):
    opened = []
    monkeypatch.setattr(launch.webbrowser, "open", opened.append)
    monkeypatch.setattr(launch.Thread, "start", launch.Thread.run)
    status, said = run("book", site)
    assert status == 0
    assert opened == re.findall(r"http://\S+", said)
    assert opened[0].startswith("http://localhost:")


def test_a_classroom_gets_the_likeliest_address_and_its_qr_code(run, site, monkeypatch):
    plug_in(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", wlan0="192.168.1.5")
    _status, said = run("book", site, "--classroom", "--no-browser")
    own, likeliest, other, teacher = re.findall(r"http://([^:]+):", said)
    assert (own, likeliest, other) == ("localhost", "192.168.1.5", "172.17.0.1")
    assert teacher == "127.0.0.1"
    # Each character is two squares, one above the other, and is inked where they are light.
    lines = [line for line in said.splitlines() if set(line) & set("█▀")]
    drawn = [
        tuple(int(char not in light) for char in line) for line in lines for light in ("█▀", "█▄")
    ]
    squares = list(segno.make_qr(re.search(r"http://192\S+", said)[0]).matrix_iter())
    assert drawn[: len(squares)] == squares


def test_a_classroom_with_no_network_is_told_so(run, site, monkeypatch):
    plug_in(monkeypatch, lo="127.0.0.1")
    assert "is on no network" in run("book", site, "--classroom", "--no-browser")[1]
