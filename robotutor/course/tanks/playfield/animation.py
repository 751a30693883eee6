"""The animation of a Tank Battle move: tanks roll, shots fly, dice tumble and rams shake."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from robotutor.course.tanks import art
from robotutor.course.tanks.playfield.position import Past, Position
from robotutor.course.tanks.playfield.words import signed
from robotutor.game import Move
from robotutor.picture import effects
from robotutor.picture.marks import tag, with_pieces
from robotutor.picture.palette import BAD
from robotutor.picture.scene import Beat, Effect, Group, Scene
from robotutor.picture.shapes import Point
from robotutor.picture.sound import Sound
from robotutor.tanks import Roll, events
from robotutor.tanks.match import battle_of

ROCKETS_FROM = 4  # dice; such a weapon is drawn as a rack


def animate(
    draw: Callable[[Position, Past], Scene], move: Move[Position], past: Past
) -> Iterator[Beat]:
    """The beats that animate a move. ``draw(state, past)`` pictures a position."""
    before, after = battle_of(move.before), battle_of(move.after)
    scene = draw(move.after, [*past, move])
    places = {tank.name: art.at(tank.at) for tank in (*before.tanks, *after.tanks)}
    if isinstance(move.action, Roll):
        die = (
            before.shot.reroll
            if before.shot and before.shot.reroll is not None
            else len(before.faces)
        )
        # The die lands while the tanks are still as they were.
        dice = [
            replace(piece, effect=Effect.TUMBLE) if piece.key == f"die{die}" else piece
            for piece in scene.pieces
            if piece.key.startswith("die")
        ]
        waiting = draw(move.before, past)
        cleared = replace(
            waiting,
            pieces=tuple(piece for piece in waiting.pieces if not piece.key.startswith("die")),
        )
        yield Beat(with_pieces(cleared, *dice), 380, Sound.DIE)
    hurt = [event for event in move.events if isinstance(event, events.Damaged)]
    for event in move.events:
        match event:
            case events.Drove():
                yield Beat(scene, 260, Sound.DRIVE)
            case events.Rammed(tank, others):
                sparks = ram_sparks(places[tank], places[others[0]])
                yield Beat(
                    effects.shaken(with_pieces(scene, sparks), *map(art.tank_key, [tank, *others])),
                    420,
                    Sound.RAM,
                )
            case events.Fired(tank, weapon, target):
                shell = effects.ROCKET if weapon.dice >= ROCKETS_FROM else effects.SHOT
                yield from effects.flight(scene, places[tank], places[target], shell)
            case events.ShotLanded(target=target, damage=0):
                yield effects.flash(scene, effects.PUFF, places[target])
            case events.Damaged() if event is hurt[0]:
                is_wrecked = any(not each.armour_left for each in hurt)
                yield Beat(with_losses(scene, hurt), 600, Sound.BOOM if is_wrecked else Sound.HIT)
            case events.BattleEnded(str(winner)):
                cheers = (
                    effects.popped(effects.CONFETTI, places[tank.name], f"cheer:{tank.name}")
                    for tank in after.tanks_of(winner)
                )
                yield Beat(with_pieces(scene, *cheers), 600, Sound.GAME_OVER)
            case events.BattleBegan():
                yield Beat(scene, 500)


def ram_sparks(one: Point, other: Point) -> Group:
    """The sparks where two tanks meet. The points are their middles, in the scene."""
    middle = (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
    return effects.popped(effects.SPARKS, middle, "sparks", 1.3)


def with_losses(scene: Scene, hurt: list[events.Damaged]) -> Scene:
    """The scene with these tanks shaken, and the damage written over each."""
    for event in hurt:
        at = art.at(event.at)
        if not event.armour_left:
            scene = with_pieces(scene, effects.popped(effects.BOOM, at, f"boom:{event.tank}", 1.2))
        loss = tag(signed(-event.damage), 0, 0, BAD, 34)
        scene = with_pieces(
            scene, effects.popped(loss, (at[0], max(at[1] - 52, 26)), f"loss:{event.tank}")
        )
    return effects.shaken(scene, *(art.tank_key(event.tank) for event in hurt))
