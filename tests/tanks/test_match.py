"""T14 and T15: trophies and matches."""

import pytest

from robotutor import tanks
from robotutor.rule import HouseRules
from robotutor.tanks import ARMIES, TABLES, WEAPONS, Take, events, match_from, position, tank
from tests.tanks.helpers import after, armours, complaint, listed, played, refusal, refused

LIGHT, CANNON, _HEAVY, _ROCKET, LOCATOR = WEAPONS
RULES = HouseRules(all_tanks_act=True)


def ramming(*theirs, wins=3, score=None):
    """Blue's turn. Its ram destroys red's last tank, and may destroy its own first one."""
    blue = [tank(1, 1, *["light gun"] * 4, "locator", armour=2), tank(5, 5, "cannon")]
    red = tank(2.5, 1, *theirs, armour=1)
    return match_from(position(red=red, blue=blue, turn="blue", roll=1, rules=RULES), wins, score)


def won(*theirs, **more):
    return after(ramming(*theirs, **more), "drive 1 0, roll 6, roll 6")


def test_t14_the_winner_takes_one_of_the_losers_weapons():
    match = won("cannon", "locator")
    assert (match.wins, match.winner, match.phase, match.decider) == (
        (0, 1),
        None,
        "trophy",
        "blue",
    )
    assert listed(match) == ["take 1 red1", "take 2 red1"]
    assert refusal(match, "next") == ("T14", "", "First the winner takes one weapon as a trophy.")
    yours = "That one's yours already! Take one of the loser's weapons."
    assert refusal(match, "take 1 blue1") == ("T14", "blue1", yours)
    for index in 2, -1:
        assert refusal(match, Take(index, "red1")) == (
            "T14",
            "red1",
            "That tank doesn't have that weapon.",
        )
    match, happened = played(match, "take 1 red1")
    assert happened == (events.TrophyTaken("blue", CANNON, "red1"),)
    assert (match.trophy, match.loadouts["red1"]) == (CANNON, (LOCATOR,))
    assert listed(match) == ["mount blue1", "mount blue2", "aside"]
    just_one = "You only get one trophy. Put it on a tank, or put it aside."
    assert refusal(match, "take 1 red1") == ("T14", "", just_one)
    own = "Put the trophy on one of your own tanks."
    assert refusal(match, "mount red1") == ("T14", "red1", own)
    assert complaint(match.apply, None).startswith("Give “action” a Tank Battle action")


def test_t14_t2_it_is_mounted_past_all_limits_armour_is_whole_and_the_winner_starts():
    match, happened = played(won("cannon"), "take 1 red1, mount blue1")
    assert happened == (events.TrophyPlaced("blue", CANNON, "blue1"), events.BattleBegan("blue"))
    battle = match.battle
    assert [each.weapons for each in battle.tanks] == [
        (),
        (*[LIGHT] * 4, LOCATOR, CANNON),
        (CANNON,),
    ]
    assert armours(battle) == {"red1": 10, "blue1": 10, "blue2": 10}
    assert (battle.table, battle.rules, match.trophy) == (TABLES["fort"], RULES, None)
    assert (match.decider, match.phase, match.wins) == ("blue", "pick", (0, 1))


def test_t14_a_trophy_put_aside_is_still_lost_to_the_loser():
    before = won("cannon", "light gun")
    match, happened = played(before, "take 2 red1, aside")
    assert happened[0] == events.TrophyPlaced("blue", LIGHT, None)
    assert match.armies == (((CANNON,),), before.armies[1])


def test_t14_no_tank_gets_a_second_locator():
    match = after(won("locator"), "take 1 red1")
    assert listed(match) == ["mount blue2", "aside"]
    assert refusal(match, "mount blue1") == ("T1", "blue1", "A tank can carry only one locator.")


def test_t14_a_loser_with_nothing_gives_no_trophy():
    match = won()
    assert (match.phase, match.decider, listed(match)) == ("break", "blue", ["next"])
    assert played(match, "next")[1] == (events.BattleBegan("blue"),)


def test_t13_a_draw_gives_no_win_no_trophy_and_lots():
    red, blue = tank(1, 1, "cannon", armour=1), tank(2.5, 1, "cannon", armour=1)
    match = after(match_from(position(red=red, blue=blue, roll=1)), "drive 1 0, roll 1, roll 1")
    assert (match.wins, match.wins_needed, match.decider) == ((0, 0), 3, "red")
    reason = "There's no trophy this time. Start the next battle."
    assert refusal(match, "take 1 blue1") == ("T13", "", reason)
    match, happened = played(match, "next")
    assert (match.phase, match.decider, happened) == ("lots", "dice", (events.BattleBegan(None),))


def test_t15_the_agreed_number_of_wins_ends_the_match():
    assert won("cannon", score=[2, 1]).winner is None
    match, happened = played(ramming("cannon", score=[1, 2]), "drive 1 0, roll 6, roll 6")
    assert happened[-2:] == (events.BattleEnded("blue"), events.MatchWon("blue", 3))
    assert (match.winner, match.decider, match.phase, listed(match)) == ("blue", None, "over", [])
    assert refusal(match, "take 1 red1") == ("T15", "", "The match is over.")
    assert won("cannon", wins=1).winner == "blue"


def test_t15_a_match_keeps_its_table_and_settings():
    armies, table = [ARMIES["pair"], tanks.army(["rocket rack"] * 2)], TABLES["ruins"]
    told = {"budget": 16, "first": "blue", "rules": RULES}
    match = tanks.new_match(armies, table, wins=9, **told)
    assert match == (tanks.new_battle(armies, table, **told), tuple(armies), (0, 0), 9, None)
    assert tanks.new_match(armies[:1] * 2).wins_needed == 3
    drawn = match._replace(battle=match.battle._replace(tanks=(), phase=tanks.Phase.OVER))
    assert after(drawn, "next").battle.table == table


@pytest.mark.parametrize("wins", [0, 10])
def test_t15_the_number_of_wins_is_checked(wins):
    assert refused(ramming, wins=wins) == ("T15", "", "A match is played to 1 to 9 wins.")


def test_a_match_needs_its_sides_and_a_score_that_fits():
    for score in [3, 0], [0, -1], [1]:
        assert complaint(ramming, score=score) == "The score does not fit this match."
    for battle in position(red=tank(1, 1)), position(red=tank(1, 1), green=tank(3, 3)):
        assert complaint(match_from, battle).startswith("A match needs red and blue.")
