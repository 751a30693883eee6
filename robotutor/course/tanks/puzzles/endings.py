"""Puzzles about rams, and about how battles and matches end."""

from __future__ import annotations

from random import Random

from robotutor.course.tanks.arena import match_point, who_starts
from robotutor.course.tanks.art import tank_name
from robotutor.course.tanks.authoring import by_fire, by_ram, outcome_of, table
from robotutor.course.tanks.puzzles.chance import GUNS, faces, rolls
from robotutor.course.tanks.rulebook import TankRulebook
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import ARMOUR, Battle, tank
from robotutor.tutor.challenges import YES_NO, BetterChance, Challenge, Predict, numbers
from robotutor.tutor.challenges.puzzles import one_of

CLEAR_LEAD = 0.15  # a smaller difference in chances takes too much arithmetic
CHARGE = "drive 1 0"


def _face_to_face(chance: Random, mine: range, theirs: range) -> Battle:
    red = tank(2.6, 2, one_of(chance, GUNS), armour=one_of(chance, mine))
    return table(red=red, blue=tank(4.3, 2, "cannon", armour=one_of(chance, theirs)), roll=1)


def armour_left(chance: Random) -> Challenge | None:
    """A puzzle: how many boxes has a tank left after a ram?"""
    battle, (red, blue) = _face_to_face(chance, range(5, 11), range(5, 11)), faces(chance, 2)
    name, script = one_of(chance, ("red1", "blue1")), rolls((red, blue))
    if red == blue:
        return None
    return Challenge(
        "armour-left",
        _(
            "A ram! Red rolls {red}, Blue rolls {blue}. How many boxes does {tank} have left?",
            red=red,
            blue=blue,
            tank=tank_name(name),
        ),
        battle,
        Predict(
            lambda book, start: book.armour_after(start, script, name), numbers(0, ARMOUR), script
        ),
        opening=CHARGE,
        teaches=[Rule.RAM, Rule.ARMOUR],
        look=_("Count that tank's boxes, then take away what it rolled."),
        look_at=name,
    )


def ram_or_shoot(chance: Random) -> Challenge | None:
    """A puzzle: is a ram or a shot more likely to win now?"""
    battle, rules = _face_to_face(chance, range(1, 9), range(1, 5)), TankRulebook()
    shot, ram = (
        rules.shoots_down(battle, "red1", "blue1"),
        rules.ram(battle, "red1", "blue1")["win"],
    )
    if abs(shot - ram) < CLEAR_LEAD:
        return None
    return Challenge(
        "ram-or-shoot",
        _("What is Red's best chance to knock out Blue right now and survive?"),
        battle,
        BetterChance([by_fire(), by_ram()]),
        teaches=[Rule.RAM, Rule.SHOT],
        look=_("How many dice must hit? And which rolls would each tank survive in a ram?"),
    )


def battle_end(chance: Random) -> Challenge:
    """A puzzle: does this ram end the battle, and who wins?"""
    battle, (red, blue) = _face_to_face(chance, range(2, 7), range(2, 7)), faces(chance, 2)
    return Challenge(
        "battle-end",
        _("Red rams and rolls {red}. Blue rolls {blue}. What happens?", red=red, blue=blue),
        battle,
        outcome_of(rolls((red, blue))),
        opening=CHARGE,
        teaches=[Rule.WINNER, Rule.RAM],
        look=_("Work out both tanks' damage before you decide."),
    )


def after_the_battle(chance: Random) -> Challenge:
    """A puzzle: is the match over after this ram, or who starts the next battle?"""
    wins = one_of(chance, (2, 3, 4))
    score = [one_of(chance, range(wins)) for _side in range(2)]
    red, blue = (
        tank(x, 2, "cannon", "light gun", armour=one_of(chance, range(2, 6))) for x in (3.1, 4.8)
    )
    thrown = one_of(chance, ((1, 6), (6, 1), (6, 6)))
    match, opening = match_point(red, blue, wins, score), f"{CHARGE}; {rolls(thrown)}"
    ended = TankRulebook().after(match, opening)
    if ended.winner or chance.random() < 0.25:
        script = rolls(thrown)
        return Challenge(
            "match-over",
            _(
                "Wins needed: {wins}. In this ram Red rolls {red} and Blue {blue}. Is the match "
                "over?",
                wins=wins,
                red=thrown[0],
                blue=thrown[1],
            ),
            match,
            Predict(
                lambda book, start: book.after(start, script).winner is not None, YES_NO, script
            ),
            opening=CHARGE,
            teaches=[Rule.MATCH, Rule.WINNER],
            look=_("Who wins this battle? Add one to their cups at the bottom."),
        )
    sequel = "; ".join(
        filter(None, [str(ended.actions()[0]), "aside" if ended.battle.winner else ""])
    )
    return Challenge(
        "next-start",
        _("This is how the battle ended. Who starts the next one?"),
        match,
        who_starts(sequel),
        opening=opening,
        teaches=[Rule.BATTLE_START, Rule.TROPHY],
        look=_("Did anybody win this battle?"),
    )
