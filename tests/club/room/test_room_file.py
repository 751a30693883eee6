"""The room's file: private, never overwritten, and whole after the server is killed."""

import json
import os
import random
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from itertools import count

import pytest

from robotutor.club.room import database
from robotutor.club.room.database import Database
from robotutor.club.serve import launch
from robotutor.errors import InputError
from tests.support.paths import ROOT
from tests.support.rooms import room_process, running_room

KILLS = 50


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site").mkdir()
    return tmp_path / "site"


@pytest.fixture
def file(site, tmp_path):
    path = tmp_path / "мой класс" / "class.sqlite"
    with running_room(site, path) as room:
        work = {"drafts": {"a": "long " * 9000}}
        room.ask("POST", "/room/me", room.join("Fox")["token"], {"work": work})
    return path


def changed_by(statement):
    def change(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute(statement)

    return change


def test_the_first_format_opens(site, tmp_path):
    path = tmp_path / "class.sqlite"
    path.write_bytes((ROOT / "tests/samples/room-1.sqlite").read_bytes())
    with running_room(site, path) as room:
        me = room.ask("GET", "/room/me", "the-sample-token").json
        assert (room.key, me["nickname"], me["robot"]) == ("the-sample-key", "Лиса", "frog")
        assert me["work"]["stars"] == {"movement/first-step": 3}
        assert me["work"]["drafts"] == {"code:command/first-steps": "robot.right(2)"}
        bot = {"name": "Бум", "day": "2020-01-02", "isTodays": False}
        assert room.children()["Лиса"]["bots"] == {"tanks": bot}
        assert "code" in room.join("Волк")  # who was removed


def test_after_a_pause_the_file_alone_holds_the_class(site, file, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "SECONDS_TO_SETTLE", 0.05)
    log, copy = file.with_name(f"{file.name}-wal"), tmp_path / "copy.sqlite"
    with running_room(site, file) as room:
        room.join("Owl")
        deadline = time.monotonic() + 20
        while log.stat().st_size and time.monotonic() < deadline:
            time.sleep(0.02)
        copy.write_bytes(file.read_bytes())  # as it would lie if the window were closed now
    with running_room(site, copy) as room:
        assert list(room.children()) == ["Fox", "Owl"]


def test_it_is_private_and_holds_no_token(site, file):
    file.chmod(0o644)
    with running_room(site, file) as room:
        token = room.join("Owl")["token"]
        kept = list(file.parent.iterdir())
        assert token.encode() not in b"".join(each.read_bytes() for each in kept)
        # Windows has no such bits: there the profile's folder keeps others out.
        assert os.name == "nt" or {each.stat().st_mode & 0o777 for each in kept} == {0o600}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"my notes"), "not a room's file"),
        (lambda path: path.write_bytes(path.read_bytes()[:-9000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:100] + b"\xff" * 60_000), "damaged"),
        (changed_by("PRAGMA application_id = 7"), "not a room's file"),
        (changed_by("PRAGMA user_version = 2"), "newer robotutor"),
        (changed_by("UPDATE members SET json = '{}'"), "damaged"),
        (changed_by("DELETE FROM settings"), "damaged"),
        (changed_by("""UPDATE settings SET json = '{"removed": 7}'"""), "damaged"),
    ],
)
def test_a_damaged_or_newer_file_is_left_as_it_is(file, spoil, cause):
    spoil(file)
    before = file.read_bytes()
    with pytest.raises(InputError, match=cause):
        Database(file)
    assert file.read_bytes() == before


def test_a_file_that_cannot_be_used_stops_the_meeting_only_if_it_was_asked_for(
    site, file, monkeypatch
):
    said = []
    monkeypatch.setattr(launch, "usual_room_file", lambda: file)
    with closing(Database(file)):
        assert launch._open_room(None, site, lambda words, _style: said.append(str(words))) is None
        with pytest.raises(InputError, match="another window"):
            launch._open_room(file, site, print)
    assert "another window" in said[0]
    with pytest.raises(InputError, match="inside the book"):
        launch._open_room(site / "en" / ".." / "class.sqlite", site, print)
    assert list(site.iterdir()) == []


@pytest.mark.kernel
def test_nothing_that_was_acknowledged_is_lost_when_the_server_is_killed(site, tmp_path):
    """Three children write without a pause, so that each kill comes in the middle of a write."""
    path, chance = tmp_path / "class.sqlite", random.Random(1)
    tokens, acknowledged = {}, dict.fromkeys("ABC", 0)

    def write_on(room, name):
        with suppress(OSError, HTTPException, json.JSONDecodeError):
            for number in count(acknowledged[name] + 1):
                draft = {"a": f"{number} " * 20_000}
                work = {"slips": {"R1": number}, "drafts": draft}
                work["revisions"] = {"a": f"0000aaaa:{number}"}
                if room.ask("POST", "/room/me", tokens[name], {"work": work}).status == 200:
                    acknowledged[name] = number

    for _start in range(KILLS + 1):
        with room_process(site, path) as (server, room):
            for name, token in tokens.items():
                work = room.ask("GET", "/room/me", token).json["work"]
                assert work["slips"]["R1"] >= acknowledged[name]
                assert work["drafts"] == {"a": f"{work['slips']['R1']} " * 20_000}
            tokens = tokens or {name: room.join(name)["token"] for name in "ABC"}
            before = dict(acknowledged)
            with ThreadPoolExecutor() as pool:
                writers = [pool.submit(write_on, room, name) for name in tokens]
                while any(acknowledged[name] == before[name] for name in tokens):
                    assert not any(writer.done() for writer in writers)
                    time.sleep(0.005)
                time.sleep(chance.uniform(0, 0.05))
                server.kill()
