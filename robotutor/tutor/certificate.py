"""The certificate at the end of a game's course, with the child's own piece and nickname on it."""

from __future__ import annotations

from dataclasses import replace
from importlib import import_module

from robotutor.i18n import Words, _, joined, ngettext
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


def certificate_lesson(game: Game) -> Activity:
    """The lesson that shows this game's certificate, and saves it as a picture to print."""
    return Activity(
        "certificate", lambda context: CertificatePresenter(game, context), shows_stars=True
    )


class CertificatePresenter:
    """Shows the certificate as the child's stars stand now."""

    def __init__(self, game: Game, context: Context) -> None:
        self.game, self.tracker = game, Tracker(context.store)

    def frame(self) -> Frame:
        child, nickname = self.tracker.child, self.tracker.nickname
        unfinished = first_unfinished(self.game, child)
        said = _("You have finished the whole main road. Well done!")
        if unfinished:
            said = _(
                "It gets a cup when the whole main road is done. "
                "You still have something to finish in “{chapter}”.",
                chapter=unfinished.title,
            )
        unnamed = _("To see your nickname here, type it on the front page.")
        buttons = (
            Button("save", _("Save it to print"), icon(signs.SAVE), primary=True),
            Button("refresh", _("Count my stars again"), icons.RESTART),
        )
        return Frame(
            goal=_("Here is your certificate!"),
            scene=certificate(Collection(self.game, child), nickname, unfinished is None),
            message=joined([said, "" if nickname else unnamed]),
            blocks=(Buttons(buttons),),
            warning=self.tracker.warning,
        )

    def handle(self, given: Input) -> Frame:
        frame = self.frame()
        if given != Press("save") or frame.scene is None:
            return frame
        picture = to_svg(frame.scene, fills_page=True)
        file = File(f"{self.game.name}-certificate.svg", picture.encode())
        return replace(frame, message=_("Open the saved picture, and print it."), download=file)


def first_unfinished(game: Game, child: Child) -> Chapter | None:
    """The first chapter with a core lesson that gives stars, and in which the child has none.

    It loads no chapter beyond that one.
    """
    for slug, module in game.chapters.items():
        chapter: Chapter = import_module(module).CHAPTER
        core = (
            each for each in chapter.lessons if each.has_stars and each.name not in chapter.bonus
        )
        if not all(child.stars.get(f"{slug}/{lesson.name}") for lesson in core):
            return chapter
    return None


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
