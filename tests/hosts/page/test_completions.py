"""The names that the editor offers after a dot."""

import pytest

from robotutor.course.code.name_help import HELP, VIEWS
from robotutor.hosts.page.completions import names_after, public_names
from robotutor.i18n import speaking
from robotutor.tournament.referee import contest_games, contest_of

BOT = "def bot(game):\n    return game."


def offered(owner, code, lesson_id=""):
    return {name.name: name for name in names_after(None, owner, code, lesson_id)}


@pytest.mark.parametrize("kind", HELP)
def test_every_public_name_has_its_line(kind):
    assert public_names(kind) - set(HELP[kind]) == set()


def test_each_games_view_and_facts_are_the_ones_that_a_bot_gets():
    for game in contest_games():
        contest = contest_of(game)
        view = contest.view(contest.start())
        assert VIEWS[game.name] == (type(view), type(view.me))
        assert set(vars(view.me)) == public_names(type(view.me))


def test_the_names_are_those_of_the_right_game_where_it_is_known():
    assert "gap" not in offered("game", BOT, "write-a-bot/first-bot")
    assert "has_ore" in offered("game.enemy", BOT, "write-a-bot/first-bot")
    tanks = offered("game.me", f'{BOT}\nworkbench(bot, "tanks")')
    assert ("armour" in tanks, "has_ore" in tanks) == (True, False)
    assert {"gap", "stops"} <= set(offered("game", BOT))
    assert offered("game", "game = 3") == offered("robot", BOT) == offered("np", BOT) == {}
    assert offered("robot", "", "dice-lab/ram") == {}


def test_a_name_comes_with_its_brackets_and_help_in_the_childs_language():
    with speaking("ru"):
        names = offered("robot", "", "command/stairs")
    assert [names[name].brackets for name in ("up", "look", "cell")] == ["", "way", None]
    assert names["has_ore"].help == "True, если робот несёт руду."
