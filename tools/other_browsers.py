"""Play the built book in Firefox and WebKit, which Playwright cannot drive as Debian ships them.

    python -m tools.other_browsers SITE firefox          needs firefox-esr and geckodriver
    xvfb-run python -m tools.other_browsers SITE webkit  needs webkit2gtk-driver

It finishes challenges by mouse and by keyboard, drags, reloads in mid-challenge, and starts cold.
"""

from __future__ import annotations

import argparse
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from robotutor.apps import catalogue
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.inputs import Input, Press, Tap
from tools.pages import StaticHost, hosted

SECONDS = 300
TWO_STEPS = "movement/round-the-corner"
DRAGGED = "ramming/first-ram"


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


BROWSERS: dict[str, Callable[[], WebDriver]] = {"firefox": firefox, "webkit": webkit}


class Visitor:
    def __init__(self, browser: WebDriver, lesson_id: str) -> None:
        self.browser = browser
        self.root = f'[data-lesson="{lesson_id}"]'
        browser.execute_script("location.hash = arguments[0]", lesson_id)  # brings it on stage
        self.wait("[data-ready]")

    def wait(self, state: str) -> None:
        selector = f"{self.root}{state}:not([data-pending], [data-busy])"
        WebDriverWait(self.browser, SECONDS, 0.1).until(
            lambda browser: browser.find_elements(By.CSS_SELECTOR, selector), f"no {selector}"
        )

    def find(self, given: Input) -> WebElement:
        assert isinstance(given, Tap | Press), given
        name = f'spot="{given.spot}"' if isinstance(given, Tap) else f'button="{given.button}"'
        found = self.browser.find_element(By.CSS_SELECTOR, f"{self.root} [data-{name}]")
        centre = "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})"
        self.browser.execute_script(centre, found)
        return found

    def play(self, *inputs: Input, by_keyboard: bool = False) -> Visitor:
        for given in inputs:
            target, hand = self.find(given), webdriver.ActionChains(self.browser, duration=0)
            if by_keyboard:
                self.browser.execute_script("arguments[0].focus()", target)
                hand.send_keys(Keys.ENTER).perform()
            else:
                # Away from the last tap, or this one may be taken for a double tap.
                hand.w3c_actions.pointer_action.move_to_location(0, 0)  # type: ignore[no-untyped-call]
                hand.click(target).perform()
            self.wait("[data-ready]")
        return self


def solution(lesson_id: str) -> tuple[Input, ...]:
    challenge = catalogue.find(lesson_id)
    assert isinstance(challenge, Challenge)
    return challenge.solution()


def first_of_each_kind(slug: str) -> list[str]:
    lessons = reversed(list(catalogue.lessons_of(slug)))
    kinds = {type(each.task): name for name, each in lessons if isinstance(each, Challenge)}
    return list(kinds.values())


def trials(browser: WebDriver, host: StaticHost) -> Iterator[str]:
    """Names each thing as it is shown to work. What does not work raises."""
    browser.get(host.address + "en/movement.html")
    *first, last = solution(TWO_STEPS)
    Visitor(browser, TWO_STEPS).play(*first)
    assert "cold.bin" not in {path.name for path in host.sent}, "the snapshot did not restore"
    yield "starts from the snapshot"
    browser.refresh()
    Visitor(browser, TWO_STEPS).play(last).wait("[data-solved]")
    yield "goes on after a reload"

    browser.get(host.address + "en/ramming.html")
    visitor = Visitor(browser, DRAGGED)
    ends = visitor.find(Tap("red1")), visitor.find(Tap("blue1"))
    webdriver.ActionChains(browser).drag_and_drop(*ends).perform()
    visitor.wait("[data-solved]")
    yield "drags a tank"

    for language, slug, by_keyboard in (("ru", "shooting-ranges", False), ("en", "ore", True)):
        browser.get(f"{host.address}{language}/{slug}.html")
        for lesson_id in first_of_each_kind(slug):
            visitor = Visitor(browser, lesson_id)
            visitor.play(*solution(lesson_id), by_keyboard=by_keyboard).wait("[data-solved]")
            yield f"finishes {lesson_id} by {'keyboard' if by_keyboard else 'mouse'}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("site", type=Path, help="a folder that `robotutor build` wrote")
    parser.add_argument("browser", choices=BROWSERS)
    asked = parser.parse_args()
    site = asked.site.resolve()
    with BROWSERS[asked.browser]() as browser, hosted(site) as host, hosted(site) as broken:
        print(asked.browser, browser.capabilities["browserVersion"], flush=True)
        browser.set_window_size(1366, 900)
        for passed in trials(browser, host):
            print(" ", passed, flush=True)
        broken.cut_short = {"snapshot.bin"}
        browser.get(broken.address + "en/movement.html")
        Visitor(browser, TWO_STEPS).play(*solution(TWO_STEPS)).wait("[data-solved]")
        print("  starts cold when the snapshot is cut short")


if __name__ == "__main__":
    main()
