"""Drawing the table with the traces of earlier moves."""

from __future__ import annotations

from collections.abc import Mapping

from robotutor.course.tanks import art
from robotutor.course.tanks.art.table import Pose, at_rest
from robotutor.course.tanks.art.vehicles import wreck
from robotutor.course.tanks.playfield.position import Past, latest_first
from robotutor.course.tanks.playfield.traces import traces
from robotutor.picture.marks import tag, with_pieces
from robotutor.picture.palette import GOOD, SLATE
from robotutor.picture.scene import Scene
from robotutor.picture.shapes import Point, bearing, put
from robotutor.tanks import Battle, Phase, events
from robotutor.tutor.playfield import Outfit


def table_scene(
    battle: Battle, past: Past, target: str | None, outfits: Mapping[str, Outfit]
) -> Scene:
    """The battle's picture with the tanks' poses, tracks, wrecks and steps to go.

    ``target`` is the tank that the picked one aims at.
    """
    lost = {event.tank: event.at for event in traces(past) if isinstance(event, events.Destroyed)}
    poses = _poses(battle, past, target, lost)
    wrecks = (put(wreck(name[:-1]), *art.at(at), key=f"wreck:{name}") for name, at in lost.items())
    scene = with_pieces(art.draw(battle, poses=poses, outfits=outfits), *wrecks, beneath=True)
    if tracks := _tracks(past):
        scene = with_pieces(scene, art.trail(tracks), beneath=True)
    if battle.phase is Phase.ACT:
        (x, y), pose = art.at(battle.active.at), poses[battle.active.name]
        # In the corner that neither the guns nor the armour take.
        x += 36 if 90 < pose.aim % 360 < 270 else -36
        colour = GOOD if battle.steps else SLATE
        steps = tag(f"» {battle.steps}", x, y - 50 * pose.behind, colour, 20, "steps")
        scene = with_pieces(scene, steps)
    return scene


def _poses(
    battle: Battle, past: Past, target: str | None, lost: dict[str, Point]
) -> dict[str, Pose]:
    """Each hull faces the way it last drove, and each turret what it aims at or last fired at."""
    places = lost | {tank.name: tank.at for tank in battle.tanks}
    headings: dict[str, float] = {}
    targets: dict[str, str] = {}
    if battle.picked and (aimed := battle.shot.target if battle.shot else target):
        targets[battle.picked] = aimed
    for event in traces(past):
        if isinstance(event, events.Drove):
            headings.setdefault(event.tank, bearing(event.start, event.end))
        # A turret stays on a wreck only until its tank drives on.
        elif isinstance(event, events.Fired) and not (
            event.target in lost and event.tank in headings
        ):
            targets.setdefault(event.tank, event.target)
    poses = {}
    for tank in battle.tanks:
        rest, place = at_rest(tank, battle), places.get(targets.get(tank.name, ""))
        aim = bearing(tank.at, place) if place else rest.aim
        poses[tank.name] = Pose(headings.get(tank.name, rest.heading), aim)
    return poses


def _tracks(past: Past) -> list[Point]:
    """Where the tank that last rolled for steps has stood since."""
    stops: list[Point] = []
    for event in latest_first(past):
        if isinstance(event, events.StepsRolled):
            break
        if isinstance(event, events.Drove):
            stops = [event.start, *(stops or [event.end])]
    return stops
