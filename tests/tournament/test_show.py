"""The show: what it says is true of the games, and agrees with the table."""

import random
import re
from collections import Counter
from itertools import chain, combinations

import pytest

from robotutor.apps import looks
from robotutor.apps.tournament import praise, stage
from robotutor.apps.tournament.cast import cast_of
from robotutor.apps.tournament.programme import Programme
from robotutor.apps.tournament.show import Show
from robotutor.bots.contest import bot_of
from robotutor.course.roboquest.play.contest import DIGGER, MENDER
from robotutor.course.tanks.play.contest import BRUISER, HASTY
from robotutor.i18n import speaking
from robotutor.picture.scene import Label
from robotutor.tournament.entrants import MOST_BOTS, Absent, Entrant, bot_file, read_entrant
from robotutor.tournament.feats import Feat, feats_in
from robotutor.tournament.rounds import rounds_before
from robotutor.tournament.schedule import Schedule
from robotutor.tournament.standings import Result, Standings
from robotutor.tutor.game import game_of
from robotutor.tutor.inputs import Press, Tick


def made_up(bots, winner_of, games=4):
    """The standings of games that were never played, so there is none to watch."""
    entrants = tuple(Entrant(f"bot {number}", "") for number in range(bots))
    standings = Standings(Schedule("roboquest", entrants, 1, games))
    for fixture in chain(*standings.schedule.batches()):
        standings.count(fixture, Result(winner_of(fixture)))
    return standings


def frames_of(standings, absent=()):
    return [slide() for act in Programme(standings, absent).acts() for slide in act]


@pytest.mark.parametrize("bots", [2, 3, 4, 7, 12, 39, MOST_BOTS])
def test_the_rounds_hold_every_match_but_the_final_and_no_bot_plays_twice_in_one(bots):
    final = bots - 1, 0
    rounds = rounds_before(final, bots)
    pairs = sorted(tuple(sorted(pair)) for pair in chain([final], *rounds))
    assert pairs == list(combinations(range(bots), 2))
    assert all(len({*chain(*pairs)}) == 2 * len(pairs) for pairs in rounds)


@pytest.mark.parametrize("seed", range(40))
def test_the_final_and_the_podium_agree_with_the_table(seed):
    chance = random.Random(seed)
    standings = made_up(2 + seed % 7, lambda _game: chance.choice(["red", "blue", None]))
    frames, ranked = frames_of(standings), standings.ranked()
    podium = [frame for frame in frames if str(frame.goal) == "The podium"][-1]
    best = [f"{place}. {bot.name}" for place, _at, bot in ranked if place <= 3 and bot.share.hits]
    assert str(podium.scene.name) == "; ".join(best)
    (_place, first, winner), (place, second, loser) = ranked[:2]
    assert ("champion is" in str(podium.message)) == (place == 2)
    is_final = any(str(frame.goal) == "The final" for frame in frames)
    assert is_final == (place == 2 and winner.wins_over[second] > loser.wins_over[first])
    if any("Nobody can catch" in str(frame.message) for frame in frames):
        worst = winner.share.hits - winner.wins_over[second]
        assert worst > loser.share.hits - loser.wins_over[first] + standings.schedule.games


@pytest.mark.parametrize("winner", ["red", None])
def test_forty_bots_that_all_tie_share_the_stage(winner):
    standings = made_up(MOST_BOTS, lambda _game: winner, games=2)
    frames = frames_of(standings)
    [podium] = (frame.scene for frame in frames if str(frame.goal) == "The podium")
    figures = [piece for piece in podium.pieces if piece.key.startswith("bot:")]
    assert len({figure.children for figure in figures}) == MOST_BOTS
    for piece in chain.from_iterable(frame.scene.pieces for frame in frames):
        assert (0 < piece.x < stage.WIDTH, 0 < piece.y < stage.HEIGHT) == (True, True)


def test_the_lower_half_is_shown_with_no_place_and_no_score():
    standings = made_up(12, lambda game: "red" if game.red < game.blue else "blue")
    wins = [bot.share.hits for bot in standings.bots]
    scene = stage.table(cast_of(standings.schedule, ()), wins, max(wins))
    parts = (part for piece in scene.pieces for part in piece.children if isinstance(part, Label))
    numbers = {int(part.text) for part in parts if part.text.isdecimal()}
    assert numbers == {1, 2, 3, 4, 5, 6, *wins[:6]}
    assert sum(piece.key.startswith("bot:") for piece in scene.pieces) == 12


