"""Build the whole site: a book for each language, their shared assets and the offline copy."""

from __future__ import annotations

import json
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

from robotutor.club.output import digests, writing
from robotutor.club.site import room_pages, theme
from robotutor.club.site.edition import Edition
from robotutor.club.site.plan import Plan
from robotutor.club.sources import BOOK
from robotutor.errors import InputError
from robotutor.i18n import _

WHOLE_BOOK = Plan()
WORKER = "service-worker.js"


def build_site(out: Path, plan: Plan = WHOLE_BOOK) -> None:
    """Write the site to ``out``. If anything fails, ``out`` stays as it was."""
    with writing(out, "site") as site:
        assets = theme.Assets.install(site, plan)
        editions = [Edition(plan, language, assets, site) for language in plan.languages]
        with ThreadPoolExecutor() as pool:
            list(pool.map(_build_in_subprocess, editions))
        theme.write_entrance(site, plan, assets)
        _unify_line_ends(site)
        write_service_worker(site)
        (site / ".nojekyll").touch()  # or GitHub Pages would drop _static


def write_service_worker(site: Path) -> None:
    """Write the service worker, which keeps the site for offline use.

    The list of files is in the worker itself, so that any change is an update to a browser.
    """
    left_out = (".", WORKER, f"{room_pages.FOLDER}/")
    files = {name: sha for name, sha in digests(site).items() if not name.startswith(left_out)}
    version = sha256(json.dumps(files).encode()).hexdigest()[:16]
    build = json.dumps({"version": version, "files": files})
    script = (BOOK / WORKER).read_text(encoding="utf-8")
    text = f"self.BUILD = {build};\n{script}"
    (site / WORKER).write_text(text, encoding="utf-8", newline="\n")


def _unify_line_ends(site: Path) -> None:
    """Turn CRLF into LF in the pages and scripts outside ``assets``.

    Git on Windows would do it on the way to a host, and the files would fail their checks.
    """
    for path in site.rglob("*"):
        if path.suffix in (".html", ".js") and not path.is_relative_to(site / "assets"):
            path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n"))


def _build_in_subprocess(edition: Edition) -> None:
    # -P keeps the current folder off the path: a child's random.py may be lying in it.
    finished = subprocess.run(
        [sys.executable, "-P", "-m", Edition.__module__],
        input=pickle.dumps(edition),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | {"PYTHONUTF8": "1", "PYTHONIOENCODING": "utf-8", "NO_COLOR": "1"},
        check=False,
    )
    if finished.returncode:
        raise InputError(
            _(
                "The book could not be built, so nothing was changed. The cause:\n{report}",
                report=finished.stdout.decode(errors="replace").strip(),
            )
        )
