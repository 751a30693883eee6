"""Each rule's name, and its gist in a child's words: for hints, rule cards and the reference."""

from __future__ import annotations

from typing import NamedTuple

from robotutor.i18n import Message, _, pgettext
from robotutor.rule import Rule


class RuleWords(NamedTuple):
    title: Message
    gist: Message


RULE_WORDS = {
    Rule.START: RuleWords(
        pgettext("rule", "Who starts"),
        _(
            "Each robot begins at home. Whoever lost last time goes first. "
            "In a first game, roll for it."
        ),
    ),
    Rule.VICTORY: RuleWords(
        pgettext("rule", "Two ore win"),
        _("Stop on your own base to put your ore down. Two ore on your base win."),
    ),
    Rule.ROBOT: RuleWords(
        pgettext("rule", "Two arms"),
        _(
            "One arm shoots, and the other carries one ore. "
            "A cannon or a rocket needs at least one arm."
        ),
    ),
    Rule.EXACT_MOVE: RuleWords(
        pgettext("rule", "Exactly the roll"),
        _("Walk exactly as many cells as you rolled. Step across sides, never across corners."),
    ),
    Rule.NO_STEPPING_BACK: RuleWords(
        pgettext("rule", "No stepping back"),
        _("Never step straight back to the cell you have just left. Going round a loop is fine."),
    ),
    Rule.ROCKS: RuleWords(
        pgettext("rule", "Rocks"),
        _("Nobody enters a rock. Shots and jetpacks pass over it."),
    ),
    Rule.BASES: RuleWords(
        pgettext("rule", "Stopping on a base"),
        _("You may stop on either base with steps to spare."),
    ),
    Rule.TELEPORTS: RuleWords(
        pgettext("rule", "Teleports"),
        _("All teleports are neighbours. You may hop between them, and a hop costs one step."),
    ),
    Rule.ONE_ACTION: RuleWords(
        pgettext("rule", "One action"),
        _("After you stop, do one thing at most: use the cell, shoot, or pick up ore."),
    ),
    Rule.JETPACK: RuleWords(
        pgettext("rule", "Jetpacks"),
        _("Stop on a jetpack and you may fly to any cell in its range, then act there."),
    ),
    Rule.MINE: RuleWords(
        pgettext("rule", "Mines"),
        _("Stop on a mine with an empty free arm and roll. A 4, 5 or 6 gives one ore."),
    ),
    Rule.LOOSE_ORE: RuleWords(
        pgettext("rule", "Picking up ore"),
        _(
            "End your walk on ore, even at the enemy base, and you may pick one up. "
            "That is your action."
        ),
    ),
    Rule.TESLA: RuleWords(
        pgettext("rule", "The Tesla"),
        _(
            "Enter the enemy's Tesla and you go home at once, leaving your ore there. Your "
            "own is harmless."
        ),
    ),
    Rule.REACTOR: RuleWords(
        pgettext("rule", "Reactors"),
        _(
            "Ore explodes on a reactor, even in passing: you go home with one damage. Without "
            "ore it is safe."
        ),
    ),
    Rule.DROPPING: RuleWords(
        pgettext("rule", "Dropping ore"),
        _("Lose your free arm, or get sent home, and your ore stays where you stood."),
    ),
    Rule.OWN_WEAPON: RuleWords(
        pgettext("rule", "The weapon arm"),
        _("Your arm reaches your own cell and the four next to it. A die above 3 hits."),
    ),
    Rule.CANNONS: RuleWords(
        pgettext("rule", "Cannons"),
        _(
            "A cannon reaches as many steps as its number, counted across sides. You need an "
            "arm, and a die above 3."
        ),
    ),
    Rule.ROCKETS: RuleWords(
        pgettext("rule", "Rockets"),
        _("Rockets hit only on 5 or 6. They cannot hit their own cell or the four next to it."),
    ),
    Rule.BUNKER: RuleWords(
        pgettext("rule", "Bunkers"),
        _("Nobody can shoot a robot on a bunker. It can still shoot out."),
    ),
    Rule.GUARDS: RuleWords(
        pgettext("rule", "Guards"),
        _(
            "Stop on a guard and it fires, unless your weapon arm first rolls above its "
            "armour. Passing is safe."
        ),
    ),
    Rule.DAMAGE: RuleWords(
        pgettext("rule", "Damage"),
        _(
            "The free arm goes first, and the weapon arm next. "
            "A third hit means a new body, built at home."
        ),
    ),
    Rule.REPAIR: RuleWords(
        pgettext("rule", "Repair"),
        _("On your own base you get one part back each turn. You choose which arm."),
    ),
    Rule.FACTORY: RuleWords(
        pgettext("rule", "Factories"),
        _("Stop on a factory and roll its number or more to get one arm back."),
    ),
    Rule.CONSOLE: RuleWords(
        pgettext("rule", "The console"),
        _(
            "On the enemy base, roll before you move. A 5 or 6 switches their Tesla off for "
            "this turn."
        ),
    ),
    Rule.ARMY: RuleWords(
        pgettext("rule", "The army"),
        _(
            "Stay within the budget. Take 1 to 3 tanks, each with 1 to 4 weapons and one "
            "locator at most."
        ),
    ),
    Rule.BATTLE_START: RuleWords(
        pgettext("rule", "The start"),
        _("Tanks start 5 to 6 steps apart. The last winner goes first; otherwise draw lots."),
    ),
    Rule.TURN: RuleWords(
        pgettext("rule", "One tank, one roll"),
        _("Pick one tank, then roll. It may drive up to that many steps, or stay."),
    ),
    Rule.STEPS: RuleWords(
        pgettext("rule", "Steps"),
        _(
            "A step is straight and one tank long at most. A short step counts as a whole "
            "one. Walls stop you."
        ),
    ),
    Rule.WHEN_TO_FIRE: RuleWords(
        pgettext("rule", "When to fire"),
        _("Each weapon gets one shot a turn, at any enemy. Fire at any point of your drive."),
    ),
    Rule.SHOT: RuleWords(
        pgettext("rule", "A shot"),
        _("Throw as many dice as the weapon has. Every 4, 5 or 6 crosses out one box."),
    ),
    Rule.LOCATOR: RuleWords(
        pgettext("rule", "The locator"),
        _("A locator lets you roll one die of each shot again. The new result stands."),
    ),
    Rule.CLOSE: RuleWords(
        pgettext("rule", "A close target"),
        _("Less than one step from the target, hull to hull, every die gets +1."),
    ),
    Rule.COVER: RuleWords(
        pgettext("rule", "Cover"),
        _("If you see only part of the target, every die gets −1. A hidden tank cannot be shot."),
    ),
    Rule.ARMOUR: RuleWords(
        pgettext("rule", "Armour"),
        _(
            "A tank has ten boxes. Each damage crosses one out. With none left, it leaves the "
            "table."
        ),
    ),
    Rule.RAM: RuleWords(
        pgettext("rule", "Ramming"),
        _(
            "Bump any tank, and it is a ram. "
            "Both players roll: your die is the damage to your own tank."
        ),
    ),
    Rule.IN_CONTACT: RuleWords(
        pgettext("rule", "Touching tanks"),
        _(
            "While you touch a tank, you cannot fire. Drive away first. "
            "Pushing forward rams it again."
        ),
    ),
    Rule.WINNER: RuleWords(
        pgettext("rule", "Winning a battle"),
        _("Destroy every enemy tank to win. If the last tanks fall together, it is a draw."),
    ),
    Rule.TROPHY: RuleWords(
        pgettext("rule", "The trophy"),
        _(
            "Win a battle, and choose a weapon from the beaten army, for free. "
            "All armour is then mended."
        ),
    ),
    Rule.MATCH: RuleWords(
        pgettext("rule", "The match"),
        _("Play battles until somebody has the agreed number of wins."),
    ),
}
