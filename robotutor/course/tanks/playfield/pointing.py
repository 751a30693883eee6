"""Actions and refusals, drawn on the table."""

from __future__ import annotations

from dataclasses import replace

from robotutor.course.tanks import art
from robotutor.course.tanks.playfield import aids
from robotutor.course.tanks.playfield.steering import end_of
from robotutor.errors import Refusal
from robotutor.game import Action
from robotutor.picture import effects
from robotutor.picture.marks import arrow, line_of_fire, marked, tag, with_pieces
from robotutor.picture.scene import Group, Mark, MarkStyle, Scene
from robotutor.picture.shapes import Point, bearing, polar
from robotutor.rule import Rule
from robotutor.tanks import Battle, Drive, EndTurn, Fire, Mount, Pick, Reroll, Take

MEASURED_BY_CIRCLES = frozenset({Rule.STEPS, Rule.CLOSE, Rule.COVER, Rule.RAM, Rule.IN_CONTACT})
_NUMBER = "number:"


def point_out(scene: Scene, battle: Battle, action: Action, style: MarkStyle) -> Scene:
    """The scene with an action drawn on it.

    Once a scene shows several actions, they are numbered in order.
    """
    numbers = [piece for piece in scene.pieces if piece.key.startswith(_NUMBER)]
    key, places = f"action:{len(numbers)}", {tank.name: tank.at for tank in battle.tanks}
    start = places.get(battle.picked or "")
    beside: Point | None = None
    match action:
        case Drive() if start:
            tail, tip = art.at(start), art.at(end_of(start, action))
            scene = with_pieces(
                scene, arrow((polar(14, bearing(tail, tip), tail), tip), style, key)
            )
            beside = polar(34, bearing(tail, tip) - 90, _between(tail, tip, 0.65))
        case Fire(target=target) if start and target in places:
            tail, tip = art.at(start), art.at(places[target])
            scene = with_pieces(scene, line_of_fire(tail, tip, style, key))
            beside = polar(
                26, bearing(tail, tip) + 90, _between(tail, tip, 0.3 + len(numbers) % 5 / 9)
            )
        case EndTurn() if start:  # a ring where the tank stays
            scene = with_pieces(scene, arrow([art.at(start)], style, key))
        case Pick(tank) | Mount(tank) | Take(tank=tank):
            scene = marked(scene, [Mark(tank, style)])
        case Reroll(die):
            scene = marked(scene, [Mark(f"die{die}", style)])
    x, y = beside or (0, 0)
    numbers.append(Group((), x, y, opacity=1 if beside else 0, key=f"{_NUMBER}{len(numbers)}"))
    if len(numbers) > 1:
        numbers = [
            replace(piece, children=(tag(str(count), 0, 0, size=20),))
            for count, piece in enumerate(numbers, 1)
        ]
    return with_pieces(scene, *numbers)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def show_refusal(scene: Scene, battle: Battle, refusal: Refusal) -> Scene:
    """The scene with the tanks concerned marked wrong, and the view, touch or reach at fault."""
    places = {tank.name: art.at(tank.at) for tank in battle.tanks}
    concerned = [name for name in refusal.places if name in places] or [
        *filter(None, [battle.picked])
    ]
    if refusal.rule in MEASURED_BY_CIRCLES:
        scene = art.with_circles(scene)
    match refusal.rule, concerned:
        case Rule.COVER, [shooter, target]:
            scene = with_pieces(scene, *aids.view(shooter, target)(battle), beneath=True)
            concerned = [target]
        case Rule.IN_CONTACT | Rule.RAM, [tank, *touched]:
            for other in touched:
                touch = _between(places[tank], places[other], 0.5)
                scene = with_pieces(scene, effects.popped(effects.SPARKS, touch, f"touch:{other}"))
        case Rule.STEPS, [tank]:
            scene = with_pieces(scene, art.reach(battle.tank(tank).at), beneath=True)
    return marked(scene, [Mark(name, MarkStyle.WRONG) for name in concerned])
