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
