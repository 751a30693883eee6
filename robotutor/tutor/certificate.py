"""The certificate at the end of a game's course, with the child's own piece and nickname on it."""

from __future__ import annotations

from dataclasses import replace
from html import escape
from importlib import import_module

from robotutor.i18n import Words, _, joined, language, ngettext
from robotutor.picture import icons, signs
from robotutor.picture.icons import icon
from robotutor.picture.palette import CREAM, GOLD, INK, STEEL, VIOLET, WHITE
from robotutor.picture.scene import Group, Scene, Shape
from robotutor.picture.shapes import Part, box, burst, fitted, flat, line, put
from robotutor.picture.svg import to_svg
from robotutor.tutor.frame import Button, Buttons, Frame
from robotutor.tutor.game import Game
from robotutor.tutor.inputs import File, Input, Press
from robotutor.tutor.lesson import Activity, Chapter, Context
from robotutor.tutor.prizes import Collection
from robotutor.tutor.progress import Child, Tracker

CERTIFICATE = _("Certificate")
THIS_IS_TO_SAY = _("This is to say that")

_WIDTH, _HEIGHT = 840, 594  # the shape of an A4 sheet on its side
_TEXT_MIDDLE, _TEXT_ROOM = 570, 450
_PAGE = """<!doctype html>
<html lang="{language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
@page {{ size: landscape; margin: 10mm }}
body {{ margin: 0; text-align: center }}
svg {{ display: block; width: 100%; height: 85vh }}
button {{ font: 20px sans-serif; margin: 8px; padding: 12px 24px }}
@media print {{ button {{ display: none }} svg {{ height: 180mm }} }}
</style>
{picture}
<button onclick="print()">{print}</button>
</html>
"""


def certificate_lesson(game: Game) -> Activity:
    """The lesson that shows this game's certificate, and saves it as a page to print."""
    return Activity(
        "certificate", lambda context: CertificatePresenter(game, context), shows_stars=True
    )


class CertificatePresenter:
    """Shows the certificate as the child's stars stand now."""

    def __init__(self, game: Game, context: Context) -> None:
        self.game, self.tracker = game, Tracker(context.store)

    def frame(self) -> Frame:
        child, nickname = self.tracker.child, self.tracker.nickname
        is_finished = has_finished_core(self.game, child)
        said = (
            _("You have finished the whole main road. Well done!")
            if is_finished
            else _("It shows your stars so far. Finish the main road, and it gets a cup too!")
        )
        unnamed = _("To see your nickname here, type it on the front page.")
        buttons = (
            Button("save", _("Save it to print"), icon(signs.SAVE), primary=True),
            Button("refresh", _("Count my stars again"), icons.RESTART),
        )
        return Frame(
            goal=_("Here is your certificate!"),
            scene=certificate(Collection(self.game, child), nickname, is_finished),
            message=joined([said, "" if nickname else unnamed]),
            blocks=(Buttons(buttons),),
            warning=self.tracker.warning,
        )

    def handle(self, given: Input) -> Frame:
        frame = self.frame()
        if given != Press("save") or frame.scene is None:
            return frame
        page = _PAGE.format(
            language=language(),
            title=escape(str(CERTIFICATE)),
            picture=to_svg(frame.scene),
            print=escape(str(_("Print"))),
        )
        file = File(f"{self.game.name}-certificate.html", page.encode())
        return replace(frame, message=_("Open the saved file, and tap “Print”."), download=file)


def has_finished_core(game: Game, child: Child) -> bool:
    """Whether a child has a star in every lesson of a game that gives any, but for the bonus.

    It loads no chapter beyond the first that is unfinished.
    """
    for slug, module in game.chapters.items():
        chapter: Chapter = import_module(module).CHAPTER
        core = (
            each for each in chapter.lessons if each.has_stars and each.name not in chapter.bonus
        )
        if not all(child.stars.get(f"{slug}/{lesson.name}") for lesson in core):
            return False
    return True


def border(width: float, height: float, scale: float = 1) -> tuple[Shape, Shape]:
    """A certificate's gold frame, from the sheet's top left. ``scale`` is units per millimetre."""
    inset = 2 * scale
    outline = box(inset, inset, width - 2 * inset, height - 2 * inset, 8 * scale)
    return line(outline, INK, 3.6 * scale), line(outline, GOLD, 2.4 * scale)


def certificate(owned: Collection, nickname: str, is_finished: bool) -> Scene:
    """The certificate's picture. With no nickname, it has a line on which to write one."""
    won: Words = ngettext("has won {count} star", "has won {count} stars", owned.stars)
    deeds = [won if owned.stars else _("is just setting out")]
    if is_finished:
        deeds.append(_("and has finished the main road"))
    parts: list[Part] = [
        flat(box(8, 8, _WIDTH - 16, _HEIGHT - 16, 28), WHITE),
        *border(_WIDTH, _HEIGHT, 3.5),
        fitted(CERTIFICATE, _WIDTH / 2, 82, 68, 500),
        *(put(signs.STAR, _WIDTH / 2 + way * 300, 80, 0.7, way * 12) for way in (-1, 1)),
        fitted(owned.game.title, _WIDTH / 2, 148, 38, 600, VIOLET),
        flat(burst(190, 365, 155, 132, 16), CREAM),
        put(owned.drawn(), 190, 365, 2.4),
        fitted(THIS_IS_TO_SAY, _TEXT_MIDDLE, 232, 26, _TEXT_ROOM),
        fitted(nickname, _TEXT_MIDDLE, 296, 60, _TEXT_ROOM),
        line(f"M{_TEXT_MIDDLE - 210} 336h420", STEEL, 2.5),
        *(
            fitted(deed, _TEXT_MIDDLE, 376 + 44 * row, 32, _TEXT_ROOM)
            for row, deed in enumerate(deeds)
        ),
    ]
    if is_finished:
        parts.append(put(signs.TROPHY, _TEXT_MIDDLE, 506, 1.05))
    said = joined([THIS_IS_TO_SAY, nickname or "…", *deeds])
    name = joined([CERTIFICATE, owned.game.title, said], ". ")
    return Scene(_WIDTH, _HEIGHT, name, (Group(tuple(parts)),), text=said)
