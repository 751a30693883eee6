"""The prizes that RoboQuest's stars earn. ``art/outfits.py`` draws them."""

from __future__ import annotations

from robotutor.course.roboquest.art.robots import robot
from robotutor.i18n import _
from robotutor.tutor.prizes import Prize, Prizes

PRIZES = Prizes(
    _("Your robot"),
    (
        Prize("cap", "hat", 1, _("a cap for your robot")),
        Prize("stripes", "paint", 6, _("striped paint for your robot")),
        Prize("bow-tie", "neck", 12, _("a bow tie for your robot")),
        Prize("headphones", "hat", 20, _("headphones for your robot")),
        Prize("cape", "back", 28, _("a cape for your robot")),
        Prize("spots", "paint", 38, _("ladybird paint for your robot")),
        Prize("ears", "hat", 48, _("cat’s ears for your robot")),
        Prize("glasses", "face", 60, _("glasses for your robot")),
        Prize("gold", "paint", 75, _("gold paint for your robot")),
        Prize("crown", "hat", 100, _("a crown for your robot")),
    ),
    lambda outfit: robot("red", outfit=outfit),
)
