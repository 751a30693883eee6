"""The table with what the past has left on it: headings, this turn's tracks and steps to go."""

from __future__ import annotations

from robotutor.lessons.tanks.field.position import Past, latest_first
from robotutor.picture import tanks as art
from robotutor.picture.marks import tag, with_pieces
from robotutor.picture.palette import GOOD, SLATE
from robotutor.picture.scene import Scene
from robotutor.picture.shapes import Point, bearing
from robotutor.tanks import Battle, Phase, events


def table_scene(battle: Battle, past: Past) -> Scene:
    places = {tank.name: tank.at for tank in battle.tanks}
    headings: dict[str, float] = {}
    for event in latest_first(past):
        if isinstance(event, events.Drove) and event.start != event.end:
            headings.setdefault(event.tank, bearing(event.start, event.end))
        elif isinstance(event, events.Fired) and {event.tank, event.target} <= places.keys():
            headings.setdefault(event.tank, bearing(places[event.tank], places[event.target]))
    scene = art.draw(battle, headings=headings)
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
