"""From a tap to its painted answer, and how long the expert thinks, in a real browser.

The clock starts at the mouse's own event and stops after the first paint that shows the answer:
its first beat, if that comes ahead. A second clock runs on until the whole frame has been painted.
Chromium slows only a page's main thread, so the worker is slowed by making it spin. The expert's
turn is the worker's time for all of that turn's Ticks, beside its time for a median tap.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from statistics import median, quantiles

from benchmarks._games import GAMES, game_begun, games_of
from benchmarks.result import Result
from robotutor.tutor.inputs import Input
from tools.player import Player

TAPS = 100
FRAMES_BY_SLOWDOWN = {1: 3, 4: 6}

_TIMED_WORKER = """{
    const post = self.postMessage;
    let began = 0, took = 0, isTick = false;
    Object.assign(self, {slowdown: 1, answers: []});
    self.addEventListener("message", ({data}) => {
        isTick = String(data).includes('"kind":"Tick"');
        [began, took] = [performance.now(), 0];
    });
    self.postMessage = report => {
        const stretch = performance.now() - began;
        took += stretch;
        if ("reply" in report) answers.push([isTick, took]);
        while (performance.now() < began + slowdown * stretch);
        post(report);
        began = performance.now();
    };
}"""
_FRAME_INTERVALS = """async () => {
    const times = [];
    while (times.length < 30) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
}"""
_TIME_NEXT_CLICK = """async () => {
    await when(":not([data-playing], [data-busy], [data-pending])");
    await Promise.allSettled(document.getAnimations().map(animation => animation.finished));
    const painted = async (click, selector) => {
        await when(selector);
        await new Promise(requestAnimationFrame);
        const afterPaint = new MessageChannel();
        afterPaint.port2.postMessage(0);
        await new Promise(resolve => afterPaint.port1.onmessage = resolve);
        return performance.now() - click.timeStamp;
    };
    window.took = new Promise(resolve => addEventListener("click", click => resolve(Promise.all([
        painted(click, "[data-playing], :not([data-pending])"),
        painted(click, ":not([data-pending])"),
    ])), {once: true}));
}"""


def measure() -> Iterator[Result]:
    for game in GAMES:
        inputs = chain.from_iterable(games_of(game, "expert"))
        with game_begun(game, "expert", _TIMED_WORKER) as player:
            worker = player.page.workers[0]
            worker.evaluate("answers = []")
            yield from _tap_to_paint(player, game, islice(inputs, TAPS), slowdown=1)
            yield _experts_turn(game, worker.evaluate("answers"))
            yield from _tap_to_paint(player, game, islice(inputs, TAPS), slowdown=4)


def _tap_to_paint(
    player: Player, game: str, inputs: Iterable[Input], slowdown: int
) -> Iterator[Result]:
    page, times = player.page, []
    interval = median(page.evaluate(_FRAME_INTERVALS))
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.workers[0].evaluate(f"slowdown = {slowdown}")
    for given in inputs:
        page.evaluate(_TIME_NEXT_CLICK)
        player.give(given)
        times.append(page.evaluate("took"))
    first, whole = zip(*times, strict=True)
    for what, each, target in (
        ("paint", first, FRAMES_BY_SLOWDOWN[slowdown]),
        ("the words and buttons too", whole, None),
    ):
        slow = _percentile_95(each)
        yield Result(
            f"{game}: frames from tap to {what}, 95th percentile, CPU at 1/{slowdown} speed",
            slow / interval,
            at_most=target,
            detail=f"{slow:.0f} ms, median {median(each):.0f} ms, a frame {interval:.1f} ms",
        )


def _experts_turn(game: str, answers: list[tuple[bool, float]]) -> Result:
    tap = median(took for is_tick, took in answers if not is_tick)
    runs = groupby(answers, key=lambda answer: answer[0])
    turns = [sum(took for _is_tick, took in run) for is_tick, run in runs if is_tick]
    return Result(
        f"{game}: the expert's turn in taps' answers, 95th percentile",
        _percentile_95(turns) / tap,
        at_most=20,
        detail=f"{len(turns)} turns, the longest {max(turns):.0f} ms; a tap {tap:.1f} ms",
    )


def _percentile_95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]
