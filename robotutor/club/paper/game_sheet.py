"""A guided game or a contest as one sheet, on which two children play it with a die.

One of them takes the rival's side. The board, the goal and the rules are the lesson's own.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from robotutor import roboquest as rq
from robotutor.apps import catalogue
from robotutor.club.paper.booklet import HEIGHT, SMALL, WIDTH, Booklet, cut_line, outlined
from robotutor.club.paper.speech import add_speech, gists
from robotutor.club.paper.tank_pieces import step_strip
from robotutor.course.roboquest import art as robot_art
from robotutor.course.roboquest.art.robots import FREE_ARM, ORE, WEAPON_ARM, robot
from robotutor.course.tanks import art as tank_art
from robotutor.course.tanks.art.vehicles import drawn
from robotutor.course.tanks.playfield import TankField
from robotutor.course.tanks.playfield.aids import with_flags
from robotutor.course.tanks.playfield.words import sentence
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture.marks import marked
from robotutor.picture.scene import UNIT, Group, Mark, MarkStyle, Scene
from robotutor.picture.shapes import box, circle, put
from robotutor.rule import Rule, RuleId
from robotutor.tanks import Battle, Match, Weapon
from robotutor.tanks.match import battle_of
from robotutor.tutor.cast import GUIDE
from robotutor.tutor.play.rival_game import RivalGame

_GOAL_TOP, _GAP = 13, 3
_MOVING = ("robot:", "ore:", "tank:")  # how the keys of the pieces that are cut out begin
_COUNTER = 17
_ORE_COUNTERS = 5
_LONGEST_STEP = 22
_RULER_STEPS = 3
_ARMOUR_ROW, _ARMOUR_BOX = 7, 5.5


class GameSheet(NamedTuple):
    """The sheet of one ``RivalGame``: the goal, the board, the rules, and pieces to cut off."""

    meeting: int
    lesson_id: str

    @property
    def lesson(self) -> RivalGame:
        lesson = catalogue.find(self.lesson_id)
        assert isinstance(lesson, RivalGame)
        return lesson

    @property
    def title(self) -> Words:
        slug = self.lesson_id.partition("/")[0]
        return _("Play: {chapter}", chapter=catalogue.chapter(slug).title)

    def add_to(self, booklet: Booklet) -> None:
        lesson = self.lesson
        top = booklet.write(lesson.goal, 0, _GOAL_TOP, WIDTH, 4.6, bold=True) + 2
        top = add_speech(booklet, lesson.rival.face, _invitation(lesson), top) + _GAP
        is_of_robots = isinstance(lesson.start, rq.State)
        card = _("RoboQuest: the rules") if is_of_robots else _("Tank Battle: the rules")
        beside = _("Keep the card “{card}” beside you. It tells the rest.", card=card)
        rules = [*gists(rules_on_sheet(lesson)), beside]
        add_game = _add_robot_game if is_of_robots else _add_tank_game
        top = add_speech(booklet, GUIDE.face, rules, top) + _GAP
        add_game(booklet, lesson, top)


def rules_on_sheet(lesson: RivalGame) -> list[RuleId]:
    """The rules that a game teaches, and those that the screen carries out without a word."""
    rules = list(lesson.teaches)
    if Rule.BATTLE_START in rules and not isinstance(lesson.start, Match):
        rules.remove(Rule.BATTLE_START)  # the sheet itself says where to start, and who
    if Rule.TURN in rules:
        rules.insert(rules.index(Rule.TURN) + 1, Rule.STEPS)
    if Rule.OWN_WEAPON in rules:
        hit = [Rule.ROBOT, Rule.DAMAGE, *([Rule.DROPPING] if Rule.LOOSE_ORE in rules else [])]
        after = rules.index(Rule.OWN_WEAPON) + 1
        rules[after:after] = hit
    return list(dict.fromkeys(rules))


def _invitation(lesson: RivalGame) -> list[Words]:
    rival = lesson.rival
    sides = _(
        "You play Red. A friend plays {name}, who is Blue and wants to beat you to it.",
        name=rival.name,
    )
    setup = _("Cut out the pieces, and put them on their pale pictures.")
    again = _("Then swap and play again!")
    said = [sides, setup, *_unusual_start(lesson), _who_starts(lesson), lesson.small_print, again]
    return [rival.says(rival.hello), joined(said)]


def _who_starts(lesson: RivalGame) -> Words:
    side = lesson.game.side_name(lesson.game.whose_turn(lesson.start))
    if isinstance(lesson.start, rq.State):  # in Russian, a robot is one and an army is many
        return _("{who} goes first.", who=side)
    if isinstance(lesson.start, Match):
        return _("{side} starts the first battle.", side=side)
    return _("{side} goes first.", side=side)


def _unusual_start(lesson: RivalGame) -> Iterator[Words]:
    """What a pale picture does not show well enough of how a game of RoboQuest starts."""
    start = lesson.start
    if not isinstance(start, rq.State):
        return
    if start.ore:
        yield _("Put an ore on each of these cells: {cells}.", cells=joined(start.ore, ", "))
    if not any(start.robot_of(side).can_work_guns for side in rq.Side):
        yield _("Both robots start with no arms.")
    elif not any(start.robot_of(side).weapon_arm for side in rq.Side):
        yield _("Nobody shoots in this game.")


def _paled(scene: Scene) -> Scene:
    """The scene with its moving pieces faint, so that they only show where the game starts."""
    pieces = (
        replace(piece, opacity=0.35) if piece.key.startswith(_MOVING) else piece
        for piece in scene.pieces
    )
    return replace(scene, pieces=tuple(pieces))


def _add_robot_game(booklet: Booklet, lesson: RivalGame, top: float) -> None:
    start, strip = lesson.start, HEIGHT - _COUNTER
    scene = marked(robot_art.draw(start), [Mark(flag, MarkStyle.GOAL) for flag in lesson.flags])
    counters = [put(robot(side), scale=0.15) for side in rq.Side]
    floor = strip - _GAP
    if not lesson.flags:  # a race needs no more
        counters += [put(FREE_ARM, 5.4, -0.5, 0.42), put(WEAPON_ARM, -5.4, -0.5, 0.42)] * 2
        floor -= 5
        advice = _("Keep the arms that your robot has beside you. After a hit, give one up.")
        booklet.write(advice, 0, floor + 2, WIDTH, SMALL)
    if start.ore or start.board.find(rq.Kind.MINE):
        counters += [put(ORE, scale=0.13)] * _ORE_COUNTERS
    booklet.place(_paled(scene), 0, top, WIDTH, floor - top)
    for index, counter in enumerate(counters):
        x = index * _COUNTER
        booklet.draw(
            cut_line(box(x, strip, _COUNTER, _COUNTER)),
            Group((counter,), x + _COUNTER / 2, strip + _COUNTER / 2),
        )


def _add_tank_game(booklet: Booklet, lesson: RivalGame, top: float) -> None:
    """Draw the table, the armour to cross out, and tanks and a ruler at the table's scale."""
    battle, field = battle_of(lesson.start)._replace(picked=None), lesson.playfield()
    assert isinstance(field, TankField)
    scene = with_flags(tank_art.draw(battle, show_armour=False), field.flags, ())
    strip = HEIGHT - _LONGEST_STEP
    floor = strip - 2 * _GAP - _ARMOUR_ROW * len(battle.tanks) - 5
    scale = min(WIDTH / scene.width, (floor - top) / scene.height, _LONGEST_STEP / UNIT)
    width, height, step = scene.width * scale, scene.height * scale, UNIT * scale
    booklet.place(_paled(scene), (WIDTH - width) / 2, (top + floor - height) / 2, width, height)
    _add_armour(booklet, battle, floor + _GAP)
    advice = _("The whole circle is the tank. Measure with the ruler, and cross out in pencil.")
    booklet.write(advice, 0, strip - 6, WIDTH, SMALL)
    for index, tank in enumerate(battle.tanks):
        x, y = (step + 2) * index + step / 2, strip + step / 2
        booklet.draw(cut_line(circle(x, y, step / 2)), put(drawn(tank, 0, 0), x, y, 0.98 * scale))
    ruler = step_strip(step, 1, _RULER_STEPS, _LONGEST_STEP)
    booklet.draw(Group(ruler, WIDTH - _RULER_STEPS * step, strip))


def _add_armour(booklet: Booklet, battle: Battle, top: float) -> None:
    """A row for each tank: its name, the armour boxes that it starts with, and its weapons."""
    for row, tank in enumerate(battle.tanks):
        y = top + _ARMOUR_ROW * row
        middle = y + _ARMOUR_BOX / 2
        booklet.label(sentence(tank_art.tank_name(tank.name)), 0, middle, room=30)
        for index in range(tank.armour):
            booklet.draw(outlined(box(32 + index * _ARMOUR_BOX, y, _ARMOUR_BOX, _ARMOUR_BOX, 0.8)))
        booklet.label(joined(map(_weapon, tank.weapons), "; "), 90, middle, SMALL, WIDTH - 90)


def _weapon(weapon: Weapon) -> Words:
    if not weapon.dice:
        return weapon.title
    return ngettext(
        "{weapon}: {count} die", "{weapon}: {count} dice", weapon.dice, weapon=weapon.title
    )
