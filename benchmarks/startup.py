"""From opening a page of the book to its first answered tap, beside Pyodide starting cold.

Each start has a fresh browser context, so nothing is cached, and the three take turns. The tap is
made as soon as the board is on the page. The peers only start and import, in a worker, and show
nothing. The kernel's Pillow has no wasm wheel to be had, so it is left out, in the peer's favour.
"""

from __future__ import annotations

import json
import shutil
import time
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from playwright.sync_api import Browser

from benchmarks.result import Result
from robotutor.club.site.build import build_site
from robotutor.club.site.plan import Plan
from tools.assets.programs import WEB, install_packages
from tools.browser import chromium
from tools.pages import hosted

RUNS = 5
SETTLE_SECONDS = 2  # for the last page to close and the new tab to open, before the clock starts
LESSON, CELL = "movement/first-step", "b1"
KERNEL = (
    *("ipython", "ipywidgets", "ipycanvas", "comm", "traitlets", "pygments", "prompt_toolkit"),
    *("wcwidth", "stack_data", "asttokens", "executing", "pure_eval", "jedi", "parso"),
    *("ipython_pygments_lexers", "typing_extensions"),
)

_TAP_AT_ONCE = f"""window.finished = new Promise(resolve => {{
    const root = '[data-lesson="{LESSON}"]';
    let tapped = false;
    new MutationObserver(() => {{
        const cell = document.querySelector(`html[data-live] ${{root}} [data-cell={CELL}]`);
        if (cell && !tapped) cell.dispatchEvent(new MouseEvent("click", {{bubbles: true}}));
        tapped ||= Boolean(cell);
        if (document.querySelector(root + "[data-solved]")) resolve(performance.now());
    }}).observe(document, {{subtree: true, childList: true, attributes: true}});
}})"""
_PEER_PAGE = """<script>window.finished = new Promise((resolve, reject) => {{
    const worker = new Worker("{name}.js", {{type: "module"}});
    worker.onmessage = () => resolve(performance.now());
    worker.onerror = error => reject(error.message);
}})</script>"""
_PEER_WORKER = """import {{ loadPyodide }} from "./pyodide/pyodide.mjs";
const wheels = {wheels}.map(async name => (await fetch(name)).arrayBuffer());
const python = await loadPyodide();
for (const wheel of wheels) python.unpackArchive(await wheel, "zip");
python.runPython({code});
postMessage("ready");"""
_KERNEL_IMPORTS = """import sys, types
sys.modules["PIL"] = types.SimpleNamespace(Image=None)
import IPython, ipywidgets, ipycanvas"""


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        site = Path(folder, "club")
        build_site(site, Plan(languages=("en",), only=("movement",)))
        _add_peers(site)
        pages = (f"en/movement.html#{LESSON}", "bare.html", "kernel.html")
        with hosted(site) as host, chromium() as browser:
            runs = [[_seconds(browser, host.address + page) for page in pages] for _ in range(RUNS)]
    ours, bare, kernel = map(median, zip(*runs, strict=True))
    detail = f"medians of {RUNS}: ours {ours:.2f} s"
    yield Result(
        "first answered tap, as a part of bare Pyodide's cold start",
        ours / bare,
        at_most=0.35,
        detail=f"{detail}, Pyodide {bare:.2f} s",
    )
    yield Result(
        "times as fast as Pyodide with IPython, ipywidgets and ipycanvas",
        kernel / ours,
        at_least=8,
        detail=f"{detail}, the kernel {kernel:.2f} s",
    )


def _seconds(browser: Browser, address: str) -> float:
    with browser.new_context(service_workers="block") as context:
        if "#" in address:
            context.add_init_script(_TAP_AT_ONCE)
        page = context.new_page()
        time.sleep(SETTLE_SECONDS)
        page.goto(address)
        return float(page.evaluate("finished")) / 1000


def _add_peers(site: Path) -> None:
    install_packages()
    shutil.copytree(WEB / "node_modules" / "pyodide", site / "pyodide")
    shutil.copy(next(site.glob("assets/*/numpy.zip")), site)
    with ZipFile(site / "kernel.zip", "w") as archive:
        for file in (file for name in KERNEL for file in distribution(name).files or ()):
            if file.suffix in (".py", ".txt", "") and ".." not in file.parts:
                archive.write(file.locate(), file.as_posix())
    peers = {"bare": ([], "pass"), "kernel": (["kernel.zip", "numpy.zip"], _KERNEL_IMPORTS)}
    for name, (wheels, code) in peers.items():
        worker = _PEER_WORKER.format(wheels=json.dumps(wheels), code=json.dumps(code))
        (site / f"{name}.js").write_text(worker, encoding="utf-8")
        (site / f"{name}.html").write_text(_PEER_PAGE.format(name=name), encoding="utf-8")
