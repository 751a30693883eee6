"""One kept game as the show tells it: the book's own words for its moves, with the bots' names."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any

from robotutor import roboquest
from robotutor.apps.looks import LOOKS
from robotutor.apps.tournament import stage
from robotutor.apps.tournament.cast import Star
from robotutor.course.roboquest.art import robot_key
from robotutor.course.roboquest.art.robots import ORE, robot
from robotutor.course.tanks.art import tank_name
from robotutor.course.tanks.playfield import TankField
from robotutor.course.tanks.playfield.words import Capitalised
from robotutor.i18n import Message, Words, pgettext
from robotutor.picture.palette import SIDES, WHITE
from robotutor.picture.scene import Beat, Group, Label, Scene, Shape
from robotutor.picture.shapes import circle, put
from robotutor.picture.sound import Sound
from robotutor.records import Record
from robotutor.tutor.game import game_of
from robotutor.tutor.play.story import turn_ends

MOST_LETTERS = 130  # of one remark: two lines on the big screen
SLOWER = 1.3  # than a child's own game, since the room has to find the piece that moves
# A language may speak of a side of tanks in the plural, which does not fit a bot's name.
_OF_ONE_TANK = {
    "{side} rolls {face}.": pgettext("one tank", "{side} rolls {face}."),
    "{side} wins the battle.": pgettext("one tank", "{side} wins the battle."),
}


class Commentary:
    """Cuts a game into moments, each a turn or a part of a busy one, and tells and draws them."""

    def __init__(self, record: Record, sides: Mapping[str, Star]) -> None:
        self._moves, self._sides = record.moves, sides
        self._game = game = game_of(record.start)
        self._field = game.playfield()
        self._names: dict[Words, Words] = {}
        for side, star in sides.items():
            if isinstance(self._field, TankField):
                self._field.steering = False
                name = pgettext("a bot's tank", "tank {name}", name=star.name)
                self._names[tank_name(f"{side}1")] = name
            else:
                name = pgettext("a bot's robot", "{name}", name=star.name)
                outfit = LOOKS[star.look].outfit
                self._field.outfits = {**self._field.outfits, side: outfit}
            self._names[game.side_name(side)] = name
        self.moments = list(pairwise([0, *self._stops()]))

    def _stops(self) -> Iterator[int]:
        begin = 0
        for end in turn_ends(self._game, self._moves):
            for count in range(begin + 1, end):
                is_full = len(str(self.told(begin, count + 1))) > MOST_LETTERS
                if is_full and self.told(begin, count):
                    yield (begin := count)
            if self.told(begin, end) or end == len(self._moves):
                yield (begin := end)

    def told(self, begin: int, end: int) -> Words:
        """What happened in these moves."""
        said: Words = self._renamed(self._field.narrate(self._moves[begin:end]) or "")
        return said

    def _renamed(self, words: Any) -> Any:
        """The words with a bot's name wherever they have a side's or a tank's."""
        if isinstance(words, Capitalised):
            return Capitalised(self._renamed(words.words))
        if not isinstance(words, Message):
            return words
        if words in self._names:
            return self._names[words]
        values = {blank: self._renamed(value) for blank, value in words.values}
        return _OF_ONE_TANK.get(words.key, words).with_values(**values)

    def scene(self, end: int) -> Scene:
        """The stage after this many moves."""
        state = self._moves[end - 1].after
        return self._staged(self._field.draw(state, self._moves[:end]), state)

    def beats(self, begin: int, end: int) -> tuple[Beat, ...]:
        """These moves, acted out on the stage."""
        return tuple(
            Beat(
                self._staged(beat.scene, self._moves[begin].before),
                round(beat.milliseconds * SLOWER),
                Sound.STAR if beat.sound is Sound.GAME_OVER else beat.sound,
            )
            for beat in self._field.acted_out(self._moves[begin:end], self._moves[:begin])
        )

    def _staged(self, board: Scene, state: Any) -> Scene:
        robots = {robot_key(side): side for side in self._sides}
        pieces = (
            _spotlit(piece, robots[piece.key]) if piece.key in robots else piece
            for piece in board.pieces
        )
        markers = {side: self._marker(side, state) for side in self._sides}
        return stage.arena(replace(board, pieces=tuple(pieces)), self._sides, markers)

    def _marker(self, side: str, state: Any) -> Group:
        """A side's piece as it looks on the board and, for a robot, the ore that it has home."""
        if not isinstance(state, roboquest.State):
            return self._game.piece(side)
        piece = robot(side, outfit=self._field.outfits[side])
        score = put(ORE, 30, 0, 0.5), Label(str(state.score(side)), 82, 0, 72)
        return Group((put(piece, -60), *score))


def _spotlit(piece: Group, side: str) -> Group:
    """A robot on a bright disc, by which the back of the room can find it on a busy board."""
    disc = Shape(circle(0, 0, 58), WHITE, SIDES[side].main, 10)
    inside = disc, put(piece, scale=1.1)
    return Group(inside, piece.x, piece.y, scale=piece.scale, opacity=piece.opacity, key=piece.key)
