"""The book's page that offers the kit."""

from __future__ import annotations

from pathlib import Path

from robotutor.club.site.markdown import html_block
from robotutor.hosts.html.tags import tag, text
from robotutor.i18n import _

FOLDER = "paper"
_TITLE = _("Print and play")
_OWN_KIT = _("Your own kit")
_EXAMPLE = """\
robotutor print kit --board board.txt --weapons weapons.csv
robotutor print kit --step 5 --seed 2"""
_WITH_RUN_PY = _(
    "If you start robotutor with “python3 run.py”, write that in place of “robotutor”. "
    "From another folder, give the whole path to run.py."
)
_PAPER_NAMES = {"a4": "A4", "letter": "Letter"}


def print_page() -> str:
    """The Markdown of the "Print and play" page, in the current language."""
    # The PDF libraries load slowly, and only a build needs them.
    from robotutor.club.paper.kit import PRINTOUTS

    parts = [
        f"# {_TITLE}",
        str(
            _(
                "Both games can be played with these sheets, scissors, some tape and one die. "
                "Black and white is fine. Print at 100%, not “fit to page”, so that a tank's "
                "step keeps its true length."
            )
        ),
    ]
    for name, printout in PRINTOUTS.items():
        links = (
            tag("a", text(f"{printout.title}: {title} (PDF)"), href=f"{FOLDER}/{paper}/{name}.pdf")
            for paper, title in _PAPER_NAMES.items()
        )
        items = "".join(tag("li", link) for link in links)
        parts += f"## {printout.title}", str(printout.about), html_block(tag("ul", items))
    parts += (
        f"## {_OWN_KIT}",
        str(
            _(
                "On a computer with robotutor, you can print your own board and weapon table, "
                "smaller tanks for small desks, and worksheets with other puzzles:"
            )
        ),
        f"```text\n{_EXAMPLE}\n```",
        str(_WITH_RUN_PY),
    )
    return "\n\n".join(parts)


def print_files(site: Path) -> None:
    """Write the PDF files that the page links to, in the current language."""
    from robotutor.club.paper.kit import Kit, write_edition

    write_edition(site / FOLDER, Kit())
