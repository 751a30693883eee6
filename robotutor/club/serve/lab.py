"""``robotutor lab``: a folder of notebooks for a child, and JupyterLab on it."""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, cast

from robotutor.club.quick_jsonschema import skip_iri_grammar
from robotutor.club.sources import NOTEBOOKS, PACKAGE
from robotutor.errors import InputError
from robotutor.hosts.lab.own_code import source_as_copied
from robotutor.i18n import LANGUAGES, _, language

DEFAULT_FOLDER = Path("robotutor-notebooks")
LAB_FILES = PACKAGE / "hosts" / "lab"


def copy_notebooks(
    folder: Path, source: Path = NOTEBOOKS, is_fit: Callable[[Path], bool] = Path.exists
) -> list[Path]:
    """Copy what is missing, and renew what nobody has edited if it is old or not fit.

    Returns the files written.
    """
    written = []
    for original in sorted(path for code in LANGUAGES for path in source.glob(f"{code}/*.ipynb")):
        notebook = json.loads(original.read_text(encoding="utf-8"))
        fingerprint = _fingerprint(notebook)
        copy = folder / original.relative_to(source)
        untouched = _untouched_fingerprint(copy)
        if not os.path.lexists(copy) or (
            untouched and not (untouched == fingerprint and is_fit(copy))
        ):
            notebook["metadata"]["robotutor"] = {"version": 1, "copied": fingerprint}
            _write(copy, json.dumps(notebook, ensure_ascii=False, indent=1) + "\n")
            written.append(copy)
    return written


def copy_trusted_notebooks(folder: Path, source: Path = NOTEBOOKS) -> None:
    """Copy the notebooks and sign the copies, or JupyterLab would not draw their pictures.

    Only what we have just written is signed, since anyone else's outputs may hold scripts.
    """
    from jupyter_core.paths import jupyter_data_dir
    from nbformat.sign import NotebookNotary
    from nbformat.v4 import reads

    def read(path: Path) -> Any:
        return reads(path.read_text(encoding="utf-8"))  # type: ignore[no-untyped-call]

    with suppress(OSError, sqlite3.Error):  # with nowhere for signatures, the lessons still work
        Path(jupyter_data_dir()).mkdir(parents=True, exist_ok=True)
        notary = cast(Any, NotebookNotary)(data_dir=jupyter_data_dir())
        with closing(notary.store):
            for copy in copy_notebooks(
                folder, source, lambda path: notary.check_signature(read(path))
            ):
                notary.sign(read(copy))
        return
    copy_notebooks(folder, source)


def open_lab(folder: Path | None, *, port: int | None = None, open_browser: bool = True) -> int:
    """Copy the notebooks to ``folder``, and run JupyterLab on it until the user stops it."""
    skip_iri_grammar()
    from jupyterlab.labapp import LabApp

    folder = (folder or DEFAULT_FOLDER).expanduser().resolve()
    copy_trusted_notebooks(folder)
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
    """A digest of the cells' sources. Running them, or code that is kept in progress, leaves it."""
    sources = [source_as_copied(cell) for cell in notebook["cells"]]
    return sha256(json.dumps(sources).encode()).hexdigest()[:16]


def _untouched_fingerprint(copy: Path) -> str | None:
    """The file's fingerprint if it is certainly our own copy with no cell edited, or else None."""
    try:
        notebook = json.loads(copy.read_text(encoding="utf-8"))
        fingerprint = _fingerprint(notebook)
        mark = notebook["metadata"]["robotutor"]
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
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
