import json

from robotutor.apps import catalogue
from robotutor.tutor.frame import Tone
from robotutor.tutor.inputs import Enter, Press
from robotutor.tutor.lesson import Context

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
