import gzip
import mimetypes
import socket
from http.client import HTTPConnection

import pytest

from robotutor.club.serve import server as server_module
from robotutor.club.serve.server import open_server
from robotutor.errors import InputError
from tests.support.links import link_file, link_folder
from tools.serving import running

PAGE = "<p>Привет</p>".encode() * 100
SECRET = b"the teacher's own"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    top = tmp_path_factory.mktemp("served")
    site = top / "мой сайт"
    for name in ("index.html", "ru/index.html", "ru/глава 1.html", "assets/v1/a.mjs", "a.wasm"):
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(PAGE)
    for secret in (top / "secret.txt", site / ".hidden"):
        secret.write_bytes(SECRET)
    link_file(site / "link.txt", top / "secret.txt")
    link_folder(site / "up", top)
    return site


@pytest.fixture(scope="module")
def ask(folder):
    with running(open_server(folder, port=0)) as server:

        def ask(address, method="GET", body=None, **headers):
            connection = HTTPConnection("127.0.0.1", server.port, timeout=20)
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request(method, address, body, named)
            response = connection.getresponse()
            response.content = response.read()
            connection.close()
            return response

        yield ask


@pytest.mark.parametrize(
    "address", ["/", "/ru/?seed=3", "/ru/%D0%B3%D0%BB%D0%B0%D0%B2%D0%B0%201.html"]
)
def test_pages_are_served(ask, address):
    response = ask(address)
    assert (response.status, response.content) == (200, PAGE)
    assert response.headers["Content-Type"] == "text/html; charset=utf-8"


def test_a_folder_gets_its_slash_so_that_relative_links_work(ask):
    response = ask("/ru?seed=3")
    assert (response.status, response.headers["Location"]) == (302, "ru/?seed=3")


@pytest.mark.parametrize(
    "address",
    [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/ru/..%2f..%2fsecret.txt",
        "/..%5csecret.txt",
        "/link.txt",
        "/up/secret.txt",
        "/.hidden",
        "/index.html%00",
        "/index.html/more",
        "/assets/",
        "/%ff",
        pytest.param("/" + "a" * 5000, id="long"),
    ],
)
def test_nothing_but_the_sites_files_is_given(ask, address):
    response = ask(address)
    assert response.status == 404
    assert SECRET not in response.content


def test_the_page_for_a_wrong_address_names_its_language(ask):
    content = ask("/missing.html").content
    assert b'<html lang="en">' in content
    assert b"There is no such page." in content


@pytest.mark.parametrize("method", ["PUT", "POST", "PATCH", "DELETE"])
def test_nothing_is_taken(ask, folder, method):
    assert ask("/index.html", method, b"").status == 501
    assert (folder / "index.html").read_bytes() == PAGE


def test_types_are_not_taken_from_the_system(ask, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".mjs", "text/plain")
    assert ask("/assets/v1/a.mjs").headers["Content-Type"].startswith("text/javascript")
    assert ask("/a.wasm").headers["Content-Type"] == "application/wasm"


def test_files_are_compressed_for_those_who_ask(ask):
    response = ask("/a.wasm", Accept_Encoding="gzip, deflate")
    assert response.headers["Content-Encoding"] == "gzip"
    assert len(response.content) < len(PAGE) / 10
    assert gzip.decompress(response.content) == PAGE


def test_assets_are_kept_for_good_and_pages_until_they_change(ask, folder):
    assert "immutable" in ask("/assets/v1/a.mjs").headers["Cache-Control"]
    (folder / "news.html").write_text("old")
    first = ask("/news.html").headers
    assert first["Cache-Control"] == "no-cache"
    assert ask("/news.html", If_None_Match=first["ETag"]).status == 304
    (folder / "news.html").write_text("newer")
    assert ask("/news.html", If_None_Match=first["ETag"]).content == b"newer"


def test_head_gives_the_length_alone(ask):
    response = ask("/", "HEAD")
    assert (response.content, response.headers["Content-Length"]) == (b"", str(len(PAGE)))


@pytest.mark.parametrize(("classroom", "host"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_a_classroom_server_listens_to_the_room(folder, classroom, host):
    with open_server(folder, classroom=classroom, port=0) as server:
        assert server.server_address[0] == host


def test_a_busy_port_gets_another_unless_it_was_asked_for(folder, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        busy = other.getsockname()[1]
        monkeypatch.setattr(server_module, "USUAL_PORT", busy)
        with open_server(folder) as server:
            assert server.port != busy
        with pytest.raises(InputError, match=f"Port {busy} is busy"):
            open_server(folder, port=busy)
