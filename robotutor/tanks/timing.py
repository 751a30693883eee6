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
    Phase.PICK: (Rule.TURN, _("First pick the tank that will go. Then roll.")),
    Phase.STEPS: (Rule.TURN, _("First roll the die for your steps.")),
    Phase.ACT: (Rule.TURN, _("You have already rolled for this turn.")),
    Phase.SHOT: (Rule.SHOT, _("First roll all the dice of this shot.")),
    Phase.LOCATOR: (Rule.LOCATOR, _("First pick a die to roll again, or keep them all.")),
    Phase.REROLL: (
        Rule.LOCATOR,
        _("Now roll the die that you picked. The locator gives just one."),
    ),
    Phase.RAM: (Rule.RAM, _("A ram ends your turn. Now each owner rolls for their own tank.")),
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
            return Rule.WINNER, _("This battle is not over yet.")
        case actions.Pick() if phase in (Phase.STEPS, Phase.ACT):
            return Rule.TURN, _("Your tank is already picked. You cannot swap it now.")
        case actions.Fire() if phase is Phase.RAM:
            return Rule.IN_CONTACT, _("No tank may shoot in the middle of a ram.")
        case actions.Reroll() if phase is Phase.RAM:
            return Rule.RAM, _("A locator does not help in a ram.")
        case actions.Reroll() if phase is Phase.ACT and not battle.active.has_locator:
            return Rule.LOCATOR, _("Only a tank with a locator may roll a die again.")
        case actions.Reroll() | actions.Keep() if phase is Phase.ACT:
            return Rule.LOCATOR, _("A locator works once for each shot, right after its dice.")
        case Roll() if phase is Phase.ACT and battle.fired and not battle.active.has_locator:
            return Rule.SHOT, _("There is nothing to roll now. A shot's dice stay as they fell.")
    return WAITING_FOR[phase]
