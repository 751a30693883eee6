"""The names of rules R1 to R24, and the gist of each in a child's words."""

from robotutor.i18n import _, pgettext
from robotutor.rule import Rule
from robotutor.tutor.game import RuleWords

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
}
