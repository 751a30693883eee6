"""From a tap to its painted answer, in frames. ``python -m benchmarks.taps LESSON`` picks the game.

The clock starts at the mouse's own event and stops after the first paint that follows the answer.
Chromium slows only a page's main thread, so the worker is slowed by making it spin.
"""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks._tapping import LESSON, game_page, run_on_named_lesson
from benchmarks.result import Result

TAPS = 150
FRAMES_BY_SLOWDOWN = {1: 3, 4: 6}

_SLOW_WORKER = """{
    const post = self.postMessage;
    let began = 0;
    self.slowdown = 1;
    self.addEventListener("message", () => { began = performance.now(); });
    self.postMessage = report => {
        const until = began + self.slowdown * (performance.now() - began);
        while (performance.now() < until);
        post(report);
    };
}"""
_FRAME_INTERVALS = """async () => {
    const times = [];
    while (times.length < 30) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
}"""
_AIM = """async () => {
    await when(":not([data-playing], [data-busy])");
    const target = nextTarget();
    target.scrollIntoView({block: "nearest"});
    window.took = new Promise(resolve => addEventListener("click", async click => {
        await when(":not([data-pending])");
        await new Promise(requestAnimationFrame);
        const afterPaint = new MessageChannel();
        afterPaint.port1.onmessage = () => resolve(performance.now() - click.timeStamp);
        afterPaint.port2.postMessage(0);
    }, {once: true}));
    const {x, y, width, height} = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


def measure(lesson_id: str = LESSON) -> Iterator[Result]:
    with game_page(lesson_id, _SLOW_WORKER) as page:
        interval = median(page.evaluate(_FRAME_INTERVALS))
        devtools = page.context.new_cdp_session(page)
        for slowdown, most_frames in FRAMES_BY_SLOWDOWN.items():
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            page.workers[0].evaluate(f"self.slowdown = {slowdown}")
            times = [_milliseconds_of_a_tap(page) for _tap in range(TAPS)]
            slow = quantiles(times, n=20)[-1]
            yield Result(
                f"frames from tap to paint, 95th percentile, CPU at 1/{slowdown} speed",
                slow / interval,
                at_most=most_frames,
                detail=f"{slow:.0f} ms, median {median(times):.0f} ms, frame {interval:.1f} ms",
            )


def _milliseconds_of_a_tap(page: Page) -> float:
    page.mouse.click(*page.evaluate(_AIM))
    return float(page.evaluate("took"))


if __name__ == "__main__":
    run_on_named_lesson(measure)
