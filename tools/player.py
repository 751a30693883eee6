"""Performing a presenter's inputs in a real browser, as a child would."""

from __future__ import annotations

import json
from typing import Literal

from playwright.sync_api import FilePayload, Locator, Page

from robotutor.tutor.inputs import Drag, Enter, Input, Press, Tap, Tick, Upload

Hand = Literal["mouse", "touch", "keyboard"]
Point = tuple[float, float]

_MOST_KEYS = 200
_ON_SCREEN = """(svg, [x, y]) => {
    const place = () => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    const isCovered = document.elementFromPoint(place().x, place().y)?.closest(".way");
    if (place().y < 0 || place().y >= innerHeight || isCovered)
        scrollBy({top: place().y - innerHeight / 2, behavior: "instant"});
    return [place().x, place().y];
}"""
# A link to the lesson leaves the focus on its root.
_FOCUS_INSIDE = "([root]) => { if (!root.contains(document.activeElement)) root.focus(); }"
# For ``evaluate_all``, which is one call to the browser where ``evaluate`` is three.
_NEXT_KEY = """([target]) => {
    const at = document.activeElement;
    if (at === target) return "";
    const board = target.dataset.cell && target.parentNode;
    if (at.dataset.cell && at.parentNode === board) {
        const way = axis => target[axis].baseVal.value - at[axis].baseVal.value;
        if (way("x")) return way("x") > 0 ? "ArrowRight" : "ArrowLeft";
        return way("y") > 0 ? "ArrowDown" : "ArrowUp";
    }
    const stop = board ? board.querySelector("[data-cell][tabindex='0']") : target;
    const isAhead = at.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING;
    return isAhead ? "Tab" : "Shift+Tab";
}"""

_BRING_ON_STAGE = """parts => {
    const step = parts[0]?.closest(".step"), shown = document.documentElement.dataset.stage;
    if (!step || !shown || step.id === `step-${shown}`) return;
    history.replaceState(null, "", `#${(step.querySelector("[data-lesson]") ?? step).id}`);
    dispatchEvent(new Event("hashchange"));
}"""


def bring_on_stage(part: Locator) -> Locator:
    """Turn to the step that holds this part of a page, if the stage is showing another."""
    part.evaluate_all(_BRING_ON_STAGE)
    return part


def _having(attribute: str, value: str) -> str:
    return f"[{attribute}={json.dumps(value, ensure_ascii=False)}]"


class Player:
    """Plays one lesson of a page, and brings it on stage to do so.

    Touch needs a browser context with ``has_touch``.
    """

    def __init__(self, page: Page, lesson_id: str, hand: Hand = "mouse") -> None:
        self.page = page
        self.hand = hand
        self._selector = _having("data-lesson", lesson_id)
        self.root = bring_on_stage(page.locator(self._selector))
        self.board = self.root.locator(".rt-board > svg")
        self.message = self.root.locator(".rt-message")
        self.warning = self.root.locator(".rt-warning")

    @property
    def solved(self) -> bool:
        return self.root.get_attribute("data-solved") is not None

    def button(self, key: str) -> Locator:
        return self.root.locator(_having("data-button", key))

    def spot(self, key: str) -> Locator:
        return self.root.locator(_having("data-spot", key))

    def play(self, *inputs: Input) -> Player:
        """Give each input once the one before is answered. The page sends its own Ticks."""
        self.wait()
        if not inputs:
            bring_on_stage(self.root)
        for given in inputs:
            self.give(given)
            self.wait()
        return self

    def wait(self) -> None:
        """Until the lesson is awake, has answered and has finished thinking."""
        resting = "[data-ready]:not([data-pending], [data-busy])"
        self.page.wait_for_function(
            "selector => document.querySelector(selector)",
            arg=f"{self._selector}:is({resting}, [data-failed])",
        )
        if self.root.get_attribute("data-failed"):
            raise AssertionError(self.root.locator(".rt-notice").inner_text())

    def give(self, given: Input) -> None:
        """Perform an input, and do not wait for its answer."""
        bring_on_stage(self.root)
        match given:
            case Tap():
                self._tap(given)
            case Drag():
                self._drag(given)
            case Press(button):
                self._activate(self.button(button))
            case Enter(field, text):
                form = self.root.locator(_having("data-field", field))
                form.locator("[name=text]").fill(text)
                self._activate(form.locator("button"))
            case Upload(field, files):
                self.root.locator(_having("data-upload", field)).set_input_files(
                    [
                        FilePayload(name=file.name, mimeType="", buffer=file.content)
                        for file in files
                    ]
                )
            case Tick():
                pass

    def activate(self, control: Locator) -> None:
        bring_on_stage(self.root)
        self._activate(control)

    def _activate(self, control: Locator) -> None:
        if self.hand == "keyboard":
            self._reach(control)
            self.page.keyboard.press("Enter")
            return
        self._aim_anew()
        if self.hand == "touch":
            control.tap()
        else:
            control.click()

    def _aim_anew(self) -> None:
        """Take the pointer away, or a quick tap in the last one's place would be a double tap."""
        self.page.mouse.move(0, 0)

    def _reach(self, control: Locator) -> None:
        control.wait_for(state="attached")
        self.root.evaluate_all(_FOCUS_INSIDE)
        for _attempt in range(_MOST_KEYS):
            if not (key := control.evaluate_all(_NEXT_KEY)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {control}.")

    def _tap(self, tap: Tap) -> None:
        if self.hand == "keyboard":
            assert tap.spot, f"The keyboard cannot make {tap}, as it is on no spot."
            self._activate(self.spot(tap.spot))
            return
        point = (tap.x, tap.y) if tap.x or tap.y else self._centre(tap.spot)
        self._aim_anew()
        press = self.page.touchscreen.tap if self.hand == "touch" else self.page.mouse.click
        press(*self._on_screen(point))

    def _drag(self, drag: Drag) -> None:
        assert self.hand != "keyboard", f"The keyboard cannot make {drag}."
        self.board.scroll_into_view_if_needed()
        start, end = self._on_screen(self._centre(drag.spot)), self._on_screen((drag.x, drag.y))
        aside = start[0] + 30, start[1] + 30  # so that a short way is still a drag
        if self.hand == "mouse":
            mouse = self.page.mouse
            mouse.move(*start)
            mouse.down()
            mouse.move(*aside)
            mouse.move(*end, steps=2)
            mouse.up()
            return
        screen = self.page.context.new_cdp_session(self.page)
        for kind, (x, y) in (("touchStart", start), ("touchMove", aside), ("touchMove", end)):
            touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            screen.send("Input.dispatchTouchEvent", touch)
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        screen.detach()

    def _centre(self, key: str) -> Point:
        x, y, width, height = self.spot(key).evaluate(
            "spot => ['x', 'y', 'width', 'height'].map(name => spot[name].baseVal.value)"
        )
        return x + width / 2, y + height / 2

    def _on_screen(self, point: Point) -> Point:
        x, y = self.board.evaluate(_ON_SCREEN, list(point))
        return x, y
