"""Drawing the table with the traces of earlier moves."""

from __future__ import annotations

from robotutor.course.tanks import art
from robotutor.course.tanks.playfield.position import Past, latest_first
from robotutor.picture.marks import tag, with_pieces
from robotutor.picture.palette import GOOD, SLATE
from robotutor.picture.scene import Group, Scene
from robotutor.picture.shapes import Point, bearing, burst, flat, put
from robotutor.tanks import Battle, Phase, events

_SCORCH = Group(
    (flat(burst(0, 0, 42, 24, 9), SLATE, 0.22), flat(burst(0, 0, 22, 13, 7), SLATE, 0.25))
)


def table_scene(battle: Battle, past: Past) -> Scene:
    """The battle's picture with the tanks' headings, tracks, scorch marks and steps to go."""
    places = {tank.name: tank.at for tank in battle.tanks}
    headings: dict[str, float] = {}
    scorches = []
    for event in latest_first(past):
        if isinstance(event, events.Destroyed):
            scorches.append(put(_SCORCH, *art.at(event.at), key=f"scorch:{event.tank}"))
        elif isinstance(event, events.Drove) and event.start != event.end:
            headings.setdefault(event.tank, bearing(event.start, event.end))
        elif isinstance(event, events.Fired) and {event.tank, event.target} <= places.keys():
            headings.setdefault(event.tank, bearing(places[event.tank], places[event.target]))
    scene = with_pieces(art.draw(battle, headings=headings), *scorches, beneath=True)
    if tracks := _tracks(past):
        scene = with_pieces(scene, art.trail(tracks), beneath=True)
    if battle.phase is Phase.ACT:
        x, y = art.at(battle.active.at)
        colour = GOOD if battle.steps else SLATE
        scene = with_pieces(scene, tag(f"» {battle.steps}", x - 30, y + 42, colour, 20, "steps"))
    return scene


def _tracks(past: Past) -> list[Point]:
    """Where the tank that last rolled for steps has stood since."""
    stops: list[Point] = []
    for event in latest_first(past):
        if isinstance(event, events.StepsRolled):
            break
        if isinstance(event, events.Drove):
            stops = [event.start, *(stops or [event.end])]
    return stops