@pytest.mark.parametrize(
    ("game", "bots"), [("roboquest", (DIGGER, MENDER)), ("tanks", (HASTY, BRUISER))]
)
def test_a_real_game_is_told_with_the_names_and_counted_truly(played, game, bots):
    standings = played(*(bot.source for bot in bots), bot_of("1 / 0"), game=game)
    champion = standings.ranked()[0][1]
    kept = standings.quickest_wins[champion, 1 - champion]
    record = standings.record(kept)
    frames = frames_of(standings, [Absent("late", game="tanks")])
    replay = [frame for frame in frames if "one of its games" in str(frame.goal)]
    told = " ".join(str(frame.message) for frame in replay)
    assert re.search(f"bot {champion} wins", str(replay[-1].message))
    assert not re.search("red|blue", told, re.IGNORECASE)
    if game == "roboquest":
        plain = str(game_of(record.start).playfield().narrate(record.moves))
        red, blue = (f"bot {index}" for index in kept.fixture[1:3])
        assert told == plain.replace("Red", red).replace("Blue", blue)
    with speaking("ru"):
        russian = " ".join(str(frame.message) for frame in replay)
        assert not re.search("красн|сини|бросают|выигрывают", russian, re.IGNORECASE)

    feats = feats_in(
        game_of(record.start).contest(), chain(*(move.events for move in record.moves))
    )
    own = Counter({feat: count for side, feat, count in feats if side == kept.result.winner})
    if game == "roboquest":
        assert own[Feat.DELIVERY] == 2
        assert own[Feat.DIG] == len(re.findall(rf"bot {champion} digs and rolls \d: ore", told))
    else:
        assert own[Feat.SHOT] == told.count(f"bot {champion} fires") >= own[Feat.HIT] > 0
    assert standings.bots[champion].feats >= own
    honours = str(frames[-2].scene.name)
    assert "bot 2: It met a bug today." in honours
    assert "late: It was built for Tank Battle" in honours
    assert "zero" not in "".join(f"{frame.message}{frame.scene.name}" for frame in frames)


def test_only_a_bot_that_is_alone_at_the_top_did_the_most():
    standings = made_up(4, lambda _game: None)
    feats = {Feat.DIG: 9}, {Feat.DIG: 9, Feat.STEP: 1}, {Feat.STEP: 7, Feat.DIG: 8}, {}
    for bot, own in zip(standings.bots, feats, strict=True):
        bot.feats.update(own)
    assert list(map(str, praise.lines_of(standings))) == [
        "It dug up 9 loads of ore.",
        "It dug up 9 loads of ore.",
        "It travelled 7 steps. That's the most of any bot!",
        "Its code didn't make a single mistake.",
    ]


def test_the_teacher_can_pause_step_skip_and_see_it_again():
    show = Show(made_up(4, lambda game: "red" if game.red < game.blue else "blue"))
    assert show.handle(Tick()).beats
    paused = show.handle(Press("show:run"))
    assert (paused.pause, str(show.handle(Tick()).goal)) == (0, "After round 1 of 3")
    assert str(show.handle(Press("show:on")).goal) == "After round 2 of 3"
    assert str(show.handle(Press("show:on")).goal) == "One match to go"
    show.handle(Press("show:back"))
    assert str(show.handle(Press("show:back")).goal) == "After round 1 of 3"
    assert str(show.handle(Press("show:skip")).goal) == "The final"
    frame = show.handle(Press("show:run"))
    while frame.pause:
        frame = show.handle(Tick())
    assert (str(frame.goal), frame.celebrates) == ("Well done, everybody!", True)
    assert not show.handle(Tick()).celebrates
    again = show.handle(Press("show:again"))
    assert (str(again.goal), again.pause > 0) == ("Meet the bots!", True)


def test_a_file_asks_for_its_look_and_no_two_bots_look_alike():
    assert " ".join(looks.CHOICES) == (
        "cherry ocean sunny frog plum mango candy lagoon lime steel snow cocoa"
    )
    wishes = "", "frog", "frog", "no-such-look"
    files = (bot_file("x" * 30, "tanks", f"{HASTY.source}\n# look: {wish}") for wish in wishes)
    entrants = tuple(read_entrant(file.name, file.content) for file in files)
    cast = cast_of(Schedule("tanks", entrants, 1), [Absent("late", "plum")])
    assert [cast[at].look for at in (1, 2, 4)] == ["frog", "frog-2", "plum"]
    assert len({star.look for star in cast}) == len({star.name for star in cast}) == 5
    for game in ("roboquest", "tanks"):
        pictures = {looks.picture(key, game).ground[0].children for key in looks.LOOKS}
        assert len(pictures) == len(looks.LOOKS) >= MOST_BOTS
