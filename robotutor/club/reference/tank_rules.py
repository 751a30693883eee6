"""The reference's entries for Tank Battle: rules T1 to T15 in full."""

from __future__ import annotations

from functools import partial

from robotutor.club.reference.entry import Entry, Example
from robotutor.course.tanks.arena import match_point
from robotutor.course.tanks.garage import Garage, GarageField
from robotutor.course.tanks.playfield import Position, TankField
from robotutor.course.tanks.playfield.aids import Aid, ruler, view
from robotutor.i18n import Words, _
from robotutor.rule import Rule
from robotutor.tanks import BUDGET, Phase, army, cost, position, tank

_table = partial(position, size=(7, 3))


def _example(
    words: Words, start: Position, script: str = "", *helps: Aid, refused: str = ""
) -> Example:
    return Example(words, TankField(drawn_aids=helps, steering=False), start, script, refused)


_ARMY = army(["cannon", "locator"], ["light gun"])
_RED = tank(1.2, 1.5, "cannon")
_BLUE = tank(5.6, 1.5, "cannon")
_BESIDE_RED = tank(2.7, 1.5, "cannon")
_LINED_UP = _table(size=(8, 3), red=tank(0.8, 1.5, "cannon"), blue=tank(7.2, 1.5, "cannon"))
_LAST_TANKS = tank(2, 2, "light gun", armour=5), tank(5.4, 2, "cannon", "light gun", armour=1)
_WINNING_SHOT = "fire 1 blue1; roll 5"

