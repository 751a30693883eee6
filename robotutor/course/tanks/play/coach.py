"""The coach of Tank Battle."""

from __future__ import annotations

from typing import ClassVar

from robotutor.bots.advice import Advice
from robotutor.bots.tanks import Reason, advise, value_of
from robotutor.course.tanks.art import tank_name
from robotutor.course.tanks.playfield import Position
from robotutor.i18n import Message, Words, _, joined, ngettext
from robotutor.tanks import Drive, Fire, Phase
from robotutor.tanks.match import battle_of
from robotutor.tutor.play.coach import Coach, Evaluation, Moves


class TankCoach(Coach):
    """Puts the Tank Battle expert's choices and reasons into words."""

    reasons: ClassVar[dict[str, Message]] = {
        Reason.PICK: _("This tank can do the most this turn"),
        Reason.FIRE: _("From here your weapons may damage {place}"),
        Reason.FINISH: _("From here your weapons may destroy {place}"),
        Reason.GET_CLOSE: _("Up close, each die hits {place} more easily"),
        Reason.GET_VIEW: _("From there each die may hit {place}"),
        Reason.RAM: _("You can ram {place}, and your own tank may well survive"),
        Reason.RAM_TO_FINISH: _("A ram may destroy {place}"),
        Reason.HIDE: _("There {place} may not get a clear shot at you"),
        Reason.KEEP_AWAY: _("There {place} may not get close to you"),
        Reason.ADVANCE: _("That is a better place from which to start your next turn"),
        Reason.STAY: _("Nothing more that you can do would help you"),
        Reason.REROLL: _("That die missed, and the new one may hit"),
        Reason.KEEP: _("Rolling again cannot make these dice better"),
        Reason.TROPHY: _("That weapon changes the next battle the most"),
        Reason.MOUNT: _("The trophy does the most on this tank"),
        Reason.PUT_ASIDE: _("The trophy would not help any of your tanks"),
        Reason.NEXT_BATTLE: _("There is nothing to choose before the next battle"),
    }

    def place_name(self, place: str) -> Words:
        return tank_name(place)

    def options(self, state: Position) -> Words:
        battle = battle_of(state)
        if battle.phase is not Phase.ACT:
            return self.field.prompt(state)
        targets = sorted({shot.target for shot in battle.actions() if isinstance(shot, Fire)})
        drive = ngettext(
            "Drive up to {count} step, any way you like, or ram a tank.",
            "Drive up to {count} steps, any way you like, or ram a tank.",
            battle.steps,
        )
        fire = _("Fire at: {tanks}.", tanks=joined(map(tank_name, targets), ", "))
        return joined(
            [drive if battle.steps else "", fire if targets else "", _("Or end your turn.")]
        )

    def best(self, state: Position) -> Advice:
        return advise(state, others=False)[0]

    def weigh(self, decision: Moves) -> Evaluation:
        state, last = decision[0].before, decision[-1]
        idle = [action for action in state.actions() if not isinstance(action, Drive)][-1]
        taken = value_of(last.before, last.action)  # type: ignore[arg-type]
        return Evaluation(self.best(state), taken, value_of(state, idle))
