"""Check that every step of a built book fits the screen, in each state that its lesson reaches.

    python -m tools.fit SITE [SLUG ...] [--language ru] [--shots FOLDER]

The lessons are played here, by their solutions and by seeded random inputs. Their frames are then
put into the page, so the browser runs no Python.
"""

from __future__ import annotations

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Page

from robotutor.apps import catalogue
from robotutor.course.code.tapping.exercise import TappedExercise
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
PRACTICE = "practice/puzzles"  # the one lesson that has many positions
# With a silent worker and no watchdog, a page stays as it is while Python starts.
NO_PYTHON = """window.Worker = class { postMessage() {} terminate() {} };
window.setInterval = () => 0;"""

# What a picture is made of takes no room, and laying it out would be nearly all the work.
_ART = re.compile(r"(<svg[^>]*>).*?(?=</svg>)", re.DOTALL)
_DROP_ART = """() => {
    // A live cell's script may come later, and needs its board's layers.
    for (const picture of document.querySelectorAll("svg:not(.rt-live *)"))
        picture.replaceChildren();
}"""
_MEASURE = """async ([number, frames]) => {
const page = document.documentElement;
page.dataset.stage = number;
const step = document.getElementById(`step-${number}`);
const root = step.querySelector("[data-lesson]");
const show = frame => {
    for (const [name, markup] of Object.entries(frame.slots)) {
        const slot = root.querySelector(`.rt-${name}`);
        if (slot.shown !== markup) slot.innerHTML = slot.shown = markup;
    }
    root.toggleAttribute("data-boardless", !frame.slots.board);
    root.toggleAttribute("data-solved", frame.solved);
    if (root.dataset.tone !== frame.tone) root.dataset.tone = frame.tone;
    if (frame.sprites)
        root.querySelector(".rt-sprites defs").insertAdjacentHTML("beforeend", frame.sprites);
};
const measure = () => {
    const hidden = part => part.scrollHeight - part.clientHeight;
    const parts = selector => [...step.querySelectorAll(selector)].filter(part => part.offsetWidth);
    const hasText = part => [...part.childNodes].some(node => node.data?.trim());
    const board = step.querySelector(".rt-board > svg")?.getBoundingClientRect();
    return {
        board: board?.width && [board.x + scrollX, board.y + scrollY, board.width, board.height],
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
};
const measured = [];
for (const frame of JSON.parse(frames)) {
    if (frame) show(frame);
    // The stage notes the height of the first frame's panel when it is painted.
    if (frame && !measured.length && innerHeight > innerWidth)
        await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
    measured.push(measure());
}
return JSON.stringify(measured);
}"""


@dataclass
class Step:
    """A step of a chapter."""

    number: int
    lesson_id: str | None

    @cached_property
    def frames(self) -> Sequence[Frame | None]:
        """The frames to measure. A step with no lesson is measured once, as it is."""
        return _frames(self.lesson_id) if self.lesson_id else [None]


class Finding(NamedTuple):
    """Something that does not fit. Words that scroll inside their own box are no fault."""

    step: Step
    frame: int
    screen: tuple[int, int]
    what: str
    is_fault: bool = True

    def __repr__(self) -> str:
        return f"{self.place} {self.step.lesson_id}: {self.what}"

    @property
    def place(self) -> str:
        return f"{self.step.number}-{self.frame}-{self.screen[0]}x{self.screen[1]}"


def open_chapter(page: Page, address: str) -> list[Step]:
    """Open a chapter, which is in the current language, and list its steps."""
    page.add_init_script(NO_PYTHON)
    page.goto(address)
    page.evaluate("Promise.all([...document.fonts].map(font => font.load())).then(() => {})")
    lesson_ids = page.evaluate(
        "[...document.querySelectorAll('.step')].map(s => s.querySelector('[data-lesson]')?.id)"
    )
    assert lesson_ids, f"{address} has no steps"
    return [Step(number, lesson_id) for number, lesson_id in enumerate(lesson_ids, 1)]


def findings(page: Page, steps: Sequence[Step]) -> Iterator[Finding]:
    """Measure the open chapter's steps on each screen. This empties the page's pictures."""
    page.evaluate(_DROP_ART)
    outlines = [json.dumps(list(map(_outline, step.frames))) for step in steps]
    for screen in (*SCREENS, PHONE):
        page.set_viewport_size({"width": screen[0], "height": screen[1]})
        for step, frames in zip(steps, outlines, strict=True):
            measured = json.loads(page.evaluate(_MEASURE, [step.number, frames]))
            yield from _judge(step, screen, measured)


