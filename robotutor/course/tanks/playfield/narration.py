"""Telling what happened in Tank Battle moves, in a few short sentences."""

from __future__ import annotations

from collections.abc import Iterator

from robotutor.course.tanks.art import tank_name
from robotutor.course.tanks.playfield.position import Past
from robotutor.course.tanks.playfield.words import SIDE_NAMES, sentence, signed
from robotutor.game import Event
from robotutor.i18n import Message, _, joined, ngettext
from robotutor.tanks import events
from robotutor.tanks.table import Obstacle

MOST_SENTENCES = 5


def narrate(moves: Past) -> Message | None:
    """The moves as a few sentences, or None if there is nothing to tell.

    A long story keeps only its end. A plain step is told only if nothing else happened.
    """
    happened = [event for move in moves for event in move.events]
    said = [sentence(words) for event in happened for words in _told(event)]
    if said:
        return joined(said[-MOST_SENTENCES:])
    steps = [tank_name(event.tank) for event in happened if isinstance(event, events.Drove)]
    if not steps:
        return None
    return sentence(
        ngettext(
            "{tank} drives {count} step.",
            "{tank} drives {count} steps.",
            len(steps),
            tank=steps[-1],
        )
    )


def _told(event: Event) -> Iterator[Message]:
    match event:
        case events.LotDrawn(side, face):
            yield _("{side} rolls {face}.", side=SIDE_NAMES[side], face=face)
        case events.StepsRolled(tank, face):
            yield _("{side} rolls {face}.", side=SIDE_NAMES[tank[:-1]], face=face)
        case events.LotsTied():
            yield _("A tie! Roll again.")
        case events.GoesFirst(side):
            yield _("{side} goes first.", side=SIDE_NAMES[side])
        case events.Drove(stopped_by=Obstacle.WALL):
            yield _("The wall stops the tank, and does it no harm.")
        case events.Drove(stopped_by=Obstacle.EDGE):
            yield _("The tank stops at the table's edge.")
        case events.Rerolled(was=was, face=face):
            yield _("The locator turns the {was} into a {face}.", was=was, face=face)
        case events.ShotLanded():
            yield _shot_told(event)
        case events.Rammed():
            yield _("Bang! It is a ram.")
        case events.RamRolled(tank, face):
            yield ngettext(
                "{tank} rolls {count} and takes {count} damage.",
                "{tank} rolls {count} and takes {count} damage.",
                face,
                tank=tank_name(tank),
            )
        case events.Destroyed(tank):
            yield _("{tank} is destroyed!", tank=tank_name(tank))
        case _:
            yield from _match_told(event)


def _shot_told(shot: events.ShotLanded) -> Message:
    faces = joined(map(str, shot.faces), ", ")
    dice = _("Dice: {faces}.", faces=faces)
    if shot.modifier:
        dice = _("Dice: {faces}, with {change} each.", faces=faces, change=signed(shot.modifier))
    if not shot.damage:
        return joined([dice, _("No damage.")])
    damage = ngettext(
        "{tank} takes {count} damage.",
        "{tank} takes {count} damage.",
        shot.damage,
        tank=tank_name(shot.target),
    )
    return joined([dice, sentence(damage)])


def _match_told(event: Event) -> Iterator[Message]:
    match event:
        case events.BattleEnded(str(winner)):
            yield _("{side} wins the battle.", side=SIDE_NAMES[winner])
        case events.BattleEnded():
            yield _("The battle is a draw.")
        case events.MatchWon(winner):
            yield _("{side} wins the match!", side=SIDE_NAMES[winner])
        case events.TrophyTaken(side, weapon):
            yield _("{side} takes the {weapon}.", side=SIDE_NAMES[side], weapon=weapon.title)
        case events.BattleBegan(first):
            yield _("A new battle begins, with whole armour.")
            if first:
                yield _("{side} goes first.", side=SIDE_NAMES[first])
