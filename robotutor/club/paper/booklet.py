"""Writing one PDF, page after page.

Lengths are in millimetres from the top left of the printed area. That area is the same on every
paper, so one layout serves both, and true sizes stay true.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Literal

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from robotutor.apps.cover import logo
from robotutor.club.paper.lettering import LEADING, font_name, width_of, wrapped
from robotutor.club.paper.painter import paint, paint_label, pdf_path
from robotutor.i18n import Words, language
from robotutor.picture.palette import INK, SLATE, STEEL, WHITE
from robotutor.picture.scene import Group, Label, Scene, Shape
from robotutor.picture.shapes import Part, box, line, number

PAPERS = {"a4": A4, "letter": LETTER}
WIDTH, HEIGHT = 190, 258
TOP = 22  # below the heading
TEXT = 3.7
SMALL = 3.2

_ROUND = 1

rl_config.useA85 = 0  # which would only make the files a quarter larger


def cut_line(path: str) -> Shape:
    """A dashed line, to cut along."""
    return line(path, SLATE, 0.3, 2, 1.4)


def fold_line(path: str) -> Shape:
    """A dotted line, to fold along."""
    return line(path, SLATE, 0.5, 0.01, 1.3)


def writing_line(x: float, y: float, length: float) -> Shape:
    """A thin line, for a child to write on."""
    return line(f"M{number(x)} {number(y)}h{number(length)}", STEEL, 0.25)


def outlined(path: str, fill: str = WHITE) -> Shape:
    return Shape(path, fill, INK, 0.4)


class Booklet:
    """A PDF that is being written, with methods that put words and pictures on its last page."""

    def __init__(self, title: Words, paper: str) -> None:
        self._size = PAPERS[paper]
        self._file = BytesIO()
        self._canvas = Canvas(
            self._file,
            self._size,
            invariant=True,
            pageCompression=True,
            initialFontName=font_name(True),  # type: ignore[arg-type]
            lang=language(),
        )
        self._canvas.setTitle(str(title))
        self._canvas.setAuthor("robotutor")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._begun = False

    def page(self, heading: Words = "", advice: Words = "") -> None:
        """Begin a page. The advice under its heading may run to two lines."""
        canvas, (across, down) = self._canvas, self._size
        if self._begun:
            canvas.showPage()
        self._begun = True
        canvas.transform(mm, 0, 0, -mm, (across - WIDTH * mm) / 2, (down + HEIGHT * mm) / 2)
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        if heading:
            bookmark = str(canvas.getPageNumber())
            canvas.bookmarkPage(bookmark)
            canvas.addOutlineEntry(str(heading), bookmark)
            self.place(logo(), WIDTH - 12, 0, 12, 12)
            self.label(heading, 0, 4.5, 7, WIDTH - 16)
            self.write(advice, 0, 10, WIDTH - 16, SMALL)

    def draw(self, *parts: Part) -> None:
        for part in parts:
            paint(self._canvas, part)

    def place(self, scene: Scene, x: float, y: float, width: float, height: float) -> None:
        """Draw a scene, as large as fits, in the middle of this rectangle."""
        scale = min(width / scene.width, height / scene.height)
        across, down = scene.width * scale, scene.height * scale
        left, top = x + (width - across) / 2, y + (height - down) / 2
        with self.within(left, top, across, down):
            self.draw(Group(scene.ground + scene.pieces, left, top, scale=scale))

    @contextmanager
    def within(self, x: float, y: float, width: float, height: float) -> Iterator[None]:
        """Hide whatever is drawn outside this rectangle."""
        self._canvas.saveState()
        self._canvas.clipPath(pdf_path(box(x, y, width, height)), stroke=0)
        yield
        self._canvas.restoreState()

    def label(
        self,
        words: Words,
        x: float,
        y: float,
        size: float = TEXT,
        room: float = WIDTH,
        anchor: Literal["start", "middle", "end"] = "start",
    ) -> None:
        """Write one bold line whose middle is at ``y``, smaller if it would not fit its room."""
        size *= min(1, room / (width_of(words, size) or 1))
        self.draw(Label(words, x, y, size, anchor=anchor))

    def write(
        self,
        words: Words,
        x: float,
        y: float,
        width: float,
        size: float = TEXT,
        *,
        bold: bool = False,
        centred: bool = False,
    ) -> float:
        """Write a paragraph from its top left, and return the height at which it ends."""
        for text in wrapped(words, size, width, bold):
            middle = y + size * LEADING / 2
            if centred:
                paint_label(self._canvas, Label(text, x + width / 2, middle, size), bold)
            else:
                paint_label(self._canvas, Label(text, x, middle, size, anchor="start"), bold)
            y += size * LEADING
        return y

    def finished(self) -> bytes:
        """End the PDF, and return its bytes."""
        self._canvas.save()
        return self._file.getvalue()
