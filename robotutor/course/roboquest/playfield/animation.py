"""The animation of a RoboQuest move: robots walk, dice tumble, shots fly and sparks jump."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from robotutor import roboquest as rq
from robotutor.course.roboquest import art
from robotutor.course.roboquest.playfield.view import events_of
from robotutor.game import Move
from robotutor.picture import effects
from robotutor.picture.scene import Beat, Scene
from robotutor.picture.sound import Sound
from robotutor.roboquest import Happening
from robotutor.rule import Rule

_TRAVELS = {  # milliseconds, and sound
    Happening.STEPPED: (170, Sound.STEP),
    Happening.TELEPORTED: (320, Sound.TELEPORT),
    Happening.FLEW: (520, Sound.JETPACK),
}
_HOMEWARD_MILLISECONDS = 520
_ROLL_MILLISECONDS = 480
_MISHAPS = {Happening.ZAPPED: effects.ZAP, Happening.EXPLODED: effects.BOOM}
_FLASHES = {
    Happening.DAMAGED: effects.SPARKS,
    Happening.REPAIRED: effects.TWINKLE,
    Happening.PICKED_UP: effects.TWINKLE,
    Happening.STOLE: effects.TWINKLE,
    Happening.DELIVERED: effects.TWINKLE,
    Happening.WON: effects.CONFETTI,
}
_ORE_SOUNDS = {
    Happening.MINE_ROLL: Sound.ORE,
    Happening.PICKED_UP: Sound.ORE,
    Happening.STOLE: Sound.ORE,
    Happening.DELIVERED: Sound.DELIVERY,
}


def beats(move: Move[rq.State], draw: Callable[[rq.State, bool], Scene]) -> Iterator[Beat]:
    """The beats that animate a move. ``draw(state, tumbling)`` pictures one moment of it."""
    now, events = move.before, events_of([move])
    for event in events:
        where, robot = art.centre(event.cell or now.cell), art.robot_key(event.side)
        if event.kind in _TRAVELS and event.target:
            cut_short = any(later.kind in _MISHAPS for later in events)
            now = now.moved_to(event.target) if cut_short else move.after
            yield Beat(draw(now, False), *_TRAVELS[event.kind])
        elif event.kind in _MISHAPS:
            yield effects.flash(draw(now, False), _MISHAPS[event.kind], where, robot)
            now = move.after
            yield Beat(draw(now, False), _HOMEWARD_MILLISECONDS)
        elif event.kind in _FLASHES:
            shaken = [robot] if event.kind is Happening.DAMAGED else []
            flash = effects.flash(draw(move.after, False), _FLASHES[event.kind], where, *shaken)
            yield _with_ore_sound(flash, event)
        elif event.die:
            walking = event.kind is Happening.MOVE_ROLL
            yield Beat(draw(move.after if walking else now, True), _ROLL_MILLISECONDS, Sound.DIE)
            yield from _after_the_die(event, draw(now, False))


def _after_the_die(event: rq.Event, scene: Scene) -> Iterator[Beat]:
    here = art.centre(event.cell or "a1")
    there = art.centre(event.target) if event.target else here
    if event.kind is Happening.SHOT:
        shot = effects.ROCKET if event.rule is Rule.ROCKETS else effects.SHOT
        yield from effects.flight(scene, here, there, drawing=shot)
    if event.kind in (Happening.SHOT, Happening.SHELL_ROLL):
        if not event.success:
            yield effects.flash(scene, effects.PUFF, there)
    elif event.success:
        yield _with_ore_sound(effects.flash(scene, effects.TWINKLE, there), event)


def _with_ore_sound(flash: Beat, event: rq.Event) -> Beat:
    """Ore twinkles as any good news does, but has sounds of its own."""
    return replace(flash, sound=_ORE_SOUNDS.get(event.kind, flash.sound))
