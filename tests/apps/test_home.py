"""The front page: nicknames, export, import and reset."""

from html import escape

import pytest

from robotutor.apps import catalogue
from robotutor.hosts.html.lesson import lesson_html
from robotutor.tutor.frame import Figure, Tone
from robotutor.tutor.inputs import Enter, File, Press, Upload
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Child, Progress, Tracker, read_progress, written
from robotutor.tutor.store import MemoryStore
from tests.support.driving import buttons_of, play
from tests.support.paths import SAMPLES
from tests.support.players import START, play_out
from tests.support.players import opened as opened_game

STEP = "movement/first-step"
MINE, NOT_MINE, RENAME = Press("mine"), Press("not-mine"), Press("rename")


def opened(name, store):
    return catalogue.find(f"index/{name}").open(Context(f"index/{name}", store))


@pytest.fixture
def store():
    store = MemoryStore()
    Tracker(store).award(STEP, 3)
    return store


def test_the_first_nickname_keeps_the_stars_and_the_second_starts_afresh(store):
    players = opened("players", store)
    assert play(players, Enter("nickname", "  Fox "), MINE).reopen_others
    assert (Tracker(store).nickname, Tracker(store).stars(STEP)) == ("Fox", 3)
    frame = play(players, Enter("nickname", "Owl"))
    assert Tracker(store).stars(STEP) == 0
    fox = next(key for key, button in buttons_of(frame).items() if button.label == "Fox")
    play(players, Press(fox))
    assert Tracker(store).stars(STEP) == 3
    play(players, Enter("nickname", "OWL"))
    assert Tracker(store).nickname == "Owl"


def stars_by_child(store):
    return {name: child.stars for name, child in Tracker(store).progress.children.items()}


def test_the_guests_stars_go_to_a_new_nickname_only_after_a_yes(store):
    players = opened("players", store)
    players.handle(MINE)
    assert "3 stars here. Was that you, Fox?" in str(
        play(players, Enter("nickname", "Fox")).message
    )
    assert stars_by_child(store) == {"": {STEP: 3}}
    play(players, NOT_MINE)
    assert (Tracker(store).nickname, stars_by_child(store)) == ("Fox", {"": {STEP: 3}, "Fox": {}})
    play(players, Press("child:"), Enter("nickname", "Owl"), MINE)
    assert (Tracker(store).nickname, stars_by_child(store)) == (
        "Owl",
        {"Fox": {}, "Owl": {STEP: 3}},
    )


def test_a_guest_with_code_but_no_stars_is_asked_too():
    store = MemoryStore()
    Tracker(store).keep_draft("code:a/b", "print(1)")
    play(opened("players", store), Enter("nickname", "Fox"), MINE)
    assert Tracker(store).draft("code:a/b") == "print(1)"


@pytest.mark.parametrize("new", ["Лиса", "FOX"])
def test_a_new_name_keeps_all_work_and_the_open_lessons_follow(store, new):
    players = opened("players", store)
    assert "rename" not in buttons_of(players.frame())
    play(players, Enter("nickname", "Fox"), MINE)
    open_lesson = Tracker(store)
    open_lesson.keep_draft("a/b", "half")
    assert play(players, RENAME, Enter("new-name", f" {new} ")).reopen_others
    open_lesson.award("a/b", 1)
    assert stars_by_child(store) == {new: {STEP: 3, "a/b": 1}}
    assert (Tracker(store).nickname, Tracker(store).draft("a/b")) == (new, "half")


@pytest.mark.parametrize("new", ["fox", "", "x" * 50])
def test_a_new_name_that_is_taken_or_unfit_is_refused_and_can_be_mended(store, new):
    players = opened("players", store)
    play(players, Enter("nickname", "Fox"), MINE, Enter("nickname", "Owl"), RENAME)
    frame = play(players, Enter("new-name", new))
    assert (frame.tone, frame.blocks[0].text) == (Tone.WRONG, new)
    assert stars_by_child(store) == {"Fox": {STEP: 3}, "Owl": {}}
    play(players, Enter("new-name", "Bat"))
    assert stars_by_child(store) == {"Fox": {STEP: 3}, "Bat": {}}


def test_a_refused_nickname_stays_in_its_box(store):
    frame = play(opened("players", store), Enter("nickname", "x" * 50))
    assert frame.tone is Tone.WRONG
    assert "x" * 50 in [getattr(block, "text", "") for block in frame.blocks]


