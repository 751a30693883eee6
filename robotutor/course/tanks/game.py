"""Tank Battle as a ``Game``: where the engine finds each part of this course."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from robotutor import tanks
from robotutor.course.tanks.rule_words import RULE_WORDS
from robotutor.game import Action, Event, Move
from robotutor.i18n import Words, _
from robotutor.picture.scene import Group, Scene
from robotutor.records import Record
from robotutor.tanks import Battle, EndTurn, Keep, Match, Phase, Table
from robotutor.tanks.events import BattleBegan, BattleEnded, Destroyed, MatchWon, TurnEnded
from robotutor.tanks.match import battle_of, rematch
from robotutor.tutor.game import Game

if TYPE_CHECKING:
    from robotutor.bots.contest import Contest
    from robotutor.bots.match import Bot
    from robotutor.course.tanks.garage import Garage
    from robotutor.picture.emblem import Emblem
    from robotutor.picture.land import Land
    from robotutor.tutor.cast import Rival
    from robotutor.tutor.challenges import Challenge, Misreading, PuzzleMaker, Rulebook
    from robotutor.tutor.event_teller import EventTeller
    from robotutor.tutor.play.coach import Coach
    from robotutor.tutor.play.lobby import Lobby
    from robotutor.tutor.playfield import Playfield
    from robotutor.tutor.prizes import Prizes

_CHAPTERS = "robotutor.course.tanks.chapters"


class TankBattle(Game):
    """The ``Game`` for Tank Battle, the battle of toy tanks on an open table."""

    name = "tanks"
    title = _("Tank Battle")
    rule_words = RULE_WORDS
    chapters: ClassVar[Mapping[str, str]] = {
        "first-battle": f"{_CHAPTERS}.first_battle",
        "army": f"{_CHAPTERS}.army",
        "driving": f"{_CHAPTERS}.driving",
        "tank-shooting": f"{_CHAPTERS}.shooting",
        "ramming": f"{_CHAPTERS}.ramming",
        "match": f"{_CHAPTERS}.match",
        "tanks-test": f"{_CHAPTERS}.final_test",
        "tanks-play": f"{_CHAPTERS}.play",
    }

    def owns(self, thing: object) -> bool:
        if isinstance(thing, Battle | Match | Table):
            return True
        from robotutor.course.tanks.garage import Garage

        return isinstance(thing, Garage)

    def parse_state(self, text: str) -> Battle | Match:
        return tanks.parse_state(text)

    def parse_action(self, text: str) -> tanks.Action:
        return tanks.parse_action(text)

    def sides(self, state: Battle | Match) -> Sequence[str]:
        return battle_of(state).sides

    def whose_turn(self, state: Battle | Match) -> str:
        return battle_of(state).winner or state.side

    def forced(self, state: Battle | Match) -> tuple[Action, ...]:
        battle = battle_of(state)
        if battle.phase is Phase.LOCATOR and battle.shot:
            all_hit = all(tanks.hits(face, battle.shot.modifier) for face in battle.faces)
            return (Keep(),) if all_hit else ()
        spent = battle.phase is Phase.ACT and not battle.steps and len(battle.actions()) == 1
        return (EndTurn(),) if spent else ()

    def is_mid_throw(self, state: Battle | Match) -> bool:
        battle = battle_of(state)
        return battle.phase in (Phase.SHOT, Phase.RAM) and bool(battle.faces)

    def is_result(self, event: Event) -> bool:
        return isinstance(event, BattleEnded | MatchWon)

    def leaves_trace(self, move: Move[Any]) -> bool:
        return any(isinstance(event, Destroyed | BattleBegan) for event in move.events)

    def next_game(self, finished: Record) -> Battle | Match:
        return rematch(finished.start, finished.state.winner)

    def side_name(self, side: str) -> Words:
        from robotutor.course.tanks.playfield.words import SIDE_NAMES

        return SIDE_NAMES[side]

    def side_icon(self, side: str) -> Scene:
        from robotutor.course.tanks.art import tank_icon

        return tank_icon(tanks.tank(0, 0, "cannon")._replace(name=f"{side}1", side=side))

    def piece(self, side: str) -> Group:
        from robotutor.course.tanks.art.vehicles import tank

        return tank(side, "1")

    def headlines(self, moves: Sequence[Move[Any]]) -> Words:
        from robotutor.course.tanks.playfield.narration import headlines

        return headlines(moves)

    def draw(self, thing: Battle | Match | Table | Garage) -> Scene:
        from robotutor.course.tanks.art import draw
        from robotutor.course.tanks.garage import GarageField

        return (
            draw(thing) if isinstance(thing, Battle | Match | Table) else GarageField().draw(thing)
        )

    def land(self) -> Land:
        from robotutor.course.tanks.land import LAND

        return LAND

    def rivals(self) -> Sequence[Rival]:
        from robotutor.course.tanks.rivals import BOLT, CLANK

        return CLANK, BOLT

    def emblems(self) -> Mapping[str, Emblem]:
        from robotutor.course.tanks.emblems import emblems

        return emblems()

    def prizes(self) -> Prizes:
        from robotutor.course.tanks.prizes import PRIZES

        return PRIZES

    def playfield(self) -> Playfield[Any]:
        from robotutor.course.tanks.playfield import TankField

        return TankField()

    def event_teller(self) -> EventTeller[Any]:
        from robotutor.course.tanks.event_teller import TankTeller

        return TankTeller()

    def challenge_playfield(self, challenge: Challenge) -> Playfield[Any]:
        from robotutor.course.tanks.authoring import playfield_for

        return playfield_for(challenge)

    def ends_try(self, move: Move[Any]) -> bool:
        """Whether the move ends a turn, and so the child's try.

        The try must end before Blue can roll the dice that were meant for Red.
        """
        return any(isinstance(event, TurnEnded) for event in move.events)

    @cached_property
    def rulebook(self) -> Rulebook:
        from robotutor.course.tanks.rulebook import TankRulebook

        return TankRulebook()

    def misreadings(self) -> Sequence[Misreading]:
        from robotutor.course.tanks.misreadings import MISREADINGS

        return MISREADINGS

    def puzzle_makers(self) -> Sequence[PuzzleMaker]:
        from robotutor.course.tanks.puzzles import MAKERS

        return MAKERS

    def bots(self) -> Mapping[str, Bot]:
        from robotutor.bots.tanks import expert, random_bot, rookie

        return {"random": random_bot, "rookie": rookie, "expert": expert}

    def coach(self) -> Coach:
        from robotutor.course.tanks.play.coach import TankCoach

        return TankCoach(self.playfield())

    def lobby(self) -> Lobby:
        from robotutor.course.tanks.play.lobby import TanksLobby

        return TanksLobby(self)

    def contest(self) -> Contest:
        from robotutor.course.tanks.play.contest import CONTEST

        return CONTEST
