"""The buttons beside the table."""

from __future__ import annotations

from collections.abc import Iterator

from robotutor.course.tanks import art
from robotutor.course.tanks.art import tank_name, weapons
from robotutor.course.tanks.art.vehicles import emblem
from robotutor.course.tanks.playfield.position import Position
from robotutor.course.tanks.playfield.words import sentence
from robotutor.game import Action
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.picture.scene import Group, Scene
from robotutor.picture.shapes import put
from robotutor.tanks import (
    Battle,
    EndTurn,
    Fire,
    Keep,
    Match,
    Mount,
    NextBattle,
    Phase,
    PutAside,
    Take,
)
from robotutor.tanks.match import battle_of
from robotutor.tutor.double_taps import RepeatingButton
from robotutor.tutor.frame import Block, Button, Buttons

ACTION = "field:do:"
CHARGE = "field:charge"
HALF_STEP = "field:half"
MOST_LABELS = 5  # with more trophies to choose from, their pictures must do


def key_of(action: Action) -> str:
    """The key of the button that does this action."""
    return ACTION + str(action).replace(" ", "-")


def _tank_badge(tank: str) -> Scene:
    return icons.icon(emblem(tank[:-1], tank[-1]), 2.3)


def _button(
    action: Action, label: Words, icon: Scene | None = None, enabled: bool = True
) -> Button:
    return Button(key_of(action), label, icon, enabled=enabled)


def controls(state: Position, target: str | None, half: bool) -> tuple[Block, ...]:
    """The buttons for this phase. ``target`` is aimed at; ``half`` is the half-step switch."""
    battle = battle_of(state)
    if state.phase is Phase.ACT:
        return tuple(_acting(battle, target, half))
    if state.phase is Phase.LOCATOR:
        return (Buttons((_button(Keep(), _("Keep the dice"), icons.TICK),)),)
    return tuple(_between_battles(state)) if isinstance(state, Match) else ()


def _acting(battle: Battle, target: str | None, half: bool) -> Iterator[Buttons]:
    driving = [Button(HALF_STEP, _("Half step"), pressed=half, enabled=battle.steps > 0)]
    if target:
        charge = RepeatingButton(
            CHARGE, _("Drive at it"), _tank_badge(target), enabled=battle.steps > 0
        )
        driving.insert(0, charge)
        guns = tuple(
            _button(
                Fire(index, target),
                sentence(weapon.title),
                art.weapon_icon(weapon),
                index not in battle.fired,
            )
            for index, weapon in enumerate(battle.active.weapons)
            if not weapon.is_locator
        )
        if guns:
            yield Buttons(guns, _("Fire at {tank}:", tank=tank_name(target)))
    yield Buttons((*driving, _button(EndTurn(), _("End the turn"))))


def _between_battles(match: Match) -> Iterator[Buttons]:
    buttons, actions = [], match.actions()
    for action in actions:
        match action:
            case Take(index, tank):
                weapon = match.loadouts[tank][index]
                label = joined([sentence(weapon.title), tank_name(tank)], " · ")
                owner = put(emblem(tank[:-1], tank[-1]), -28, -28, 1.3)
                icon = icons.icon(Group((put(weapons.weapon(weapon.dice), 6, 6, 0.85), owner)))
                buttons.append(
                    Button(key_of(action), label, icon, icon_only=len(actions) > MOST_LABELS)
                )
            case Mount(tank):
                buttons.append(_button(action, sentence(tank_name(tank)), _tank_badge(tank)))
            case PutAside():
                buttons.append(_button(action, _("Put it aside")))
            case NextBattle():
                buttons.append(_button(action, _("Next battle"), icons.PLAY))
    if buttons:
        yield Buttons(tuple(buttons))
