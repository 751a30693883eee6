"""Screenshot lessons with the book's own styles, as one montage. Needs no built book.

    python -m tools.shot movement --language en ru --size 1366x768 768x1024
    python -m tools.shot movement/toy --play c3 press:undo drag:tank1:250,120 tap:40,300

It also names every lesson that is taller than the screen.
"""

from __future__ import annotations

import argparse
import io
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from robotutor.apps import catalogue
from robotutor.hosts.html.lesson import lesson_html
from robotutor.i18n import LANGUAGES, speaking
from robotutor.tutor.frame import Frame
from robotutor.tutor.inputs import Drag, Enter, Input, Press, Tap, Tick
from robotutor.tutor.lesson import Context
from tools.browser import chromium

WEB = Path(__file__).resolve().parent.parent / "robotutor" / "hosts" / "web"
FONTS = WEB / "node_modules" / "@fontsource-variable" / "nunito" / "index.css"
MONTAGE_WIDTH = 2000
PAGE = """<!doctype html><html data-theme="{theme}"><meta charset="utf-8">
<link rel="stylesheet" href="{fonts}"><link rel="stylesheet" href="{styles}">
<body style="max-width: 1180px; margin: auto; padding: 0 2vw; font-family: 'Nunito Variable'">
<style>svg {{ font-family: inherit }}</style>{body}"""


def read_input(word: str, frame: Frame) -> Input:
    kind, _colon, rest = word.partition(":")
    if kind == "press":
        return Press(rest)
    if kind == "enter":
        return Enter(*rest.split(":", 1))
    assert frame.scene, "this lesson has no board"
    if kind in ("tap", "drag"):
        key, _colon, point = rest.rpartition(":")
        x, y = map(float, point.split(","))
        under = frame.scene.spot_at(x, y)
        return Drag(key, x, y) if kind == "drag" else Tap(under.key if under else "", x, y)
    spot = frame.scene.spot(word)
    assert spot, f"no spot {word!r} among {[spot.key for spot in frame.scene.spots]}"
    return Tap(word, *spot.centre)


def frames(lesson_id: str, asked: argparse.Namespace) -> Iterator[Frame]:
    lesson = catalogue.find(lesson_id)
    if asked.answer:
        yield from filter(None, [lesson.answer()])
        return
    presenter = lesson.open(Context(lesson_id))
    frame = presenter.frame()
    for word in asked.play:
        if asked.each:
            yield frame
        frame = presenter.handle(read_input(word, frame))
        while frame.busy:
            frame = presenter.handle(Tick())
    yield frame


def photograph(page: Page, roots: list[str], size: str, theme: str) -> Iterator[Image.Image]:
    width, height = map(int, size.split("x"))
    page.set_viewport_size({"width": width, "height": height})
    styles = (WEB / "src" / "lessons.css").as_uri()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "shot.html"
        html = PAGE.format(theme=theme, fonts=FONTS.as_uri(), styles=styles, body="".join(roots))
        path.write_text(html, encoding="utf-8")
        page.goto(path.as_uri())
        page.evaluate("document.fonts.ready")
    whole = Image.open(io.BytesIO(page.screenshot(full_page=True)))
    for root in page.locator("[data-lesson]").all():
        box = root.bounding_box()
        assert box
        if box["height"] > height:
            print(f"{root.get_attribute('id')} is {box['height']:.0f} px tall at {size}")
        yield whole.crop((box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]))


def montage(shots: list[Image.Image], columns: int) -> Image.Image:
    width = max(shot.width for shot in shots) + 10
    rows = [shots[start : start + columns] for start in range(0, len(shots), columns)]
    heights = [max(shot.height for shot in row) + 10 for row in rows]
    sheet = Image.new("RGB", (width * len(rows[0]), sum(heights)), "grey")
    for row_number, row in enumerate(rows):
        for column, shot in enumerate(row):
            sheet.paste(shot, (column * width + 5, sum(heights[:row_number]) + 5))
    sheet.thumbnail((MONTAGE_WIDTH, sheet.height))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("targets", nargs="+", help="lesson ids, or chapters' slugs")
    parser.add_argument("--language", nargs="+", choices=LANGUAGES, default=["en"])
    parser.add_argument("--size", nargs="+", default=["1366x768"])
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    parser.add_argument("--play", nargs="+", default=[], help="inputs to give first")
    parser.add_argument("--each", action="store_true", help="a shot before every input too")
    parser.add_argument("--answer", action="store_true", help="show the answers instead")
    parser.add_argument("--columns", type=int, default=3)
    parser.add_argument("--out", type=Path, default=Path("build/shot.png"))
    asked = parser.parse_args()
    ids = [
        lesson_id
        for target in asked.targets
        for lesson_id in ([target] if "/" in target else dict(catalogue.lessons_of(target)))
    ]
    roots = []
    for language, lesson_id in product(asked.language, ids):
        with speaking(language):
            roots += [lesson_html(lesson_id, frame) for frame in frames(lesson_id, asked)]
    with chromium() as browser:
        page = browser.new_page()
        shots = [shot for size in asked.size for shot in photograph(page, roots, size, asked.theme)]
    asked.out.parent.mkdir(parents=True, exist_ok=True)
    montage(shots, asked.columns).save(asked.out)
    print(asked.out)


if __name__ == "__main__":
    main()
