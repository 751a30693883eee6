"""The room's own pages, ``room/NAME.LANGUAGE.html``, which a room serves at ``/room/NAME``.

They stand alone: the book does not link to them, search for them or store them for offline use.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from robotutor.club.site.join_page import join_page, room_bar
from robotutor.club.site.plan import Plan
from robotutor.club.site.teacher_view.pages import projector_page, teacher_page
from robotutor.club.site.theme import Assets
from robotutor.i18n import speaking

FOLDER = "room"

# Each gives a whole page in the current language. The assets are at f"../{assets.theme}".
PAGES: dict[str, Callable[[Plan, Assets], str]] = {
    "join": join_page,
    "bar": room_bar,  # a part of a page, which the book's own pages fetch
    "teacher": teacher_page,
    "projector": projector_page,
}


def write_room_pages(site: Path, plan: Plan, assets: Assets, *codes: str) -> None:
    """Write each of the room's pages in these languages, or else in all of the plan's.

    A teacher's own chapters must be in the catalogue by now, as they are in an edition's process.
    """
    (site / FOLDER).mkdir(exist_ok=True)
    for code in codes or plan.languages:
        with speaking(code):
            for name, page in PAGES.items():
                path = site / FOLDER / f"{name}.{code}.html"
                path.write_text(page(plan, assets), encoding="utf-8", newline="\n")
