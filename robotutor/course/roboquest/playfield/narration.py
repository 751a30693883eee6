"""Telling what happened in RoboQuest moves, in short sentences."""

from __future__ import annotations

from collections.abc import Sequence

from robotutor.i18n import Message, _, joined, pgettext
from robotutor.roboquest import Event, Happening, Part, Side, Weapon

NAMES = {Side.RED: pgettext("robot", "Red"), Side.BLUE: pgettext("robot", "Blue")}

_TOLD = {
    Happening.OPENING_ROLL: _("{who} rolls {die}."),
    Happening.MOVE_ROLL: _("{who} rolls {die}."),
    Happening.TIE: _("A tie! Both roll again."),
    Happening.GOES_FIRST: _("{who} goes first."),
    Happening.STUCK: _("There's no room for all those steps, so {who} stays put."),
    Happening.TELEPORTED: _("{who} hops to {target}."),
    Happening.FLEW: _("{who} takes off."),
    Happening.STOPPED: _("{who} stops on {cell}."),
    Happening.ZAPPED: _("Zap! The Tesla sends {who} home."),
    Happening.EXPLODED: _("Boom! The ore explodes, and {who} is thrown home."),
    Happening.PICKED_UP: _("{who} picks up the ore."),
    Happening.STOLE: _("{who} steals some ore!"),
    Happening.DROPPED: _("The ore falls on {cell}."),
    Happening.DELIVERED: _("{who} brings the ore home!"),
    Happening.WON: _("That's two ore, so {who} wins!"),
}
_FAILED_OR_WORKED = {
    Happening.CONSOLE_ROLL: (
        _("The console rolls {die}: the Tesla stays on."),
        _("The console rolls {die}: the Tesla is off for this turn!"),
    ),
    Happening.DUEL_ROLL: (
        _("{who} rolls {die}, which doesn't beat the guard's armour."),
        _("{who} rolls {die} and switches the guard off!"),
    ),
    Happening.SHELL_ROLL: (_("A shell rolls {die}: a miss."), _("A shell rolls {die}: a hit!")),
    Happening.MINE_ROLL: (
        _("{who} digs and rolls {die}: no ore."),
        _("{who} digs and rolls {die}: ore!"),
    ),
    Happening.FACTORY_ROLL: (
        _("The factory rolls {die}: no arm this time."),
        _("The factory rolls {die} and makes an arm!"),
    ),
}
_MISSED_OR_HIT = {
    Weapon.ARM.rule: (
        _("{who} fires the weapon arm and rolls {die}: a miss."),
        _("{who} fires the weapon arm and rolls {die}: a hit!"),
    ),
    Weapon.CANNON.rule: (
        _("{who} fires the cannon and rolls {die}: a miss."),
        _("{who} fires the cannon and rolls {die}: a hit!"),
    ),
    Weapon.ROCKET.rule: (
        _("{who} fires the rocket and rolls {die}: a miss."),
        _("{who} fires the rocket and rolls {die}: a hit!"),
    ),
}
_PARTS = {
    (Happening.DAMAGED, Part.FREE_ARM): _("{who} loses the free arm."),
    (Happening.DAMAGED, Part.WEAPON_ARM): _("{who} loses the weapon arm."),
    (Happening.DAMAGED, Part.BODY): _("{who} falls apart and leaves the board."),
    (Happening.REPAIRED, Part.FREE_ARM): _("{who} has a free arm again."),
    (Happening.REPAIRED, Part.WEAPON_ARM): _("{who} has a weapon arm again."),
    (Happening.REPAIRED, Part.BODY): _("{who} is back on the base, with no arms yet."),
}


def _sentence(event: Event) -> Message | None:
    told = _PARTS.get((event.kind, event.part)) if event.part else _TOLD.get(event.kind)
    if event.kind in _FAILED_OR_WORKED:
        told = _FAILED_OR_WORKED[event.kind][event.success]
    elif event.kind is Happening.SHOT:
        told = _MISSED_OR_HIT[event.rule][event.success]
    who = NAMES[event.side]
    return told and told.with_values(who=who, die=event.die, cell=event.cell, target=event.target)


def story(events: Sequence[Event]) -> Message | None:
    """The events as sentences, or None if there is nothing to tell. Plain steps are left out."""
    sentences = [sentence for sentence in map(_sentence, events) if sentence]
    return joined(sentences) if sentences else None
