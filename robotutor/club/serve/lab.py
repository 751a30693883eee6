"""``robotutor lab``: a folder of notebooks for a child, and JupyterLab on it."""

from __future__ import annotations

import json
import os
from hashlib import sha256
from pathlib import Path
from typing import Any

from robotutor.club.quick_jsonschema import skip_iri_grammar
from robotutor.club.sources import NOTEBOOKS, PACKAGE
from robotutor.errors import InputError
from robotutor.i18n import LANGUAGES, _, language

DEFAULT_FOLDER = Path("robotutor-notebooks")
LAB_FILES = PACKAGE / "hosts" / "lab"


def copy_notebooks(folder: Path, source: Path = NOTEBOOKS) -> list[Path]:
    """Copy what is missing, and renew what nobody has edited. Returns the files written."""
    written = []
    for original in sorted(path for code in LANGUAGES for path in source.glob(f"{code}/*.ipynb")):
        notebook = json.loads(original.read_text(encoding="utf-8"))
        fingerprint = _fingerprint(notebook)
        copy = folder / original.relative_to(source)
        if not os.path.lexists(copy) or _untouched_fingerprint(copy) not in (None, fingerprint):
            notebook["metadata"]["robotutor"] = {"version": 1, "copied": fingerprint}
            _write(copy, json.dumps(notebook, ensure_ascii=False, indent=1) + "\n")
            written.append(copy)
    return written


def open_lab(folder: Path | None, *, port: int | None = None, open_browser: bool = True) -> int:
    """Copy the notebooks to ``folder``, and run JupyterLab on it until the user stops it."""
    skip_iri_grammar()
    from jupyterlab.labapp import LabApp

    folder = (folder or DEFAULT_FOLDER).expanduser().resolve()
    copy_notebooks(folder)
    print(_("Your notebooks are in {folder}. Press Ctrl+C twice to stop.", folder=folder))
    options = [
        f"--ServerApp.root_dir={folder}",
        f"--ServerApp.open_browser={open_browser}",
        f"--LabApp.open_browser={open_browser}",
        # A browser installed as a snap or flatpak cannot read Jupyter's redirecting file.
        "--ServerApp.use_redirect_file=False",
        f"--LabApp.default_url=/lab/tree/{language()}/index.ipynb",
        f"--LabApp.extra_labextensions_path={LAB_FILES / 'extension'}",
        f"--LabApp.app_settings_dir={LAB_FILES / 'settings'}",
        f"--LabApp.workspaces_dir={folder / '.workspaces'}",
        # These two would ask the internet.
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    if port is not None:
        options.append(f"--ServerApp.port={port}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container
        options.append("--allow-root")
    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]
    return 0


def _fingerprint(notebook: Any) -> str:
    """A digest of the cells' sources. Running a notebook and saving it leaves this the same."""
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return sha256(json.dumps(sources).encode()).hexdigest()[:16]


def _untouched_fingerprint(copy: Path) -> str | None:
    """The file's fingerprint if it is certainly our own copy with no cell edited, or else None."""
    try:
        notebook = json.loads(copy.read_text(encoding="utf-8"))
        fingerprint = _fingerprint(notebook)
        mark = notebook["metadata"]["robotutor"]
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return fingerprint if mark == {"version": 1, "copied": fingerprint} else None


def _write(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        raise InputError(
            _(
                "The notebook {path} cannot be written: {cause}. Choose another folder.",
                path=path,
                cause=error.strerror,
            )
        ) from error
