"""A second start finds the room that is running, and no other."""

from contextlib import closing

import pytest

from robotutor.club.room.database import Database
from robotutor.club.room.room import Room
from robotutor.club.serve import open_link
from robotutor.errors import InputError


def link_for(file):
    with pytest.raises(InputError) as refused:
        Database(file)
    return open_link.link_of_open_room(file, refused.value)


def test_the_link_follows_the_key_and_goes_with_the_room(tmp_path, monkeypatch):
    monkeypatch.setattr(open_link, "_SECONDS_BETWEEN", 0)
    file = tmp_path / "room.sqlite"
    with closing(Room(Database(file))) as room:
        with open_link.noting_link(file, room, 8650):
            assert link_for(file).endswith(f":8650/room/teacher#key={room.settings.key}")
            room.change_settings(key="another")
            assert link_for(file) == "http://127.0.0.1:8650/room/teacher#key=another"
        assert link_for(file) is None
    assert list(tmp_path.iterdir()) == [file]


def test_a_killed_rooms_note_is_not_believed(tmp_path):
    file = tmp_path / "room.sqlite"
    file.write_text("damaged")
    (tmp_path / "room.sqlite-link").write_text("http://127.0.0.1:8642/room/teacher#key=old\n")
    assert link_for(file) is None
