"""Check that every step of a built book fits the screen, in each state that its lesson reaches.

    python -m tools.fit SITE [SLUG ...] [--language ru] [--shots FOLDER]

The lessons are played here, by their solutions and by seeded random inputs. Their frames are then
put into the page, so the browser runs no Python.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Page

from robotutor.apps import catalogue
from robotutor.hosts.html.lesson import slots
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.i18n import LANGUAGES, speaking
from robotutor.runner.program import Program
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.frame import Frame
from robotutor.tutor.inputs import Enter, Upload
from tools.browser import SHELL_FIRST, chromium
from tools.monkey import Monkey
from tools.pages import hosted

SCREENS = ((1366, 660), (768, 950))
PHONE = (360, 640)
RANDOM_INPUTS = 30
# Their tools and tables are as long as the work in them.
MAY_SCROLL = ("make-your-own/studio", "make-your-own/weapons", "tournament/run")
# With a silent worker and no watchdog, a page stays as it is while Python starts.
NO_PYTHON = """window.Worker = class { postMessage() {} terminate() {} };
window.setInterval = () => 0;"""

_SHOW = """([number, frame]) => {
    document.documentElement.dataset.stage = number;
    const step = document.getElementById(`step-${number}`);
    const root = step.querySelector("[data-lesson]");
    if (frame) {
        for (const [name, markup] of Object.entries(frame.slots))
            root.querySelector(`.rt-${name}`).innerHTML = markup;
        root.toggleAttribute("data-boardless", !frame.board);
        root.toggleAttribute("data-solved", frame.solved);
        root.dataset.tone = frame.tone;
        root.querySelector(".rt-board").innerHTML = frame.board;
        document.querySelector(".rt-sprites defs").insertAdjacentHTML("beforeend", frame.sprites);
    }
    const page = document.documentElement;
    const hidden = part => part.scrollHeight - part.clientHeight;
    const parts = selector => [...step.querySelectorAll(selector)].filter(part => part.offsetWidth);
    const hasText = part => [...part.childNodes].some(node => node.data?.trim());
    return {
        wide: page.scrollWidth - innerWidth,
        tall: page.scrollHeight - innerHeight,
        small: parts("*").filter(hasText)
            .filter(part => parseFloat(getComputedStyle(part).fontSize) < 16)
            .map(part => part.textContent.slice(0, 30)),
        clipped: parts(".rt-lesson, .rt-cell, .rt-bubble, .rt-button, .button")
            .filter(part => hidden(part) > 2 || part.scrollWidth > part.clientWidth + 2)
            .map(part => part.className),
        scrolling: parts(".words, .rt-message").filter(part => hidden(part) > 1)
            .map(part => `${part.className} by ${hidden(part)} px`),
    };
}"""


class Finding(NamedTuple):
    """Something that does not fit. Words that scroll inside their own box are no fault."""

    place: str
    what: str
    is_fault: bool = True


def findings(
    page: Page, address: str, shots: Path | None = None, every: int = 1
) -> Iterator[Finding]:
    """Open a chapter, which is in the current language, and measure its steps on each screen.

    With ``every=3``, only every third step is measured.
    """
    page.add_init_script(NO_PYTHON)
    page.goto(address)
    page.evaluate("document.fonts.ready")
    lesson_ids = page.locator(".step").evaluate_all(
        "steps => steps.map(step => step.querySelector('[data-lesson]')?.id)"
    )
    assert lesson_ids, f"{address} has no steps"
    steps = [
        (number, lesson_id, list(map(_markup, _frames(lesson_id))) if lesson_id else [None])
        for number, lesson_id in list(enumerate(lesson_ids, 1))[::every]
    ]
    name = "-".join(address.removesuffix(".html").split("/")[-2:])
    for width, height in (*SCREENS, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        for number, lesson_id, frames in steps:
            for state, frame in enumerate(frames):
                found = page.evaluate(_SHOW, [number, frame])
                place = f"{name}-{number}-{state}-{width}x{height}"
                if (width, height) == PHONE:
                    found = {"wide": found["wide"]}
                elif lesson_id in MAY_SCROLL:
                    del found["tall"]
                for kind, amount in found.items():
                    if amount:
                        yield Finding(place, f"{lesson_id}: {kind} {amount}", kind != "scrolling")
                if shots and any(found[kind] for kind in found.keys() - {"scrolling"}):
                    page.screenshot(path=shots / f"{place}.png")


def _frames(lesson_id: str) -> list[Frame]:
    """For each set of controls that the lesson shows, the frame with the most to read."""
    monkey = Monkey(lesson_id, seed=0)
    seen = [monkey.frame]
    if isinstance(monkey.lesson, Challenge):
        seen += map(monkey.presenter.handle, monkey.lesson.solution())
        monkey = Monkey(lesson_id, seed=0)
    elif isinstance(monkey.lesson, Exercise):
        report, _problem = monkey.lesson.check(
            Program(monkey.lesson.starter, monkey.lesson.seconds)
        )
        seen.append(monkey.presenter.handle(report.as_input()))
    for _input in range(RANDOM_INPUTS * (1 if monkey.lesson.has_stars else 3)):
        if not isinstance(given := monkey.next_input(), Enter | Upload):
            monkey.give(given)
            seen.append(monkey.frame)
    seen.sort(key=lambda frame: len(f"{frame.goal}{frame.message}"))
    return list({_shape(frame): frame for frame in seen}.values())


def _shape(frame: Frame) -> object:
    blocks = ((type(block), len(getattr(block, "buttons", ()))) for block in frame.blocks)
    return frame.scene is None, *blocks


def _markup(frame: Frame) -> dict[str, Any]:
    renderer = SceneRenderer()
    return {
        "slots": slots(frame, renderer),
        "board": renderer.board(frame.scene) if frame.scene else "",
        "sprites": "".join(renderer.new_sprites().values()),
        "tone": frame.tone,
        "solved": frame.solved,
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    chapters = [slug for _title, slugs in catalogue.course() for slug in slugs]
    parser.add_argument("site", type=Path)
    parser.add_argument("slugs", nargs="*", default=[*chapters, "practice"])
    parser.add_argument("--language", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    parser.add_argument("--shots", type=Path, help="a folder for a screenshot of each fault")
    asked = parser.parse_args()
    faults = 0
    with hosted(asked.site.resolve()) as host, chromium(names=SHELL_FIRST) as browser:
        for language, slug in product(asked.language, asked.slugs):
            with speaking(language), browser.new_page(service_workers="block") as page:
                for found in findings(page, f"{host.address}{language}/{slug}.html", asked.shots):
                    print("FAULT" if found.is_fault else "note ", found.place, found.what)
                    faults += found.is_fault
    print(f"{faults} faults")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
