"""The names of weapons inside sentences, where a language may need other forms of them.

Only the house weapons have such forms. A teacher's own are named as they were written.
"""

from __future__ import annotations

from robotutor.i18n import Words, pgettext
from robotutor.tanks import Weapon

_HANDLED = {
    "light gun": pgettext("weapon that is put or taken", "light gun"),
    "cannon": pgettext("weapon that is put or taken", "cannon"),
    "heavy cannon": pgettext("weapon that is put or taken", "heavy cannon"),
    "rocket rack": pgettext("weapon that is put or taken", "rocket rack"),
    "locator": pgettext("weapon that is put or taken", "locator"),
}
_FIRED = {
    "light gun": pgettext("weapon that is fired", "light gun"),
    "cannon": pgettext("weapon that is fired", "cannon"),
    "heavy cannon": pgettext("weapon that is fired", "heavy cannon"),
    "rocket rack": pgettext("weapon that is fired", "rocket rack"),
    "locator": pgettext("weapon that is fired", "locator"),
}


def handled(weapon: Weapon) -> Words:
    """The weapon's name as in "Take the cannon"."""
    other = pgettext("weapon that is put or taken", "{weapon}", weapon=weapon.title)
    return _HANDLED.get(weapon.name, other)


def fired(weapon: Weapon) -> Words:
    """The weapon's name as in "Fire the cannon"."""
    other = pgettext("weapon that is fired", "{weapon}", weapon=weapon.title)
    return _FIRED.get(weapon.name, other)
