"""RoboQuest's moves, told and drawn event by event."""

from __future__ import annotations

from functools import reduce

from robotutor import roboquest as rq
from robotutor.course.roboquest import art
from robotutor.course.roboquest.playfield import RoboQuestField, narration
from robotutor.course.roboquest.playfield.view import Past, events_of
from robotutor.game import Move
from robotutor.i18n import Message, Words, _
from robotutor.picture import effects
from robotutor.picture.marks import line_of_fire, with_pieces
from robotutor.picture.scene import Scene
from robotutor.roboquest import Happening
from robotutor.rule import Rule
from robotutor.tutor.event_teller import EventTeller, Moment

# A game's story leaves these out.
_SMALL_EVENTS = {
    Happening.STEPPED: _("{who} steps to {target}."),
    Happening.FLEW: _("{who} flies to {target}."),
    Happening.TURN_ENDED: _("That's the end of the turn."),
}
_CHOICES: dict[object, tuple[Message, Rule]] = {
    rq.Mine(): (_("{who} starts to dig."), Rule.MINE),
    rq.Shoot(): (_("{who} aims the weapon arm."), Rule.OWN_WEAPON),
    rq.Kind.CANNON: (_("{who} aims the cannon."), Rule.CANNONS),
    rq.Kind.ROCKET: (_("{who} aims the rocket."), Rule.ROCKETS),
    rq.UseFactory(): (_("{who} starts the factory."), Rule.FACTORY),
    rq.UseConsole(): (_("{who} tries the console."), Rule.CONSOLE),
    rq.SkipConsole(): (_("{who} leaves the console alone."), Rule.CONSOLE),
}
_FLASHES = {Happening.ZAPPED: effects.ZAP, Happening.EXPLODED: effects.BOOM}


class RoboQuestTeller(EventTeller[rq.State]):
    """The ``EventTeller`` for RoboQuest."""

    def __init__(self) -> None:
        super().__init__(RoboQuestField())

    def draw(self, moment: Moment[rq.State], past: Past) -> Scene:
        scene = super().draw(moment, past)
        match events_of([moment.move])[-1:]:
            case [rq.Event(Happening.SHOT, cell=str(cell), target=str(target))]:
                return with_pieces(scene, line_of_fire(art.centre(cell), art.centre(target)))
            case [rq.Event(kind, cell=str(cell))] if kind in _FLASHES:
                return with_pieces(scene, effects.popped(_FLASHES[kind], art.centre(cell), "flash"))
        return scene

    def position_after(self, so_far: Move[rq.State]) -> rq.State:
        return reduce(_with_event, events_of([so_far]), so_far.before)

    def sentence(self, so_far: Move[rq.State]) -> Words:
        event = events_of([so_far])[-1]
        if small := _SMALL_EVENTS.get(event.kind):
            return small.with_values(who=narration.NAMES[event.side], target=event.target)
        return super().sentence(so_far)

    def choice(self, move: Move[rq.State]) -> tuple[Words, Rule]:
        said, rule = _CHOICES[move.before.tile.kind if move.action == rq.Fire() else move.action]
        return said.with_values(who=narration.NAMES[move.before.side]), rule


def _with_event(state: rq.State, event: rq.Event) -> rq.State:
    """The position with what one event says done to its pieces. Nothing here decides anything."""
    if event.kind is Happening.WON:
        return state._replace(winner=event.side)
    robot, ore = state.robot_of(event.side), list(state.ore)
    match event:
        case rq.Event(Happening.MOVE_ROLL, die=int(die)):
            state = state._replace(phase=rq.Phase.WALK, roll=die, steps_left=die)
        case rq.Event(Happening.STEPPED | Happening.TELEPORTED):
            state = state._replace(steps_left=state.steps_left - 1)
            robot = robot._replace(cell=event.target)
        case rq.Event(Happening.FLEW | Happening.ZAPPED):
            robot = robot._replace(cell=event.target)
        case rq.Event(Happening.EXPLODED):
            robot = robot._replace(cell=event.target, ore=False)
        case rq.Event(Happening.MINE_ROLL):
            robot = robot._replace(ore=event.success)
        case rq.Event(Happening.PICKED_UP | Happening.STOLE, cell=str(cell)):
            robot = robot._replace(ore=True)
            ore.remove(cell)
        case rq.Event(Happening.DROPPED | Happening.DELIVERED, cell=str(cell)):
            robot = robot._replace(ore=False)
            ore.append(cell)
        case rq.Event(Happening.DAMAGED, part=rq.Part() as part):
            robot = robot.without_part(part)
        case rq.Event(Happening.REPAIRED, part=rq.Part() as part):
            robot = robot.with_part(part)
    return state.with_robot(event.side, robot)._replace(ore=tuple(sorted(ore)))
