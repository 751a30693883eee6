"""The picture of anything that has one, for notebooks and code cells."""

from __future__ import annotations

from robotutor import roboquest, tanks
from robotutor.course.roboquest import art as roboquest_pictures
from robotutor.course.tanks import art as tank_pictures
from robotutor.errors import InputError
from robotutor.i18n import _
from robotutor.picture.scene import Scene
from robotutor.picture.svg import to_svg


def scene_of(thing: object) -> Scene:
    """The scene of a board, a table, or a position of either game."""
    if isinstance(thing, Scene):
        return thing
    if isinstance(thing, roboquest.Board | roboquest.State):
        return roboquest_pictures.draw(thing)
    if isinstance(thing, tanks.Table | tanks.Battle | tanks.Match):
        return tank_pictures.draw(thing)
    raise InputError(_("There is no picture for “{kind}”.", kind=type(thing).__name__))


def svg_of(thing: object) -> str:
    return to_svg(scene_of(thing))
