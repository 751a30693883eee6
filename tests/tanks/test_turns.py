"""T2, T3 and T13: who goes when, and who wins."""

import pytest

from robotutor import tanks
from robotutor.rule import HouseRules
from robotutor.tanks import ARMIES, events, new_battle, position, tank
from tests.tanks.helpers import after, complaint, listed, played, refusal, refused

ALL_ACT = HouseRules(all_tanks_act=True)


def test_t2_the_highest_lot_goes_first_and_ties_roll_again():
    battle = new_battle([ARMIES["giant"]] * 3)
    assert listed(battle) == [f"roll {face}" for face in range(1, 7)]
    assert refusal(battle, "end") == ("T2", "", "First roll to see who starts.")
    battle, happened = played(battle, "roll 2")
    assert (battle.roller, happened) == ("blue", (events.LotDrawn("red", 2),))
    battle, happened = played(battle, "roll 5, roll 5")
    assert happened == (events.LotDrawn("green", 5), events.LotsTied(("blue", "green")))
    battle, happened = played(battle, "roll 1")
    assert happened == (events.LotDrawn("blue", 1),)
    battle, happened = played(battle, "roll 2")
    assert happened == (events.LotDrawn("green", 2), events.GoesFirst("green"))
    assert (battle.side, battle.phase, battle.picked) == ("green", "steps", "green1")


def test_t3_pick_one_tank_then_roll():
    battle = new_battle([ARMIES["pair"]] * 2, first="blue")
    assert (battle.decider, listed(battle)) == ("blue", ["pick blue1", "pick blue2"])
    first_pick = ("T3", "", "Pick a tank first, and then roll.")
    assert refusal(battle, "roll 6") == refused(getattr, battle, "active") == first_pick
    not_yours = "That's not your tank! Pick one of your own."
    assert refusal(battle, "pick red1") == ("T3", "red1", not_yours)
    picked, happened = played(battle, "pick blue2")
    assert (picked.decider, happened) == ("dice", (events.Picked("blue2"),))
    assert refusal(picked, "drive 1 0") == ("T3", "blue2", "First roll the die for your steps.")
    rolled, happened = played(picked, "roll 4")
    assert (rolled.steps, happened) == (4, (events.StepsRolled("blue2", 4),))
    assert refusal(rolled, "roll 6") == ("T3", "blue2", "You've already rolled this turn.")
    no_swap = ("T3", "blue2", "You've already picked your tank, so you can't swap now.")
    assert refusal(picked, "pick blue1") == refusal(rolled, "pick blue1") == no_swap
    ended, happened = played(rolled, "end")  # no steps is fine
    assert (ended.side, ended.phase, ended.steps) == ("red", "pick", 0)
    assert happened == (events.TurnEnded("blue"),)


def test_t3_no_more_steps_than_the_roll():
    battle = after(position(red=tank(1, 1), roll=2), "drive 1 0, drive 1 0")
    assert refusal(battle, "drive 1 0") == ("T3", "red1", "You've used up all your steps.")
    assert listed(battle) == ["end"]


def test_t3_switch_every_tank_has_its_own_go():
    battle = new_battle([ARMIES["pack"]] * 2, first="red", rules=ALL_ACT)
    battle, happened = played(battle, "pick red2, roll 1, end")
    assert (happened, listed(battle)) == ((), ["pick red1", "pick red3"])
    had_its_go = "That tank has had its go. Pick another one."
    assert refusal(battle, "pick red2") == ("T3", "red2", had_its_go)
    battle = after(battle, "pick red3, roll 1, end")
    assert (battle.picked, battle.acted) == ("red1", ("red2", "red3"))
    battle = after(battle, "roll 1, end")
    assert (battle.side, battle.acted, len(battle.actions())) == ("blue", (), 3)


def test_t3_switch_a_ram_ends_only_the_rammers_go():
    red = [tank(1, 1, armour=1), tank(5, 5)]
    battle = position(red=red, blue=tank(2.5, 1), roll=3, rules=ALL_ACT)
    assert after(battle, "drive 1 0, roll 1, roll 1").picked == "red2"


def test_t13_a_beaten_side_is_skipped_and_the_last_one_wins():
    others = {"blue": tank(5, 1, armour=1), "green": tank(1, 5, armour=1)}
    battle = position(red=tank(1, 1, "light gun"), roll=1, **others)
    battle = after(battle, "fire 1 blue1, roll 6, end")
    assert (battle.side, battle.winner) == ("green", None)
    battle, happened = played(battle, "roll 1, end, roll 1, fire 1 green1, roll 6")
    assert happened[-2:] == (events.Destroyed("green1", (1, 5)), events.BattleEnded("red"))
    assert (battle.winner, battle.decider, listed(battle)) == ("red", None, [])
    for late in "end", "take 1 blue1":
        assert refusal(battle, late) == ("T13", "", "This battle is over.")


@pytest.mark.parametrize(
    ("mine", "theirs", "winner"), [(2, 3, "red"), (3, 2, "blue"), (3, 3, None)]
)
def test_t13_a_ram_can_win_lose_or_draw(mine, theirs, winner):
    battle = position(red=tank(1, 1, armour=3), blue=tank(2.5, 1, armour=3), roll=1)
    battle, happened = played(battle, f"drive 1 0, roll {mine}, roll {theirs}")
    assert (battle.phase, battle.winner) == ("over", winner)
    assert (happened[0], happened[-1]) == (
        events.RamRolled("blue1", theirs),
        events.BattleEnded(winner),
    )


def test_a_side_that_practises_alone_goes_on_while_it_has_a_tank():
    battle = position(red=[tank(1, 1, armour=2), tank(2.5, 1, armour=2)], roll=1)
    assert after(battle, "drive 1 0, roll 2, roll 1").picked == "red2"
    assert after(battle, "drive 1 0, roll 2, roll 2").decider is None


def test_what_comes_after_a_battle_is_refused_during_it():
    battle = position(red=tank(1, 1), roll=1)
    too_soon = ("T14", "red1", "Trophies come after the battle. Win it first!")
    assert {refusal(battle, line) for line in ("take 1 blue1", "mount red1", "aside")} == {too_soon}
    assert refusal(battle, "next") == ("T13", "red1", "This battle isn't over yet.")
    assert complaint(battle.apply, "end").startswith("Give “action” a Tank Battle action")


def test_every_event_names_its_rule():
    rules = {kind.__name__: kind.rule for kind in events.Event.__subclasses__()}
    by_rule = {
        "T2": "LotDrawn LotsTied GoesFirst",
        "T3": "Picked StepsRolled TurnEnded",
        "T4": "Drove",
        "T5": "Fired",
        "T6": "ShotRolled ShotLanded",
        "T7": "Rerolled",
        "T10": "Damaged Destroyed",
        "T11": "Rammed RamRolled",
        "T13": "BattleEnded",
        "T14": "TrophyTaken TrophyPlaced",
        "T15": "BattleBegan MatchWon",
    }
    assert rules == {name: rule for rule, names in by_rule.items() for name in names.split()}
    assert tanks.SIDES == ("red", "blue", "green", "yellow")
