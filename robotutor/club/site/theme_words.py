"""All that the book's templates say. They know each text as ``say.<name>``."""

from robotutor.i18n import _, pgettext

WORDS = {
    "title": pgettext("book", "Robotutor"),
    "about": _("Learn RoboQuest and Tank Battle by playing."),
    "skip": _("Skip to the page's text"),
    "contents": _("Contents"),
    "playing": _("Playing now:"),
    "guest": _("Guest"),
    "who": _("Who is playing?"),
    "add_nickname": _("Add a nickname"),
    "cannot_change": _("This browser cannot save, so the player stays the same."),
    "dark": _("Dark colours"),
    "turn": _("Turn the page"),
    "previous": pgettext("page", "Back"),
    "next": pgettext("page", "Next"),
    "steps": _("The steps of this chapter"),
    "next_chapter": _("Next chapter"),
    "side_road": pgettext("stage", "Side road"),
    "harder": pgettext("stage", "Harder"),
    "whole": _("Whole chapter"),
    "staged": _("One step at a time"),
    "notebook": _("Download this chapter as a Jupyter notebook"),
    "privacy": _("No accounts and no tracking. Your stars stay on this device."),
    "as_file": _(
        "This book was opened as a file, so its lessons cannot move. "
        "If it came in a zip, double-click the starter in the folder above. "
        "Otherwise, run this in the book's folder:"
    ),
    "with_run_py": _(
        "If you start robotutor with “python3 run.py”, write that in place of “robotutor”. "
        "From another folder, give the whole path to run.py."
    ),
    "search": _("Search"),
    "search_for": _("What are you looking for?"),
    "find": pgettext("search", "Find"),
    "searching": _("Searching"),
    "found": _("Here is what the book has"),
    "found_count": _("Found: {count}", count="${resultCount}"),  # Sphinx's script fills it in
    "found_nothing": _("Nothing was found. Check the spelling, or try one word."),
    "search_needs_scripts": _("Search needs JavaScript. Use the contents instead."),
    "share": _("A link to this lesson"),
    "share_language": pgettext("link", "Language"),
    "share_seed": _("Dice number"),
    "share_seed_help": _("The same number gives everyone the same dice. Empty gives fresh dice."),
    "share_address": pgettext("link", "Link"),
    "copy_link": pgettext("link", "Copy"),
    "copied": _("The link is copied."),
    "close": pgettext("link", "Close"),
    "projector": _("Projector"),
    "leave_projector": _("Back to the book"),
    "offline_storing": _("Saving for offline use…"),
    "offline_ready": _("Ready to work offline"),
    "offline_failed": _("Not saved for offline use"),
    "offline_update": _("Open the new version"),
}
