"""Telling what happened in Tank Battle moves, in short sentences."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby

from robotutor.course.tanks.art import tank_name
from robotutor.course.tanks.playfield.position import Past
from robotutor.course.tanks.playfield.words import SIDE_NAMES, sentence, signed
from robotutor.course.tanks.weapon_words import fired, handled
from robotutor.game import Event
from robotutor.i18n import Message, _, joined, ngettext
from robotutor.tanks import events
from robotutor.tanks.match import battle_of
from robotutor.tanks.table import Obstacle

_HEADLINES = (events.BattleEnded, events.TrophyTaken, events.BattleBegan)


def narrate(moves: Past) -> Message | None:
    """The moves as sentences, or None if there is nothing to tell."""
    happened = [event for move in moves for event in move.events]
    said: list[Message] = []
    # A shot that was fired before these moves is not told again, so its dice say whose they are.
    battle = battle_of(moves[0].before) if moves else None
    shooter = battle.active.name if battle and battle.shot else None
    for driving, run in groupby(happened, lambda event: isinstance(event, events.Drove)):
        if driving:
            said += _drive_told(run)
            continue
        for event in run:
            if isinstance(event, events.ShotLanded):
                said.append(_shot_told(event, shooter))
                shooter = None
            else:
                said += _told(event)
    return joined(map(sentence, said)) if said else None


def headlines(moves: Past) -> Message:
    """Only how battles ended and began in these moves, and which trophies were taken."""
    happened = (event for move in moves for event in move.events if isinstance(event, _HEADLINES))
    return joined(sentence(next(_match_told(event))) for event in happened)


def _drive_told(run: Iterable[Event]) -> Iterator[Message]:
    """Steps in a row, counted. A lone step that was stopped is told by what stopped it."""
    steps = [event for event in run if isinstance(event, events.Drove)]
    if len(steps) > 1 or not steps[0].stopped_by:
        yield ngettext(
            "{tank} drives {count} step.",
            "{tank} drives {count} steps.",
            len(steps),
            tank=tank_name(steps[0].tank),
        )
    stoppers = {step.stopped_by for step in steps}
    if Obstacle.WALL in stoppers:
        yield _("The tank stops at the wall, without a scratch.")
    if Obstacle.EDGE in stoppers:
        yield _("The tank stops at the edge of the table.")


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
        case events.Fired(tank, weapon, target):
            yield _(
                "{tank} fires the {weapon} at {target}.",
                tank=tank_name(tank),
                weapon=fired(weapon),
                target=tank_name(target),
            )
        case events.Rerolled(was=was, face=face):
            yield _("The locator turns the {was} into a {face}.", was=was, face=face)
        case events.Rammed():
            yield _("Bang! That's a ram.")
        case events.RamRolled(tank, face):
            yield ngettext(
                "{tank} rolls {count} and takes {count} damage.",
                "{tank} rolls {count} and takes {count} damage.",
                face,
                tank=tank_name(tank),
            )
        case events.Destroyed(tank):
            yield _("{tank} is knocked out!", tank=tank_name(tank))
        case _:
            yield from _match_told(event)


def _shot_told(shot: events.ShotLanded, shooter: str | None) -> Message:
    if shooter is None:
        plain = _("The roll is {faces}.")
        changed = _("The roll is {faces}, and each die gets {change}.")
    else:
        plain = _("{tank} rolls {faces}.")
        changed = _("{tank} rolls {faces}, and each die gets {change}.")
    dice = (changed if shot.modifier else plain).with_values(
        tank=tank_name(shooter) if shooter else "",
        faces=joined(map(str, shot.faces), ", "),
        change=signed(shot.modifier),
    )
    if not shot.damage:
        return joined([dice, _("It's a miss!")])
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
            yield _(
                "{side} takes the {weapon} as a trophy.",
                side=SIDE_NAMES[side],
                weapon=handled(weapon),
            )
        case events.TrophyPlaced(tank=str(tank)):
            yield _("{tank} gets the trophy.", tank=tank_name(tank))
        case events.TrophyPlaced(side):
            yield _("{side} puts the trophy aside.", side=SIDE_NAMES[side])
        case events.BattleBegan(first):
            yield _("The tanks are repaired, and a new battle begins.")
            if first:
                yield _("{side} goes first.", side=SIDE_NAMES[first])
