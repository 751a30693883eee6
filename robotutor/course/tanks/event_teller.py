"""Tank Battle's moves, told and drawn event by event."""

from __future__ import annotations

from robotutor.course.tanks import art
from robotutor.course.tanks.art import tank_name
from robotutor.course.tanks.playfield import TankField, words
from robotutor.course.tanks.playfield.animation import ram_sparks, with_losses
from robotutor.course.tanks.playfield.position import Past, Position, with_armour, with_battle
from robotutor.game import Event, Move
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture.marks import line_of_fire, with_pieces
from robotutor.picture.scene import Scene
from robotutor.rule import Rule
from robotutor.tanks import Phase, Reroll, events
from robotutor.tanks.geometry import SLACK, distance
from robotutor.tanks.match import battle_of
from robotutor.tanks.table import Obstacle
from robotutor.tutor.event_teller import EventTeller, Moment

_BLOWS = (events.RamRolled, events.ShotLanded, events.Damaged, events.Destroyed)


class TankTeller(EventTeller[Position]):
    """The ``EventTeller`` for Tank Battle."""

    def __init__(self) -> None:
        super().__init__(TankField(steering=False, circles=True))

    def draw(self, moment: Moment[Position], past: Past) -> Scene:
        scene, battle = super().draw(moment, past), battle_of(moment.move.after)
        places = {tank.name: art.at(tank.at) for tank in battle.tanks}
        match moment.move.events[-1:]:
            case [events.Fired(tank, _weapon, target)]:
                return with_pieces(scene, line_of_fire(places[tank], places[target]))
            case [events.Rammed(tank, others)]:
                return with_pieces(scene, ram_sparks(places[tank], places[others[0]]))
            case [events.Damaged() as hurt]:
                return with_losses(scene, [hurt])
        return scene

    def position_after(self, so_far: Move[Position]) -> Position:
        battle, last = battle_of(so_far.before), so_far.events[-1]
        if isinstance(last, events.ShotRolled | events.Rerolled):
            faces = (*battle.faces[: last.die], last.face, *battle.faces[last.die + 1 :])
            return with_battle(so_far.before, battle._replace(faces=faces))
        if isinstance(last, events.Drove):  # the ram's dice are not out yet
            battle = battle_of(so_far.after)._replace(phase=Phase.ACT, rolling=())
            return with_battle(so_far.after, battle)
        if isinstance(last, events.TrophyPlaced):  # the next battle has not begun yet
            armed = (
                tank._replace(weapons=battle_of(so_far.after).tank(tank.name).weapons)
                for tank in battle.tanks
            )
            return with_battle(so_far.before, battle._replace(tanks=tuple(armed)))
        if not isinstance(last, _BLOWS):
            return so_far.after
        battle = battle.afresh(Phase.PICK, battle.side)
        for event in so_far.events:
            if isinstance(event, events.Damaged):
                battle = with_armour(battle, event.tank, event.armour_left)
            elif isinstance(event, events.Destroyed):
                left = (tank for tank in battle.tanks if tank.name != event.tank)
                battle = battle._replace(tanks=tuple(left))
        return with_battle(so_far.before, battle)

    def sentence(self, so_far: Move[Position]) -> Words:
        event = so_far.events[-1]
        if small := _small_event(event):
            return words.sentence(small)
        told = super().sentence(so_far)
        if isinstance(event, events.Fired) and event.aim.modifier:
            return joined([told, words.aim_told(event.target, event.aim)])
        return told

    def choice(self, move: Move[Position]) -> tuple[Words, Rule]:
        battle = battle_of(move.before)
        if isinstance(move.action, Reroll):
            face = battle.faces[move.action.die]
            return _("The locator will roll the {face} again.", face=face), Rule.LOCATOR
        said = _("{tank} has had its go.", tank=tank_name(battle.active.name))
        return words.sentence(said), Rule.TURN


def _small_event(event: Event) -> Words:
    """The words for an event that a battle's story leaves out, or tells with the next one."""
    match event:
        case events.Picked(tank):
            return _("{tank} goes this turn.", tank=tank_name(tank))
        case events.Drove(tank, stopped_by=Obstacle.TANK):
            return _("{tank} drives until the circles touch.", tank=tank_name(tank))
        case events.Drove(tank, start, end, None) if distance(start, end) < 1 - SLACK:
            return _("{tank} takes a short step. It counts as a whole one.", tank=tank_name(tank))
        case events.TurnEnded():
            return _("That's the end of the turn.")
        case events.ShotRolled(face=face, modifier=change, hit=hit) if change:
            hits = _("The die shows {face}. With {change} that makes {total}: a hit!")
            misses = _("The die shows {face}. With {change} that makes {total}: a miss.")
            return (hits if hit else misses).with_values(
                face=face, change=words.signed(change), total=face + change
            )
        case events.ShotRolled(face=face, hit=True):
            return _("The die shows {face}: a hit!", face=face)
        case events.ShotRolled(face=face):
            return _("The die shows {face}: a miss.", face=face)
        case events.ShotLanded(damage=0):
            return _("The shot does no damage.")
        case events.ShotLanded(damage=damage):
            return ngettext(
                "The shot does {count} damage.", "The shot does {count} damage.", damage
            )
        case events.RamRolled(tank, face):
            return _("{tank} rolls {face} for the ram.", tank=tank_name(tank), face=face)
        case events.Damaged(tank, armour_left=0):
            return _("{tank} has no boxes left.", tank=tank_name(tank))
        case events.Damaged(tank, armour_left=left):
            return ngettext(
                "{tank} has {count} box left.",
                "{tank} has {count} boxes left.",
                left,
                tank=tank_name(tank),
            )
    return ""
