"""A certificate, for the teacher to fill in by hand."""

from __future__ import annotations

from robotutor.apps.cover import cover
from robotutor.apps.emblems import emblem
from robotutor.club.paper.booklet import HEIGHT, WIDTH, Booklet, outlined, writing_line
from robotutor.i18n import _, pgettext
from robotutor.picture import signs
from robotutor.picture.shapes import box, put
from robotutor.tutor.certificate import CERTIFICATE, THIS_IS_TO_SAY, border

_SKILLS = {
    "roboquest-play": _("can play RoboQuest"),
    "tanks-play": _("can play Tank Battle"),
    "command": _("can command a robot in Python"),
}


def add_certificate(booklet: Booklet) -> None:
    booklet.page()
    middle = WIDTH / 2
    booklet.draw(*border(WIDTH, HEIGHT))
    booklet.place(cover(), 12, 12, WIDTH - 24, 56)
    booklet.label(CERTIFICATE, middle, 88, 17, 112, "middle")
    booklet.draw(*(put(signs.STAR, middle + way * 68, 87, 0.18, way * 12) for way in (-1, 1)))
    booklet.label(THIS_IS_TO_SAY, middle, 106, 5.5, anchor="middle")
    booklet.draw(writing_line(25, 128, WIDTH - 50))
    for index, (slug, skill) in enumerate(_SKILLS.items()):
        y = 150 + 25 * index
        booklet.draw(outlined(box(27, y - 4, 8, 8, 1.5)))
        booklet.place(emblem(slug), 39, y - 11, 22, 22)
        booklet.label(skill, 65, y, 6.5, 110)
    blanks = (pgettext("certificate", "Date"), pgettext("certificate", "Teacher"))
    for x, words in zip((18, WIDTH - 73), blanks, strict=True):
        booklet.draw(writing_line(x, 236, 55))
        booklet.write(words, x, 238, 55, centred=True)
    booklet.draw(put(signs.TROPHY, middle, 232, 0.28))
