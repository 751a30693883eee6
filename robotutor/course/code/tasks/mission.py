"""The task of commanding a robot. The same code must do the job in each of a few yards."""

from __future__ import annotations

import ast
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from robotutor import roboquest as rq
from robotutor.course.code.tasks.robot import LOOK, REFUSED, Robot, free_move
from robotutor.course.roboquest import art
from robotutor.course.roboquest.playfield import RoboQuestField
from robotutor.i18n import Message, Words, _, joined
from robotutor.picture.marks import marked
from robotutor.picture.palette import INK, LEMON
from robotutor.picture.scene import Beat, Group, Mark, MarkStyle, Scene
from robotutor.picture.shapes import box, fitted, inked
from robotutor.runner.limits import Stopped
from robotutor.runner.program import Program
from robotutor.tutor.exercises.report import Playback, Verdict

MOST_LOG_ENTRIES = 60
GAP, STRIP, DIE_ROOM = 20, 68, 72
SHORTEST_BEAT = 330  # milliseconds that a child needs to follow one action
_MARKS = {LOOK: MarkStyle.HINT, REFUSED: MarkStyle.WRONG}

LogEntry = tuple[int, str, str]  # a line's number, its code, and what the robot did


@dataclass(frozen=True)
class Yard:
    """A small board with a job for the robot.

    The job is to stand on the flag; or, where there is none, to bring one ore home.
    """

    board: str
    robot: str = "a1"
    flag: str = ""
    ore: str = ""
    dice: tuple[int, ...] = (6,)

    @cached_property
    def start(self) -> rq.State:
        return rq.setup(self.board, red=self.robot, ore=self.ore)

    def shortfall(self, state: rq.State) -> Message | None:
        """What is still missing from the job in this state, or None if it is done."""
        if self.flag:
            short = _("The robot ended up on {cell}. Can you get it to the flag?", cell=state.cell)
            return None if state.cell == self.flag else short
        if state.robot.ore:
            return _("You've got the ore! Now bring it back to your base.")
        return None if state.score(state.side) else _("The robot hasn't got any ore yet.")

    def flagged(self, scene: Scene) -> Scene:
        """The scene with this yard's flag marked on it."""
        return marked(scene, [Mark(self.flag, MarkStyle.GOAL)])


@dataclass(frozen=True)
class Mission:
    """The task of writing one program that does the job in every yard.

    ``needs`` are parts of Python of which the code must use one, and what to say if not.
    """

    yards: Sequence[Yard]
    because: Words
    needs: tuple[tuple[type[ast.AST], ...], Words] | None = None

    def judge(self, program: Program) -> Verdict:
        program.replay = []
        for number, yard in enumerate(self.yards, 1):
            log: list[LogEntry] = []
            program.replay.append(log)
            robot = Robot(yard.start, yard.dice, _action_logger(program, log))
            program.run({"robot": robot})
            if shortfall := yard.shortfall(robot._state):
                where = _("Yard {number}:", number=number)
                return Verdict(False, joined([where, shortfall]) if self.yards[1:] else shortfall)
        if self.needs and not program.uses(*self.needs[0]):
            return Verdict(False, self.needs[1])
        return Verdict(True, self.because)

    def show(self, replay: Any) -> Playback:
        scenes = [yard.flagged(art.draw(yard.start)) for yard in self.yards]
        beats, last = [Beat(_side_by_side(scenes), SHORTEST_BEAT)], _side_by_side(scenes)
        for index, log in enumerate(replay or ()):
            yard = self.yards[index]
            for (line, code, action), beat, still in _acted_out(yard.start, log):
                scenes[index] = yard.flagged(beat.scene)
                scene = _side_by_side(scenes, line, code)
                beats.append(Beat(scene, max(beat.milliseconds, SHORTEST_BEAT), beat.sound))
                scenes[index] = yard.flagged(still)
                last = _side_by_side(scenes, *((line, code) if action.startswith(REFUSED) else ()))
        return Playback(last, tuple(beats) if beats[1:] else ())


def _action_logger(program: Program, log: list[LogEntry]) -> Callable[[str], None]:
    lines = program.source.split("\n")

    def note(action: str) -> None:
        if len(log) >= MOST_LOG_ENTRIES:
            raise Stopped(
                "flat-battery", _("The robot's battery has run out! Does your loop ever end?")
            )
        calls = traceback.walk_stack(None)
        line = next((at for frame, at in calls if frame.f_code.co_filename == program.file), 1)
        log.append((line, lines[line - 1].strip()[:60], action))

    return note


def _acted_out(state: rq.State, log: Sequence[LogEntry]) -> Iterator[tuple[LogEntry, Beat, Scene]]:
    """Each beat of animation with its log entry, and the picture that stays after that entry."""
    field = RoboQuestField()
    for entry in log:
        word, _space, cell = str(entry[2]).partition(" ")
        if word in _MARKS:
            scene = marked(art.draw(state), [Mark(cell, _MARKS[word])])
            yield entry, Beat(scene), scene if word == REFUSED else art.draw(state)
            continue
        move = free_move(state, rq.parse_action(str(entry[2])))
        state, still = move.after, art.draw(move.after)
        for beat in field.animate(move, ()):
            # The game's trail and its die for walking mean nothing in a yard.
            kept = tuple(
                piece
                for piece in beat.scene.pieces
                if not piece.key.startswith("mark:")
                and (piece.y < still.height or isinstance(move.action, rq.Roll))
            )
            yield entry, replace(beat, scene=replace(still, pieces=kept)), still


def _side_by_side(scenes: Sequence[Scene], line: int = 0, code: str = "") -> Scene:
    """The yards in one scene, above a strip for the line being obeyed and for a die."""
    width = sum(scene.width + GAP for scene in scenes) - GAP
    floor = max(scene.height for scene in scenes)
    ground: list[Group] = []
    pieces: list[Group] = []
    left = 0.0
    for index, scene in enumerate(scenes):
        ground.append(Group(scene.ground, left))
        for piece in scene.pieces:
            x = width - DIE_ROOM / 2 if piece.y > scene.height else left + piece.x
            pieces.append(replace(piece, x=x, key=f"{index}:{piece.key}"))
        left += scene.width + GAP
    if line:
        room = width - DIE_ROOM
        strip = inked(box(2, 10, room - 4, STRIP - 14, 14), LEMON, 3)
        writing = fitted(code, room / 2, STRIP / 2 + 3, 30, room - 24, INK)
        # The book's editor finds this key, and lights the same line.
        pieces.append(Group((strip, writing), 0, floor, key=f"line:{line}"))
    name = joined((scene.name for scene in scenes), "; ")
    text = joined((scene.text for scene in scenes), "\n\n")
    return Scene(width, floor + STRIP, name, tuple(ground), tuple(pieces), text=text)
