"""The "will this device work?" page. Its script runs each check and shows one of the texts."""

from __future__ import annotations

from robotutor.apps.catalogue import lessons_of
from robotutor.club.site.markdown import html_block, lesson_block
from robotutor.hosts.html.tags import tag, text
from robotutor.i18n import _

TITLE = _("Will this device work?")

# Each check's name, what a pass means, and what to do when it fails.
CHECKS = {
    "wasm": (
        _("This browser can run Python."),
        _("WebAssembly is missing or switched off. Update the browser, or try another."),
    ),
    "lesson": (
        _("The lesson below has woken up. Try it!"),
        _("The lesson below has not woken up. Check the connection, then reload the page."),
    ),
    "storage": (
        _("Stars can be saved on this device."),
        _("Stars cannot be saved here. Export progress from the front page before you leave."),
    ),
    "offline": (
        _("The book is stored on this device, and will open with no internet."),
        _("The book cannot be kept on this device. It works while its server can be reached."),
    ),
}

VERDICTS = {
    "unchecked": _(
        "The checks have not run: scripts are off, or the browser is too old. "
        "You can still read the book and see its boards."
    ),
    "checking": _("Checking…"),
    "yes": _("Yes, the book works on this device."),
    "no": _("No, lessons do not run on this device. You can still read them and see the boards."),
}


def device_page() -> str:
    """The page's Markdown, in the current language."""
    verdicts = "".join(
        tag("p", text(words), data_verdict=name, hidden=name != "unchecked")
        for name, words in VERDICTS.items()
    )
    checks = "".join(
        tag("li", text(words), data_check=name, data_passed=passed, hidden=True)
        for name, texts in CHECKS.items()
        for passed, words in zip(("true", "false"), texts, strict=True)
    )
    lesson_id, _lesson = next(lessons_of("movement"))
    return "\n".join(
        [
            f"# {TITLE}\n",
            str(_("Before the club, open this page on each kind of laptop and tablet.")),
            html_block(tag("div", verdicts + tag("ul", checks), id="device-check", role="status")),
            lesson_block(lesson_id, with_tools=False),
        ]
    )
