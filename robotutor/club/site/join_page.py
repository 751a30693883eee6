"""What a child sees of a room: the page for joining, and the room's part of the book's bar."""

from __future__ import annotations

from collections.abc import Mapping

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from robotutor.apps import looks
from robotutor.club.site.plan import Plan
from robotutor.club.site.theme import Assets, context
from robotutor.club.sources import BOOK
from robotutor.hosts.html.tags import svg_address
from robotutor.i18n import Words, _, language, pgettext
from robotutor.picture.svg import to_svg
from robotutor.tournament.hand_in import ON_ITS_WAY
from robotutor.tutor.progress.model import LONGEST_NICKNAME, MOST_CHILDREN

_PAGE = {
    "book": pgettext("book", "Robotutor"),
    "title": _("Join the club!"),
    "robot": _("Pick your robot"),
    "nickname": _("What shall we call you?"),
    "make_up": _("Make one up"),
    "seen": _("Your teacher will see your nickname, stars, mistakes, boards and code."),
    "go": _("Let’s go!"),
    "who": _("Who is playing?"),
    "another": _("I’m somebody else"),
    "guest_played": _("Somebody with no nickname has already played here."),
    "mine": _("Yes, that was me"),
    "not_mine": _("No, that was somebody else"),
    "show_code": _("The club knows this nickname. If it’s yours, show your teacher this number."),
    "other_name": _("Choose another nickname"),
    "blocked": _(
        "This browser cannot remember you, so you can’t join here. Tell your teacher. "
        "You can still play in the book."
    ),
    "open_book": _("Play without joining"),
}
_PAGE_SCRIPT = {
    "noName": _("Type a nickname first."),
    "deviceFull": _("One device holds {most} nicknames at most.", most=MOST_CHILDREN),
    "wasItYou": _("Was that you, {name}?", name="{name}"),
    "noAnswer": _("The teacher’s laptop didn’t answer. Check the Wi-Fi, then try again."),
    "stillTrying": _("The teacher’s laptop isn’t answering. I’ll keep trying."),
    "turnedAway": _("That didn’t work. Ask your teacher, or choose another nickname."),
}
# They are read aloud, and begin the nicknames that the page makes up.
ROBOT_NAMES = {
    "cherry": pgettext("robot", "Cherry"),
    "ocean": pgettext("robot", "Ocean"),
    "sunny": pgettext("robot", "Sunny"),
    "frog": pgettext("robot", "Frog"),
    "plum": pgettext("robot", "Plum"),
    "mango": pgettext("robot", "Mango"),
    "candy": pgettext("robot", "Candy"),
    "lagoon": pgettext("robot", "Lagoon"),
    "lime": pgettext("robot", "Lime"),
    "steel": pgettext("robot", "Steel"),
    "snow": pgettext("robot", "Snow"),
    "cocoa": pgettext("robot", "Cocoa"),
}
_BAR = {
    "join": pgettext("bar", "Join the club"),
    "help": _("Help me"),
    "handIsUp": _("Hand is up"),
    "helpWaits": _("No connection. Put your hand up for the teacher!"),
    "close": pgettext("link", "Close"),
    "sending": _("Sending your work to the teacher."),
    "saved": _("The teacher has your work."),
    "away": _("No connection. Your work is safe here, and goes to the teacher later."),
    "partly": _("Your work is safe here, but the teacher’s laptop could not take all of it."),
    "offer": _("Everyone here!"),
    "removed": _("You’re off the club’s list now. Your stars and code are safe here."),
    "nameTaken": _("That nickname is taken in the club, so you keep your old one."),
    "botGoes": ON_ITS_WAY,
    "botArrived": _("The teacher has your bot!"),
    "botWaits": _("Your bot hasn’t arrived yet. It will go by itself when the connection is back."),
    "botRefused": _("Your bot didn’t get through. Tell your teacher."),
    "privacy": _("You’re in the club, so your teacher can see your stars and your work."),
}


def join_page(plan: Plan, assets: Assets) -> str:
    """The page for joining, in the current language."""
    values = context(plan, assets) | {
        "say": _spoken(_PAGE),
        "words": _spoken(_PAGE_SCRIPT),
        "robot_names": _spoken(ROBOT_NAMES),
        "book": f"../{language()}/{plan.pages()[0].slug}.html",
        "longest_nickname": LONGEST_NICKNAME,
        "most_children": MOST_CHILDREN,
    }
    return _rendered("join.html", values)


def room_bar(_plan: Plan, _assets: Assets) -> str:
    """The markup that a joined child's page adds to its bar, in the current language."""
    return _rendered("room-bar.html", {"words": _spoken(_BAR)})


def robot_pictures() -> dict[str, str]:
    """The robots that a child can pick, by key, each as an image's address."""
    return {key: svg_address(to_svg(looks.picture(key))) for key in looks.CHOICES}


def _rendered(template: str, values: Mapping[str, object]) -> str:
    loader = FileSystemLoader([BOOK / "theme", BOOK / "static"])
    page = Environment(loader=loader, undefined=StrictUndefined).get_template(template)
    return page.render(values, robots=robot_pictures(), language=language())


def _spoken(words: Mapping[str, Words]) -> dict[str, str]:
    return {name: str(said) for name, said in words.items()}
