"""Tank Battle as a whole match."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from robotutor import tanks
from robotutor.bots.advice import Advice
from robotutor.bots.match import Bot
from robotutor.bots.tanks import Reason, advise, expert, random_bot, rookie, value_of
from robotutor.course.tanks.art import tank_icon, tank_name
from robotutor.course.tanks.playfield import Position, TankField
from robotutor.course.tanks.playfield.words import SIDE_NAMES
from robotutor.game import Action
from robotutor.i18n import Message, Words, _, joined, ngettext
from robotutor.picture.scene import Scene
from robotutor.records import Record
from robotutor.tanks import Drive, EndTurn, Fire, Keep, Phase
from robotutor.tanks.match import battle_of
from robotutor.tutor.game import Evaluation, Game, Moves


class TankBattle(Game):
    name = "tanks"
    bots: ClassVar[dict[str, Bot]] = {"random": random_bot, "rookie": rookie, "expert": expert}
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

    def field(self) -> TankField:
        return TankField()

    def sides(self, state: Position) -> Sequence[str]:
        return battle_of(state).sides

    def side_name(self, side: str) -> Words:
        return SIDE_NAMES[side]

    def side_icon(self, side: str) -> Scene:
        return tank_icon(tanks.tank(0, 0, "cannon")._replace(name=f"{side}1", side=side))

    def place_name(self, place: str) -> Words:
        return tank_name(place)

    def whose_turn(self, state: Position) -> str:
        battle = battle_of(state)
        return battle.winner or battle.side

    def forced(self, state: Position) -> tuple[Action, ...]:
        battle = battle_of(state)
        if battle.phase is Phase.LOCATOR and battle.shot:
            all_hit = all(tanks.hits(face, battle.shot.modifier) for face in battle.faces)
            return (Keep(),) if all_hit else ()
        spent = battle.phase is Phase.ACT and not battle.steps and len(battle.actions()) == 1
        return (EndTurn(),) if spent else ()

    def next_game(self, finished: Record) -> Position:
        start: Position = finished.start
        return start

    def options(self, state: Position) -> Words:
        battle, field = battle_of(state), self.field()
        if battle.phase is not Phase.ACT:
            return field.prompt(state)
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
