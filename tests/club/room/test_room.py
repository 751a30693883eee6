"""A class's life, through the room's routes."""

from contextlib import closing

import pytest

from robotutor.club.room.database import Database
from tests.support.rooms import running_room


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site").mkdir()
    return tmp_path / "site"


@pytest.fixture
def room(site, tmp_path):
    with running_room(site, tmp_path / "class.sqlite") as client:
        yield client


def draft(text, lineage):
    return {"drafts": {"code:a/b": text}, "revisions": {"code:a/b": lineage}}


def test_work_sent_piece_by_piece_is_there_next_week_on_another_device(site, tmp_path):
    with running_room(site, tmp_path / "class.sqlite") as room:
        key, token = room.key, room.join("Лёва")["token"]
        pieces = {"stars": {"a/b": 2}}, draft("one", "0000aaaa:1"), draft("two\ud83d", "0000aaaa:2")
        for work in (*pieces, *pieces):
            assert room.ask("POST", "/room/me", token, {"work": work}).status == 200
    with running_room(site, tmp_path / "class.sqlite") as room:
        assert room.key == key
        waiting = room.join("лева")
        assert room.ask("GET", "/room/me", waiting["token"]).status == 401
        assert room.ask("GET", "/room/me/claim", waiting["token"]).status == 202
        room.teach("POST", "/room/claims", code=waiting["code"], accept=True)
        me = room.ask("GET", "/room/me", waiting["token"]).json
        assert (me["nickname"], me["work"]["stars"]) == ("Лёва", {"a/b": 2})
        assert me["work"]["drafts"] == {"code:a/b": "two\ud83d"}
        room.ask("POST", "/room/me", waiting["token"], {"work": {"stars": {"a/c": 1}}})
        assert room.ask("POST", "/room/me", token, {}).json["behind"]


def test_the_teacher_is_told_only_of_work_that_has_changed(room):
    fox, _owl = room.join("Fox"), room.join("Owl")
    room.ask("POST", "/room/me", fox["token"], {"work": {"beliefs": {"old": 4}}})
    version = room.teach("GET", "/room/class").json["version"]
    work = {"beliefs": {"old": 5}, "drafts": {"a/b": "try", "code:a/b": "x", "a/c": "other"}}
    room.ask("POST", "/room/me", fox["token"], {"work": work, "at": "a/b", "help": True})
    fox, owl = room.teach("GET", f"/room/class?after={version}").json["children"]
    assert (fox["here"], fox["help"], fox["beliefsToday"]) == (True, True, {"old": 1})
    assert fox["work"]["drafts"] == {"a/b": "try", "code:a/b": "x"}
    assert "work" not in owl


def test_a_removed_child_leaves_no_trace_and_needs_the_teacher_to_come_back(room, tmp_path):
    fox = room.join("Reynard")
    room.ask("POST", "/room/me", fox["token"], {"work": draft("my secret plan", "0000aaaa:1")})
    room.teach("DELETE", f"/room/class/{fox['id']}")
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("class.sqlite*"))
    assert b"Reynard" not in stored
    assert b"secret plan" not in stored
    assert room.ask("POST", "/room/me", fox["token"], {}).status == 401
    assert "code" in room.join("Reynard")
    assert room.children() == {}


def remove(room, nickname):
    room.teach("DELETE", f"/room/class/{room.join(nickname)['id']}")


def test_a_removed_nickname_is_barred_next_week_too_until_the_class_is_forgotten(site, tmp_path):
    file = tmp_path / "class.sqlite"
    with running_room(site, file) as room:
        remove(room, "Лёва")
    with closing(Database(file)) as database:
        (fingerprint,) = database.settings.removed
    with running_room(site, file) as room:
        assert "code" in room.join("лева")
        renaming = room.ask("PATCH", "/room/me", room.join("Owl")["token"], {"nickname": "ЛЁВА"})
        assert renaming.json["error"] == "taken"
        assert list(room.children()) == ["Owl"]
        room.teach("DELETE", "/room/class")
        for kept in tmp_path.glob("class.sqlite*"):
            assert fingerprint.encode() not in kept.read_bytes()
        assert "id" in room.join("Лёва")


def test_the_teachers_word_ends_a_bar_and_erasing_ones_own_work_makes_none(site, tmp_path):
    file = tmp_path / "class.sqlite"
    with running_room(site, file) as room:
        remove(room, "Fox")
        remove(room, "Wolf")
        fox, owl = room.join("Fox"), room.join("Owl")
        room.teach("POST", "/room/claims", code=fox["code"], accept=True)
        room.teach("PATCH", f"/room/class/{owl['id']}", nickname="Wolf")
        assert list(room.children()) == ["Wolf", "Fox"]
        room.ask("DELETE", "/room/me", fox["token"])
    with closing(Database(file)) as database:
        assert database.settings.removed == []


def test_a_ticket_gives_the_bots_once_and_only_to_the_projector(room):
    bot = {"game": "tanks", "name": "Boom", "source": "def bot(game): ..."}
    room.ask("PUT", "/room/me/bot", room.join("Fox")["token"], bot)
    ticket = room.teach("POST", "/room/tickets").json["ticket"]
    assert room.ask("GET", "/room/bots", ticket).status == 403
    host = f"localhost:{room.port}"
    assert room.ask("GET", "/room/bots", ticket, Host=host).json == [
        {"nickname": "Fox", "robot": "red", **bot}
    ]
    assert room.ask("GET", "/room/bots", ticket, Host=host).status == 401