ENTRIES = {
    Rule.ARMY: Entry(
        sheet=_(
            "First agree on a budget: how many points each army may cost. A tank costs as "
            "much as all the weapons on it."
        ),
        ruling=_(
            "From 2 to 4 people can play. Each has 1 to 3 tanks. A tank starts with 1 to 4 "
            "weapons, and it may have one locator as well."
        ),
        house=_("The weapons, their prices and the budget of {budget} are ours.", budget=BUDGET),
        example=Example(
            _("Red's two tanks cost {cost} together, so they fit the budget.", cost=cost(_ARMY)),
            GarageField(),
            Garage(_ARMY),
        ),
    ),
    Rule.BATTLE_START: Entry(
        sheet=_(
            "Set the tanks 50 to 60 cm from the enemy. The winner of the last battle goes "
            "first. If there is none, draw lots."
        ),
        ruling=_(
            "A step is 10 cm, unless you agree on another length. So the gap is 5 to 6 steps. "
            "Measure it from hull to hull."
        ),
        example=_example(
            _("The ruler shows a good gap to start from."),
            _LINED_UP._replace(picked=None, phase=Phase.PICK),
            "",
            ruler("red1", "blue1"),
        ),
    ),
    Rule.TURN: Entry(
        sheet=_("In your turn, roll the die. Your tank may drive that many steps, or fewer."),
        ruling=_(
            "Pick one tank before you roll. Only that tank drives and fires in this turn. It "
            "may also stay where it is."
        ),
        switch=_("In your turn, each of your tanks gets its own roll, and drives and fires."),
        example=_example(
            _("Red rolled 5, but does not have to use it all."),
            _table(red=_RED, blue=_BLUE, roll=5),
            "drive 1 0; drive 1 0",
        ),
    ),
    Rule.STEPS: Entry(
        sheet=_(
            "There are no cells. A step is one tank long. Drive any way you like, and turn "
            "between steps."
        ),
        ruling=_(
            "Each step is straight. It may be short, but it still counts as a whole step. Think "
            "of your tank as a circle one step wide, with room to spin round. A wall or the "
            "table's edge stops it, and does it no harm."
        ),
        example=_example(
            _("Red turns twice to get round the wall."),
            _table(red=tank(1.4, 2.3, "cannon"), blue=_BLUE, walls=[(2.8, 1.7, 3.2, 3)], roll=4),
            "drive 0.6 -0.8; drive 0.8 -0.6; drive 1 0",
        ),
    ),
    Rule.WHEN_TO_FIRE: Entry(
        sheet=_(
            "You may fire before your steps, between them or after them. Each weapon fires "
            "once in a turn."
        ),
        ruling=_(
            "A shot goes any way and any distance. You may fire only at enemies. Each weapon "
            "may choose its own target."
        ),
        example=_example(
            _("Red fires one gun, takes a step, and fires the other."),
            _table(red=tank(1.2, 1.5, "light gun", "light gun"), blue=_BLUE, roll=2),
            "fire 1 blue1; roll 2; drive 1 0; fire 2 blue1; roll 6",
        ),
    ),
    Rule.SHOT: Entry(
        sheet=_("To fire a weapon, roll all of its dice. Each 4, 5 or 6 does one damage."),
        example=_example(
            _("The heavy cannon rolls three dice."),
            _table(red=tank(1.2, 1.5, "heavy cannon"), blue=_BLUE, roll=1),
            "fire 1 blue1; roll 6; roll 3; roll 4",
        ),
    ),
    Rule.LOCATOR: Entry(
        sheet=_("A tank with a locator may roll again once in each shot."),
        ruling=_(
            "You roll just one of the dice again. It gets the same +1 or −1 as before. The "
            "new result counts, even if it is worse."
        ),
        example=_example(
            "",
            _table(red=tank(1.2, 1.5, "cannon", "locator"), blue=_BLUE, roll=1),
            "fire 1 blue1; roll 2; roll 6; reroll 1; roll 5",
        ),
    ),
    Rule.CLOSE: Entry(
        sheet=_("Is the target less than one step away? Then add 1 to each die."),
        ruling=_("Measure from hull to hull. Exactly one step away is not close."),
        example=_example(
            _("Blue is half a step away, so a 3 hits too."),
            _table(red=_RED, blue=_BESIDE_RED, roll=1),
            "fire 1 blue1; roll 3; roll 2",
            ruler("red1", "blue1"),
        ),
    ),
    Rule.COVER: Entry(
        sheet=_(
            "Can you see only part of the target? Then take 1 from each die. If you cannot "
            "see it at all, you cannot fire at it."
        ),
        ruling=_(
            "Look from the middle of your tank. Walls and other tanks block your view. A "
            "target that is close and in cover gets both +1 and −1."
        ),
        example=_example(
            _("The wall hides half of Blue, so a 4 misses."),
            _table(red=_RED, blue=_BLUE, walls=[(4, 0, 4.4, 1.5)], roll=1),
            "fire 1 blue1; roll 4; roll 5",
            view("red1", "blue1"),
        ),
    ),
    Rule.ARMOUR: Entry(
        sheet=_(
            "Each tank has ten boxes of armour. Cross one out for each damage. When none is "
            "left, the tank is destroyed."
        ),
        ruling=_("Take a destroyed tank off the table."),
        example=_example(
            _("Blue tank 1 had two boxes left."),
            _table(
                red=_RED, blue=[tank(4, 0.9, "cannon", armour=2), tank(6, 2.2, "cannon")], roll=1
            ),
            "fire 1 blue1; roll 4; roll 6",
        ),
    ),
    Rule.RAM: Entry(
        sheet=_(
            "When a tank touches another, that is a ram. Both owners roll a die. Your own die "
            "shows how much damage your own tank takes."
        ),
        ruling=_(
            "Touching your own tank is a ram too. There is no +1, no −1 and no locator. The tank "
            "halts where the two meet, and its turn is over. Shots that it fired earlier still "
            "count. If it touches two tanks at once, all three roll."
        ),
        example=_example(
            "",
            _table(red=_RED, blue=tank(3.8, 1.5, "cannon"), roll=3),
            "drive 1 0; drive 1 0; roll 2; roll 5",
        ),
    ),
    Rule.IN_CONTACT: Entry(
        sheet=_("Tanks that are in a ram cannot fire."),
        ruling=_(
            "While your tank touches another, it cannot fire at anyone. Drive clear first. "
            "Driving away is not a ram, but pushing in again is a new one."
        ),
        example=_example(
            _("The tanks are touching, and Red tries to fire."),
            _table(red=tank(3, 1.5, "cannon"), blue=tank(4, 1.5, "cannon"), roll=2),
            refused="fire 1 blue1",
        ),
    ),
    Rule.WINNER: Entry(
        sheet=_("Destroy all the enemy tanks first, and you win the battle."),
        ruling=_(
            "One ram can leave no tank on the table. That is a draw. Nobody gets a trophy, and "
            "you draw lots to start the next battle."
        ),
        example=_example(
            _("Blue's last tank had one box left."),
            _table(red=_RED, blue=tank(5.6, 1.5, "cannon", armour=1), roll=1),
            "fire 1 blue1; roll 1; roll 4",
        ),
    ),
    Rule.TROPHY: Entry(
        sheet=_(
            "The winner of a battle takes one of the loser's weapons, and keeps it until the "
            "game ends. You may mount it on your tank."
        ),
        ruling=_(
            "A trophy may go over your budget, and over the limit of four weapons. The loser "
            "plays on without it, even if a tank can then only ram. With several losers, you "
            "still take just one weapon. Every battle starts with whole armour."
        ),
        example=_example(
            "", match_point(*_LAST_TANKS), f"{_WINNING_SHOT}; take 1 blue1; mount red1"
        ),
    ),
    Rule.MATCH: Entry(
        sheet=_(
            "Before you start, agree how many wins you are playing for: three, say. Play "
            "battle after battle until someone has that many."
        ),
        example=_example(
            _("The match goes to 3 wins, and Red had 2."),
            match_point(*_LAST_TANKS, wins=3, score=(2, 1)),
            _WINNING_SHOT,
        ),
    ),
}
