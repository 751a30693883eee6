"""The expert's view, in a child's words."""

from __future__ import annotations

from typing import Any

from robotutor.bots.advice import Advice
from robotutor.i18n import Words, _
from robotutor.picture.charts import percent
from robotutor.picture.scene import MarkStyle, Scene
from robotutor.tutor.game import Game


def why(game: Game, advice: Advice) -> Words:
    """One sentence: with the exact chance where dice decide, and else with the expert's guess."""
    place = game.place_name(advice.place) if advice.place else ""
    reason = game.reasons[advice.reason].with_values(place=place)
    if advice.chance is not None:
        return _("{reason}: the chance is {chance}.", reason=reason, chance=percent(advice.chance))
    return _(
        "{reason}: I guess your chance to win is about {chance}.",
        reason=reason,
        chance=percent(advice.value),
    )


def pointed(game: Game, scene: Scene, state: Any, advice: Advice) -> Scene:
    field = game.field()
    for action in advice.plan or (advice.action,):
        scene = field.point_out(scene, state, action, MarkStyle.HINT)
        state = state.apply(action)[0]
    return scene
