"""The coach of Tank Battle."""

from __future__ import annotations

from typing import ClassVar, Final

from robotutor.bots.advice import Advice
from robotutor.bots.tanks import Reason, advice_on, expert, value_of
from robotutor.course.tanks.art import tank_name
from robotutor.course.tanks.playfield import Position
from robotutor.course.tanks.playfield.input_reader import InputReader
from robotutor.course.tanks.playfield.steering import HALF, WAYS
from robotutor.game import Moves
from robotutor.i18n import Message, Words, _, joined, ngettext
from robotutor.tanks import BUDGET, WEAPONS, Battle, Drive, Fire, Phase
from robotutor.tanks.geometry import distance
from robotutor.tanks.house import tables_for
from robotutor.tanks.match import battle_of
from robotutor.tutor.play.calibration import Calibration
from robotutor.tutor.play.coach import Coach, Evaluation

STEPS_WEIGHED = 4  # of those nearest to the expert's own; each takes a search
CALIBRATION: Final = Calibration(slope=0.589, bend=0.13, shift=-0.141)


class TankCoach(Coach):
    """Puts the Tank Battle expert's choices and reasons into words."""

    reasons: ClassVar[dict[str, Message]] = {
        Reason.PICK: _("This tank can do the most this turn"),
        Reason.FIRE: _("If you fire everything you've got left, you might hit {place}"),
        Reason.FINISH: _("If you fire everything you've got left, you might knock out {place}"),
        Reason.GET_CLOSE: _("Up close, each die has a better chance of hitting {place}"),
        Reason.GET_VIEW: _("From there, each die has a chance of hitting {place}"),
        Reason.TOWARDS_SHOT: _("Head that way to get a shot at {place}"),
        Reason.RAM: _("You could ram {place} and still have armour left"),
        Reason.RAM_TO_FINISH: _("A ram might knock out {place}"),
        Reason.TOWARDS_RAM: _("Head that way to ram {place}"),
        Reason.HIDE: _("Head that way, and {place} will find it harder to get a clear shot at you"),
        Reason.KEEP_AWAY: _("Head that way, and {place} will find it harder to get close to you"),
        Reason.ADVANCE: _("Head that way, and you'll be in a good spot for your next turn"),
        Reason.STAY: _("There's nothing else worth doing this turn"),
        Reason.REROLL: _("That die missed, but it might hit if you roll it again"),
        Reason.KEEP: _("Rolling again can't make this shot any better"),
        Reason.TROPHY: _("That weapon will make the biggest difference in the next battle"),
        Reason.MOUNT: _("The trophy will be most useful on this tank"),
        Reason.PUT_ASIDE: _("The trophy wouldn't help any of your tanks"),
        Reason.NEXT_BATTLE: _("You're all set for the next battle"),
    }
    outlook: ClassVar[Message] = _("your chance to win this battle is about {chance}")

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
        fire = _("You can fire at {tanks}.", tanks=joined(map(tank_name, targets), ", "))
        return joined(
            [drive if battle.steps else "", fire if targets else "", _("Or end your turn.")]
        )

    def best(self, state: Position) -> Advice:
        """The expert's choice or, for a step that only a drag can make, the best one like it.

        So the words, the arrow and the chance are all of a step that the buttons make exactly.
        """
        battle, chosen = battle_of(state), expert(state)
        if isinstance(chosen, Drive) and chosen not in (steps := _steps_by_button(battle)):
            tip = chosen.across, chosen.down
            steps = [step for step in steps if _is_clear(battle, step)]
            steps.sort(key=lambda step: distance((step.across, step.down), tip))
            others = (action for action in battle.actions() if not isinstance(action, Drive))
            choices = (*steps[:STEPS_WEIGHED], *others)
            chosen = max(choices, key=lambda action: value_of(state, action))
        return advice_on(state, chosen)

    def calibration(self, state: Position) -> Calibration | None:
        """There is one for a battle of two on a house table, with house armies and their trophies.

        With more sides, the result hangs on whom the others choose to attack.
        """
        battle = battle_of(state)
        weapons = [weapon for tank in battle.tanks for weapon in tank.weapons]
        measured = (
            battle.table in tables_for(2).values()
            and len(battle.sides) == 2
            and battle.phase is not Phase.OVER
            and not battle.rules.all_tanks_act
            and all(weapon in WEAPONS for weapon in weapons)
            and sum(weapon.points for weapon in weapons) <= 2 * BUDGET
        )
        return CALIBRATION if measured else None

    def weigh(self, decision: Moves) -> Evaluation:
        state, last = decision[0].before, decision[-1]
        idle = [action for action in state.actions() if not isinstance(action, Drive)][-1]
        taken = value_of(last.before, last.action)  # type: ignore[arg-type]
        return Evaluation(self.best(state), taken, value_of(state, idle), self.calibration(state))


def _steps_by_button(battle: Battle) -> list[Drive]:
    """The steps that the arrows and “Drive at it” make, with “Half step” or without."""
    steps = [step for step, _inputs in InputReader().offered_steps(battle)]
    return [*dict.fromkeys([*steps, *(way.step(HALF) for way in WAYS if way.step() in steps)])]


def _is_clear(battle: Battle, step: Drive) -> bool:
    """Whether nothing stops this step, so that the tank ends at its arrow's tip."""
    others = [tank.at for tank in battle.tanks if tank.name != battle.picked]
    return battle.table.step(battle.active.at, step.across, step.down, others)[1] is None
