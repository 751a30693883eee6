"""A real JupyterLab, started as a user starts it, and a way to act on its lessons."""

import json
import os
import re
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

from robotutor.hosts.lab import double_taps
from tests.support.paths import ROOT
from tools.browser import SHELL_FIRST, chromium

SPECIMEN = ROOT / "tests" / "support" / "specimen.py"
PATIENCE = 90_000  # milliseconds: only a failing test waits this long
OPEN = """async path => {
    await jupyterapp.restored;
    await jupyterapp.commands.execute("docmanager:open", {path});
}"""

expect.set_options(timeout=PATIENCE)


class Card:
    """One lesson in an open notebook."""

    def __init__(self, page, lesson_id, selector=None):
        self.page = page
        self.root = page.locator(selector or f'.rt-lab:has([id="{lesson_id}"])').first
        self.canvas = self.root.locator("canvas")
        self.message = self.root.locator(".rt-lab-message").first

    def colour_at(self, scene, x, y):
        return self.canvas.evaluate(
            """(canvas, [x, y]) => [...canvas.getContext("2d")
                .getImageData(x * canvas.width, y * canvas.height, 1, 1).data]""",
            [x / scene.width, y / scene.height],
        )

    def wait_for_colour(self, scene, x, y, fits):
        deadline = time.monotonic() + PATIENCE / 1000
        while not fits(colour := self.colour_at(scene, x, y)):
            assert time.monotonic() < deadline, f"the canvas stays {colour} at {x}, {y}"
            self.page.wait_for_timeout(50)

    def wait_until_painted(self, scene):
        self.wait_for_colour(scene, scene.width * 0.4, scene.height * 0.45, lambda rgba: rgba[3])

    def point(self, scene, x, y):
        self.canvas.scroll_into_view_if_needed()
        box = self.canvas.bounding_box()
        return box["x"] + box["width"] * x / scene.width, box["y"] + box[
            "height"
        ] * y / scene.height

    def click(self, scene, x, y):
        self.page.mouse.click(*self.point(scene, x, y))

    def drag(self, scene, start, end):
        self.page.mouse.move(*self.point(scene, *start))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(scene, *end), steps=4)
        self.page.mouse.up()

    def button(self, label):
        return self.root.get_by_role("button", name=str(label), exact=True).first

    def press(self, label):
        """Press a button, late enough for it not to be half of a double tap."""
        self.page.wait_for_timeout(1000 * double_taps.SECONDS)
        self.button(label).click()

    def says(self, text):
        expect(self.message).to_contain_text(str(text))


class Lab:
    def __init__(self, folder, address, page):
        self.folder, self.address, self.page = folder, address, page

    def write(self, name, *sources):
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        kernel = {"name": "python3", "display_name": "Python 3"}
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(notebook, self.folder / name)

    def open(self, name):
        if self.page.url != "about:blank":
            self.page.wait_for_function("window.jupyterapp")
            self.page.evaluate(OPEN, name)
            return
        origin, token = self.address
        workspace = re.sub(r"\W", "-", name)
        self.page.goto(f"{origin}/lab/workspaces/{workspace}/tree/{name}?token={token}")

    def card(self, lesson_id):
        card = Card(self.page, lesson_id)
        card.root.wait_for()
        return card

    def game_widget(self):
        return Card(self.page, None, ".rt-lab-game")

    def stars(self, lesson_id):
        progress = json.loads((self.folder / "robotutor-progress.json").read_text(encoding="utf-8"))
        return progress["children"][""]["stars"].get(lesson_id, 0)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("lab")
    startup = home / "ipython" / "profile_default" / "startup"
    startup.mkdir(parents=True)
    adding = SPECIMEN.read_text(encoding="utf-8") + "\nadd()\n"
    (startup / "specimen.py").write_text(adding, encoding="utf-8")
    (home / "config").mkdir()
    exposing = json.dumps({"LabApp": {"expose_app_in_browser": True}})
    (home / "config" / "jupyter_lab_config.json").write_text(exposing, encoding="utf-8")
    places = {"IPYTHONDIR": "ipython", "JUPYTER_CONFIG_DIR": "config", "JUPYTER_RUNTIME_DIR": "run"}
    places["JUPYTER_DATA_DIR"] = "data"
    settings = os.environ | {name: str(home / place) for name, place in places.items()}
    folder, log = home / "Мой кружок", home / "log.txt"
    command = [sys.executable, "-m", "robotutor", "lab", folder, "--no-browser"]
    with (
        log.open("wb") as output,
        subprocess.Popen(command, env=settings, stdout=output, stderr=output) as process,
    ):
        try:
            yield folder, _address_in(log, process)
        finally:
            process.terminate()


def _address_in(log, process):
    deadline = time.monotonic() + PATIENCE / 1000
    while process.poll() is None and time.monotonic() < deadline:
        said = log.read_text(encoding="utf-8")
        if found := re.search(r"(http://127\.0\.0\.1:[1-9]\d*)/lab\S*\?token=(\w+)", said):
            return found.groups()
        time.sleep(0.1)
    pytest.fail(log.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def lab(server):
    """One tab for all of a module's tests, as JupyterLab is slow to load. It is offline."""
    folder, address = server
    with chromium(names=SHELL_FIRST) as browser:
        context = browser.new_context(viewport={"width": 1366, "height": 768}, has_touch=True)
        strangers = []
        context.route(
            re.compile(r"^https?://(?!127\.0\.0\.1)"),
            lambda route: (strangers.append(route.request.url), route.abort()),
        )
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("dialog", lambda dialog: dialog.accept())
        yield Lab(folder, address, page)
    assert not strangers
