"""RoboQuest as a ``Game``: where the engine finds each part of this course."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from robotutor import roboquest as rq
from robotutor.course.roboquest.rule_words import RULE_WORDS
from robotutor.game import Action, Event
from robotutor.i18n import Words, _
from robotutor.picture.scene import Group, Scene
from robotutor.records import Record
from robotutor.tutor.game import Game

if TYPE_CHECKING:
    from robotutor.bots.contest import Contest
    from robotutor.bots.match import Bot
    from robotutor.picture.emblem import Emblem
    from robotutor.picture.land import Land
    from robotutor.tutor.cast import Rival
    from robotutor.tutor.challenges import Challenge, Misreading, PuzzleMaker, Rulebook
    from robotutor.tutor.event_teller import EventTeller
    from robotutor.tutor.play.coach import Coach
    from robotutor.tutor.play.lobby import Lobby
    from robotutor.tutor.playfield import Playfield
    from robotutor.tutor.prizes import Prizes

_CHAPTERS = "robotutor.course.roboquest.chapters"


class RoboQuest(Game):
    """The ``Game`` for RoboQuest, the race of two robots for ore."""

    name = "roboquest"
    title = _("RoboQuest")
    rule_words = RULE_WORDS
    chapters: ClassVar[Mapping[str, str]] = {
        "first-game": f"{_CHAPTERS}.first_game",
        "robots": f"{_CHAPTERS}.robots",
        "movement": f"{_CHAPTERS}.movement",
        "teleports": f"{_CHAPTERS}.teleports",
        "ore": f"{_CHAPTERS}.ore",
        "shooting-ranges": f"{_CHAPTERS}.shooting_ranges",
        "guards": f"{_CHAPTERS}.guards",
        "heist": f"{_CHAPTERS}.heist",
        "roboquest-test": f"{_CHAPTERS}.final_test",
        "roboquest-play": f"{_CHAPTERS}.play",
    }

    def owns(self, thing: object) -> bool:
        return isinstance(thing, rq.State | rq.Board)

    def parse_state(self, text: str) -> rq.State:
        return rq.parse_state(text)

    def parse_action(self, text: str) -> rq.Action:
        return rq.parse_action(text)

    def sides(self, state: rq.State) -> Sequence[str]:
        return tuple(rq.Side)

    def forced(self, state: rq.State) -> tuple[Action, ...]:
        if state.phase is rq.Phase.WALK:
            walks = list(state.walks().values())
            return walks[0] if len(walks) == 1 else ()
        return super().forced(state)

    def is_midway(self, state: rq.State) -> bool:
        return state.phase is rq.Phase.WALK and state.steps_left < state.roll

    def is_mid_throw(self, state: rq.State) -> bool:
        return state.phase is rq.Phase.SHELL_ROLL and state.shells_left < state.tile.shells

    def is_result(self, event: Event) -> bool:
        return isinstance(event, rq.Event) and event.kind is rq.Happening.WON

    def next_game(self, finished: Record) -> rq.State:
        return rq.next_game(finished.state)

    def score(self, state: rq.State) -> Words:
        return _(
            "Ore at home: Red {red}, Blue {blue}.", red=state.score("red"), blue=state.score("blue")
        )

    def side_name(self, side: str) -> Words:
        from robotutor.course.roboquest.playfield.narration import NAMES

        return NAMES[rq.Side(side)]

    def side_icon(self, side: str) -> Scene:
        from robotutor.course.roboquest.art import robot_icon

        return robot_icon(side)

    def piece(self, side: str) -> Group:
        from robotutor.course.roboquest.art.robots import robot

        return robot(side)

    def draw(self, thing: rq.State | rq.Board) -> Scene:
        from robotutor.course.roboquest.art import draw

        return draw(thing)

    def land(self) -> Land:
        from robotutor.course.roboquest.land import LAND

        return LAND

    def rivals(self) -> Sequence[Rival]:
        from robotutor.course.roboquest.rivals import MAGNA, RUSTY, SPARKY

        return RUSTY, SPARKY, MAGNA

    def emblems(self) -> Mapping[str, Emblem]:
        from robotutor.course.roboquest.emblems import emblems

        return emblems()

    def prizes(self) -> Prizes:
        from robotutor.course.roboquest.prizes import PRIZES

        return PRIZES

    def playfield(self) -> Playfield[Any]:
        from robotutor.course.roboquest.playfield import RoboQuestField

        return RoboQuestField(find_walk=True, show_choices=True)

    def event_teller(self) -> EventTeller[Any]:
        from robotutor.course.roboquest.event_teller import RoboQuestTeller

        return RoboQuestTeller()

    def challenge_playfield(self, challenge: Challenge) -> Playfield[Any]:
        from robotutor.course.roboquest.playfield import RoboQuestField

        return RoboQuestField()

    @cached_property
    def rulebook(self) -> Rulebook:
        from robotutor.course.roboquest.rulebook import RoboQuestRulebook

        return RoboQuestRulebook()

    def misreadings(self) -> Sequence[Misreading]:
        from robotutor.course.roboquest.misreadings import MISREADINGS

        return MISREADINGS

    def puzzle_makers(self) -> Sequence[PuzzleMaker]:
        from robotutor.course.roboquest.puzzles import MAKERS

        return MAKERS

    def bots(self) -> Mapping[str, Bot]:
        from robotutor.bots.roboquest import expert, random_bot, rookie

        return {"random": random_bot, "rookie": rookie, "expert": expert}

    def coach(self) -> Coach:
        from robotutor.course.roboquest.play.coach import RoboQuestCoach

        return RoboQuestCoach(self.playfield())

    def lobby(self) -> Lobby:
        from robotutor.course.roboquest.play.lobby import RoboQuestLobby

        return RoboQuestLobby(self)

    def contest(self) -> Contest:
        from robotutor.course.roboquest.play.contest import CONTEST

        return CONTEST
