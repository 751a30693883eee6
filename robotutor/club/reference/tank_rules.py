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
            "The game is for 2 to 4 players, with 1 to 3 tanks each. A tank starts with 1 to 4 "
            "weapons, and it can have one locator as well."
        ),
        house=_("We made up the weapons, their prices and the budget of {budget}.", budget=BUDGET),
        example=Example(
            _("Red's two tanks cost {cost} together, so they fit the budget.", cost=cost(_ARMY)),
            GarageField(),
            Garage(_ARMY),
        ),
    ),
    Rule.BATTLE_START: Entry(
        sheet=_(
            "Put your tanks 50 to 60 cm away from your rival's. Whoever won the last battle "
            "goes first. If nobody did, draw lots."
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
        sheet=_("On your turn, roll the die. Your tank can drive that many steps, or fewer."),
        ruling=_(
            "Pick one tank before you roll. Only that tank drives and fires this turn. It can "
            "stay put if you like."
        ),
        switch=_("On your turn, every one of your tanks gets to roll, drive and fire."),
        example=_example(
            _("Red rolled 5, but doesn't have to use every step."),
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
            "Each step goes in a straight line. A short step still counts as a whole one. Think "
            "of your tank as a circle one step wide, with room to spin round. Walls and the "
            "table's edge stop it, but they don't hurt it."
        ),
        example=_example(
            _("Red turns twice to get round the wall."),
            _table(red=tank(1.4, 2.3, "cannon"), blue=_BLUE, walls=[(2.8, 1.7, 3.2, 3)], roll=4),
            "drive 0.6 -0.8; drive 0.8 -0.6; drive 1 0",
        ),
    ),
    Rule.WHEN_TO_FIRE: Entry(
        sheet=_(
            "You can fire before, between or after your steps. Each weapon gets one shot a turn."
        ),
        ruling=_(
            "You can fire in any direction and from any distance, but only at a rival's tank. "
            "Each weapon can pick a different target."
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
        sheet=_("With a locator, you can roll again once on each shot."),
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
            "Can you only see part of the target? Then take 1 off each die. If you can't see it "
            "at all, you can't fire at it."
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
            "Each tank has ten armour boxes. Cross one out for each damage it takes. When "
            "they're all gone, the tank is knocked out."
        ),
        ruling=_("When a tank is knocked out, take it off the table."),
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
            "When one tank bumps into another, that's a ram. Both players roll a die, and your "
            "die is the damage to your own tank."
        ),
        ruling=_(
            "Bumping one of your own tanks is a ram too. There's no +1 or −1, and a locator "
            "doesn't help. Your tank stops as soon as it touches, and its turn is over. Any "
            "shots it has already fired still count. If it bumps two tanks at once, roll for "
            "all three."
        ),
        example=_example(
            "",
            _table(red=_RED, blue=tank(3.8, 1.5, "cannon"), roll=3),
            "drive 1 0; drive 1 0; roll 2; roll 5",
        ),
    ),
    Rule.IN_CONTACT: Entry(
        sheet=_("Tanks can't fire during a ram."),
        ruling=_(
            "While your tank is touching another, it can't fire at anyone, so back away first. "
            "Driving away isn't a ram, but pushing forward rams it again."
        ),
        example=_example(
            _("The tanks are touching, and Red tries to fire."),
            _table(red=tank(3, 1.5, "cannon"), blue=tank(4, 1.5, "cannon"), roll=2),
            refused="fire 1 blue1",
        ),
    ),
    Rule.WINNER: Entry(
        sheet=_("Be the first to knock out every rival tank, and you win the battle."),
        ruling=_(
            "If a ram knocks out the last tanks together, it's a draw. Nobody gets a trophy, "
            "and you draw lots to see who starts the next battle."
        ),
        example=_example(
            _("Blue's last tank had one box left."),
            _table(red=_RED, blue=tank(5.6, 1.5, "cannon", armour=1), roll=1),
            "fire 1 blue1; roll 1; roll 4",
        ),
    ),
    Rule.TROPHY: Entry(
        sheet=_(
            "Win a battle, and you take one of the loser's weapons. It's yours until the game "
            "ends, and you can put it on one of your tanks."
        ),
        ruling=_(
            "A trophy doesn't count towards your budget or the limit of four weapons. The loser "
            "has to do without it, even if that leaves a tank that can only ram. If there are "
            "several losers, you still take just one weapon. Every tank starts the next battle "
            "with full armour."
        ),
        example=_example(
            "", match_point(*_LAST_TANKS), f"{_WINNING_SHOT}; take 1 blue1; mount red1"
        ),
    ),
    Rule.MATCH: Entry(
        sheet=_(
            "Before you start, agree how many wins you need: three, say. Keep playing battles "
            "until somebody has that many."
        ),
        example=_example(
            _("The match goes to 3 wins, and Red had 2."),
            match_point(*_LAST_TANKS, wins=3, score=(2, 1)),
            _WINNING_SHOT,
        ),
    ),
}
