"""The prizes that Tank Battle's stars earn. ``art/outfits.py`` draws them."""

from __future__ import annotations

from robotutor.course.tanks.art.vehicles import tank
from robotutor.i18n import _
from robotutor.tutor.prizes import Prize, Prizes

PRIZES = Prizes(
    _("Your tank"),
    (
        Prize("eyes", "front", 1, _("eyes for your tank")),
        Prize("stripes", "paint", 6, _("racing stripes for your tank")),
        Prize("flag", "mascot", 12, _("a flag for your tank")),
        Prize("purple", "tracks", 19, _("purple tracks for your tank")),
        Prize("spots", "paint", 26, _("spotty paint for your tank")),
        Prize("duck", "mascot", 34, _("a rubber duck for your tank")),
        Prize("rainbow", "tracks", 43, _("rainbow tracks for your tank")),
        Prize("lightning", "paint", 53, _("lightning paint for your tank")),
        Prize("silver", "tracks", 65, _("silver tracks for your tank")),
        Prize("crown", "mascot", 85, _("a crown for your tank")),
    ),
    lambda outfit: tank("red", "1", outfit=outfit),
)
