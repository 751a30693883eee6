"""Who may use each of the room's routes, and what it refuses."""

import re
import socket
from contextlib import closing

import pytest

from robotutor.club.room import limits
from robotutor.club.room.device_routes import DeviceRoute
from robotutor.club.room.routes import ROUTES
from robotutor.club.serve.handler import Handler
from tests.support.rooms import running_room

OPEN_TO_ALL = ("/room/(join|teacher|projector)", "/room/members")
CALLS = [
    (method.upper(), pattern)
    for pattern, route in ROUTES.items()
    for method in ("get", "post", "put", "patch", "delete")
    if getattr(route, method) is not getattr(Handler, method) and pattern not in OPEN_TO_ALL
]
DEVICES_CALLS = [call for call in CALLS if issubclass(ROUTES[call[1]], DeviceRoute)]
TEACHERS_CALLS = [call for call in CALLS if call not in DEVICES_CALLS]


@pytest.fixture
def room(tmp_path):
    (tmp_path / "site/room").mkdir(parents=True)
    (tmp_path / "site/assets").mkdir()
    for name in ("service-worker.js", "assets/bots.worker.js", "room/join.en.html"):
        (tmp_path / "site" / name).write_text(name)
    (tmp_path / "site/room/teacher.en.html").write_text("view")
    with running_room(tmp_path / "site", tmp_path / "class.sqlite") as client:
        client.fox, client.owl = client.join("Fox"), client.join("Owl")
        bot = {"game": "tanks", "source": "the fox's plan"}
        client.ask("PUT", "/room/me/bot", client.fox["token"], bot)
        client.ask(
            "POST", "/room/me", client.fox["token"], {"work": {"drafts": {"a": "the fox's"}}}
        )
        yield client


def tried(room, call, secret, **headers):
    """The answer to a well-formed call that is aimed at Fox in every way that it could be."""
    method, pattern = call
    fox = room.fox["id"]
    body = {"id": fox, "nickname": "Wolf", "game": "tanks", "source": "x", "work": {"last": "x"}}
    body |= {"joining": False, "lesson": "movement", "code": "1000", "accept": True}
    address = f"{pattern.replace('([^/]+)', fox)}?id={fox}"
    return room.ask(method, address, secret, body, **headers)


def state_of(room):
    return re.sub(r"'secondsThere': \d+", "", str(room.teach("GET", "/room/class")))


def test_every_route_refuses_no_secret_a_wrong_one_and_one_of_another_kind(room):
    before = state_of(room)
    assert len(TEACHERS_CALLS) > len(DEVICES_CALLS) > 5
    wrong = (None, "", room.key[:-1], room.key + "x", "é" * 32, room.fox["id"])
    for host in ("127.0.0.1", "localhost"):
        for call in CALLS:
            other_kind = room.key if call in DEVICES_CALLS or "bots" in call[1] else None
            tokens = (room.owl["token"], room.fox["token"]) if call in TEACHERS_CALLS else ()
            for secret in (*wrong, other_kind, *tokens):
                answer = tried(room, call, secret, Host=f"{host}:{room.port}")
                assert answer.status in (401, 403), (call, secret)
                assert "fox" not in str(answer.json).lower()
    assert state_of(room) == before
    waiting = room.join("Fox")["token"]
    for call in CALLS:
        assert "claim" in call[1] or tried(room, call, waiting).status in (401, 403), call


def test_a_token_reaches_only_its_own_child(room):
    fox = room.children()["Fox"]
    for call in sorted(DEVICES_CALLS, key=lambda call: call == ("DELETE", "/room/me")):
        answer = tried(room, call, room.owl["token"])
        assert answer.status == 200, call
        assert "fox" not in str(answer.json).lower()
    assert room.children() == {"Fox": fox | {"secondsThere": pytest.approx(0, abs=600)}}


def test_a_right_secret_is_refused_from_another_site(room):
    for call in CALLS:
        secret = room.fox["token"] if call in DEVICES_CALLS else room.key
        for place in ({"Host": "club.example"}, {"Origin": "null"}, {"Origin": "http://localhost"}):
            assert tried(room, call, secret, **place).status == 403, (call, place)
    joining = {"nickname": "Wolf", "robot": "frog"}
    assert room.ask("POST", "/room/members", None, joining, Origin="http://a.example").status == 403


