"""Write and run the chapters' notebooks, keeping only what nbval and the book need.

    python -m tools.notebooks [SLUG ...]               run these chapters again, or all of them
    python -m tools.notebooks --from DRAFT.md NOTEBOOK make a notebook from Markdown, and run it
    python -m tools.notebooks --to DRAFT.md NOTEBOOK   turn a notebook back into Markdown

In a draft a ```python fence is a code cell. A ```py or ```text fence stays in the prose.
A cell that a child can edit in the book opens with ```python name="loops" tags=["editable"].
The child's code is kept under that name, so it must never change.
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from hashlib import sha256
from pathlib import Path

import jupytext  # type: ignore[import-untyped]
import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from robotutor.club.site.cells import lesson_called_by
from robotutor.hosts.html import stored_frame
from robotutor.hosts.lab.display import WIDGET

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
KEPT = ("name", "tags")  # of a cell's metadata
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "python"},
}


def read(path: Path) -> NotebookNode:
    notebook: NotebookNode = jupytext.read(path)
    return notebook


def write_draft(notebook: NotebookNode, draft: Path) -> None:
    jupytext.write(notebook, draft, fmt={"extension": ".md", "notebook_metadata_filter": "-all"})


def run_and_save(notebook: NotebookNode, path: Path) -> None:
    """Run in the notebook's folder, whose name sets the language."""
    path.parent.mkdir(parents=True, exist_ok=True)
    NotebookClient(
        notebook,
        kernel_name="python3",
        resources={"metadata": {"path": str(path.parent)}},
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
    ).execute()
    tidy(notebook)
    text = nbformat.writes(notebook)  # type: ignore[no-untyped-call]
    path.write_text(f"{text}\n", encoding="utf-8", newline="\n")


def tidy(notebook: NotebookNode) -> None:
    """Drop all that differs from run to run, and the first frames that the book draws anew."""
    notebook.metadata, notebook.nbformat, notebook.nbformat_minor = METADATA, 4, 5
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        cell.metadata = {key: cell.metadata[key] for key in KEPT if cell.metadata.get(key)}
        for output in cell.get("outputs", []):
            if "data" in output:
                output.metadata = {}
                output.data.pop(WIDGET, None)
                if lesson_called_by(cell.source):
                    output.data.pop(stored_frame.MEDIA_TYPE, None)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    direction = parser.add_mutually_exclusive_group()
    direction.add_argument("--from", dest="source", nargs=2, type=Path)
    direction.add_argument("--to", dest="target", nargs=2, type=Path)
    parser.add_argument("slugs", nargs="*")
    arguments = parser.parse_args()
    if arguments.target:
        draft, path = arguments.target
        write_draft(read(path), draft)
        return
    paths = sorted(NOTEBOOKS.glob("*/*.ipynb"))
    if unknown := sorted(set(arguments.slugs) - {path.stem for path in paths}):
        parser.error(f"no such notebook: {', '.join(unknown)}")
    chosen = [(path, path) for path in paths if not arguments.slugs or path.stem in arguments.slugs]
    failed = []
    for source, path in [arguments.source] if arguments.source else chosen:
        try:
            run_and_save(read(source), path)
        except CellExecutionError as error:
            print(error, file=sys.stderr)
            failed.append(f"{path} was left as it was: a cell failed")
    sys.exit("\n".join(failed) or 0)


if __name__ == "__main__":
    main()
