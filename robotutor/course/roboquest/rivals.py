"""The robots of the rival corporations, who race the child for ore. They always play Blue."""

from robotutor.i18n import _, pgettext
from robotutor.picture import faces
from robotutor.picture.palette import (
    BAD,
    CLOUD,
    GOLD,
    INK,
    PAPER,
    RUST,
    SIDES,
    SILVER,
    VIOLET,
    WHITE,
)
from robotutor.picture.shapes import box, circle, ellipse, flat, inked, line, put
from robotutor.tutor.cast import Rival

_BLUE = SIDES["blue"]

# An old tin can with a bent aerial and a moustache: slow, kind and never in a hurry.
RUSTY = Rival(
    pgettext("name", "Rusty"),
    faces.portrait(
        "rusty",
        line("M-4-26V-36L10-41", INK, 4),
        inked(circle(14, -40, 5), RUST, 3),
        inked(box(-45, 0, 90, 18, 4), SILVER, 3.5),
        inked(
            "M-30-26H14L20-21L27-26Q37-26 37-19V36Q37 43 30 43H-30Q-37 43-37 36V-19Q-37-26-30-26z",
            _BLUE.main,
        ),
        flat(
            "M-35-19Q-35-24-30-24H-10Q-12-15-22-15Q-25-2-35 0z"
            "M35 22V36Q35 41 30 41H14Q16 30 35 22z",
            RUST,
        ),
        flat(box(-29, -14, 58, 49, 8), PAPER),
        put(faces.EYES, 0, 6, 0.95),
        line("M-20-7L-8-9M20-7L8-9", SILVER, 4),
        line("M-6 27Q0 32 6 27", INK, 3),
        inked(
            "M0 15Q-10 9-16 16Q-20 19-25 16Q-20 29 0 20Q20 29 25 16Q20 19 16 16Q10 9 0 15z",
            CLOUD,
            2.5,
        ),
    ),
    hello=_("Hello there! I creak a little, but I never give up."),
    on_winning=_("Well, rattle my bolts! Shall we play again?"),
    on_losing=_("Well played! That was worth every creak."),
    corporation=_("Old Iron"),
)

# A live wire with lightning for hair, who cannot keep still.
SPARKY = Rival(
    pgettext("name", "Sparky"),
    faces.portrait(
        "sparky",
        inked("M-14-14L-4-45L2-32L20-44L12-14z", GOLD, 3.5),
        inked("M-28-4L-44-30L-30-26L-27-37L-14-14zM28-4L44-30L32-25L31-35L16-14z", GOLD, 3.5),
        inked("M0-21C30-21 41-6 39 10C37 30 14 45 0 45S-37 30-39 10C-41-6-30-21 0-21z", _BLUE.main),
        flat("M0-12C22-12 32-3 31 10C30 26 12 37 0 37S-30 26-31 10C-32-3-22-12 0-12z", PAPER),
        put(faces.WINKING, 0, 9),
    ),
    hello=_("Bzzz! I’m all charged up. Are you ready?"),
    on_winning=_("Zap! I did it! Again, again!"),
    on_losing=_("Wow! That made my sparks fly!"),
    corporation=_("Zip Zap"),
)

# A horseshoe magnet in round glasses, who likes to think ahead.
MAGNA = Rival(
    pgettext("name", "Magna"),
    faces.portrait(
        "magna",
        inked("M-41-42H-17V-14H17V-42H41V6A41 39 0 0 1-41 6z", _BLUE.main),
        inked(box(-41, -44, 24, 16, 2), WHITE, 3.5),
        inked(box(17, -44, 24, 16, 2), BAD, 3.5),
        line("M-10-36L-4-41L3-32L10-37", GOLD, 3.5),
        flat(ellipse(0, 13, 33, 24), PAPER),
        put(faces.SMILING, 0, 12),
        line(circle(-13, 8, 11) + circle(13, 8, 11) + "M-24 6L-34 1M24 6L34 1", VIOLET, 3),
    ),
    hello=_("I have a plan. Do you have one too?"),
    on_winning=_("My plan worked! Would you like another go?"),
    on_losing=_("Bravo! I could learn a thing or two from you."),
    corporation=_("Mighty Magnet"),
)
