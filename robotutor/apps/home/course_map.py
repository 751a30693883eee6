"""The map of the course: a road across the junk planet, with a stop for each chapter."""

from __future__ import annotations

from robotutor.apps import catalogue
from robotutor.apps.emblems import emblem
from robotutor.apps.home.journey import PRACTICE, Journey, slug_of
from robotutor.apps.home.lands import land_of
from robotutor.apps.home.stops import stop_picture
from robotutor.course import roboquest
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.tutor.cast import GUIDE, GUIDE_CHEERING, Rival
from robotutor.tutor.frame import Frame, Link, Links, Road
from robotutor.tutor.game import all_games
from robotutor.tutor.inputs import Input
from robotutor.tutor.lesson import Context
from robotutor.tutor.prizes import Collection
from robotutor.tutor.progress import MOST_STARS, Tracker


class CourseMap:
    """The presenter of the front page's map."""

    def __init__(self, context: Context) -> None:
        self.tracker = Tracker(context.store)

    def frame(self) -> Frame:
        journey = Journey(self.tracker.child)
        target = journey.next_target()
        slug = slug_of(target)
        label = _("Start") if journey.is_new else _("Carry on")
        onward = Link(target, label, emblem(slug), catalogue.outline(slug).title, primary=True)
        roads = (self._road(journey, title, slugs, slug) for title, slugs in catalogue.course())
        is_through = target == PRACTICE or journey.is_side_road(target)
        return Frame(
            goal=self._greeting(journey),
            message=_advice(journey, target),
            speaker=GUIDE_CHEERING if is_through else GUIDE.face,
            blocks=(Links((onward,)), *roads),
            warning=self.tracker.warning,
        )

    def handle(self, given: Input) -> Frame:
        return self.frame()

    def _greeting(self, journey: Journey) -> Words:
        nickname = self.tracker.nickname
        hello = _("Hello, {name}!", name=nickname) if nickname else ""
        won = sum(map(journey.stars, journey.outlines))
        stars = ngettext("You have {count} star.", "You have {count} stars.", won)
        return joined([hello, stars if won else _("Ready for an adventure?")])

    def _road(self, journey: Journey, title: Words, slugs: list[str], here: str) -> Road:
        land = land_of(slugs[0])
        stops = tuple(self._stop(journey, slug, slug == here) for slug in slugs)
        return Road(stops, title, place=land.name, skyline=land.skyline(), colour=land.colour)

    def _stop(self, journey: Journey, slug: str, is_here: bool) -> Link:
        core, won, is_done = journey.core_stars(slug), journey.stars(slug), journey.is_done(slug)
        rival = _rival_at(journey, slug)
        # The first star comes with the first challenge, and the third only with a perfect core.
        lit = 1 + (MOST_STARS - 1) * sum(core) // (MOST_STARS * len(core)) if any(core) else 0
        picture = stop_picture(
            emblem(slug),
            stars=lit if core else None,
            is_done=is_done,
            traveller=Collection(roboquest.GAME, self.tracker.child).drawn() if is_here else None,
            rival=rival.face if rival else None,
        )
        detail: Words = _("Rival: {name}", name=rival.name) if rival else ""
        if is_here:
            detail = _("You are here")
        elif won:
            count = ngettext("{count} star", "{count} stars", won)
            detail = joined([_("Done!"), count]) if is_done else count
        return Link(slug, journey.outlines[slug].title, picture, detail, primary=is_here)


def _advice(journey: Journey, target: str) -> Words:
    """What the guide says of the way ahead."""
    if journey.is_new:
        return _("I’m {name}, your guide. Tap “Start” and let’s play!", name=GUIDE.name)
    if target == PRACTICE:
        return _("You have crossed the whole planet! How about some brand-new puzzles?")
    slug = slug_of(target)
    title = journey.outlines[slug].title
    if journey.is_side_road(target):
        return _("The main road is done! There are harder puzzles in “{chapter}”.", chapter=title)
    onward = _("Our next stop is “{chapter}”.", chapter=title)
    if journey.stars(slug):
        onward = _("Let’s finish “{chapter}”!", chapter=title)
    rival = _rival_at(journey, slug)
    if not rival or not rival.corporation or journey.has_played_rival(slug):
        return onward
    waiting = _(
        "{name} from the {corporation} corporation is there.",
        name=rival.name,
        corporation=rival.corporation,
    )
    return joined([onward, waiting])


def _rival_at(journey: Journey, slug: str) -> Rival | None:
    rivals = (rival for game in all_games() for rival in game.rivals())
    return next((rival for rival in rivals if rival.key == journey.outlines[slug].rival), None)