def _judge(
    step: Step, screen: tuple[int, int], measured: list[dict[str, Any]]
) -> Iterator[Finding]:
    boards: dict[object, list[float]] = {}
    told = set()
    for index, (frame, found) in enumerate(zip(step.frames, measured, strict=True)):
        board = found.pop("board", None)
        if frame and board and (position := _position(step, frame)):
            first = boards.setdefault(position, board)
            if (shift := max(abs(new - old) for new, old in zip(board, first, strict=True))) > 1:
                found["board moves"] = f"by {shift:.0f} px"
        if screen == PHONE or step.lesson_id in MAY_SCROLL:
            del found["tall"]
        for kind, amount in found.items():
            if amount and (what := f"{kind} {amount}") not in told:
                told.add(what)
                yield Finding(step, index, screen, what, kind != "scrolling")


def _position(step: Step, frame: Frame) -> object:
    """What frames have in common if their board must keep its place and size, or None.

    An exercise's picture takes no taps, and gives way to a listing that the child opens.
    """
    if not frame.scene or isinstance(catalogue.find(str(step.lesson_id)), Exercise):
        return None
    puzzle = str(frame.goal) if step.lesson_id == PRACTICE else ""
    return frame.scene.width, frame.scene.height, puzzle


def _frames(lesson_id: str) -> list[Frame]:
    """The first frame, and for each set of controls those with the least and most to read."""
    monkey = Monkey(lesson_id, seed=0)
    seen = [first := monkey.frame]
    if isinstance(monkey.lesson, Challenge | TappedExercise):
        seen += map(monkey.presenter.handle, monkey.lesson.solution())
        monkey = Monkey(lesson_id, seed=0)
    elif isinstance(monkey.lesson, Exercise):
        report, _problem = monkey.lesson.check(
            Program(monkey.lesson.starter, monkey.lesson.seconds)
        )
        seen.append(monkey.presenter.handle(report.as_input()))
    for _input in range(RANDOM_INPUTS * (1 if monkey.lesson.has_stars else 3)):
        if not isinstance(given := monkey.next_input(), Enter | Upload):
            # Monkey.give would also draw the frame and its beats.
            monkey.recent.append(given)
            monkey.frame = monkey.presenter.handle(given)
            seen.append(monkey.frame)
    seen.sort(key=lambda frame: len(f"{frame.goal}{frame.message}"))
    most, least = ({_shape(frame): frame for frame in order} for order in (seen, seen[::-1]))
    return list({id(frame): frame for frame in (first, *most.values(), *least.values())}.values())


def _shape(frame: Frame) -> object:
    blocks = ((type(block), len(getattr(block, "buttons", ()))) for block in frame.blocks)
    return frame.scene is None, *blocks


def _markup(frame: Frame) -> dict[str, Any]:
    renderer = SceneRenderer()
    board = renderer.board(frame.scene) if frame.scene else ""
    return {
        "slots": slots(frame, renderer) | {"board": board},
        "sprites": "".join(renderer.new_sprites().values()),
        "tone": frame.tone,
        "solved": frame.solved,
    }


def _outline(frame: Frame | None) -> dict[str, Any] | None:
    """A frame's markup with empty pictures. The styles ask only which sprites a board has."""
    if frame is None:
        return None
    whole = _markup(frame)
    parts = {name: _ART.sub(r"\1", markup) for name, markup in whole["slots"].items()}
    sprites = sorted(set(re.findall(r'href="[^"]*"', whole["slots"]["board"])))
    names = "".join(f"<g {sprite}/>" for sprite in sprites)
    parts["board"] = parts["board"].replace("</svg>", f"{names}</svg>")
    return whole | {"slots": parts, "sprites": ""}


def photograph(page: Page, found: Finding, path: Path) -> None:
    """Take a screenshot of a finding in the open chapter, with its pictures."""
    page.reload()
    page.set_viewport_size({"width": found.screen[0], "height": found.screen[1]})
    frame = found.step.frames[found.frame]
    page.evaluate(_MEASURE, [found.step.number, json.dumps([frame and _markup(frame)])])
    page.screenshot(path=path)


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
    count: Counter[str] = Counter()
    with hosted(asked.site.resolve()) as host, chromium(names=SHELL_FIRST) as browser:
        for language, slug in product(asked.language, asked.slugs):
            with speaking(language), browser.new_page(service_workers="block") as page:
                steps = open_chapter(page, f"{host.address}{language}/{slug}.html")
                count.update(steps=len(steps), frames=sum(len(step.frames) for step in steps))
                for found in list(findings(page, steps)):
                    kind = "FAULT" if found.is_fault else "note "
                    print(f"{kind} {language}-{slug}-{found}", flush=True)
                    count["faults" if found.is_fault else "notes"] += 1
                    if asked.shots and found.is_fault:
                        name = f"{language}-{slug}-{found.place}.png"
                        photograph(page, found, asked.shots / name)
    print(", ".join(f"{count[name]} {name}" for name in ("steps", "frames", "faults", "notes")))
    sys.exit(bool(count["faults"]))


if __name__ == "__main__":
    main()
