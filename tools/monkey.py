"""Send seeded random inputs to every lesson. Any exception, or a dead end, stops the run.

python -m tools.monkey [--inputs 100000] [--seed 0] [SLUG ...]
"""

from __future__ import annotations

import argparse
import random
import warnings
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path

from robotutor.apps import catalogue
from robotutor.course.code.tapping.exercise import TappedExercise
from robotutor.files.remarks import FileRemark
from robotutor.hosts.page.view import View
from robotutor.i18n import LANGUAGES, speaking
from robotutor.picture.marks import places_marked
from robotutor.picture.scene import MarkStyle, Scene
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.frame import Buttons, FileField, Frame, Links, TextField
from robotutor.tutor.inputs import Drag, Enter, File, Input, Press, Tap, Tick, Upload
from robotutor.tutor.lesson import Context, Presenter

SAMPLES = Path(__file__).resolve().parent.parent / "tests" / "samples"
TEXTS = ("", " ", "0", "7", "30", "Лиса", "<b>{x}</b>", "=1+1", "mine .\n. rock", "я" * 3000)
OPEN_ENDED = 6  # a game or a tool has more states than a challenge, so it gets more inputs
MOST_TICKS = 20_000


def _points(frame: Frame) -> bool:
    """Whether the board shows where to tap, as in a guided opening."""
    return bool(frame.scene and places_marked(frame.scene, MarkStyle.LEAD))


class Monkey:
    def __init__(self, lesson_id: str, seed: int) -> None:
        self.chance = random.Random(f"{lesson_id} {seed}")
        self.lesson = catalogue.find(lesson_id)
        self.context = Context(lesson_id, seed=seed)
        samples = sorted(filter(Path.is_file, SAMPLES.iterdir()))
        self.files = [File(path.name, path.read_bytes()) for path in samples]
        self.recent: deque[Input] = deque(maxlen=40)
        self.reload()

    def reload(self) -> None:
        self.presenter: Presenter = self.lesson.open(self.context)
        self.view = View()
        self.show(self.presenter.frame())

    def show(self, frame: Frame) -> None:
        self.frame = frame
        self.view.update(frame)
        if not (frame.busy or list(self.offered()) or self._has_links() or _points(frame)):
            raise AssertionError("There is nothing to tap.")

    def give(self, given: Input) -> None:
        self.recent.append(given)
        self.show(self.presenter.handle(given))

    def _has_links(self) -> bool:
        return any(isinstance(block, Links) and block.links for block in self.frame.blocks)

    def offered(self) -> Iterator[Input]:
        for block in self.frame.blocks:
            if isinstance(block, Buttons):
                yield from (Press(button.key) for button in block.buttons if button.enabled)
            elif isinstance(block, TextField):
                yield Enter(block.key, self.chance.choice((*TEXTS, block.text)))
            elif isinstance(block, FileField):
                file = self.chance.choice(self.files)
                cut = self.chance.choice((None, None, self.chance.randint(0, len(file.content))))
                yield Upload(block.key, (File(file.name, file.content[:cut]),))

    def _touch(self, scene: Scene) -> Input:
        chance = self.chance
        x, y = (chance.uniform(-0.1, 1.1) * length for length in (scene.width, scene.height))
        if scene.spots and chance.random() < 0.7:
            spot = chance.choice([spot for spot in scene.spots if spot.drags] or scene.spots)
            if chance.random() < 0.3:
                return Drag(spot.key, x, y, dropped=chance.random() < 0.8)
            x, y = chance.choice(scene.spots).centre
        under = scene.spot_at(x, y)
        return Tap(under.key if under else "", x, y)

    def next_input(self) -> Input:
        """While a frame is busy or moving, any other input is a tap during its animation."""
        chance, offered = self.chance, list(self.offered())
        if self.frame.busy and chance.random() < 0.7:
            return Tick()
        if self.recent and chance.random() < 0.2:  # a double tap, or one meant for an older frame
            return self.recent[-1] if chance.random() < 0.6 else chance.choice(self.recent)
        if self.frame.scene and chance.random() < 0.55:
            return self._touch(self.frame.scene)
        return chance.choice(offered) if offered else Tick()

    def settle(self) -> None:
        for _tick in range(MOST_TICKS):
            if not self.frame.busy:
                return
            self.frame = self.presenter.handle(Tick())
        raise AssertionError("It never stops thinking.")

    def run(self, inputs: int) -> None:
        try:
            for _input in range(inputs):
                if self.chance.random() < 0.01:
                    self.reload()
                self.give(self.next_input())
            self._check_way_on()
        except Exception as error:
            error.add_note(f"{self.context.lesson_id}, after {list(self.recent)[-6:]!r:.1500}")
            raise

    def _check_way_on(self) -> None:
        if isinstance(self.lesson, Challenge | TappedExercise):
            for given in (Press("restart"), *self.lesson.solution()):
                self.give(given)
            self.settle()
            if not self.frame.solved:
                raise AssertionError("Starting again no longer leads to the solution.")


def rampage(slugs: Sequence[str], inputs: int, seed: int = 0) -> int:
    """Share at least so many inputs among these chapters' lessons, and count those sent."""
    shares = {
        lesson_id: 1 if lesson.has_stars else OPEN_ENDED ** (1 + slug.endswith("-play"))
        for slug in slugs
        for lesson_id, lesson in catalogue.lessons_of(slug)
    }
    each = -(-inputs // sum(shares.values()))
    for number, (lesson_id, share) in enumerate(shares.items()):
        with speaking(list(LANGUAGES)[(number + seed) % len(LANGUAGES)]):
            Monkey(lesson_id, seed).run(each * share)
    return each * sum(shares.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", default=list(catalogue.modules()))
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    warnings.simplefilter("ignore", FileRemark)  # it opens every sample as every kind of file
    print(f"{rampage(asked.slugs, asked.inputs, asked.seed)} inputs: no exception, no dead end")


if __name__ == "__main__":
    main()
