"""What the rule cards add to each rule's gist, since on paper no program is the referee."""

from __future__ import annotations

from robotutor.i18n import _
from robotutor.rule import Rule

DETAILS = {
    Rule.VICTORY: _("Putting it down is not your action."),
    Rule.EXACT_MOVE: _("The other robot is never in your way. If no walk fits, your turn is over."),
    Rule.JETPACK: _("Count the range without cutting corners. Each jetpack works once a turn."),
    Rule.LOOSE_ORE: _("Never take it from your own base."),
    Rule.TESLA: _("That ends your turn."),
    Rule.REACTOR: _("The ore is gone, and your turn ends."),
    Rule.ROCKETS: _("In all else they are like cannons."),
    Rule.GUARDS: _(
        "The shield shows its armour, and the circle its shells. Roll a die for each shell: "
        "if any is above 3, you take one damage. After that you may still act."
    ),
    Rule.DAMAGE: _("Putting the body back takes a whole turn."),
    Rule.REPAIR: _("It counts as your action."),
    Rule.BATTLE_START: _("Measure from hull to hull."),
    Rule.STEPS: _("So does the table's edge. Between steps, turn any way you like."),
    Rule.WHEN_TO_FIRE: _("Shots go any way and any distance."),
    Rule.COVER: _(
        "Look from the middle of your tank. You cannot see through a wall or a tank. "
        "The +1 and the −1 add up."
    ),
    Rule.RAM: _("Stop as soon as you touch. Your turn is over."),
}

ROBOQUEST_TURN = (
    _("Roll the die."),
    _("Walk exactly that many cells."),
    _("Do one action, or none."),
)
TANKS_TURN = (
    _("Pick one of your tanks."),
    _("Roll the die for steps."),
    _("Drive and fire, in any order."),
)
