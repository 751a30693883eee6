"""Whole games: a stored one that catches drift, and random ones that must keep the invariants."""

import random
from pathlib import Path

import pytest

from robotutor import Refusal, tanks
from robotutor.rule import HouseRules
from robotutor.tanks import events
from robotutor.tanks.setup import check_room

STORED = Path(__file__).with_name("playthrough.txt")


def test_the_stored_match_replays_event_for_event():
    start, moves, end = STORED.read_text(encoding="utf-8").split("\n\n")
    state = tanks.parse_state(start)
    assert state == tanks.new_match([*tanks.ARMIES.values()], state.battle.table, wins=2)
    for line in moves.splitlines():
        action, expected = line.split(" ->")
        state, happened = state.apply(tanks.parse_action(action))
        assert told(happened) == expected.strip(), line
    assert f"{state}\n" == end
    assert state.winner


def told(happened):
    def values(event):
        fields = (getattr(event, name) for name in event.__slots__)
        return " ".join(str(getattr(field, "modifier", field)) for field in fields)

    return "; ".join(f"{type(event).__name__} {values(event)}" for event in happened)


@pytest.mark.parametrize("name", tanks.TABLES)
def test_random_play_with_free_driving(name):
    chance, table = random.Random(name), tanks.TABLES[name]
    for all_act in False, True:
        armies = chance.choices([*tanks.ARMIES.values()], k=len(table.starts))
        match = tanks.new_match(armies, table, rules=HouseRules(all_tanks_act=all_act))
        for count in range(600):
            if match.winner:
                break
            action = chance.choice(match.actions())
            if match.phase == "act":
                check_listed_shots(match.battle)
                if match.battle.steps and chance.random() < 0.5:
                    action = match.battle.towards((chance.uniform(-1, 11), chance.uniform(-1, 11)))
            before, (match, happened) = match, match.apply(action)
            check_room(table, match.battle.tanks)
            check_changes(before.battle, match.battle, happened)
            if count % 10 == 0:
                assert tanks.parse_state(str(match)) == match


def check_listed_shots(battle):
    allowed = set()
    for weapon in range(len(battle.active.weapons)):
        for target in battle.tanks:
            try:
                battle.apply(shot := tanks.Fire(weapon, target.name))
            except Refusal:
                continue
            allowed.add(shot)
    assert allowed == {action for action in battle.actions() if isinstance(action, tanks.Fire)}


def check_changes(before, battle, happened):
    """A tank moves or loses armour only as an event says."""
    if any(isinstance(event, events.BattleBegan) for event in happened):
        return
    expected = {tank.name: tank for tank in before.tanks}
    for event in happened:
        if isinstance(event, events.Drove):
            assert event.tank == before.picked
            expected[event.tank] = expected[event.tank]._replace(at=event.end)
        elif isinstance(event, events.Damaged):
            left = expected[event.tank].armour - event.damage
            expected[event.tank] = expected[event.tank]._replace(armour=left)
    assert battle.tanks == tuple(tank for tank in expected.values() if tank.armour > 0)
