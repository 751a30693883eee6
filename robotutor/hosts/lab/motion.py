"""Where the pieces stand part of the way through a beat."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace

from robotutor.picture.scene import Effect, Group


def between(before: Iterable[Group], after: Iterable[Group], part: float) -> tuple[Group, ...]:
    """The pieces of ``after``, ``part`` of the way from those with the same keys ``before``."""
    known = {group.key: group for group in before if group.key}
    return tuple(_moved(known.get(group.key), group, part) for group in after)


def has_effect(groups: Iterable[object]) -> bool:
    """Whether any of these groups, or a group inside one, has an effect to play."""
    return any(
        isinstance(group, Group)
        and (group.effect is not None or (not group.sprite and has_effect(group.children)))
        for group in groups
    )


def _moved(old: Group | None, new: Group, part: float) -> Group:
    if not new.sprite and any(isinstance(child, Group) for child in new.children):
        old_children = old.children if old else ()
        known = {
            child.key: child for child in old_children if isinstance(child, Group) and child.key
        }
        children = tuple(
            _moved(known.get(child.key), child, part) if isinstance(child, Group) else child
            for child in new.children
        )
        new = replace(new, children=children)
    if old is not None:
        left = 1 - part * part * (3 - 2 * part)
        shortest_turn = (old.angle - new.angle + 180) % 360 - 180
        new = replace(
            new,
            x=new.x + (old.x - new.x) * left,
            y=new.y + (old.y - new.y) * left,
            angle=new.angle + shortest_turn * left,
            scale=new.scale + (old.scale - new.scale) * left,
            opacity=new.opacity + (old.opacity - new.opacity) * left,
        )
    return _with_effect(new, part)


def _with_effect(group: Group, part: float) -> Group:
    match group.effect:
        case Effect.SHAKE:
            return replace(group, x=group.x + 10 * (1 - part) * math.sin(5 * math.pi * part))
        case Effect.TUMBLE:
            return replace(group, angle=group.angle - 360 * (1 - part) ** 2)
        case Effect.POP:
            growth = 0.4 + 0.6 * part + 0.45 * math.sin(math.pi * part)
            return replace(group, scale=group.scale * growth)
    return group
