"""The names of rules T1 to T15, and the gist of each in a child's words."""

from robotutor.i18n import _, pgettext
from robotutor.rule import Rule
from robotutor.tutor.game import RuleWords

RULE_WORDS = {
    Rule.ARMY: RuleWords(
        pgettext("rule", "The army"),
        _(
            "Stay within the budget. Take 1 to 3 tanks, each with 1 to 4 weapons and one "
            "locator at most."
        ),
    ),
    Rule.BATTLE_START: RuleWords(
        pgettext("rule", "The start"),
        _(
            "Tanks start 5 to 6 steps apart. The last winner goes first. No winner? Then roll for "
            "it."
        ),
    ),
    Rule.TURN: RuleWords(
        pgettext("rule", "One tank, one roll"),
        _("Pick one tank, then roll. It can drive that many steps, or fewer, or stay put."),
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
        _(
            "Each weapon gets one shot a turn, at any rival tank. Fire before, between or after "
            "your steps."
        ),
    ),
    Rule.SHOT: RuleWords(
        pgettext("rule", "A shot"),
        _("Roll the weapon's dice. Every 4, 5 or 6 crosses out one box."),
    ),
    Rule.LOCATOR: RuleWords(
        pgettext("rule", "The locator"),
        _("With a locator, you can roll one die again on each shot. The new number counts."),
    ),
    Rule.CLOSE: RuleWords(
        pgettext("rule", "A close target"),
        _("If the gap to your target is less than one step, every die gets +1."),
    ),
    Rule.COVER: RuleWords(
        pgettext("rule", "Cover"),
        _(
            "If you see only part of the target, every die gets −1. You can't fire at a hidden "
            "tank."
        ),
    ),
    Rule.ARMOUR: RuleWords(
        pgettext("rule", "Armour"),
        _(
            "A tank has ten armour boxes, and damage crosses them out. When they're all gone, "
            "it leaves the table."
        ),
    ),
    Rule.RAM: RuleWords(
        pgettext("rule", "Ramming"),
        _(
            "Bumping any tank is a ram. Both players roll, and your die is the damage to your "
            "own tank."
        ),
    ),
    Rule.IN_CONTACT: RuleWords(
        pgettext("rule", "Touching tanks"),
        _(
            "You can't fire while you're touching a tank, so back away first. Pushing forward "
            "rams it again."
        ),
    ),
    Rule.WINNER: RuleWords(
        pgettext("rule", "Winning a battle"),
        _(
            "Knock out every rival tank to win. If the last tanks are knocked out together, "
            "it's a draw."
        ),
    ),
    Rule.TROPHY: RuleWords(
        pgettext("rule", "The trophy"),
        _(
            "Win a battle, and you take one of the loser's weapons for free. Then all the "
            "tanks are repaired."
        ),
    ),
    Rule.MATCH: RuleWords(
        pgettext("rule", "The match"),
        _("Agree how many wins you need. Keep playing battles until somebody has that many."),
    ),
}
