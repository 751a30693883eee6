"""The show's slides, in five acts: the bots, the rounds, the final, the podium and the honours.

It only retells a finished tournament, so nothing in it can change the table.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from math import ceil
from typing import TypeVar

from robotutor.apps.tournament import stage
from robotutor.apps.tournament.cast import Star, by_name, cast_of, honours
from robotutor.apps.tournament.commentary import Commentary
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture import signs
from robotutor.picture.scene import Beat, Scene
from robotutor.picture.sound import Sound
from robotutor.tournament.entrants import Absent
from robotutor.tournament.referee import SIDES
from robotutor.tournament.rounds import places_by, rounds_before, top_pair, wins_in
from robotutor.tournament.standings import Standings
from robotutor.tutor.frame import Frame

ItemT = TypeVar("ItemT")
Slide = Callable[[], Frame]  # drawn only when it is shown

MOST_TABLES = 13  # a longer league shows several rounds at once
MOST_NAMES = 3  # in one sentence
MEET_THE_BOTS = _("Meet the bots!")
_GLIDE = 1100
_PODIUM = _("The podium")


def _slide(
    title: Words,
    scene: Callable[[], Scene],
    said: Words,
    seconds: float,
    sound: Sound | None = None,
) -> Slide:
    def frame() -> Frame:
        drawn = scene()
        beats = (Beat(drawn, _GLIDE, sound),)
        is_win = sound is Sound.GAME_OVER
        return Frame(
            title, drawn, said, beats=beats, pause=round(seconds * 1000), celebrates=is_win
        )

    return frame


def _pages(items: Sequence[ItemT], most: int) -> list[Sequence[ItemT]]:
    """The items on as few pages as will hold them, shared out evenly."""
    count = ceil(len(items) / most)
    ends = [ceil(len(items) * page / count) for page in range(1, count + 1)]
    return [items[begin:end] for begin, end in zip([0, *ends], ends, strict=False)]


def _names(stars: Sequence[Star]) -> Words:
    if len(stars) > MOST_NAMES:
        return ngettext("{count} bot", "{count} bots", len(stars))
    return joined((star.name for star in stars), ", ")


class Programme:
    """Writes the slides for one finished tournament."""

    def __init__(self, standings: Standings, absent: Sequence[Absent]) -> None:
        self._standings, self._absent = standings, absent
        self._cast = cast_of(standings.schedule, absent)
        self._wins = [bot.share.hits for bot in standings.bots]
        self._pair = top_pair(standings)
        self._rounds = rounds_before(self._pair, len(self._wins))

    def acts(self) -> list[list[Slide]]:
        """The slides of each act that has any."""
        acts = self._line_up(), self._league(), self._final(), self._podium(), self._honours()
        return [slides for slides in map(list, acts) if slides]

    def _in_place(self, wanted: int, wins: Sequence[int]) -> list[Star]:
        return [self._cast[index] for place, index in places_by(wins) if place == wanted]

    def _table(self, wins: Sequence[int]) -> Callable[[], Scene]:
        return partial(stage.table, self._cast, wins, max(self._wins))

    def _line_up(self) -> Iterator[Slide]:
        said = ngettext(
            "Each pair plays a match of {count} game. The most wins in all make the champion!",
            "Each pair plays a match of {count} games. The most wins in all make the champion!",
            self._standings.schedule.games,
        )
        for stars in _pages(by_name(self._cast), 12):
            yield _slide(MEET_THE_BOTS, partial(stage.line_up, stars), said, 9, Sound.TWINKLE)

    def _league(self) -> Iterator[Slide]:
        total, done = len(self._rounds), 0
        leaders: list[Star] = []
        for rounds in _pages(self._rounds, ceil(total / MOST_TABLES)) if total else ():
            done += len(rounds)
            wins = wins_in(self._standings, chain(*self._rounds[:done]))
            before, leaders = leaders, self._in_place(1, wins)
            if len(leaders) > 1:
                said = _("It's neck and neck at the top: {names}!", names=_names(leaders))
            elif not leaders:
                said = _("Nobody has won a game yet.")
            elif leaders == before:
                said = _("{name} is still in the lead!", name=leaders[0].name)
            else:
                said = _("{name} takes the lead!", name=leaders[0].name)
            title = _("After round {round} of {rounds}", round=done, rounds=total)
            if done == total:  # the last round is not over: one of its matches is kept back
                title = _("One match to go")
            sound = Sound.DIE if leaders == before else Sound.STAR
            yield _slide(title, self._table(wins), said, 4, sound)

    def _final(self) -> Iterator[Slide]:
        """The match of the two best bots, which the rounds have kept back."""
        standings, (first, second) = self._standings, self._pair
        games, match = standings.schedule.games, wins_in(standings, [self._pair])
        before = [total - last for total, last in zip(self._wins, match, strict=True)]
        champions = self._in_place(1, self._wins)
        # It is called the final only if its winner is the one champion.
        is_final = len(champions) == 1 and match[first] > match[second]
        title = _("The final") if is_final else _("The last match")
        sign = signs.TROPHY if is_final else signs.STAR
        kept = standings.quickest_wins.get(self._pair)
        kept = kept or (None if is_final else standings.quickest_wins.get((second, first)))
        seats = (kept.fixture.red, kept.fixture.blue) if kept else sorted(self._pair)
        sides = {side: self._cast[index] for side, index in zip(SIDES, seats, strict=True)}

        rivals = (wins + games * (bot == second) for bot, wins in enumerate(before) if bot != first)
        stakes = _("First place is still open!")
        if before[first] > max(rivals):
            stakes = _("Nobody can catch {name} now.", name=self._cast[first].name)
        left = ngettext(
            "One match of {count} game is left, and it counts like any other.",
            "One match of {count} games is left, and it counts like any other.",
            games,
        )
        watch = _("Let's watch one game!") if kept else ""
        yield _slide(
            title, partial(stage.face_off, sides, sign), joined([left, stakes, watch]), 8, Sound.RAM
        )

        said: list[Words] = []
        if kept:
            commentary = Commentary(standings.record(kept), sides)
            heading = _("{match}: one of its games", match=title)
            for moment in commentary.moments:
                yield partial(_moment, heading, commentary, *moment)
            winner = sides[str(kept.result.winner)]
            said.append(_("That was the quickest win for {name} in this match.", name=winner.name))
        said.append(_("And here are the wins in the whole match!"))
        score = {side: match[star.number] for side, star in sides.items()}
        yield _slide(
            title, partial(stage.face_off, sides, sign, score), joined(said), 6, Sound.STAR
        )
        if champions:
            told = _("The wins from all the matches are added up, and they decide the places.")
            yield _slide(_("The whole tournament"), self._table(self._wins), told, 6, Sound.DIE)

    def _podium(self) -> Iterator[Slide]:
        calls = {
            3: (_("In third place: {names}!"), _("Sharing third place: {names}!")),
            2: (_("In second place: {names}!"), _("Sharing second place: {names}!")),
            1: (_("And the champion is {names}!"), _("Sharing first place: {names}!")),
        }
        for place, (alone, shared) in calls.items():
            if stars := self._in_place(place, self._wins):
                said = (shared if stars[1:] else alone).with_values(names=_names(stars))
                scene = partial(stage.podium, self._cast, self._wins, place)
                seconds, sound = (9, Sound.GAME_OVER) if place == 1 else (5, Sound.DELIVERY)
                yield _slide(_PODIUM, scene, said, seconds, sound)
        if not any(self._wins):
            said = _("Nobody won a game, so everybody shares the stage!")
            yield _slide(_PODIUM, partial(stage.podium, self._cast, self._wins), said, 6)

    def _honours(self) -> Iterator[Slide]:
        title = _("Every bot has a story")
        for lines in _pages(honours(self._standings, self._absent), 4):
            names = joined((star.name for star, _line in lines), ", ")
            said = _("A big hand for {names}!", names=names)
            yield _slide(title, partial(stage.honours, lines), said, 3.5 * len(lines), Sound.STAR)
        everybody = partial(stage.line_up, by_name(self._cast), cheering=True)
        thanks = _("And now the loudest cheer of all, for the programmers!")
        yield _slide(_("Well done, everybody!"), everybody, thanks, 0, Sound.GAME_OVER)


def _moment(title: Words, commentary: Commentary, begin: int, end: int) -> Frame:
    said = commentary.told(begin, end)
    frame = Frame(title, commentary.scene(end), said, beats=commentary.beats(begin, end))
    # Where motion is turned off there are no beats, so the pause alone must let it be read.
    return replace(frame, pause=700 + 22 * len(str(said)))
