import json

import pytest

from robotutor.apps import catalogue
from robotutor.tutor.frame import Tone
from robotutor.tutor.inputs import Enter, File, Press, Tick, Upload
from robotutor.tutor.lesson import Context
from robotutor.tutor.store import VISIT, MemoryStore

BOT = "def bot(game):\n    return game.moves[0]"


def tournament_of(text):
    page = catalogue.find("tournament/run").open(Context("tournament/run"))
    return page, page.handle(Enter("room", text))


def test_each_child_has_one_entry_which_is_for_the_game_in_hand():
    handed = [("Fox", "tanks"), ("Fox", "roboquest"), ("Owl", "tanks"), ("Ёж", "tanks")]
    bots = [
        {"nickname": who, "robot": "frog", "game": game, "name": "", "source": BOT}
        for who, game in handed
    ]
    page, _frame = tournament_of(json.dumps(bots))
    assert [bot.name for bot in page.entries.entrants] == ["Fox", "Owl", "Ёж"]
    assert (page.entries.game, page.entries.absent) == ("tanks", [])
    page.handle(Press("game:roboquest"))
    assert [bot.name for bot in page.entries.entrants] == ["Fox"]
    assert [(bot.name, bot.look) for bot in page.entries.absent] == [
        ("Owl", "frog"),
        ("Ёж", "frog"),
    ]


def test_a_refusal_or_an_empty_list_is_explained():
    for text, said in [("", "did not come"), ('{"error": "no"}', "did not come"), ("[]", "Nobody")]:
        frame = tournament_of(text)[1]
        assert frame.tone is Tone.WRONG
        assert said in str(frame.message)


def handed_in(*nicknames, game="roboquest", source=BOT):
    return [{"nickname": who, "robot": "frog", "game": game, "source": source} for who in nicknames]


def test_a_bot_plays_under_the_childs_very_nickname_and_with_their_line_numbers():
    source = f"\n# robotutor bot 1, game: tanks\n{BOT}"
    page, _frame = tournament_of(json.dumps(handed_in("Ann/Bo?", "...", "<3", source=source)))
    assert [bot.name for bot in page.entries.entrants] == ["...", "<3", "Ann/Bo?"]
    assert all(bot.source.startswith(source) for bot in page.entries.entrants)


def loaded(store, seed=0):
    return catalogue.find("tournament/run").open(Context("tournament/run", store, seed))


def test_a_reload_keeps_the_list_as_the_teacher_left_it():
    store, own = MemoryStore(), File("mine.py", BOT.encode())
    page = loaded(store)
    bots = handed_in("Fox", "Owl", "Rude") + handed_in("Fox", game="tanks")
    page.handle(Enter("room", json.dumps(bots)))
    page.handle(Upload("bots", (own, File("broken.py", b"def bot(:"))))
    for key in ("remove:2", "house", "games:10"):
        page.handle(Press(key))
    again = loaded(store)
    assert again.entries.names == {0: "Fox", 1: "Owl", 3: "mine", 4: "broken"}
    assert (again.entries.entrants, again.games) == (page.entries.entrants, 10)
    assert again.entries.left_out == [(name, str(why)) for name, why in page.entries.left_out]
    for each in (page, again):
        each.handle(Upload("bots", (own,)))
        each.handle(Press("game:tanks"))
    assert again.entries.names == page.entries.names
    assert again.entries.entrants == page.entries.entrants
    again.handle(Press("clear"))
    assert all(key.startswith(VISIT) and "Fox" not in text for key, text in store.texts.items())


def test_a_tournament_that_a_reload_cuts_short_starts_again_with_the_same_dice():
    store, schedules = MemoryStore(), []
    page = loaded(store, seed=7)
    page.handle(Enter("room", json.dumps(handed_in("Fox", "Owl"))))
    page.handle(Press("games:2"))
    for fresh_seed in (100, 200):
        frame = page.handle(Press("start"))
        while frame.busy:
            frame = page.handle(Tick())
        schedules.append(page.director.standings.schedule)
        finished, page = page, loaded(store, fresh_seed)
        assert "the same dice" in str(page.frame().message)
    assert schedules[0] == schedules[1]
    finished.handle(Press("new"))
    page = loaded(store)
    assert (page.seed, str(page.frame().message)) == (8, "2 bots are ready.")


@pytest.mark.parametrize("text", ["", "7", "[1, 2]", "[[], [], 2, 3, false]", "[1, 1, 1, 1, 1]"])
def test_what_another_release_kept_is_passed_over(text):
    store = MemoryStore()
    store.write(f"{VISIT}tournament", text)
    assert loaded(store).frame() == loaded(MemoryStore()).frame()
