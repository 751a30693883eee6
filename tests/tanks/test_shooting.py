"""T5 to T10: shots and armour."""

import pytest

from robotutor.tanks import WEAPONS, Fire, Reroll, events, hits, position, tank
from tests.tanks.helpers import after, armours, listed, played, refusal, refused

CANNON = WEAPONS[1]
HALF_A_WALL = (1.9, 3.05, 2, 4)


def aiming(*weapons, far=5, armour=10, walls=()):
    red = [tank(1, 3, *weapons), tank(1, 0.5)]
    blue = [tank(1 + far, 3, armour=armour), tank(8, 0.5)]
    return position(red=red, blue=blue, walls=walls, roll=2)


def test_t5_each_weapon_fires_once_at_its_own_target_before_between_or_after_steps():
    battle = aiming("light gun", "light gun", "light gun")
    battle = after(battle, "fire 3 blue1, roll 4, drive 1 0, fire 1 blue2, roll 4, drive 1 0")
    assert (battle.fired, battle.ready_weapons()) == ((0, 2), [1])
    assert listed(battle) == ["fire 2 blue1", "fire 2 blue2", "end"]
    again = ("T5", "red1", "That weapon has already fired this turn.")
    assert refusal(battle, "fire 1 blue1") == again
    battle = after(battle, "fire 2 blue1, roll 4")
    assert armours(battle) == {"red1": 10, "red2": 10, "blue1": 8, "blue2": 9}
    assert listed(battle) == ["end"]
    battle = after(battle, "end, pick blue1, roll 1, end, pick red1, roll 1")
    assert battle.ready_weapons() == [0, 1, 2]


def test_t5_only_real_weapons_at_real_enemies():
    battle = aiming("cannon", "locator")
    own = "That's your own tank! You can only fire at a rival's."
    assert refusal(battle, "fire 1 red2") == ("T5", "red2", own)
    assert refused(battle.aim, "red1", "red1") == ("T5", "red1", own)
    assert refusal(battle, "fire 1 blue3") == ("T10", "", "There is no tank “blue3” on the table.")
    for weapon in -1, 2:
        no_such = ("T5", "red1", "That tank doesn't have that weapon.")
        assert refusal(battle, Fire(weapon, "blue1")) == no_such
    no_gun = ("T7", "red1", "A locator doesn't fire. It lets you roll one die again.")
    assert refusal(battle, "fire 2 blue1") == no_gun


def test_t6_a_shot_from_the_first_die_to_the_damage():
    battle, happened = played(aiming("cannon"), "fire 1 blue1")
    assert happened == (events.Fired("red1", CANNON, "blue1", (False, "clear")),)
    assert (battle.decider, battle.roller) == ("dice", "red")
    assert refusal(battle, "end") == ("T6", "red1", "Finish rolling for this shot first.")
    battle, happened = played(battle, "roll 3")
    assert (battle.phase, happened) == ("shot", (events.ShotRolled(0, 3, 0, False),))
    battle, happened = played(battle, "roll 4")
    assert happened == (
        events.ShotRolled(1, 4, 0, True),
        events.ShotLanded("red1", "blue1", (3, 4), 0, 1),
        events.Damaged("blue1", (6, 3), 1, 9),
    )
    assert (battle.phase, battle.steps, battle.shot, battle.faces) == ("act", 2, None, ())
    stay = "There's nothing to roll right now. Once a shot is over, you can't change its dice."
    assert refusal(battle, "roll 6") == ("T6", "red1", stay)
    no_locator = "You need a locator on this tank to roll a die again."
    assert refusal(battle, "reroll 1") == ("T7", "red1", no_locator)


