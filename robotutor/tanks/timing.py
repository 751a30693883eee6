"""Why an action is refused when it is not the moment for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from robotutor.dice import Roll
from robotutor.errors import InputError, Refusal
from robotutor.i18n import Message, _
from robotutor.rule import Rule
from robotutor.tanks import actions
from robotutor.tanks.pieces import Phase

if TYPE_CHECKING:
    from robotutor.tanks.battle import Battle

WAITING_FOR = {
    Phase.LOTS: (Rule.BATTLE_START, _("First roll to see who starts.")),
    Phase.PICK: (Rule.TURN, _("Pick a tank first, and then roll.")),
    Phase.STEPS: (Rule.TURN, _("First roll the die for your steps.")),
    Phase.ACT: (Rule.TURN, _("You've already rolled this turn.")),
    Phase.SHOT: (Rule.SHOT, _("Finish rolling for this shot first.")),
    Phase.LOCATOR: (Rule.LOCATOR, _("First pick a die to roll again, or keep them all.")),
    Phase.REROLL: (
        Rule.LOCATOR,
        _("Now roll the die you picked. The locator only lets you change one."),
    ),
    Phase.RAM: (Rule.RAM, _("A ram ends your turn. Now you each roll for your own tank.")),
    Phase.OVER: (Rule.WINNER, _("This battle is over.")),
}


def untimely(battle: Battle, action: object) -> InputError:
    """The error for an action that the battle's phase does not allow, or that is no action."""
    if not isinstance(action, actions.Action):
        return actions.not_an_action(action)
    places = battle.rolling if battle.phase is Phase.RAM else filter(None, [battle.picked])
    return Refusal(*_reason(battle, action), places)


def _reason(battle: Battle, action: actions.Action) -> tuple[Rule, Message]:
    phase = battle.phase
    match action:
        case _ if phase is Phase.OVER:
            pass
        case actions.Take() | actions.Mount() | actions.PutAside():
            return Rule.TROPHY, _("Trophies come after the battle. Win it first!")
        case actions.NextBattle():
            return Rule.WINNER, _("This battle isn't over yet.")
        case actions.Pick() if phase in (Phase.STEPS, Phase.ACT):
            return Rule.TURN, _("You've already picked your tank, so you can't swap now.")
        case actions.Fire() if phase is Phase.RAM:
            return Rule.IN_CONTACT, _("Nobody can fire in the middle of a ram.")
        case actions.Reroll() if phase is Phase.RAM:
            return Rule.RAM, _("A locator doesn't help in a ram.")
        case actions.Reroll() if phase is Phase.ACT and not battle.active.has_locator:
            return Rule.LOCATOR, _("You need a locator on this tank to roll a die again.")
        case actions.Reroll() | actions.Keep() if phase is Phase.ACT:
            return Rule.LOCATOR, _("You can use a locator once on each shot, right after you roll.")
        case Roll() if phase is Phase.ACT and battle.fired and not battle.active.has_locator:
            return Rule.SHOT, _(
                "There's nothing to roll right now. Once a shot is over, you can't change its dice."
            )
    return WAITING_FOR[phase]
