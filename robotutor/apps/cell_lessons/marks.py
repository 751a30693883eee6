"""``marked``: a board or a position with some of its places marked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

from robotutor import roboquest
from robotutor.arguments import plain, wrong
from robotutor.charts import Picture
from robotutor.errors import InputError
from robotutor.files import shown
from robotutor.i18n import _, joined
from robotutor.picture import marks
from robotutor.picture.scene import Mark, MarkStyle, Scene, Spot
from robotutor.roboquest.cells import checked_cell
from robotutor.tutor.game import game_or_none

MOST_PLACES = 1000
_LONGEST_LABEL = 8


def marked(thing: object, cells: object, zone: object) -> Picture:
    """The picture of a board or a position, with rings on ``cells`` and stripes on ``zone``.

    Its text is the position's, and then the places that are marked.
    """
    game = game_or_none(thing)
    if game is None:
        raise wrong("board", thing, _("a board or a position, such as roboquest.start()"))
    scene = game.draw(thing)
    rings = list(_marks(scene, "cells", cells, MarkStyle.OPTION))
    stripes = list(_marks(scene, "zone", zone, MarkStyle.ZONE))
    headings = {
        MarkStyle.OPTION: _("Marked: {places}"),
        MarkStyle.DANGER: _("Dangerous: {places}"),
        MarkStyle.ZONE: _("Zone: {places}"),
    }
    lines = [
        heading.with_values(places=", ".join(places))
        for style, heading in headings.items()
        if (places := [_written(mark) for mark in (*rings, *stripes) if mark.style is style])
    ]
    scene = marks.marked(scene, [*stripes, *rings])
    return Picture(replace(scene, text=joined([scene.text, *lines], "\n")))


def _written(mark: Mark) -> str:
    return f"{mark.place} ({mark.label})" if mark.label else mark.place


def _marks(scene: Scene, argument: str, places: Any, style: MarkStyle) -> Iterator[Mark]:
    if isinstance(places, str):
        places = places.replace(",", " ").split()
    wanted = _('a list of places, such as ["a1", "b2"]')
    if not isinstance(plain(places), Iterable):
        raise wrong(argument, places, wanted)
    notes = places if isinstance(places, Mapping) else {}
    listed = list(islice(places, MOST_PLACES + 1))
    if len(listed) > MOST_PLACES:
        raise InputError(_("Mark {most} places at most.", most=MOST_PLACES))
    if not all(isinstance(getattr(place, "name", place), str) for place in listed):
        raise wrong(argument, places, wanted)
    for place in sorted(listed, key=str) if isinstance(places, set | frozenset) else listed:
        key, note = spot_named(scene, place).key, notes.get(place) if notes else None
        ending = note if isinstance(note, str) else None
        if ending in (roboquest.Ending.ZAPPED, roboquest.Ending.BOOM):
            yield Mark(key, MarkStyle.DANGER)
        elif note is None or ending == roboquest.Ending.STOP:
            yield Mark(key, style)
        else:
            yield Mark(key, style, _label(note))


def _label(note: object) -> str:
    label = f"{note:.2g}" if isinstance(note, float) else shown(note)
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"


def spot_named(scene: Scene, place: object) -> Spot:
    """The spot of a cell, however it was typed, or of a tank or its name. Raises InputError."""
    key = str(getattr(place, "name", place))
    if scene.spots and scene.spots[0].is_cell:
        key = checked_cell(place)
    if spot := scene.spot(key):
        return spot
    raise InputError(_("There is no “{place}” in this picture.", place=shown(key)))