def test_the_key_is_no_good_from_another_device_or_the_projector(room, monkeypatch):
    projector = {"Host": f"localhost:{room.port}", "Origin": f"http://localhost:{room.port}"}
    for call in TEACHERS_CALLS:
        assert tried(room, call, room.key, **projector).status in (401, 403), call
        assert tried(room, call, room.key, Host="192.168.1.5").status == 403, call
    monkeypatch.setattr(Handler, "is_local", False)
    for call in (*TEACHERS_CALLS, ("GET", "/room/teacher")):
        assert tried(room, call, room.key).status == 403, call
    assert room.ask("GET", "/room/join").status == 200


def test_a_child_who_mistypes_the_address_is_led_to_joining(room, monkeypatch):
    assert b'href="/"' in room.ask("GET", "/nowhere").json
    monkeypatch.setattr(Handler, "is_local", False)
    for address in ("/room/join/", "/Rom/Join", "/room/", "/join", "/room/jion"):
        status, page = room.ask("GET", address)
        assert (status, re.findall(rb'href="(.*?)"', page)) == (404, [b"/room/join"])


def test_a_new_key_ends_the_old_and_forgetting_ends_every_token(room):
    old, room.key = room.key, room.teach("POST", "/room/key").json["key"]
    assert room.ask("GET", "/room/class", old).status == 401
    room.teach("DELETE", "/room/class")
    assert room.children() == {}
    assert room.ask("GET", "/room/me", room.fox["token"]).status == 401


def test_closed_joining_lets_in_only_those_whom_the_teacher_knows(room):
    room.teach("PATCH", "/room/class", joining=False)
    assert room.join("Wolf")["error"] == "closed"
    waiting = room.join("FOX\u200b")
    room.teach("POST", "/room/claims", code=waiting["code"], accept=False)
    assert room.ask("GET", "/room/me/claim", waiting["token"]).status == 401


def test_a_token_is_kept_safe_while_another_club_has_the_address(room):
    assert room.ask("POST", "/room/me?room=other", "theirs", {}).json["error"] == "other-room"


def test_the_teachers_origin_gets_no_service_worker(room):
    asking = {"Service-Worker": "script"}
    assert room.ask("GET", "/service-worker.js", **asking).status == 403
    assert room.ask("GET", "/service-worker.js", Host="localhost", **asking).status == 200
    assert room.ask("GET", "/service-worker.js").status == 200


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"\xff",
        b"[" * 100_000,
        {"work": []},
        {"work": {"stars": {"a": 4}}},
        {"work": {"drafts": {"a": 1}}},
        {"work": {"revisions": {"a": "x"}}},
        {"at": "<b> "},
        {"help": 1},
    ],
    ids=lambda body: str(body)[:30],
)
def test_a_bad_request_is_refused_in_the_childs_language_and_changes_nothing(room, body, capfd):
    before = state_of(room)
    answer = room.ask("POST", "/room/me?lang=ru", room.fox["token"], body)
    assert answer.status == 400
    assert re.search("[а-я]", answer.json["message"])
    assert state_of(room) == before
    assert capfd.readouterr() == ("", "")


def test_each_limit_holds(room, monkeypatch):
    token = room.fox["token"]
    many = {"stars": {str(number): 1 for number in range(limits.MOST_ENTRIES + 1)}}
    for work in (many, {"last": "a" * 301}, {"drafts": {"a": "a" * limits.MOST_WORK_LETTERS}}):
        assert room.ask("POST", "/room/me", token, {"work": work}).status == 413
    assert (
        room.ask("PUT", "/room/me/bot", token, {"game": "a", "source": "a" * 20_001}).status == 400
    )
    for number in range(limits.MOST_CHILDREN - 2):
        assert "token" in room.join(f"Child {number}")
    assert room.join("One more")["error"] == "full"
    monkeypatch.setattr(limits, "MOST_CLAIMS", 1)
    assert [room.join("Owl").get("error") for _ in range(2)] == [None, "too-fast"]


def test_a_device_that_asks_too_often_holds_up_no_other(room, monkeypatch):
    now = limits.monotonic()
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    statuses = [room.ask("POST", "/room/me", room.owl["token"], {}).status for _ in range(201)]
    assert statuses == [200] * 200 + [429]
    assert room.ask("POST", "/room/me", room.fox["token"], {}).status == 200


def test_a_large_request_is_refused_before_it_is_sent(room):
    with closing(socket.create_connection(("127.0.0.1", room.port), timeout=20)) as connection:
        head = f"Host: 127.0.0.1\r\nAuthorization: Bearer {room.fox['token']}"
        connection.sendall(f"POST /room/me HTTP/1.1\r\n{head}\r\n".encode())
        connection.sendall(b"Content-Length: 9000000\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 413")