def test_progress_travels_as_a_file_and_joins_what_is_there(store):
    players = opened("players", store)
    file = play(players, Enter("nickname", "Лиса/1"), MINE, Press("export")).download
    assert file.name == "robotutor-progress-Лиса-1.json"
    elsewhere = MemoryStore()
    players = opened("players", elsewhere)
    play(players, Enter("nickname", "лиса/1"))
    Tracker(elsewhere).award("ore/other", 1)
    play(players, Upload("import", (file,)))
    assert Tracker(elsewhere).child.stars == {STEP: 3, "ore/other": 1}


def test_a_bad_file_is_named_and_the_stars_stay(store, language):
    frame = play(opened("players", store), Upload("import", (File("old.json", b'{"format'),)))
    assert frame.tone is Tone.WRONG
    assert str(frame.message).startswith("old.json: ")
    assert Tracker(store).stars(STEP) == 3


def test_a_reset_asks_first_and_spares_the_others(store):
    players = opened("players", store)
    play(players, Enter("nickname", "Fox"), MINE, Enter("nickname", "Owl"))
    Tracker(store).award(STEP, 1)
    players.handle(Press("erase"))
    play(players, Press("reset"), Press("keep"))
    assert Tracker(store).stars(STEP) == 1
    play(players, Press("reset"), Press("erase"))
    children = Tracker(store).progress.children
    assert {name: child.stars for name, child in children.items()} == {"Fox": {STEP: 3}, "": {}}


def test_a_nickname_with_html_stays_text(store):
    players = opened("players", store)
    question = play(players, Enter("nickname", "<img src=x onerror=1>{a}"))
    for shown in (
        question,
        play(players, MINE),
        play(players, RENAME),
        opened("map", store).frame(),
    ):
        html = lesson_html("index/map", shown)
        assert "<img" not in html
        assert "&lt;img src=x onerror=1&gt;{a}" in html


def exported(store):
    return Upload("import", (play(opened("players", store), Press("export")).download,))


def answer(players, word):
    return players.handle(Press(next(key for key in buttons_of(players.frame()) if word in key)))


def test_an_import_shows_two_games_and_the_child_can_choose_and_choose_again(language):
    game_id, here, there = "roboquest-play/game", MemoryStore(), MemoryStore()
    play(opened_game("roboquest", here), START)
    game = opened_game("roboquest", there)
    play(game, START)
    play_out(game)
    ours, theirs = (Tracker(store).draft(game_id) for store in (here, there))
    players, file = opened("players", here), exported(there)
    pictures = [block for block in play(players, file).blocks if isinstance(block, Figure)]
    assert len({str(picture.scene.text) for picture in pictures}) == 2
    assert answer(players, "swap").reopen_others
    assert Tracker(here).draft(game_id) == theirs
    assert "versions" in buttons_of(play(players, file))
    play(players, Press("versions"))
    answer(players, "swap")
    assert list(Tracker(here).child.drafts.values()) == [theirs, ours]


def test_two_versions_of_any_kind_of_work_can_be_shown(language):
    sample = (SAMPLES / "progress-1-everything.json").read_bytes()
    theirs = read_progress(sample).children["Fox"].drafts
    keys = [STEP, "make-your-own/studio", "make-your-own/weapons", "code:command/mend"]
    ours = dict.fromkeys([*keys, "tanks-play/game"], "<b>")
    lobby = {"lobby:tanks-play/game": "{}", "gone/away": "a"}
    store = MemoryStore()
    store.write("progress", written(Progress({"Fox": Child(drafts=ours | lobby)}, "Fox")))
    players = opened("players", store)
    other = written(Progress({"Fox": Child(drafts=dict.fromkeys(lobby, "b"))}, "Fox")).encode()
    frame = play(players, Upload("import", (File("a", sample), File("b", other))))
    shown = []
    while "later" in buttons_of(frame):
        shown.append(lesson_html("index/players", frame))
        frame = answer(players, "stay")
    assert len(shown) == len(ours | lobby)
    assert "<b>" not in "".join(shown)
    assert all(word in "".join(shown) for word in ("лазер", escape(theirs["code:command/mend"])))


def test_an_import_names_the_other_children_who_have_a_choice_to_make():
    def everyone(code):
        return written(Progress({"Fox": Child(), "Owl": Child(drafts={"code:a/b": code})}, "Fox"))

    store = MemoryStore()
    store.write("progress", everyone("1"))
    frame = play(opened("players", store), Upload("import", (File("a", everyone("2").encode()),)))
    assert "two versions of their work: Owl." in str(frame.message)
