"""``Game``: all that the engine, the apps and the hosts need to know of one game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, cast

from robotutor import registry
from robotutor.game import Action, Event, Move
from robotutor.i18n import Message, Words
from robotutor.picture.scene import Group, Scene
from robotutor.picture.svg import to_svg
from robotutor.records import Record
from robotutor.rule import RuleId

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


class RuleWords(NamedTuple):
    """A rule's name, and its gist in a child's words: for hints, rule cards and the reference."""

    title: Message
    gist: Message


class Game(ABC):
    """One game: its rules, words, art, course and players. ``register`` makes it known.

    Every game is loaded as soon as one is needed. So a subclass imports only its rules at the
    top of its file, and anything heavier inside the method that gives it.
    """

    name: ClassVar[str]  # as in a record, and as a topic of practice
    title: ClassVar[Message]
    rule_words: ClassVar[Mapping[Any, RuleWords]]  # by rule id, which is any string enum
    chapters: ClassVar[Mapping[str, str]]  # each slug, in order, and the module with its CHAPTER

    # The rules

    @abstractmethod
    def owns(self, thing: object) -> bool:
        """Whether this is a position, or a board, of this game."""

    @abstractmethod
    def parse_state(self, text: str) -> Any:
        """The reverse of ``str(state)``. Raises InputError."""

    @abstractmethod
    def parse_action(self, text: str) -> Any:
        """The reverse of ``str(action)``, for the dice too. Raises InputError."""

    @abstractmethod
    def sides(self, state: Any) -> Sequence[str]:
        """The sides that play in this position."""

    def whose_turn(self, state: Any) -> str:
        """The side that a whole game's screen speaks to."""
        return str(state.side)

    def forced(self, state: Any) -> tuple[Action, ...]:
        """The actions that the decider must take, or none if there is a real choice.

        In a whole game they are played without asking.
        """
        actions = tuple(state.actions())
        return actions if len(actions) == 1 else ()

    def is_midway(self, state: Any) -> bool:
        """Whether a decision that takes several actions has been begun."""
        return False

    def is_mid_throw(self, state: Any) -> bool:
        """Whether the next die is thrown together with the last one, as in a shot of several."""
        return False

    def is_result(self, event: Event) -> bool:
        """Whether an event only says who has won, which a rival's game says in its own words."""
        return False

    def leaves_trace(self, move: Move[Any]) -> bool:
        """Whether a move still bears on the picture however long ago it was, as a wreck does."""
        return False

    def next_game(self, finished: Record) -> Any:
        """The first position for “Play again”."""
        return finished.start

    # Words and art

    @abstractmethod
    def side_name(self, side: str) -> Words:
        """What to call a side in a sentence."""

    @abstractmethod
    def side_icon(self, side: str) -> Scene:
        """A small picture of a side, for its button in the lobby."""

    @abstractmethod
    def piece(self, side: str) -> Group:
        """A side's piece, about 100 across round the origin, for a printed legend."""

    def score(self, state: Any) -> Words:
        """The score in words, or "" if the picture makes it plain."""
        return ""

    def headlines(self, moves: Sequence[Move[Any]]) -> Words:
        """What a player must hear of these moves, even if there is no room to tell the rest."""
        return ""

    def draw(self, thing: Any) -> Scene:
        """The plain picture of anything that the game ``owns``."""
        return self.playfield().draw(thing)

    def svg(self, thing: Any) -> str:
        """The picture that ``draw`` gives, as SVG for a notebook. ``game.svg_of`` calls this."""
        return to_svg(self.draw(thing))

    def emblems(self) -> Mapping[str, Emblem]:
        """The chapters' badges, by slug."""
        return {}

    def prizes(self) -> Prizes | None:
        """The paint and parts that this game's stars earn, if any."""
        return None

    def land(self) -> Land | None:
        """The land of this game's chapters on the course's map, if it has one of its own."""
        return None

    def rivals(self) -> Sequence[Rival]:
        """The characters whom a child plays in this game's chapters."""
        return ()

    @abstractmethod
    def playfield(self) -> Playfield[Any]:
        """A new playfield for a whole game."""

    def event_teller(self) -> EventTeller[Any]:
        """What tells and draws this game's moves event by event, for ``step_through``."""
        from robotutor.tutor.event_teller import EventTeller

        return EventTeller(self.playfield())

    # Challenges

    def challenge_playfield(self, challenge: Challenge) -> Playfield[Any]:
        """A new playfield for one try at a challenge. It must not give the answer away."""
        return self.playfield()

    def ends_try(self, move: Move[Any]) -> bool:
        """Whether this move ends a try at any ``Do`` challenge that it does not solve."""
        return False

    @cached_property
    def rulebook(self) -> Rulebook:
        """The true answers to the questions that this game's challenges ask."""
        from robotutor.tutor.challenges import Rulebook

        return Rulebook()

    def misreadings(self) -> Sequence[Misreading]:
        """The ways in which children get this game wrong."""
        return ()

    def puzzle_makers(self) -> Sequence[PuzzleMaker]:
        """The makers of this game's random puzzles, for practice and for worksheets."""
        return ()

    # Whole games

    @abstractmethod
    def bots(self) -> Mapping[str, Bot]:
        """The bots that a child can play against: any of "rookie", "expert" and "random"."""

    @abstractmethod
    def coach(self) -> Coach:
        """The coach that advises during a whole game and reviews it afterwards."""

    @abstractmethod
    def lobby(self) -> Lobby:
        """A new screen on which a game is set up."""

    def contest(self) -> Contest | None:
        """What children's own bots need to play this game, or None if they cannot."""
        return None


def register(game: Game) -> None:
    """Make a game known to the catalogue, practice, records and every notebook's pictures.

    Progress is kept by rule id and by slug, so no two games may share one.
    """
    for known in all_games():
        if shared := sorted(set(_names_in(game)) & set(_names_in(known))):
            raise ValueError(f"{game.name} and {known.name} both use {', '.join(shared)}")
    registry.add(game)


def _names_in(game: Game) -> Iterable[str]:
    return (game.name, *game.rule_words, *game.chapters)


def all_games() -> list[Game]:
    """Every game, in the book's order."""
    return cast("list[Game]", registry.games())


def game_of(thing: object) -> Game:
    """The game that a position or a board belongs to."""
    return cast(Game, registry.game_of(thing))


def game_or_none(thing: object) -> Game | None:
    """As ``game_of``, for a caller's value that may belong to no game."""
    return next((game for game in all_games() if game.owns(thing)), None)


def all_rules() -> dict[RuleId, RuleWords]:
    """The rules of every game, in the book's order, each with its words."""
    return {rule: words for game in all_games() for rule, words in game.rule_words.items()}