@pytest.mark.parametrize(
    ("far", "walls", "modifier"),
    [
        (5, [], 0),
        (2, [], 0),  # T8: exactly one step is not close
        (1.996, [], 0),
        (1.99, [], 1),
        (5, [HALF_A_WALL], -1),
        (1.9, [HALF_A_WALL], 0),  # they add up
    ],
)
def test_t6_t8_t9_which_faces_hit(far, walls, modifier):
    battle = aiming("light gun", far=far, walls=walls)
    assert battle.gap("red1", "blue1") == pytest.approx(far - 1)
    for face in range(1, 7):
        hit = face + modifier >= 4
        shot, happened = played(battle, f"fire 1 blue1, roll {face}")
        assert shot.tank("blue1").armour == 10 - hit
        assert happened[0] == events.ShotRolled(0, face, modifier, hit)
        assert happened[1] == events.ShotLanded("red1", "blue1", (face,), modifier, hit)
        assert len(happened) == 2 + hit


def test_t7_one_die_of_each_shot_is_rolled_again_with_the_same_modifier():
    battle = aiming("heavy cannon", "locator", "light gun", far=1.5)
    battle = after(battle, "fire 1 blue1, roll 6, roll 1, roll 2")
    assert (battle.decider, listed(battle)) == ("red", ["keep", "reroll 1", "reroll 2", "reroll 3"])
    waiting = "First pick a die to roll again, or keep them all."
    assert refusal(battle, "end") == ("T7", "red1", waiting)
    for die in -1, 3:
        assert refusal(battle, Reroll(die)) == (
            "T7",
            "red1",
            "Pick one of the dice you've just rolled.",
        )
    assert after(battle, "keep").tank("blue1").armour == 9
    assert after(battle, "reroll 1, roll 2").tank("blue1").armour == 10  # the new result stands
    just_one = "Now roll the die you picked. The locator only lets you change one."
    assert refusal(after(battle, "reroll 2"), "reroll 3") == ("T7", "red1", just_one)
    battle, happened = played(battle, "reroll 2, roll 3")
    assert happened[:2] == (
        events.Rerolled(1, 1, 3, 1, True),
        events.ShotLanded("red1", "blue1", (6, 3, 2), 1, 2),
    )
    once = ("T7", "red1", "You can use a locator once on each shot, right after you roll.")
    assert refusal(battle, "reroll 3") == refusal(battle, "keep") == once
    assert refusal(battle, "roll 3")[0] == "T3"
    assert after(battle, "fire 3 blue1, roll 1, reroll 1, roll 3").tank("blue1").armour == 7


@pytest.mark.parametrize(
    "screen", [{"walls": [(3, 2, 4, 4)]}, {"green": tank(3, 3)}], ids=["wall", "tank"]
)
def test_t9_a_hidden_tank_cannot_be_shot(screen):
    battle = position(red=tank(1, 3, "cannon"), blue=tank(6, 3), roll=1, **screen)
    reason = "That tank is hidden. You need to see at least a bit of it to fire."
    assert refusal(battle, "fire 1 blue1") == ("T9", "red1 blue1", reason)
    assert "fire 1 blue1" not in listed(battle)
    assert [wedge.visible for wedge in battle.wedges("red1", "blue1")] == [False]


def test_t9_a_friend_gives_the_enemy_cover():
    battle = position(red=[tank(1, 3, "cannon"), tank(3, 3.5)], blue=tank(6, 3), roll=1)
    assert battle.aim("red1", "blue1") == (False, "cover")
    assert [wedge.visible for wedge in battle.wedges("red1", "blue1")] == [True, False]
    assert "fire 1 blue1" in listed(battle)


@pytest.mark.parametrize("armour", [1, 2])
def test_t10_with_no_boxes_left_the_wreck_leaves_the_table(armour):
    battle, happened = played(aiming("cannon", armour=armour), "fire 1 blue1, roll 6, roll 6")
    assert happened[2:] == (
        events.Damaged("blue1", (6, 3), 2, 0),
        events.Destroyed("blue1", (6, 3)),
    )
    assert (list(armours(battle)), battle.phase) == (["red1", "red2", "blue2"], "act")


def test_t10_one_box_is_enough_to_go_on():
    battle = after(aiming("cannon", armour=3), "fire 1 blue1, roll 6, roll 6")
    assert battle.tank("blue1").armour == 1


def test_t6_with_no_modifier_4_5_and_6_hit():
    assert [face for face in range(1, 7) if hits(face)] == [4, 5, 6]
