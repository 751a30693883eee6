"""Tank Battle's paper pieces at true size: tanks, rulers and walls. ``step`` is in millimetres."""

from __future__ import annotations

from robotutor.club.paper.booklet import TOP, WIDTH, Booklet, cut_line
from robotutor.course.tanks.art.scenery import wall
from robotutor.course.tanks.art.vehicles import tank
from robotutor.i18n import Message, _, ngettext
from robotutor.picture.palette import GOLD, INK, LEMON
from robotutor.picture.scene import UNIT, Group, Label
from robotutor.picture.shapes import Part, box, circle, flat, line, number, put
from robotutor.tanks import SIDES
from robotutor.tanks.weapons import MOST_TANKS

_ARMIES = {
    "red": _("Red tanks"),
    "blue": _("Blue tanks"),
    "green": _("Green tanks, for a third player"),
    "yellow": _("Yellow tanks, for a fourth player"),
}
_STRIP, _STRIP_STEPS, _STRIPS = 24, 2, 3
_TAB = 12


def add_tanks(booklet: Booklet, step: float) -> None:
    advice = _("Cut out each circle. The whole circle is the tank, and it is one step across.")
    for side in SIDES:
        booklet.page(_ARMIES[side], advice)
        for index in range(MOST_TANKS):
            # In a zigzag, since two circles of the usual size do not fit side by side.
            x, y = WIDTH - step / 2 if index % 2 else step / 2, TOP + step * (0.5 + 0.62 * index)
            drawing = tank(side, str(index + 1))
            booklet.draw(cut_line(circle(x, y, step / 2)), put(drawing, x, y, 0.98 * step / UNIT))


def add_rulers(booklet: Booklet, step: float) -> None:
    booklet.page(_("Step rulers"), _true_size(step))
    booklet.draw(
        *(Group(step_strip(step, 1, 1), 0, TOP + copy * (_STRIP + 3)) for copy in range(2))
    )
    short = _("A short strip is one step. Use it to drive, and to see whether a target is close.")
    long = _(
        "Glue the three long strips into a ruler of six steps. Use it to set the tanks out, "
        "and lay its edge from the middle of your tank to see what is in view."
    )
    below = booklet.write(short, 0, TOP + 2 * _STRIP + 9, 100)
    booklet.write(long, 0, below + 4, 100)
    for index in range(_STRIPS):
        parts, length = (
            step_strip(step, index * _STRIP_STEPS + 1, _STRIP_STEPS),
            _STRIP_STEPS * step,
        )
        if index < _STRIPS - 1:
            tab = f"M{number(length)} 0l{_TAB} 3v{_STRIP - 6}l-{_TAB} 3"
            glue = Group((Label(_("glue"), size=3.5),), length + _TAB / 2, _STRIP / 2, -90)
            parts += cut_line(tab), glue
        booklet.draw(Group(parts, WIDTH - (_STRIPS - 1 - index) * (_STRIP + 3), TOP, 90))


def _true_size(step: float) -> Message:
    return _(
        "Print at 100%, not “fit to page”. Check with a ruler: one step is {length} cm.",
        length=number(step / 10),
    )


def step_strip(step: float, first: int, steps: int, width: float = _STRIP) -> tuple[Part, ...]:
    """A ruler of so many steps, numbered from ``first``."""
    parts: list[Part] = []
    for index in range(steps):
        left, outline = index * step, box(index * step, 0, step, width)
        ticks = (
            f"M{number(left + step * tick / 10)} 0v{6 if tick == 5 else 3}" for tick in range(10)
        )
        steps_so_far = ngettext("{count} step", "{count} steps", first + index)
        parts += (
            flat(outline, LEMON if (first + index) % 2 else GOLD),
            line(outline + "".join(ticks), INK, 0.3),
            Label(steps_so_far, left + step / 2, 15, min(11, step / 4.6)),
        )
    return tuple(parts)


def add_walls(booklet: Booklet, step: float) -> None:
    booklet.page(
        _("Walls"),
        _("Cut the walls out and lay them on the table. Books and pencil cases work too."),
    )
    for index, pieces in enumerate((1, 1, 2)):
        length = 2 * UNIT / pieces
        for piece in range(pieces):
            x, y = WIDTH * (index + 0.5) / 3, TOP + (piece + 0.5) * (2 * step / pieces + 8)
            booklet.draw(put(wall(UNIT / 2, length, raised=False), x, y, step / UNIT))
