"""The toy that compares a ram with a shot."""

from __future__ import annotations

from fractions import Fraction

from robotutor.course.tanks.art.vehicles import emblem
from robotutor.course.tanks.playfield import TankField
from robotutor.course.tanks.playfield.position import with_armour
from robotutor.course.tanks.playfield.words import SIDE_NAMES, signed
from robotutor.course.tanks.rulebook import TankRulebook
from robotutor.errors import InputError
from robotutor.i18n import Message, _, joined
from robotutor.picture import icons
from robotutor.picture.charts import Bar, chance_bars
from robotutor.picture.palette import BAD, GOOD, INK, ORANGE, SLATE, TEAL, WHITE
from robotutor.picture.scene import Group, Label
from robotutor.picture.shapes import put
from robotutor.tanks import ARMOUR, Battle, Phase, position, tank
from robotutor.tutor.frame import Button, Buttons, Figure, Frame
from robotutor.tutor.inputs import Input, Press, Tap
from robotutor.tutor.toy import Toy

_RULES = TankRulebook()
_CHANGES = {
    f"{side}:{name}": (f"{side}1", change)
    for side in ("red", "blue")
    for name, change in (("less", -1), ("more", 1))
}


class RamOdds(Toy[Battle]):
    """A toy: change the tanks' armour, and watch the exact odds of a ram and a shot change."""

    first = position(
        size=(6, 2), red=tank(2.1, 1, "heavy cannon", armour=5), blue=tank(3.9, 1, armour=3)
    )

    def view(self, setting: Battle) -> Frame:
        ram = _RULES.ram(setting, "red1", "blue1")
        shot = _RULES.shoots_down(setting, "red1", "blue1")
        bars = [
            Bar(_("Shot: you win"), shot, TEAL),
            Bar(_("Ram: you win"), ram["win"], GOOD),
            Bar(_("Ram: you lose"), ram["lose"], BAD),
            Bar(_("Ram: both are out"), ram["both"], ORANGE),
            Bar(_("Ram: both survive"), ram["neither"], SLATE),
        ]
        return Frame(
            _("Tap a tank to cross out a box. When is a ram better than a shot?"),
            TankField(steering=False, circles=True).draw(setting._replace(phase=Phase.PICK)),
            _verdict(ram["win"], shot),
            blocks=(
                Figure(chance_bars(bars)),
                Buttons(tuple(self._button(setting, key) for key in _CHANGES)),
            ),
        )

    def _button(self, setting: Battle, key: str) -> Button:
        name, change = _CHANGES[key]
        allowed = 1 <= setting.tank(name).armour + change <= ARMOUR
        label = joined([SIDE_NAMES[name[:-1]], signed(change)])
        sign = Label(signed(change), 0, 0, 50, WHITE, halo=INK)
        icon = icons.icon(Group((put(emblem(name[:-1]), scale=2.9), sign)))
        return Button(key, label, icon, icon_only=True, enabled=allowed)

    def changed(self, setting: Battle, given: Input) -> Battle:
        match given:
            case Press(key) if key in _CHANGES and self._button(setting, key).enabled:
                name, change = _CHANGES[key]
                return with_armour(setting, name, setting.tank(name).armour + change)
            case Tap("red1" | "blue1" as name):
                return with_armour(setting, name, setting.tank(name).armour - 1 or ARMOUR)
            case Tap():
                raise InputError(_("Tap a tank or a button to change the armour."))
        return setting


def _verdict(ram: Fraction, shot: Fraction) -> Message:
    if ram > shot:
        return _("Right now, a ram is more likely to win.")
    if shot > ram:
        return _("Right now, a shot is more likely to win, and it can't hurt you.")
    return _("Right now, they're just as likely to win. But only a ram can hurt you.")
