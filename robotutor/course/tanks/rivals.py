"""The tank drivers of the rival corporations, who battle the child. They always play Blue."""

from robotutor.i18n import _, pgettext
from robotutor.picture import faces
from robotutor.picture.palette import GOLD, INK, ORANGE, PAPER, SIDES, SILVER, SKY, SLATE, WHITE
from robotutor.picture.shapes import box, circle, flat, inked, line, polar, polygon, put
from robotutor.tutor.cast import Rival

_BLUE = SIDES["blue"]

# A gentle giant with an iron jaw, in a padded helmet.
CLANK = Rival(
    pgettext("name", "Clank"),
    faces.portrait(
        "clank",
        inked(box(-32, -20, 64, 52, 6), PAPER),
        inked("M-38-6C-40-52 40-52 38-6Q0-20-38-6z", _BLUE.main),
        line("M-20-18Q-20-28-15-33M20-18Q20-28 15-33", _BLUE.dark, 5),
        inked(circle(0, -27, 6), GOLD, 2),
        inked(box(-45, -12, 15, 32, 7) + box(30, -12, 15, 32, 7), SLATE, 3.5),
        put(faces.EYES, 0, 4),
        inked("M-36 14Q0 24 36 14V33Q36 44 25 44H-25Q-36 44-36 33z", SILVER),
        inked("M-17 25Q0 28 17 25Q14 37 0 37T-17 25z", WHITE, 2.8),
        line("M-6 27V36M6 27V36", INK, 2),
        line("M-28 33h.1M28 33h.1", SLATE, 5),
    ),
    hello=_("Clank, clank! That’s me coming. Start your engine!"),
    on_winning=_("Ho ho, that was fun! Shall we have another go?"),
    on_losing=_("Well done! My helmet is off to you."),
    corporation=_("Heavy Metal"),
)

# A daredevil with a six-sided head, goggles and a flying scarf.
BOLT = Rival(
    pgettext("name", "Bolt"),
    faces.portrait(
        "bolt",
        inked("M16 34L45 22L40 33L46 43z", ORANGE, 3),
        inked(polygon(polar(44, turn, (0, -3)) for turn in range(0, 360, 60)), _BLUE.main),
        flat(circle(0, 3, 29), PAPER),
        line("M-30-26H30", SLATE, 8),
        inked(circle(-13, -27, 11) + circle(13, -27, 11), GOLD, 3),
        flat(circle(-13, -27, 6) + circle(13, -27, 6), SKY),
        put(faces.EYES, 0, 3),
        put(faces.GRIN, 1, 5, 0.9, -8),
        inked(box(-25, 32, 50, 12, 6), ORANGE, 3),
    ),
    hello=_("Vroom! Goggles on. Show me what you can do!"),
    on_winning=_("Woo-hoo, what a ride! Want to go again?"),
    on_losing=_("You got me! You drive like a champion."),
    corporation=_("Turbo Scrap"),
)
